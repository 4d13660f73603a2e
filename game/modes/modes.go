// Package modes lists the games.
package modes

import (
	"sshindig/game"
	"sshindig/game/modes/hill"
	"sshindig/game/modes/orbs"
	"sshindig/game/modes/race"
)

// All is every game, in the order that catalogs show them.
var All = []*game.Mode{
	orbs.Mode,
	hill.Mode,
	race.Mode,
}
