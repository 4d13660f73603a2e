package hud

import (
	"sshindig/ui/canvas"
	"sshindig/ui/widget"
)

// stature is the height of numerals in rows.
type stature int

const (
	small stature = 1 // plain text
	large stature = 3 // the look's own digits
	giant stature = 5 // blocks at double size
)

// tallest is the greatest stature at which a number fits a size.
func tallest(text string, w, h int) stature {
	for _, s := range [...]stature{giant, large} {
		if int(s) <= h && s.width(text) <= w {
			return s
		}
	}
	return small
}

// advance is how far a character moves the pen, gap included. Only digits and
// colons grow: the "nd" of "2nd" and the point of "41.25" stay text.
func (s stature) advance(r rune) (columns int, grown bool) {
	switch {
	case s == small || r < '0' || r > ':':
		return canvas.RuneWidth(r), false
	case r == ':':
		return int(s) - 1, true
	}
	return 2 * (int(s) - 1), true
}

// width is how many columns a number takes.
func (s stature) width(text string) int {
	width, gap := 0, 0
	for _, r := range text {
		columns, grown := s.advance(r)
		width, gap = width+columns, 0
		if grown {
			gap = int(s) / 2
		}
	}
	return width - gap
}

// numerals draws a number from x, y and returns the column after it.
func (h *hud) numerals(c canvas.Canvas, x, y int, s stature, text string, color canvas.Color) int {
	end, ink := x+s.width(text), canvas.Ink(color).With(canvas.Bold)
	for i, r := range text {
		columns, grown := s.advance(r)
		switch {
		case !grown:
			c.Set(x, y+int(s)-1, r, ink)
		case s == giant:
			widget.Big(c, x, 2*y, 2, text[i:i+1], color.Mix(h.Look.Text, 0.6), color)
		default:
			for row, digits := range h.theme.Digits {
				for column, stroke := range digits[4*(r-'0'):][:columns-1] {
					c.Set(x+column, y+row, stroke, canvas.Ink(color))
				}
			}
		}
		x += columns
	}
	return end
}
