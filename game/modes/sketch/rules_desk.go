package sketch

import (
	"strings"
	"time"

	"sshindig/game"
)

// settle is how long the keys that both pick and draw are dead on a new screen.
// A doubled or late pick would otherwise change colour or put the pen down.
const settle = 400 * time.Millisecond

// desk is an artist's private work: a word to pick, and then a picture of it.
type desk struct {
	*easel
	offers []offer
	// lit is the offer that Space would take; word, the one taken.
	lit  int
	word string
	// since is when the offers, and then the easel, came on screen.
	since time.Duration
	reel  reel
}

func newDesk(offers []offer, now time.Duration) *desk {
	return &desk{easel: newEasel(), offers: offers, since: now, reel: reel{latest: blankPaper}}
}

// meantFor reports whether an input was aimed at what the desk now shows.
func (d *desk) meantFor(in game.Input) bool {
	if in.Kind == game.Act || d.word != "" && in.Kind == game.Command && strings.ContainsRune(inkKeys[:choices], in.Key) {
		return in.At >= d.since+settle
	}
	return in.At >= d.since
}

// choose moves among the offers, and reports whether one was taken.
func (d *desk) choose(in game.Input, now time.Duration) bool {
	switch in.Kind {
	case game.Steer:
		step := game.Point{}.Step(in.Dir, 1)
		d.lit = (d.lit + step.X + step.Y + len(d.offers)) % len(d.offers)
	case game.Act:
		d.take(d.lit, now)
	case game.Command:
		if i := strings.IndexRune(inkKeys[:len(d.offers)], in.Key); i >= 0 {
			d.take(i, now)
		}
	default:
	}
	return d.word != ""
}

// take settles on an offer, unless one has been taken, and returns the word.
func (d *desk) take(offer int, now time.Duration) string {
	if d.word == "" {
		d.word, d.since = d.offers[offer].word, now
	}
	return d.word
}

// untouched reports whether no mark was ever made, not even one since erased.
func (d *desk) untouched() bool { return d.picture() == blankPaper }

// givenAwayBy reports whether a line spoils the word, or any that may become it.
func (d *desk) givenAwayBy(text string) bool {
	for _, o := range d.offers {
		if (d.word == "" || d.word == o.word) && compare(text, o.word) != wrong {
			return true
		}
	}
	return false
}
