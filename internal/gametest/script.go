package gametest

import (
	"sshindig/game"
	"sshindig/game/sim"
)

// Expose is a copy of a game that keeps its latest round in a variable, for a
// test to arrange and inspect.
func Expose[Round game.Round](mode *game.Mode, latest *Round) *game.Mode {
	exposed := *mode
	exposed.NewRound = func(setup game.Setup) game.Round {
		*latest = mode.NewRound(setup).(Round)
		return *latest
	}
	return &exposed
}

// Play plays a number of ticks.
func Play(table *sim.Table, ticks game.Tick) {
	for range ticks {
		table.Step()
	}
}
