package sketch

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"sshindig/game"
	"sshindig/game/sim"
	"sshindig/internal/gametest"
)

func TestEveryDoodleIsOfAKnownWordAndNoFillLeaks(t *testing.T) {
	b := sketchbook()
	if len(b.doodles) < choices*game.MaxSeats || len(b.doodles) != len(b.words) {
		t.Errorf("%d doodles of %d words", len(b.words), len(b.doodles))
	}
	for word, d := range b.doodles {
		if !slices.Contains(ownWords(), word) || d.picture[0][0] != paper || *d.picture == (picture{}) {
			t.Errorf("%s:\n%s", word, view(gallery{{picture: d.picture}}, phone))
		}
	}
}

func TestABadStrokeIsNamed(t *testing.T) {
	for text, want := range map[string]string{"1,1; ring 3,3": "no ring has 1 points", "mauve 1,1": "no mauve", "1,x": "point 1,x"} {
		if _, err := parseDoodle(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestBotsFinishTheirDoodlesInAnyTurnTime(t *testing.T) {
	for _, length := range []time.Duration{5 * time.Second, 75 * time.Second} {
		plan := gametest.Plan(Mode, 2)
		plan.Rules.TurnTime = length
		tb := sitAt(t, plan, sim.Team(game.Easy, game.MaxSeats)...)
		if err := tb.Finish(); err != nil || len(tb.round.gallery) != game.MaxSeats {
			t.Fatalf("%d pictures, %v", len(tb.round.gallery), err)
		}
		for _, e := range tb.round.gallery {
			if *e.picture != *sketchbook().doodles[e.word].picture {
				t.Errorf("the %s is unfinished after %v", e.word, length)
			}
		}
	}
}

func TestABotGuessesWhatFitsTheBlanksAndSeldom(t *testing.T) {
	tb := sit(t, 2, "xqzvj")
	seat := tb.guessers()[0]
	b, said := newBot(seat, game.Hard, rand.New(rand.NewPCG(1, 2))), 0
	for tb.sketch(); tb.round.state == draw; tb.tick() {
		b.Think(tb.scene(seat), tb.Now()-tb.start, func(in game.Input) {
			if said++; in.Kind != game.Say || !fits(in.Text, tb.scene(seat).blanks) || in.Text == "xqzvj" {
				t.Errorf("sent %+v for %q", in, tb.scene(seat).blanks)
			}
		})
	}
	if said == 0 || said > mostGuesses {
		t.Errorf("said %d lines", said)
	}
}

func TestABotKnowsADoodleButRepeatsNobodysMiss(t *testing.T) {
	tb := sit(t, 3, "xqzvj")
	tb.do(tb.round.drawer, key('1'))
	tb.wait(time.Second)
	tb.do(tb.round.drawer, sketchbook().doodles["ghost"].inputs...)
	b := &bot{talent: talent{wit: 100}, rng: rand.New(rand.NewPCG(1, 2))}
	if got := b.guess(tb.scene(tb.guessers()[0])); got != "ghost" {
		t.Errorf("took a ghost for %q", got)
	}
	tb.say(tb.guessers()[1], "ghost")
	if b.guess(tb.scene(tb.guessers()[0])) == "ghost" {
		t.Error("repeated a wrong guess")
	}
}

func TestHardBotsBeatEasyOnes(t *testing.T) {
	survey, err := sim.Poll(Mode, 20, game.Hard, game.Normal, game.Normal, game.Easy)
	if err != nil || survey.Ahead < 16 {
		t.Errorf("ahead in %d of %d, %v", survey.Ahead, survey.Matches, err)
	}
}
