// Package hordetest holds what the tests of the co-operative games share.
package hordetest

import (
	"testing"

	"sshindig/game"
	"sshindig/game/arena"
	"sshindig/game/match"
	"sshindig/game/sim"
	"sshindig/internal/gametest"
)

// Script is a round of idle players, for a test to arrange and play.
type Script struct {
	*sim.Table
	t *testing.T
}

// Open starts a round on a game's first map, and hands over its state just after GO.
func Open[Round game.Round](t *testing.T, mode *game.Mode, rules game.Rules, players int) (Script, Round) {
	var round Round
	rules.Format = game.Waves
	s := Script{sim.New(match.Plan{Game: gametest.Expose(mode, &round), Map: mode.Maps[0], Rules: rules, Seed: 1}, sim.Team(game.Human, players)...), t}
	for s.Phase() != match.Playing {
		s.Step()
	}
	return s, round
}

// Wait plays a number of ticks, or to the round's end.
func (s Script) Wait(ticks game.Tick) {
	s.t.Helper()
	for ; ticks > 0 && s.Phase() == match.Playing; ticks-- {
		s.Step()
	}
	if err := s.Err(); err != nil {
		s.t.Fatal(err)
	}
}

// Act presses Space for a seat, and plays the tick on which that takes effect.
func (s Script) Act(seat game.Seat) {
	s.t.Helper()
	s.Send(game.Input{Kind: game.Act, Seat: seat})
	s.Wait(1)
}

// Outcome is how the round ended, if it has.
func (s Script) Outcome() game.Outcome {
	if history := s.History(); len(history) > 0 {
		return history[0].Outcome
	}
	return game.Undecided
}

// Stand is someone at rest on a tile.
func Stand(x, y int, facing game.Dir) arena.Walker {
	return arena.Walker{Pos: game.Point{X: x, Y: y}, Facing: facing}
}

// Want fails a test unless something has the value that it should.
func Want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// Balance checks that middling squads win about as often as they should on
// each map, that idle ones never do, and that skill shows in the scores.
func Balance(t *testing.T, mode *game.Mode) {
	const matches = 80
	for _, place := range mode.Maps {
		one := *mode
		one.Maps = []game.Map{place}
		poll := func(matches int, skills ...game.Skill) sim.Survey {
			survey, err := sim.Poll(&one, matches, skills...)
			if err != nil {
				t.Fatal(err)
			}
			return survey
		}
		for _, players := range []int{2, 8, 16} {
			if won := 100 * poll(matches, sim.Team(game.Normal, players)...).Victories / matches; won < 40 || won > 80 {
				t.Errorf("%s: %d middling bots win %d times in 100, want 40 to 80", place.ID, players, won)
			}
			if poll(1, sim.Team(game.Human, players)...).Victories > 0 {
				t.Errorf("%s: %d idle players won", place.ID, players)
			}
		}
		if ahead := poll(matches, game.Hard, game.Easy).Ahead; 5*ahead < 4*matches {
			t.Errorf("%s: the strongest bot outscored the weakest in %d matches of %d, want 4 in 5", place.ID, ahead, matches)
		}
	}
}

// Midway is the scene at a tick of a match between middling bots.
func Midway(mode *game.Mode, players int, tick game.Tick) game.Scene {
	table := sim.New(match.Plan{Game: mode, Map: mode.Maps[0], Rules: game.Rules{Format: game.Waves}, Seed: 3}, sim.Team(game.Normal, players)...)
	for table.Progress().Tick < tick && !table.Over() {
		table.Step()
	}
	return table.Scenes().Public
}
