package sketch

import "sshindig/game"

// What a speaker is told of a line that the room does not see. None repeats the
// line, which may hold the word.
const (
	replyNear    = "So close!"
	replyLate    = "Just too late!"
	replySpoiler = "Hush! That could spoil a word."
	replyHushed  = "Guessers can't hear you for now."
)

// Hear keeps every word secret until its reveal. During a pick the guessers may
// say anything: holding back a line would tell them what is on offer.
func (r *round) Hear(in game.Input, ref game.Referee) game.Hearing {
	if r.knows(in.Seat) {
		return r.confide(in)
	}
	guessing, said := r.guessers.Has(in.Seat) && !r.solved.Has(in.Seat), wrong
	if r.secret.word != "" {
		said = compare(in.Text, r.secret.word)
	}
	inTime := guessing && r.state == draw && in.At < r.until
	if inTime {
		r.tried = r.tried.With(in.Seat)
	}
	switch {
	case said == right && inTime:
		return r.solve(in, ref)
	case said == right && guessing:
		return game.Hearing{Reply: replyLate}
	case said == near && inTime:
		ref.Credit(in.Seat, nearMiss)
		return game.Hearing{Reply: replyNear}
	case said != wrong && r.state == draw, r.spoilsOwn(in):
		return game.Hearing{Reply: replySpoiler}
	case inTime:
		copy(r.missed[1:], r.missed[:])
		r.missed[0] = in.Text
	}
	return game.Hearing{Public: true}
}

// knows reports whether a seat has the secret of this turn while others lack it.
func (r *round) knows(seat game.Seat) bool {
	return (r.state == pickWord || r.state == draw) && (seat == r.drawer || r.solved.Has(seat))
}

// confide passes a line among those who know. Each artist in a crowd has a word
// still to come, which those who know this one will have to guess.
func (r *round) confide(in game.Input) game.Hearing {
	switch {
	case r.spoilsOwn(in):
		return game.Hearing{Reply: replySpoiler}
	case r.solved == 0:
		return game.Hearing{Audience: r.solved.With(r.drawer), Reply: replyHushed}
	}
	return game.Hearing{Audience: r.solved.With(r.drawer)}
}

// spoilsOwn reports whether a line gives away the word of the speaker's own
// picture, which is still to be shown.
func (r *round) spoilsOwn(in game.Input) bool {
	waiting := r.artists.Has(in.Seat) && r.desks[in.Seat] != nil && (in.Seat != r.drawer || r.state == studio)
	return waiting && r.desks[in.Seat].givenAwayBy(in.Text)
}
