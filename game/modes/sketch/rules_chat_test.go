package sketch

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"sshindig/game"
)

func TestCompare(t *testing.T) {
	for _, c := range []struct {
		word string
		want verdict
		said []string
	}{
		{"crème brûlée", right, []string{"Creme-Brulee!", " cremebrulee ", "CRÈME  BRÛLÉE"}},
		{"house", near, []string{"hous", "houses", "mouse", "huose", "is it a house?", "maybe a huose", "h o u s e s"}},
		{"house", wrong, []string{"home", "hotel", "", "?", "what is that"}},
		{"cat", near, []string{"cap", "cats", "a cat"}},
		{"cat", wrong, []string{"dog", "can you draw it bigger"}},
		{"ice cream", near, []string{"cream", "icecreem", "ise kream"}},
		{"hat", wrong, []string{"what is that", "chatter"}},
		{"ear", wrong, []string{"no idea really"}},
		{"ant", near, []string{"is it ants?", "maybe a n t"}},
		{"dance", near, []string{"dancing", "she danced"}},
		{"cherry", near, []string{"cherries"}},
		{"knife", near, []string{"two knives"}},
		{"camping", near, []string{"camp"}},
		{"hot air balloon", near, []string{"air balloon"}},
		{"猫", near, []string{"是猫吗"}},
		{"猫", wrong, []string{"犬"}},
	} {
		for _, said := range c.said {
			if got := compare(said, c.word); got != c.want {
				t.Errorf("%q for %q is %d, want %d", said, c.word, got, c.want)
			}
		}
	}
}

func TestChatCannotSpoilTheWord(t *testing.T) {
	tb := sit(t, 4, "castle")
	drawer, solver, guesser := tb.round.drawer, tb.guessers()[0], tb.guessers()[1]
	public, alone := game.Hearing{Public: true}, game.Seats(0).With(drawer)
	hears := func(seat game.Seat, text string, want game.Hearing) {
		t.Helper()
		if got := tb.say(seat, text); got != want {
			t.Errorf("seat %d said %q in state %d: %+v, want %+v", seat, text, tb.round.state, got, want)
		}
	}
	hears(drawer, "I could do castle", game.Hearing{Audience: alone, Reply: replyHushed})
	hears(guesser, "castle", public)

	tb.sketch()
	hears(guesser, "fort", public)
	hears(guesser, "castel", game.Hearing{Reply: replyNear})
	hears(guesser, "is it a castle?", game.Hearing{Reply: replyNear})
	hears(solver, "CASTLE", game.Hearing{Reply: "Yes! +500", News: tb.Player(solver).Name + " got it!"})
	hears(solver, "nice castle", game.Hearing{Audience: alone.With(solver)})
	hears(drawer, "thanks", game.Hearing{Audience: alone.With(solver)})
	for _, watcher := range []game.Seat{game.NoSeat, 9} {
		hears(watcher, "hello", public)
		hears(watcher, "castle", game.Hearing{Reply: replySpoiler})
		hears(watcher, "castles", game.Hearing{Reply: replySpoiler})
	}

	tb.reach(turnEnd)
	hears(drawer, "it was a castle", public)
	hears(guesser, "oh, a castle", public)
}

func TestAnArtistInACrowdCannotSpoilAPictureStillToCome(t *testing.T) {
	tb := sit(t, 7)
	artist := tb.guessers()[0]
	offers := tb.scene(artist).work.offers
	hushed := func(word, when string) {
		t.Helper()
		if h := tb.say(artist, "mine is "+word); h != (game.Hearing{Reply: replySpoiler}) {
			t.Errorf("%s: %+v", when, h)
		}
	}
	hushed(offers[2].word, "picking")
	tb.sketch()
	hushed(offers[0].word, "drawing")
	tb.reach(draw)
	hushed(offers[0].word, "guessing another")
	tb.say(artist, tb.round.secret.word)
	hushed(offers[0].word, "among those who know another")
	tb.reach(turnEnd)
	hushed(offers[0].word, "at another's reveal")
}

// The scenes are compared whole, so nothing can hide in them undrawn.
func TestWordsOfOneShapeLookAlikeUntilAHint(t *testing.T) {
	for _, players := range []int{3, 7} {
		a, b := sit(t, players, "ice cream"), sit(t, players, "top hüpfy")
		seats := []game.Seat{game.NoSeat}
		if players <= fewEnough { // a crowd's guessers each hold a word of their own
			seats = append(seats, a.guessers()...)
		}
		hidden := func(s *scene) string {
			return strings.Map(func(r rune) rune { return min(r, blank+1) }, s.blanks)
		}
		for tick := 0; a.round.state != turnEnd; tick++ {
			if tick == 20 {
				a.sketch()
				b.sketch()
			}
			for _, seat := range seats {
				x, y := a.scene(seat), b.scene(seat)
				if hinted := strings.Trim(x.blanks, "_ ") != ""; !hinted && tick%10 == 0 && !reflect.DeepEqual(x, y) {
					t.Fatalf("seat %d can tell %+v from %+v", seat, x.board, y.board)
				}
				if hidden(x) != hidden(y) || x.word != "" || x.work != nil || x.Panel(seat) != y.Panel(seat) {
					t.Fatalf("seat %d has %q and %q", seat, x.blanks, y.blanks)
				}
			}
			a.tick()
			b.tick()
		}
	}
}

func TestHintsOnlyGrowAndStopAtHalf(t *testing.T) {
	rng := sit(t, 2).round.hints
	rapid.Check(t, func(t *rapid.T) {
		word := rapid.StringMatching(`[a-zé猫]{1,12}([ -][a-z]{1,9})?`).Draw(t, "word")
		s, letters := newSecret(word, rng), len([]rune(word))-strings.Count(word, " ")-strings.Count(word, "-")
		before := strings.Count(s.blanksAt(0, time.Minute), "_")
		if before != letters {
			t.Fatalf("starts as %q", s.stages[0])
		}
		for at := time.Duration(0); at < 70*time.Second; at += time.Second {
			unknown := strings.Count(s.blanksAt(at, time.Minute), "_")
			if unknown > before || 2*unknown < letters {
				t.Fatalf("%q after %v", s.blanksAt(at, time.Minute), at)
			}
			before = unknown
		}
		if before != letters-letters/2 {
			t.Fatalf("ends with %d of %d unknown", before, letters)
		}
	})
	if got := newSecret("pizza🍕!", rng).stages[0]; got != "_____!" {
		t.Errorf("a symbol shows in %q", got)
	}
}
