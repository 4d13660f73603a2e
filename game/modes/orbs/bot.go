package orbs

import (
	"math/rand/v2"
	"time"

	"sshindig/game"
)

// talent is what sets the three strengths of bot apart.
type talent struct {
	// wits is how often it looks up and picks a target.
	wits game.Tick
	// foresight has it skip orbs that a rival is nearer to, and wait for gold.
	foresight bool
	// nerve is the chance in 100, at each look, of taking a dash that is on.
	nerve int
}

var talents = [...]talent{
	game.Easy:   {wits: 26, nerve: 15},
	game.Normal: {wits: 13, nerve: 50},
	game.Hard:   {wits: 6, foresight: true, nerve: 100},
}

type bot struct {
	talent
	seat game.Seat
	rng  *rand.Rand
	next game.Tick
}

func newBot(seat game.Seat, skill game.Skill, rng *rand.Rand) game.Bot {
	return &bot{talent: talents[skill], seat: seat, rng: rng}
}

func (b *bot) Think(seen game.Scene, _ time.Duration, send func(game.Input)) {
	s := seen.(*scene)
	if s.now < b.next {
		return
	}
	b.next = s.now + b.wits/2 + game.Tick(b.rng.IntN(int(b.wits)))
	me := &s.runners[b.seat]
	target, ok := b.choose(s)
	if s.now >= me.dashReady && b.rng.IntN(100) < b.nerve && (b.victimAhead(s) || ok && b.foresight && straightAhead(s, me, target)) {
		send(game.Input{Kind: game.Act})
	}
	if ok {
		send(game.Input{Kind: game.Press, Pos: target})
	}
}

// choose picks the orb that pays best for the walk.
func (b *bot) choose(s *scene) (target game.Point, ok bool) {
	me, best := s.runners[b.seat].Pos, 0
	consider := func(p game.Point, worth, wait int) {
		walk := s.arena.Distance(me, p)
		value := 1000 * worth / (max(walk, wait) + 2)
		if b.foresight && wait == 0 && b.rivalNearer(s, p, walk) {
			value /= 3
		}
		if value > best {
			target, ok, best = p, true, value
		}
	}
	for _, o := range s.orbs {
		consider(o.pos, o.worth, 0)
	}
	if b.foresight && s.goldAnnounced() {
		consider(s.goldAt, 2*goldWorth, 1+int(s.goldDue-s.now)*6/int(game.Second))
	}
	return target, ok
}

func (b *bot) rivalNearer(s *scene, p game.Point, walk int) bool {
	for seat := range s.seats.Without(b.seat).All() {
		if s.arena.Distance(s.runners[seat].Pos, p) < walk {
			return true
		}
	}
	return false
}

// victimAhead reports whether a dash now would rob somebody.
func (b *bot) victimAhead(s *scene) bool {
	me := &s.runners[b.seat]
	for n := 1; n <= dashTiles && s.arena.Open(me.Pos.Step(me.Facing, n)); n++ {
		for seat := range s.seats.Without(b.seat).All() {
			if other := &s.runners[seat]; other.Pos.Steps(me.Pos.Step(me.Facing, n)) <= 1 && s.now >= other.safeUntil {
				return true
			}
		}
	}
	return false
}

// straightAhead reports whether a whole dash would be on the way to a target.
func straightAhead(s *scene, me *runner, target game.Point) bool {
	return s.arena.Distance(me.Pos.Step(me.Facing, dashTiles), target) == s.arena.Distance(me.Pos, target)-dashTiles
}
