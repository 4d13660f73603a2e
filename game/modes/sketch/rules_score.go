package sketch

import (
	"strconv"
	"time"

	"sshindig/game"
)

const (
	// A right guess earns from mostPoints at once down to leastPoints at 0:00.
	mostPoints  = 500
	leastPoints = 100
)

var (
	firstGuess  = &game.Deed{Award: "Mind Reader", Did: "guessed first %d times"}
	masterpiece = &game.Deed{Award: "Old Master", Did: "drew %d that everyone got"}
	nearMiss    = &game.Deed{Award: "Getting Warmer", Did: "had %d near misses"}
)

// solve scores a right guess by the time left on the guesser's own screen.
func (r *round) solve(in game.Input, ref game.Referee) game.Hearing {
	left := min(r.until-in.At, r.guessTime)
	points := leastPoints + int((mostPoints-leastPoints)*left/r.guessTime)
	if r.solved == 0 {
		ref.Credit(in.Seat, firstGuess)
	}
	r.solved = r.solved.With(in.Seat)
	r.pay(in.Seat, points, max(in.At, r.since), ref)
	return game.Hearing{Reply: "Yes! +" + strconv.Itoa(points), News: r.players[in.Seat].Name + " got it!"}
}

// reveal shows the word and the finished picture, and pays the drawer the mean
// of what those who took part earned.
func (r *round) reveal(ref game.Referee) {
	d := r.desks[r.drawer]
	r.blanks, r.picture = d.take(0, r.since), d.picture()
	total := 0
	for seat := range r.solved.All() {
		total += int(r.points[seat])
	}
	mean := rounded(total, max(r.tried.Len(), 1))
	r.pay(r.drawer, mean, r.since, ref)
	if r.cause == allGuessed {
		ref.Credit(r.drawer, masterpiece)
	}
	r.gallery = r.gallery.with(exhibit{r.picture, r.blanks, r.players[r.drawer], mean})
}

func (r *round) pay(seat game.Seat, points int, at time.Duration, ref game.Referee) {
	ref.ScoreAt(seat, points, at)
	r.points[seat] += int16(points)
	r.totals[seat] = int32(ref.Points(seat))
}
