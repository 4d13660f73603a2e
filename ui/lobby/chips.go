package lobby

import (
	"strconv"

	"sshindig/game/view"
	"sshindig/ui/canvas"
	"sshindig/ui/widget"
)

// chip is a member in one line. One with no row is just its tag.
type chip struct {
	row *view.Row
	// name is the columns given to the name.
	name                int
	tag, signal, points string
}

// spaced is the width of a part of a chip, with the space before it.
func spaced(part string) int {
	if part == "" {
		return 0
	}
	return 1 + canvas.Width(part)
}

func (ch chip) width() int {
	if ch.row == nil {
		return spaced(ch.tag) + 1
	}
	return 3 + ch.name + spaced(ch.tag) + spaced(ch.signal) + spaced(ch.points)
}

// nameLimits are the columns that names get as the room fills up.
var nameLimits = [...]int{17, 9, 6}

// chipsFor words the first n members, the viewer among them. Once names are
// being cut, only a poor link is worth its bars.
func (p *panel) chipsFor(chips []chip, n, limit int) []chip {
	roomy := limit == nameLimits[0]
	for _, row := range p.viewer.Leaders(p.order, n) {
		member := p.seated[row.Seat]
		ch := chip{row: row, name: min(widget.NameWidth(&row.Player), limit), points: row.Value}
		words, brief := p.status(member)
		if ch.tag = brief; roomy {
			ch.tag = words
		}
		if roomy || member.Signal == 1 {
			ch.signal, _ = p.signal(member)
		}
		chips = append(chips, ch)
	}
	if n < len(p.order) {
		return append(chips, chip{tag: "+" + strconv.Itoa(len(p.order)-n) + " more"})
	}
	for i := 0; roomy && i < min(p.vacancies(), 3); i++ {
		chips = append(chips, chip{tag: p.theme.Vacancy})
	}
	return chips
}

// firstRow is how many of the chips go on one row, and the columns they take.
func firstRow(chips []chip, width int) (n, used int) {
	for used = -1; n < len(chips) && (n == 0 || used+1+chips[n].width() <= width); n++ {
		used += 1 + chips[n].width()
	}
	return n, used
}

func rowsFor(chips []chip, width int) (rows int) {
	for ; len(chips) > 0; rows++ {
		n, _ := firstRow(chips, width)
		chips = chips[n:]
	}
	return rows
}

// chipRows is the rows that the chips would like.
func (p *panel) chipRows(width int) int {
	return rowsFor(p.chipsFor(nil, len(p.order), nameLimits[0]), width)
}

// fitChips shortens names, and then drops members, until the chips fit.
func (p *panel) fitChips(c canvas.Canvas) (chips []chip) {
	for attempt := 0; ; attempt++ {
		limit := min(attempt, len(nameLimits)-1)
		n := len(p.order) - (attempt - limit)
		chips = p.chipsFor(chips[:0], n, nameLimits[limit])
		if rowsFor(chips, c.W) <= c.H || n <= 1 && limit > 0 {
			return chips
		}
	}
}

func (p *panel) chips(c canvas.Canvas) {
	chips := p.fitChips(c)
	for y := 0; len(chips) > 0; y++ {
		n, used := firstRow(chips, c.W)
		x := centred(c, used)
		for _, ch := range chips[:n] {
			p.chip(c, x, y, ch)
			x += ch.width() + 1
		}
		chips = chips[n:]
	}
}

func (p *panel) chip(c canvas.Canvas, x, y int, ch chip) {
	c = c.Sub(canvas.Rect{X: x, Y: y, W: ch.width(), H: 1})
	if ch.row == nil {
		c.Text(0, 0, "("+ch.tag+")", canvas.Ink(p.look.Dim).With(canvas.Faint))
		return
	}
	member := p.seated[ch.row.Seat]
	c.Clear(p.look.Panel)
	if ch.row.ID == p.viewer.You {
		c.Clear(p.look.Raised)
		c.Set(1, 0, p.look.Glyphs.You, p.nameInk(member))
	}
	widget.Avatar(c, 0, 0, 1, &ch.row.Player, p.look)
	widget.Name(c, 2, 0, ch.name, &ch.row.Player, p.look, p.nameInk(member))
	x = 3 + ch.name
	c.Text(x, 0, ch.tag, canvas.Ink(p.look.Second))
	x += spaced(ch.tag)
	_, ink := p.signal(member)
	c.Text(x, 0, ch.signal, ink)
	c.Text(x+spaced(ch.signal), 0, ch.points, canvas.Ink(p.look.Medals[0]).With(canvas.Bold))
}
