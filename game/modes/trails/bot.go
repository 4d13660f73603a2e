package trails

import (
	"math/rand/v2"
	"time"

	"sshindig/game"
	"sshindig/game/arena"
)

// talent is what sets the three strengths of bot apart.
type talent struct {
	// reflex is how many ticks old the trails it steers by are.
	reflex game.Tick
	// foresight is how many tiles of a space it counts before it calls it roomy.
	foresight int
	// greed is from how far it notices a cell.
	greed int
	// lapse is the chance in 1000, at each tile, that its mind wanders.
	lapse int
	// spite has it cut across rivals, and nerve is the chance in 100 that it
	// thinks of jumping when boxed in.
	spite bool
	nerve int
}

const (
	slowestReflex = 9
	farthestSight = 40
	lapseLength   = game.Second * 3 / 4
)

var talents = [...]talent{
	game.Easy:   {reflex: slowestReflex, foresight: 3, greed: 5, lapse: 60, nerve: 15},
	game.Normal: {reflex: 7, foresight: 12, greed: 10, lapse: 20, nerve: 50, spite: true},
	game.Hard:   {reflex: 5, foresight: farthestSight, greed: arena.Width, lapse: 4, nerve: 100, spite: true},
}

type bot struct {
	talent
	seat game.Seat
	rng  *rand.Rand
	next game.Tick
	// memory holds the lights of the last few ticks, each under its own.
	memory [slowestReflex + 1]*arena.Grid[light]
}

func newBot(seat game.Seat, skill game.Skill, rng *rand.Rand) game.Bot {
	return &bot{talent: talents[skill], seat: seat, rng: rng}
}

func (b *bot) Think(seen game.Scene, _ time.Duration, send func(game.Input)) {
	s := seen.(*scene)
	b.memory[int(s.now)%len(b.memory)] = s.lights
	switch {
	case s.now+1 != s.beat || s.now < b.next:
	case s.ghosts.Has(b.seat):
		b.haunt(s, send)
	case !s.riding.Has(b.seat) || s.cycles[b.seat].revving(s.beat):
	case b.rng.IntN(1000) < b.lapse:
		b.next = s.now + lapseLength
	default:
		b.ride(s, send)
	}
}

func (b *bot) ride(s *scene, send func(game.Input)) {
	me, known := &s.cycles[b.seat], s.track
	if past := b.memory[int(s.now-b.reflex)%len(b.memory)]; past != nil {
		known.lights = past
	}
	goal, heading := b.goal(s), me.Heading
	if heading == game.Nowhere {
		heading = me.Facing
	}
	way, best, bestRoom := heading, -1, 0
	for quarters := -1; quarters <= 1; quarters++ {
		d := heading.Turn(quarters)
		next := known.ahead(me.Pos, d)
		room := known.room(me.Pos, next, b.foresight, s.beat)
		value := 20*room + 2*known.run(me.Pos, d, 3, s.beat) + b.rng.IntN(2)
		if next.Steps(goal) < me.Pos.Steps(goal) {
			value += 8
		}
		if quarters == 0 {
			value += 2
		}
		if value > best {
			way, best, bestRoom = d, value, room
		}
	}
	if bestRoom < b.foresight/2+1 && s.now >= me.ready && b.rng.IntN(100) < b.nerve {
		if d := b.leap(&known, me.Pos, heading, bestRoom, s.beat); d != game.Nowhere {
			way = d
			send(game.Input{Kind: game.Act})
		}
	}
	if way != me.Facing {
		send(game.Input{Kind: game.Steer, Dir: way})
	}
}

// leap is a way to jump that lands in more room than there is here, or Nowhere.
func (b *bot) leap(t *track, from game.Point, heading game.Dir, room int, now game.Tick) (way game.Dir) {
	for quarters := -1; quarters <= 1; quarters++ {
		d, p, open := heading.Turn(quarters), from, true
		for range jumpTiles {
			p = t.ahead(p, d)
			open = open && t.arena.Open(p)
		}
		if there := t.room(p, t.ahead(p, d), b.foresight, now); open && there > room {
			way, room = d, there
		}
	}
	return way
}

// goal is the nearest cell, or for the spiteful the road ahead of a near rival.
func (b *bot) goal(s *scene) game.Point {
	from := s.cycles[b.seat].Pos
	goal, nearest := from, b.greed
	for _, p := range s.cells {
		if steps := from.Steps(p); steps < nearest {
			goal, nearest = p, steps
		}
	}
	if !b.spite {
		return goal
	}
	for seat := range s.riding.Without(b.seat).All() {
		if p := s.cycles[seat].road(3); from.Steps(p) < min(nearest, 3) {
			goal, nearest = p, from.Steps(p)
		}
	}
	return goal
}

// haunt drops a pylon where it stands if a rider is coming, and moves on to
// wait for another.
func (b *bot) haunt(s *scene, send func(game.Input)) {
	const lead = 8 // about as far as a cycle goes while a pylon rises
	b.next = s.now + 2*b.reflex
	for _, seat := range arena.Shuffled(s.riding, b.rng) {
		p := s.cycles[seat].road(lead)
		if !s.arena.Open(p) {
			continue
		}
		if p.Steps(s.cycles[b.seat].Pos) <= 3 {
			send(game.Input{Kind: game.Act})
		}
		send(game.Input{Kind: game.Press, Pos: p})
		return
	}
}

func (c *cycle) road(tiles int) game.Point { return c.Pos.Step(c.Heading, tiles) }

// room counts the free tiles that can be reached from start without going back
// through behind, up to a limit.
func (t *track) room(behind, start game.Point, limit int, now game.Tick) int {
	if !t.free(start, now) {
		return 0
	}
	var counted arena.Grid[bool]
	counted.Set(behind, true)
	counted.Set(start, true)
	found := append(make([]game.Point, 0, farthestSight+len(game.Dirs)), start)
	for i := 0; i < len(found) && len(found) < limit; i++ {
		for _, d := range game.Dirs {
			if p := t.ahead(found[i], d); t.free(p, now) && !counted[p.Y][p.X] {
				counted[p.Y][p.X] = true
				found = append(found, p)
			}
		}
	}
	return min(len(found), limit)
}
