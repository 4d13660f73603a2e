package sketch

import (
	"time"
	"unicode"

	"sshindig/game"
	"sshindig/themes"
	"sshindig/ui/canvas"
	"sshindig/ui/widget"
)

// Draw paints the paper with the word above it and, beside or below it, the
// artist's tools or how the guessers are doing.
func (s *scene) Draw(c canvas.Canvas, v *game.Viewer) {
	l := newLayout(c.Size())
	s.drawFrame(c.Sub(l.frame), v.Look)
	head := c.Sub(l.head)
	switch {
	case s.picking():
		head.Centered(0, "Pick a word to draw", canvas.Ink(v.Look.Accent).With(canvas.Bold))
		s.drawOffers(c, &l, v)
	case s.drawing():
		paintWork(c.Sub(l.paper), s.work, v.Mono)
		head = head.Sub(canvas.Rect{W: s.drawTools(c, &l, v) - l.head.X, H: head.H})
		drawWord(head, "Draw", s.word, canvas.Ink(v.Look.Accent), v.Look)
		return
	case s.state == draw || s.state == turnEnd:
		paint(c.Sub(l.paper), s.picture, v.Mono)
		s.drawHead(head, !l.frame.Empty(), v.Look)
	default:
		s.drawNotice(c.Sub(l.page), v)
	}
	s.drawRoll(c.Sub(l.side), v.Look)
	s.drawCaption(c.Sub(l.foot), v.Look)
}

// drawFrame borders the paper in the drawer's colour, with the caption set into its foot.
func (s *scene) drawFrame(c canvas.Canvas, look *themes.Look) {
	color := look.Line
	if s.state == pickWord || s.state == draw || s.state == turnEnd {
		color = s.drawer.Color()
	}
	widget.Frame(c, look, color)
	s.drawCaption(c.Sub(canvas.Rect{X: 1, Y: c.H - 1, W: c.W - 2, H: 1}), look)
}

func (s *scene) drawHead(c canvas.Canvas, framed bool, look *themes.Look) {
	switch {
	case s.state == turnEnd:
		banner := canvas.Style{FG: look.OnAccent, BG: look.Accent, Attr: canvas.Standout}
		c.Fill(c.Bounds(), ' ', banner)
		drawWord(c, "It was", s.blanks, banner, look)
	case s.solved.Has(s.you):
		drawWord(c, "✓", s.word, canvas.Ink(look.Good), look)
	case s.word != "":
		drawWord(c, "Your", s.word, canvas.Ink(look.Accent), look)
	case framed:
		drawBlanks(c, s.blanks, blank, look)
	default: // an underscore would run into the paper below it
		drawBlanks(c, s.blanks, '□', look)
	}
}

// drawWord centres a word, after a lead-in if there is room for one.
func drawWord(c canvas.Canvas, lead, word string, style canvas.Style, look *themes.Look) {
	x, plain := 0, style
	if style.BG == canvas.Clear {
		plain.FG = look.Text
	}
	if spare := c.W - canvas.Width(word) - canvas.Width(lead) - 1; spare >= 0 {
		x = c.Text(spare/2, 0, lead, plain) + 1
	}
	c.Fit(x, 0, c.W-x, word, style.With(canvas.Bold))
}

// drawBlanks spaces the letters out where it can, and counts them.
func drawBlanks(c canvas.Canvas, blanks string, unknown rune, look *themes.Look) {
	const countWidth = 5
	letters, gap := 0, 0
	for _, r := range blanks {
		if r == blank || unicode.IsLetter(r) || unicode.IsNumber(r) {
			letters++
		}
	}
	span := canvas.Width(blanks)
	if 2*span+countWidth <= c.W {
		span, gap = 2*span, 1
	}
	x := max((c.W-span-countWidth)/2, 0)
	for _, r := range blanks {
		style := canvas.Ink(look.Accent)
		if r == blank {
			r, style.FG = unknown, look.Text
		}
		x += c.Set(x, 0, unicode.ToUpper(r), style.With(canvas.Bold)) + gap
	}
	if dim := canvas.Ink(look.Dim).With(canvas.Faint); x+countWidth <= c.W {
		c.Set(c.Int(c.Text(x, 0, " (", dim), 0, letters, dim), 0, ')', dim)
	}
}

// endings say why a turn ended.
var endings = [events]string{
	allGuessed: "Everyone got it!", guessExpired: "Time's up!", nothingDrawn: "Nothing was drawn.",
	drawerLeft: "The artist left.", guessersLeft: "Nobody is left to guess.",
}

// drawCaption says in one row whose picture this is and how many have it, or
// why the turn ended and what it earned you.
func (s *scene) drawCaption(c canvas.Canvas, look *themes.Look) {
	text, good := canvas.Ink(look.Text), canvas.Ink(look.Good).With(canvas.Bold)
	switch s.state {
	case draw:
		x := c.Text(0, 0, " by ", text)
		x = widget.Name(c, x, 0, c.W-x-14, &s.players[s.drawer], look, canvas.Ink(s.drawer.Color()).With(canvas.Bold))
		c.Set(x, 0, ' ', text)
		drawCount(c, s.solved.Len(), (s.guessers | s.solved).Len(), " got it ", look)
	case turnEnd:
		c.Set(c.Text(c.Text(0, 0, " ", text), 0, endings[s.cause], text), 0, ' ', text)
		if s.you != game.NoSeat && s.points[s.you] > 0 {
			c.Set(c.Int(c.Text(c.W-6, 0, " +", good), 0, int(s.points[s.you]), good), 0, ' ', good)
		}
	case studio:
		drawCount(c, (s.done & s.artists).Len(), s.artists.Len(), " done ", look)
	default:
	}
}

// drawCount ends a row with something like "2/5 done".
func drawCount(c canvas.Canvas, some, all int, label string, look *themes.Look) {
	style := canvas.Ink(look.Dim)
	if some > 0 {
		style = canvas.Ink(look.Good)
	}
	x := c.Text(c.W-len(label)-4-min(some/10, 1)-min(all/10, 1), 0, " ", style)
	x = c.Text(c.Int(x, 0, some, style), 0, "/", style)
	c.Text(c.Int(x, 0, all, style), 0, label, style)
}

// drawRoll lists who is in the turn: the drawer, those who have the word, and then the rest.
func (s *scene) drawRoll(c canvas.Canvas, look *themes.Look) {
	if s.drawer == game.NoSeat || s.state == gameEnd {
		return
	}
	y, drawer := 1, game.Seats(0).With(s.drawer)
	for _, group := range [...]game.Seats{drawer, s.solved, s.guessers &^ s.solved} {
		for seat := range group.All() {
			s.drawName(c.Sub(canvas.Rect{Y: y, W: c.W, H: 1}), seat, look)
			y++
		}
	}
}

func (s *scene) drawName(c canvas.Canvas, seat game.Seat, look *themes.Look) {
	name, good := canvas.Ink(look.Text), canvas.Ink(look.Good).With(canvas.Bold)
	if seat == s.you {
		name = canvas.Ink(look.Accent).With(canvas.Bold)
	}
	c.Clear(look.Panel)
	widget.Avatar(c, 0, 0, 1, &s.players[seat], look)
	widget.Name(c, 2, 0, c.W-7, &s.players[seat], look, name)
	switch {
	case s.points[seat] > 0:
		c.Int(c.Text(c.W-4, 0, "+", good), 0, int(s.points[seat]), good)
	case s.state == studio && s.done.Has(seat):
		c.Right(c.W, 0, "done", good)
	case s.state != studio && seat == s.drawer:
		c.Right(c.W, 0, "pen", canvas.Ink(look.Second))
	}
}

// drawNotice fills the paper while there is no picture to show.
func (s *scene) drawNotice(c canvas.Canvas, v *game.Viewer) {
	c.Clear(inkColors[paper])
	title, who, text := "SKETCH", "", "Draw it. Guess it. Be quick."
	switch s.state {
	case pickWord:
		title, who, text = "???", s.players[s.drawer].Name, "is picking a word"
	case studio:
		title, who, text = "SHH!", "Everyone is drawing", "The guessing comes next."
	case gameEnd:
		title, text = "THE END", endings[guessersLeft]
	default:
	}
	scale := max(c.W/width, 1)
	y := c.H / 2
	if span, _ := widget.BigWidth(title); c.H >= 8 && span*scale <= c.W {
		x := (c.W - span*scale) / 2
		for i := range len(title) {
			hop := 0
			if !v.Calm && s.state != gameEnd && int(v.Now/(400*time.Millisecond))%len(title) == i {
				hop = scale
			}
			color := inkColors[titleInks[i%len(titleInks)]]
			x = widget.Big(c, x, 2*y-(widget.BigHeight+1)*scale-hop, scale, title[i:i+1], color, color)
		}
		y++
	}
	c.Centered(y, who, onPaperInk(black).With(canvas.Bold))
	c.Centered(y+1, text, onPaperInk(black))
}

var titleInks = [...]ink{red, orange, green, blue, purple, pink}
