package stage

import "sshindig/game/arena"

// What looks the same in every game that has it.
var (
	HeartArt = arena.NewArt("", "♥", "▟▙▟▙▝▜▛▘")
	GemArt   = arena.NewArt("", "◆", "▗▟▙▖▝▜▛▘")
)

// DazedMark replaces the facing mark of a player who has lost control for a moment.
const DazedMark = '✶'
