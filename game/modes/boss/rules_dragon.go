package boss

import (
	"sshindig/game"
	"sshindig/game/arena"
	"sshindig/game/arena/horde"
)

// The dragon's size in tiles.
const (
	bodyWidth  = 8
	bodyHeight = 5
)

// move is one thing that the dragon does.
type move uint8

const (
	roaring move = iota
	resting
	flying
	dying
	icicles
	breath
	tail
	quake
	blizzard
	avalanche
)

// scripts are the moves of each phase, in the order that it repeats them, so
// that a squad can learn them.
var scripts = [...][]move{
	{icicles, breath, resting, tail, flying, breath, icicles, resting, tail},
	{quake, icicles, flying, blizzard, breath, tail, resting},
	{avalanche, breath, flying, quake, icicles, blizzard, resting},
}

// attacks start each move of a script, and say how long it lasts.
var attacks = [...]func(*round) game.Tick{
	resting: func(*round) game.Tick { return 7 * game.Second / 2 },
	flying:  (*round).fly, icicles: (*round).icicles, breath: (*round).breathe, tail: (*round).lash,
	quake: (*round).quake, blizzard: (*round).blizzard, avalanche: (*round).avalanche,
}

type dragon struct {
	// pos is its top left tile. In flight it is on its way there from takeOff.
	pos, takeOff game.Point
	left, full   int
	phase        int
	move         move
	since, until game.Tick
}

func (d *dragon) begin(m move, now, length game.Tick) { d.move, d.since, d.until = m, now, now+length }

// footprint is the tiles of its perch.
func (d *dragon) footprint() (z horde.Zone) {
	for y := range bodyHeight {
		z[d.pos.Y+y] = (1<<bodyWidth - 1) << d.pos.X
	}
	return z
}

// body is the tiles that block heroes and can be struck: none while it flies.
func (d *dragon) body() horde.Zone {
	if d.move == flying {
		return horde.Zone{}
	}
	return d.footprint()
}

// resize takes leavers' shares off its health, so that the rest can still win.
func (d *dragon) resize(players, before int) {
	if players < before {
		d.full, d.left = (d.full*players+before-1)/before, (d.left*players+before-1)/before
	}
}

// enter begins a phase with a roar, a moment in which nothing hurts.
func (r *round) enter(phase int) {
	r.cue, r.dragon.phase = 0, phase
	r.dragon.begin(roaring, r.Now, 3*game.Second/2)
}

// strike threatens a zone after a delay, sparing any nook too deep to walk out
// of in time. It returns how long that takes, with a breather that is shorter in
// each phase.
func (r *round) strike(z horde.Zone, delay, warning game.Tick) game.Tick {
	open := r.Floor.Less(r.dragon.body())
	escapable := open.Less(z).Reach(open, int(warning*arena.WalkSpeed/game.Second)-1)
	r.Threaten(horde.Hazard{Zone: z.And(escapable), Shown: r.Now + delay, Due: r.Now + delay + warning})
	return delay + warning + game.Tick(22-8*r.dragon.phase)
}

// fly takes it to another perch, and crushes whoever is there when it lands.
func (r *round) fly() game.Tick {
	const flight = 8 * game.Second / 5
	d := &r.dragon
	others := horde.ZoneOf(r.perches...)
	others.Take(d.pos)
	d.takeOff, d.move = d.pos, flying
	d.pos, _ = others.Pick(r.rng)
	r.strike(d.footprint().Grown(1), 0, flight)
	return flight
}

// icicles fall on every hero, and then on the tiles they may have fled to.
func (r *round) icicles() game.Tick {
	first := r.Tiles().Grown(1)
	length := r.strike(first, 0, 18)
	if r.dragon.phase > 0 {
		length = r.strike(first.Grown(1).Less(first), 18, 18)
	}
	return length
}

// breathe blows a jet three tiles wide at a hero, or in turn at several.
func (r *round) breathe() (length game.Tick) {
	// Distances are in half tiles, which puts the dragon's middle on the grid.
	fromX, fromY := 2*r.dragon.pos.X+bodyWidth-1, 2*r.dragon.pos.Y+bodyHeight-1
	for jet := range game.Tick(1 + r.Standing.Len()/4) {
		target, _ := r.Tiles().Pick(r.rng)
		aimX, aimY := 2*target.X-fromX, 2*target.Y-fromY
		length = r.strike(horde.Where(func(p game.Point) bool {
			x, y := 2*p.X-fromX, 2*p.Y-fromY
			aside := x*aimY - y*aimX
			return x*aimX+y*aimY > 0 && aside*aside <= 9*(aimX*aimX+aimY*aimY)
		}), 5*jet, 20)
	}
	return length
}

// lash sweeps its tail over everywhere that a sword can reach it from.
func (r *round) lash() game.Tick { return r.strike(r.dragon.footprint().Grown(2), 0, 20) }

// quake sends three rings outwards. Where one has just passed is safe from the next.
func (r *round) quake() (length game.Tick) {
	inner := r.dragon.footprint()
	for ring := range game.Tick(3) {
		outer := inner.Grown(2)
		length, inner = r.strike(outer.Less(inner), 18*ring, 18), outer
	}
	return length
}

// blizzard covers alternate stripes of the summit, and then those between.
func (r *round) blizzard() game.Tick {
	const stripe, warning = 4, 24
	shift := r.rng.IntN(2 * stripe)
	stripes := horde.Where(func(p game.Point) bool { return (p.X+shift)/stripe%2 == 0 })
	r.strike(stripes, 0, warning)
	return r.strike(r.Floor.Less(stripes), warning+horde.Aftermath, warning)
}

// avalanche rolls down the summit, three rows at a time.
func (r *round) avalanche() (length game.Tick) {
	const rows, warning = 3, 24
	for band := range arena.Height / rows {
		length = r.strike(horde.Where(func(p game.Point) bool { return (p.Y-1)/rows == band }), game.Tick(warning*band), warning)
	}
	return length
}
