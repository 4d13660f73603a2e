package hill

import (
	"math/rand/v2"
	"time"

	"sshindig/game"
	"sshindig/game/arena"
)

// talent is what sets the three strengths of bot apart.
type talent struct {
	// wits is how often it looks up and picks a way; reflex, how long it takes
	// on average to press Space once there is cause.
	wits, reflex game.Tick
	// sloppy is how far from the summit it may be content to stand.
	sloppy int
	// foresight has it leave early for the hill's next spot and choose its spawn.
	foresight bool
}

var talents = [...]talent{
	game.Easy:   {wits: 30, reflex: 20, sloppy: 1},
	game.Normal: {wits: 16, reflex: 11},
	game.Hard:   {wits: 8, reflex: 6, foresight: true},
}

type bot struct {
	talent
	seat game.Seat
	rng  *rand.Rand
	// look is when it next looks up; press, when it will press Space, or zero.
	look, press game.Tick
}

func newBot(seat game.Seat, skill game.Skill, rng *rand.Rand) game.Bot {
	return &bot{talent: talents[skill], seat: seat, rng: rng}
}

// about is a time within a third of the mean.
func (b *bot) about(mean game.Tick) game.Tick {
	return mean - mean/3 + game.Tick(b.rng.IntN(int(mean/3*2+1)))
}

func (b *bot) Think(seen game.Scene, _ time.Duration, send func(game.Input)) {
	s := seen.(*scene)
	me := &s.climbers[b.seat]
	switch {
	case s.now < me.ready, me.stance == dazed, me.stance == fallen:
		b.press = 0
	case b.press == 0 && (me.stance != standing || b.tempted(s)):
		b.press = s.now + b.about(b.reflex)
	case b.press != 0 && s.now >= b.press:
		b.press = 0
		send(game.Input{Kind: game.Act})
	}
	if s.now >= b.look && (me.stance != fallen || b.foresight) {
		b.look = s.now + b.about(b.wits)
		send(game.Input{Kind: game.Press, Pos: b.goal(s)})
	}
}

// tempted reports whether a rival on or at the hill is in reach, or about to be.
func (b *bot) tempted(s *scene) bool {
	me := s.climbers[b.seat].Pos
	for seat := range s.seats.Without(b.seat).All() {
		other := s.climbers[seat].Pos
		if me.Steps(other) <= shoveReach+1 && other.Steps(s.zone.Summit) <= 2*s.zone.Radius && s.movable(seat) && !s.barred(me, other) {
			return true
		}
	}
	return false
}

func (b *bot) goal(s *scene) game.Point {
	me, z := &s.climbers[b.seat], s.zone
	if b.foresight && z.Leaving > 0 && s.onHill != game.Seats(0).With(b.seat) {
		if walk := s.site.Distance(me.Pos, z.Next); me.stance == fallen || walk*int(game.Second) >= int(z.Leaving)*arena.WalkSpeed {
			return z.Next
		}
	}
	return z.Summit.Step(game.Dirs[b.rng.IntN(len(game.Dirs))], b.sloppy)
}
