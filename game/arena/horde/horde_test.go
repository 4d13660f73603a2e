package horde

import (
	"testing"

	"pgregory.net/rapid"

	"sshindig/game"
	"sshindig/game/arena"
)

var anyTile = rapid.Custom(func(t *rapid.T) game.Point {
	return game.Point{X: rapid.IntRange(0, arena.Width-1).Draw(t, "x"), Y: rapid.IntRange(0, arena.Height-1).Draw(t, "y")}
})

func TestGrownIsEveryTileWithinSoManySteps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, steps := anyTile.Draw(t, "tile"), rapid.IntRange(0, 9).Draw(t, "steps")
		if got, want := ZoneOf(p).Grown(steps), Where(func(q game.Point) bool { return p.Steps(q) <= steps }); got != want {
			t.Fatalf("got %x, want %x", got, want)
		}
	})
}

func TestRouteTakesAShortestWalk(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from, goal := anyTile.Draw(t, "from"), anyTile.Draw(t, "goal")
		open := everywhere.Less(ZoneOf(rapid.SliceOfN(anyTile, 100, 250).Draw(t, "walls")...))
		open.Add(from)
		walk := arena.Flood(open.Has, goal)
		d := ZoneOf(goal).Route(from, open, game.East)
		if far := walk.Distance(from); far == 0 || far == arena.Unreachable {
			if d != game.Nowhere {
				t.Fatalf("went %v with nowhere to go", d)
			}
		} else if next := walk.Distance(from.Step(d, 1)); next != far-1 {
			t.Fatalf("stepped from %d away to %d", far, next)
		}
	})
}

func TestScaleRunsStraightBetweenItsValues(t *testing.T) {
	scale := Scale{10, 20, 40, 100, 180}
	for players, want := range map[int]int{1: 10, 2: 20, 3: 30, 6: 70, 8: 100, 15: 170, 16: 180} {
		if got := scale.For(players); got != want {
			t.Errorf("%d players: got %d, want %d", players, got, want)
		}
	}
}

func TestNoHazardLandsUnwarned(t *testing.T) {
	s := Squad{Floor: everywhere}
	s.Threaten(Hazard{Shown: 5, Due: 6})
	if due := s.Hazards[0].Due; due != 5+arena.Warning {
		t.Errorf("due at %d, want %d", due, 5+arena.Warning)
	}
}
