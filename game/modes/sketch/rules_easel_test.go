package sketch

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"sshindig/game"
)

// middle is the pixels around the cursor's first place, by the initials of their inks.
func middle(p *picture) string {
	var rows []string
	for _, row := range p[height/2-2 : height/2+3] {
		text := ""
		for _, i := range row[width/2-2 : width/2+3] {
			text += map[ink]string{paper: ".", black: "#", red: "r"}[i]
		}
		rows = append(rows, text)
	}
	return strings.Join(rows, " ")
}

func TestTools(t *testing.T) {
	const diagonal, ring = "..... ..... ..#.. ...#. ....#", ".###. #...# #...# #...# .###."
	type inputs = []game.Input
	for name, c := range map[string]struct {
		inputs inputs
		want   string
	}{
		"pen by keys":            {typed(" >>^ <<"), "..... ....# ..### ..... ....."},
		"a colour in mid-stroke": {typed("<< >2>"), "..... ..... #rr.. ..... ....."},
		"big pen":                {typed("cb "), "..... ..... ..rr. ..rr. ....."},
		"line by keys":           {typed("i >>vv <"), diagonal},
		"line by drag":           {inputs{key('i'), press(20, 16), drag(20, 14), drag(22, 18), release}, diagonal},
		"line by two taps":       {inputs{key('i'), press(20, 16), release, press(22, 18), release}, diagonal},
		"pen joins its points":   {inputs{press(20, 16), drag(22, 18)}, diagonal},
		"circle by keys":         {typed("r >> "), ring},
		"taps with no release":   {inputs{key('r'), press(20, 16), press(22, 16), press(1, 1)}, ring},
		"drags with no release":  {inputs{press(18, 14), drag(19, 14), press(22, 18), key('2'), drag(20, 16)}, "##... ..... ..... ..... ....#"},
		"a drag with no press":   {inputs{drag(20, 16), drag(22, 18)}, "..... ..... ..... ..... ....."},
		"fill stays in a ring":   {typed("r >> <<2f "), ".###. #rrr# #rrr# #rrr# .###."},
		"eraser":                 {append(typed("f "), key(rune(eraser)), game.Input{Kind: game.Act}), "##### #...# #...# #...# #####"},
		"undo":                   {typed("r >> <<2f  u"), ring},
		"clear":                  {typed("f x"), "..... ..... ..... ..... ....."},
		"undo a clear":           {typed("r >>xxu"), ring},
	} {
		e := newEasel()
		for _, in := range c.inputs {
			e.input(in)
		}
		if got := middle(e.picture()); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestEveryCircleHoldsAFill(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var p picture
		centre := game.Point{X: 20, Y: 16}
		rim := game.Point{X: rapid.IntRange(22, 30).Draw(t, "x"), Y: rapid.IntRange(6, 26).Draw(t, "y")}
		p.circle(centre, rim, nib{black, 1})
		if p.flood(centre, red); p[0][0] != paper || p[centre.Y][centre.X] != red {
			t.Fatal("the fill leaked")
		}
	})
}

// scribble is an endless run of strokes with every tool.
func scribble(rng *rand.Rand) game.Input {
	switch n := rng.IntN(20); n {
	case 0:
		return key(rune("piofe1234bu"[rng.IntN(11)]))
	case 1, 2:
		return press(rng.IntN(width), rng.IntN(height))
	}
	return drag(rng.IntN(width), rng.IntN(height))
}

func TestAScribblerHoldsBoundedMemory(t *testing.T) {
	tb, rng := sit(t, 7), rand.New(rand.NewPCG(1, 2))
	tb.do(0, key('1'))
	for d := tb.round.desks[0]; tb.round.state == studio; tb.tick() {
		for range 500 / game.Second {
			tb.do(0, scribble(rng))
		}
		if kept := cap(d.before) + cap(d.reel.frames); kept > 2*(undoDepth+reelFrames) {
			t.Fatalf("room for %d pictures", kept)
		}
	}
	if d := tb.round.desks[0]; len(d.reel.frames) < reelFrames/2 || d.reel.at(1, 1) != d.picture() {
		t.Errorf("a replay of %d frames does not end in the picture", len(d.reel.frames))
	}
}

func TestAStrokeIsInEverySceneAtOnce(t *testing.T) {
	tb := sit(t, 3)
	tb.do(tb.round.drawer, key('1'))
	before := tb.scene(game.NoSeat)
	tb.do(tb.guessers()[0], press(1, 1))
	tb.do(tb.round.drawer, press(7, 9))
	for _, seat := range append(tb.guessers(), game.NoSeat) {
		if p := tb.scene(seat).picture; p[9][7] != black || p[1][1] != paper {
			t.Errorf("seat %d does not see just the drawer's stroke", seat)
		}
	}
	if *before.picture != (picture{}) {
		t.Error("the stroke changed a scene that was already handed out")
	}
}

func TestNoKeyOfTheEaselSteers(t *testing.T) {
	if slices.ContainsFunc(studioKeys, func(k game.Key) bool { return strings.ContainsRune("wasdhjkl", k.Rune) }) {
		t.Errorf("keys: %v", studioKeys)
	}
}

// BenchmarkStroke is what a room does for each input of a scribbler among sixteen.
func BenchmarkStroke(b *testing.B) {
	tb, rng := sit(b, game.MaxSeats), rand.New(rand.NewPCG(1, 2))
	tb.sketch()
	for b.Loop() {
		tb.do(0, scribble(rng))
		tb.Scenes()
	}
}
