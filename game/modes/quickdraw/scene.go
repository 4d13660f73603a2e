package quickdraw

import (
	"strconv"
	"time"

	"sshindig/game"
	"sshindig/ui/canvas"
	"sshindig/ui/widget"
)

// largest is the most of a play area that the picture takes.
var largest = canvas.Size{W: 114, H: 34}

var (
	white = canvas.Hex(0xffffff)
	black = canvas.Hex(0x000000)
	gold  = canvas.Hex(0xffd700)
	cream = canvas.Hex(0xffd7af)
	red   = canvas.Hex(0xd70000)
	dusk  = canvas.Hex(0x00005f)

	// feintBoards are every colour but the signal's.
	feintBoards = [...]canvas.Color{canvas.Hex(0x005faf), canvas.Hex(0x00875f), canvas.Hex(0x5f00d7)}
)

var _ game.Timely = (*scene)(nil)

func (s *scene) NextChange(now time.Duration) (time.Duration, bool) {
	next := never
	switch {
	case now < s.cue.at:
		next = s.cue.at
	case !s.cue.isSignal() && now < s.cue.at+feintShown:
		next = s.cue.at + feintShown
	}
	if now < s.verdict {
		next = min(next, s.verdict)
	}
	return next, next != never
}

func (s *scene) Draw(c canvas.Canvas, v *game.Viewer) {
	c = c.Sub(c.Bounds().Center(largest.W, largest.H))
	ranks := arrange(c.Size(), s.lineUp.Len())
	street, sky := c.Bounds().CutBottom(ranks.height())
	drawSky(c.Sub(sky))
	drawStreet(c.Sub(street), v)
	s.drawLineUp(c.Sub(street), ranks, v)
	switch cue, showing := s.showing(v.Now); {
	case showing && cue.isSignal():
		drawSignal(c.Sub(sky))
	case showing:
		board := feintBoards[int(cue.word[0]+cue.word[3])%len(feintBoards)]
		drawSign(c.Sub(sky), cue.word, board, cream, 3).Centered(0, cue.word, canvas.Ink(cream))
	case v.Now >= s.verdict:
		s.drawVerdict(c.Sub(sky), v)
	default:
		c.Centered(0, " Steady… wait for red ", canvas.Ink(cream))
	}
}

// drawSignal fills the sky, so that it is caught from the corner of an eye. Its
// caption is the only plain text of the word, for programs and screen readers.
func drawSignal(sky canvas.Canvas) {
	sky.Clear(red)
	caption := drawSign(sky, signalWord+"!", red, white, 4)
	ink := canvas.Style{FG: black, BG: gold, Attr: canvas.Bold | canvas.Standout}
	bar := sky.Sub(canvas.Rect{Y: caption.Placed().Y - sky.Placed().Y, W: sky.W, H: 1})
	bar.Fill(bar.Bounds(), ' ', ink)
	bar.Centered(0, "▶▶▶ "+signalWord+" ◀◀◀", ink)
}

// drawSign hangs a board in the sky with a word as big as fits, up to a scale,
// and returns the row beneath the word.
func drawSign(sky canvas.Canvas, word string, board, ink canvas.Color, scale int) (caption canvas.Canvas) {
	const leastWidth = 26
	width, _ := widget.BigWidth(word)
	scale = max(min(scale, (sky.W-2)/width, (2*sky.H-3)/widget.BigHeight), 0)
	rows := (scale*widget.BigHeight + 2) / 2
	sign := sky.Sub(sky.Bounds().Center(max((width+4)*scale, leastWidth), rows+1))
	sign.Clear(board)
	widget.Big(sign, (sign.W-width*scale)/2, 1, scale, word, ink, ink)
	return sign.Sub(canvas.Rect{Y: sign.H - 1, W: sign.W, H: 1})
}

func (s *scene) drawVerdict(sky canvas.Canvas, v *game.Viewer) {
	ink := canvas.Ink(cream).With(canvas.Bold)
	for seat := range s.winners.All() {
		var digits [20]byte
		caption := drawSign(sky, string(strconv.AppendInt(digits[:0], s.reaction(seat).Milliseconds(), 10)), dusk, gold, 3)
		switch {
		case s.winners.Len() > 1:
			caption.Centered(0, "ms: a dead heat!", ink)
		case seat == v.Seat:
			caption.Centered(0, "ms: you drew first!", ink)
		default:
			const unit, deed = "ms: ", " wins"
			who := &s.players[seat]
			name := min(widget.NameWidth(who), caption.W-len(unit+deed))
			x := caption.Text((caption.W-len(unit+deed)-name)/2, 0, unit, ink)
			x = widget.Name(caption, x, 0, name, who, v.Look, canvas.Ink(seat.Color()).With(canvas.Bold))
			caption.Text(x, 0, deed, ink)
		}
		return
	}
	if s.seats&^s.fired == 0 {
		drawSign(sky, "OOPS", dusk, cream, 2).Centered(0, "Everyone shot too soon", ink)
	} else {
		drawSign(sky, "ZZZ", dusk, cream, 2).Centered(0, "Nobody drew in time", ink)
	}
}

// Touch shoots, wherever it lands. It is an Act so that a drag is nothing.
func (s *scene) Touch(canvas.Size, game.Point, game.Seat) (game.Input, bool) {
	return game.Input{Kind: game.Act}, true
}

// Panel is drawn without a screen time, so it must not depend on the cue.
func (s *scene) Panel(seat game.Seat) game.Panel {
	switch {
	case !s.seats.Has(seat):
		return game.Panel{}
	case s.valid(seat):
		return game.Panel{Action: "shoot", Status: strconv.FormatInt(s.reaction(seat).Milliseconds(), 10) + " ms"}
	case s.fired.Has(seat):
		return game.Panel{Action: "shoot", Status: "too soon"}
	case s.verdict != never:
		return game.Panel{Action: "shoot", Status: "too slow"}
	}
	return game.Panel{Action: "shoot", Status: "steady", Ready: true}
}
