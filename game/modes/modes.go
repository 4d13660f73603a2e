// Package modes lists the games.
package modes

import (
	"sshindig/game"
	"sshindig/game/modes/orbs"
)

// All is every game, in the order that catalogs show them.
var All = []*game.Mode{
	orbs.Mode,
}
