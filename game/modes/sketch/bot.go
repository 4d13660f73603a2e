package sketch

import (
	"math/rand/v2"
	"slices"
	"time"

	"sshindig/game"
)

// talent is how well a strength of bot plays.
type talent struct {
	// thoughts is the most times in a turn that it considers the word, and twice the least.
	thoughts int
	// wit is how many of a hundred thoughts lead anywhere.
	wit int
	// eye is how unlike a doodle a picture may be and still be taken for it.
	eye int
	// nerve is the most words that may fit the blanks for it to try one every time.
	nerve int
}

var talents = [...]talent{
	game.Easy:   {thoughts: 10, wit: 35, eye: 5, nerve: 1},
	game.Normal: {thoughts: 12, wit: 50, eye: 9, nerve: 3},
	game.Hard:   {thoughts: 16, wit: 70, eye: 14, nerve: 6},
}

type bot struct {
	talent
	rng *rand.Rand
	// phase tells one screen from the next; wake is when to act on it.
	phase phase
	wake  time.Duration
	// script is what is left to draw, and pace how many inputs of it a tick takes.
	script []game.Input
	pace   int
	said   []string
}

type phase struct {
	since   time.Duration
	drawing bool
}

func newBot(_ game.Seat, skill game.Skill, rng *rand.Rand) game.Bot {
	return &bot{talent: talents[skill], rng: rng}
}

func (b *bot) Think(seen game.Scene, now time.Duration, send func(game.Input)) {
	s, ok := seen.(*scene)
	if !ok {
		return
	}
	if p := (phase{s.since, s.drawing()}); p != b.phase {
		b.phase, b.said = p, b.said[:0]
		b.prepare(s, now)
	}
	switch {
	case now < b.wake:
	case s.picking():
		send(game.Input{Kind: game.Command, Key: rune(inkKeys[b.rng.IntN(len(s.work.offers))])})
	case s.drawing():
		b.draw(now, send)
	case s.guessing():
		b.ponder(s, now)
		if word := b.guess(s); word != "" {
			b.said = append(b.said, word)
			send(game.Input{Kind: game.Say, Text: word})
		}
	}
}

// rest does nothing for between one and two times a length.
func (b *bot) rest(now, length time.Duration) {
	b.wake = now + length + time.Duration(b.rng.Int64N(int64(length)))
}

func (b *bot) ponder(s *scene, now time.Duration) {
	b.rest(now, max((s.until-s.since)/time.Duration(b.thoughts), 2*time.Second))
}

// prepare takes a moment to read a new screen.
func (b *bot) prepare(s *scene, now time.Duration) {
	switch d := sketchbook().doodles[s.word]; {
	case s.drawing() && d != nil:
		b.rest(now, settle)
		b.script = d.inputs
		if s.state == studio {
			b.script = append(slices.Clip(b.script), game.Input{Kind: game.Command, Key: doneKey})
		}
		// It hurries only as much as it must to finish in half the time.
		ticks := 0
		for _, in := range b.script {
			ticks += handTicks(in)
		}
		b.pace = 1 + ticks/max(int((s.until-now)/game.TickLength/2), 1)
	case s.picking():
		b.rest(now, 1500*time.Millisecond)
	default:
		b.ponder(s, now)
	}
}

// handTicks is how long a hand takes over an input.
func handTicks(in game.Input) int {
	switch in.Kind {
	case game.Release:
		return 10
	case game.Command:
		return 4
	default:
		return 2
	}
}

func (b *bot) draw(now time.Duration, send func(game.Input)) {
	ticks := 0
	for ; ticks < b.pace && len(b.script) > 0; b.script = b.script[1:] {
		send(b.script[0])
		ticks += handTicks(b.script[0])
	}
	b.wake = now + game.Tick(ticks/max(b.pace, 1)).Duration()
}
