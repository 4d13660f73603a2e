package arena_test

import (
	"testing"

	"sshindig/game"
	"sshindig/game/arena"
)

func TestASwingStrikesOnceAndThenCoolsDown(t *testing.T) {
	var swing arena.Swing
	var starts, strikes []game.Tick
	for now := range game.Tick(12) {
		if swing.Start(now, arena.Sword{WindUp: 3, Cooldown: 5}) {
			starts = append(starts, now)
		}
		if swing.Strikes(now) {
			strikes = append(strikes, now)
		}
	}
	if len(starts) != 2 || starts[1] != 8 || len(strikes) != 2 || strikes[0] != 3 || strikes[1] != 11 {
		t.Errorf("with the key held, swings started at %v and struck at %v: want [0 8] and [3 11]", starts, strikes)
	}
}

func TestACancelledSwingNeverStrikes(t *testing.T) {
	var swing arena.Swing
	swing.Start(0, arena.Sword{WindUp: 3, Cooldown: 5})
	swing.Cancel(4)
	if swing.Strikes(3) || swing.Slashing(3) || swing.Ready(3) || !swing.Ready(4) {
		t.Errorf("got %+v: want no strike, and ready at 4", swing)
	}
}

func TestAHitIsFollowedByMercy(t *testing.T) {
	hearts := arena.NewHearts(2, 0)
	var hurt []game.Tick
	for now := range 4 * arena.Mercy {
		if hearts.Hurt(now) {
			hurt = append(hurt, now)
		}
	}
	if len(hurt) != 2 || hurt[0] != arena.Mercy || hurt[1] != 2*arena.Mercy {
		t.Errorf("hit on every tick, two hearts went at %v", hurt)
	}
	for range 3 {
		hearts.Heal()
	}
	if hearts.Left != 2 {
		t.Errorf("healing ended at %d of 2 hearts", hearts.Left)
	}
}
