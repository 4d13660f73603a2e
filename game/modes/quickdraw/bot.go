package quickdraw

import (
	"math/rand/v2"
	"time"

	"sshindig/game"
)

// talent is what sets the three strengths of bot apart.
type talent struct {
	// It reacts in best and up to spread more, most often about halfway.
	best, spread time.Duration
	// jumpy is the chance in 100 that it falls for a feint.
	jumpy int
}

var talents = [...]talent{
	game.Easy:   {best: 380 * time.Millisecond, spread: 400 * time.Millisecond, jumpy: 25},
	game.Normal: {best: 290 * time.Millisecond, spread: 260 * time.Millisecond, jumpy: 14},
	game.Hard:   {best: 230 * time.Millisecond, spread: 160 * time.Millisecond, jumpy: 6},
}

type bot struct {
	talent
	rng *rand.Rand
	// seen is the last cue that it noticed, and trigger when it shoots at it.
	seen    cue
	trigger time.Duration
}

func newBot(_ game.Seat, skill game.Skill, rng *rand.Rand) game.Bot {
	return &bot{talent: talents[skill], rng: rng, trigger: never}
}

func (b *bot) Think(seen game.Scene, now time.Duration, send func(game.Input)) {
	if c, showing := seen.(*scene).showing(now); showing && c != b.seen {
		b.seen = c
		if c.isSignal() || b.rng.IntN(100) < b.jumpy {
			b.trigger = c.at + b.best + b.dither() + b.dither()
		}
	}
	if now >= b.trigger {
		send(game.Input{Kind: game.Act, At: b.trigger})
		b.trigger = never
	}
}

func (b *bot) dither() time.Duration { return time.Duration(b.rng.Int64N(int64(b.spread / 2))) }
