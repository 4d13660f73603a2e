package themes

// HUDTheme is a look's wording and ornament for the hud screens.
type HUDTheme struct{}

var (
	minimalHUD = HUDTheme{}
	sciFiHUD   = HUDTheme{}
	cartoonHUD = HUDTheme{}
)
