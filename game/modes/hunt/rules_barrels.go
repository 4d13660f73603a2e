package hunt

import (
	"slices"

	"sshindig/game"
	"sshindig/game/arena/horde"
)

const (
	rollTiles   = 6
	fuse        = game.Second * 4 / 5
	restockTime = 5 * game.Second
)

// keg is a barrel that has been set off: it rolls, and then its fuse burns.
type keg struct {
	pos      game.Point
	dir      game.Dir
	by       game.Seat
	rollLeft int
	due      game.Tick // zero while it rolls
}

// blast is what a barrel's explosion covers: five tiles square, less the corners.
func blast(p game.Point) horde.Zone {
	return horde.Where(func(q game.Point) bool { return (q.X-p.X)*(q.X-p.X)+(q.Y-p.Y)*(q.Y-p.Y) <= 5 })
}

// restingPlace is where a barrel would stop if it were kicked now.
func (s *scene) restingPlace(p game.Point, d game.Dir) game.Point {
	free := s.Floor.Less(s.Solid())
	for n := 0; n < rollTiles && free.Has(p.Step(d, 1)); n++ {
		p = p.Step(d, 1)
	}
	return p
}

// kick sets a barrel rolling, or with no direction lights it where it stands.
func (r *round) kick(p game.Point, d game.Dir, by game.Seat) {
	r.barrels.Take(p)
	r.kegs = append(r.kegs, keg{pos: p, dir: d, by: by, rollLeft: rollTiles})
}

func (r *round) tendBarrels(ref game.Referee) {
	r.kegs = slices.Clone(r.kegs)
	for i := range r.kegs {
		if k := &r.kegs[i]; k.due == 0 {
			r.roll(k)
		} else if k.due == r.Now {
			r.explode(*k, ref)
		}
	}
	r.kegs = slices.DeleteFunc(r.kegs, func(k keg) bool { return k.due == r.Now })
	if r.Now%restockTime == 0 {
		if p, ok := r.stands.Less(r.Solid()).Less(r.Tiles()).Pick(r.rng); ok {
			r.barrels.Add(p)
		}
	}
}

func (r *round) roll(k *keg) {
	if k.rollLeft > 0 && r.restingPlace(k.pos, k.dir) != k.pos {
		k.pos = k.pos.Step(k.dir, 1)
		k.rollLeft--
		return
	}
	k.due = r.Now + fuse
	r.Threaten(horde.Hazard{Zone: blast(k.pos), Shown: r.Now, Due: k.due})
}

// explode kills every zombie in the blast outright, and lights the barrels there.
func (r *round) explode(k keg, ref game.Referee) {
	zone := blast(k.pos)
	for f := range r.mob.Within(zone) {
		r.wound(f, int(f.Left), k.by, blasting, ref)
	}
	for p := range r.barrels.And(zone).All {
		r.kick(p, game.Nowhere, k.by)
	}
}
