package room

import "sshindig/game/match"

// idleAfter is how many rounds without a key make a player a watcher.
const idleAfter = 2

func (v *visitor) idle() bool { return v.quietRounds >= idleAfter }

// willing reports whether a visitor wants to be in coming rounds.
func (v *visitor) willing() bool { return !v.sittingOut && !v.idle() }

// stir notes that a visitor pressed a key.
func (r *Room) stir(v *visitor) {
	r.screens.stale = r.screens.stale || v.idle()
	v.stirred, v.quietRounds = true, 0
}

// countQuiet notes who sat through a round without pressing anything.
func (r *Room) countQuiet(round *match.Record) {
	for _, v := range r.people.visitors {
		if round.Seats.Has(v.Seat) && !v.stirred {
			v.quietRounds++
		}
		v.stirred = false
	}
}
