package themes

// LobbyTheme is a look's wording and ornament for the lobby screens.
type LobbyTheme struct{}

var (
	minimalLobby = LobbyTheme{}
	sciFiLobby   = LobbyTheme{}
	cartoonLobby = LobbyTheme{}
)
