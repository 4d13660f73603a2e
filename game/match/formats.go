package match

import (
	"cmp"

	"sshindig/game"
)

// format is how a round ends and is ranked. Running out of time is common to
// all of them, so each states only its difference.
type format struct {
	// tick, if set, keeps the format's own books after the game's step.
	tick func(*round)
	// judge gives the outcome, if the round is decided.
	judge func(*round) game.Outcome
	// timeUp gives the outcome when the clock ends it, if not game.TimeUp.
	timeUp func(*round) game.Outcome
	// better is negative if a ranks above b, and zero for a tie.
	better func(a, b *Standing) int
}

var formats = map[game.Format]*format{
	game.Timed:        {judge: func(*round) game.Outcome { return game.Undecided }, better: byScore},
	game.FirstToScore: {judge: targetOrWalkover, better: byScore},
	game.BestOf:       {judge: targetOrWalkover, better: byScore},

	game.LastStanding: {
		judge: func(r *round) game.Outcome {
			// Someone playing alone is not yet the last of several.
			return when(r.playing.Len() < min(r.seats.Len(), 2), game.OneLeft)
		},
		better: func(a, b *Standing) int {
			if a.State == game.Out && b.State == game.Out {
				return cmp.Compare(b.OutAt, a.OutAt)
			}
			return falseFirst(a.State == game.Out, b.State == game.Out)
		},
	},

	game.KingOfTheHill: {
		tick:   holdHill,
		judge:  targetScored,
		better: func(a, b *Standing) int { return cmp.Compare(b.Held, a.Held) },
	},

	game.Race: {
		judge:  func(r *round) game.Outcome { return when((r.playing|r.fallen)&^r.finishers() == 0, game.AllFinished) },
		timeUp: func(r *round) game.Outcome { return when(r.finishers() != 0, game.TargetMet) },
		better: func(a, b *Standing) int {
			return cmp.Or(falseFirst(!a.Finished, !b.Finished), cmp.Compare(a.Time, b.Time), when(!a.Finished, cmp.Compare(b.Distance, a.Distance)))
		},
	},

	game.Waves: {
		judge: func(r *round) game.Outcome {
			return cmp.Or(when(r.wave > r.match.rules.Waves, game.Victory), when(r.lost || r.playing == 0, game.Defeat))
		},
		timeUp: func(*round) game.Outcome { return game.Defeat },
		better: byScore,
	},

	game.TurnBased: {
		tick:   (*round).passTurn,
		judge:  func(r *round) game.Outcome { return when(r.turns.seat == game.NoSeat, game.TurnsTaken) },
		better: byScore,
	},
}

func byScore(a, b *Standing) int { return cmp.Compare(b.Score, a.Score) }

func targetScored(r *round) game.Outcome {
	for s := range (r.playing | r.fallen).All() {
		if r.score(s) >= r.match.rules.Target {
			return game.TargetMet
		}
	}
	return game.Undecided
}

// targetOrWalkover also ends a game in which nobody could score without a rival.
func targetOrWalkover(r *round) game.Outcome {
	return cmp.Or(targetScored(r), when((r.playing|r.fallen).Len() < r.match.plan.Game.MinPlayers, game.OneLeft))
}

// score is a seat's score as its format counts it.
func (r *round) score(s game.Seat) int {
	if r.match.rules.Format == game.KingOfTheHill {
		return int(r.tallies[s].held / game.Second)
	}
	return r.tallies[s].score
}

// holdHill credits the hill's sole occupant with this tick.
func holdHill(r *round) {
	if r.hill.Len() != 1 || !r.open() {
		return
	}
	for s := range r.hill.All() {
		if r.tallies[s].held++; r.tallies[s].held%(game.Second/2) == 0 {
			r.match.version++
		}
	}
}

func (r *round) finishers() game.Seats {
	var seats game.Seats
	for s := range r.seats.All() {
		if r.tallies[s].finished {
			seats = seats.With(s)
		}
	}
	return seats
}

// when returns value if the condition holds, and otherwise its type's zero.
func when[T game.Outcome | int](condition bool, value T) (zero T) {
	if condition {
		return value
	}
	return zero
}

func falseFirst(a, b bool) int { return when(a, 1) - when(b, 1) }
