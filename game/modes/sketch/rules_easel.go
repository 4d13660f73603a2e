package sketch

import (
	"slices"
	"strings"

	"sshindig/game"
)

// tool is a way to put ink on paper, named by the key that takes it up.
type tool rune

// No key of the easel's is one of the letters that steer.
const (
	pen    tool = 'p'
	eraser tool = 'v'
	line   tool = 'i'
	circle tool = 'r'
	fill   tool = 'f'

	sizeKey   = 'b'
	colourKey = 'c'
	undoKey   = 'u'
	clearKey  = 'x'
	doneKey   = 'g'
	// inkKeys choose from the palette, and the first three choose a word.
	inkKeys = "1234567890"
)

var palette = [len(inkKeys)]ink{black, red, orange, yellow, green, blue, purple, pink, brown, grey}

// stretches reports whether a tool is anchored at one point and pulled to another.
func (t tool) stretches() bool { return t == line || t == circle }

// grip is how the tool is being held to the paper.
type grip uint8

const (
	lifted   grip = iota
	keyed         // put down by Space: the direction keys draw
	anchored      // a shape has had its first tap, and waits for a second or a drag
	dragged       // it follows the pointer until a Release, or whatever comes instead
)

// hand is what an artist holds, and where.
type hand struct {
	tool           tool
	ink            ink
	big            bool
	grip           grip
	cursor, anchor game.Point
	// pointing hides the cursor: a mouse has its own, and a finger needs none.
	pointing bool
}

func (h *hand) nib() nib {
	n := nib{h.ink, 1}
	if h.big {
		n.size = 2
	}
	if h.tool == eraser {
		return nib{paper, 2*n.size + 1}
	}
	return n
}

// undoDepth is how many strokes can be taken back.
const undoDepth = 32

// easel turns one artist's inputs into a picture. A shape is on the paper from
// the moment it is anchored, so an end that never comes loses nothing.
type easel struct {
	hand
	sheet  picture
	shared *picture
	// before holds the sheet as each recent stroke found it, the newest last.
	before []*picture
}

func newEasel() *easel {
	return &easel{hand: hand{tool: pen, ink: black, cursor: game.Point{X: width / 2, Y: height / 2}}, shared: blankPaper}
}

// picture is the sheet as it is now, copied only if it has changed.
func (e *easel) picture() *picture {
	if *e.shared != e.sheet {
		e.shared = new(e.sheet)
	}
	return e.shared
}

func (e *easel) input(in game.Input) {
	if e.grip == dragged && in.Kind != game.Drag {
		e.grip = lifted
	}
	switch in.Kind {
	case game.Steer:
		if e.pointing = false; e.grip == anchored {
			e.grip = keyed
		}
		e.move(e.cursor.Step(in.Dir, 1))
	case game.Act:
		if e.pointing = false; e.grip == lifted {
			e.touchDown(keyed)
		} else {
			e.grip = lifted
		}
	case game.Press:
		e.press(in.Pos)
	case game.Drag:
		if (e.grip == anchored || e.grip == dragged) && in.Pos != e.cursor {
			e.grip = dragged
			e.move(in.Pos)
		}
	case game.Command:
		e.command(in.Key)
	default:
	}
}

func (e *easel) press(at game.Point) {
	if !onPaper(at) {
		return
	}
	e.pointing = true
	switch {
	case e.grip == anchored:
		e.grip = dragged
		e.move(at)
	case e.tool.stretches():
		e.cursor = at
		e.touchDown(anchored)
	default:
		e.cursor = at
		e.touchDown(dragged)
	}
}

// touchDown begins a stroke at the cursor.
func (e *easel) touchDown(g grip) {
	e.remember()
	if e.tool == fill {
		e.sheet.flood(e.cursor, e.ink)
		return
	}
	e.grip, e.anchor = g, e.cursor
	e.move(e.cursor)
}

// move takes the cursor to a point, drawing on the way if the tool is down.
func (e *easel) move(to game.Point) {
	from := e.cursor
	if e.cursor = nearestOnPaper(to); e.grip == lifted {
		return
	}
	if e.tool.stretches() {
		e.sheet, from = *e.before[len(e.before)-1], e.anchor
	}
	if e.tool == circle {
		e.sheet.circle(from, e.cursor, e.nib())
	} else {
		e.sheet.line(from, e.cursor, e.nib())
	}
}

func (e *easel) command(key rune) {
	switch key {
	case rune(pen), rune(eraser), rune(line), rune(circle), rune(fill):
		e.tool, e.grip = tool(key), lifted
	case sizeKey:
		e.big = !e.big
		e.move(e.cursor)
	case colourKey:
		e.dip(palette[(slices.Index(palette[:], e.ink)+1)%len(palette)])
	case undoKey:
		e.undo()
	case clearKey:
		e.remember()
		e.sheet, e.grip = picture{}, lifted
	default:
		if i := strings.IndexRune(inkKeys, key); i >= 0 {
			e.dip(palette[i])
		}
	}
}

// dip changes colour. Whoever reaches for one has finished erasing.
func (e *easel) dip(colour ink) {
	if e.ink = colour; e.tool == eraser {
		e.tool, e.grip = pen, lifted
	}
	e.move(e.cursor)
}

func (e *easel) remember() {
	if len(e.before) == undoDepth {
		e.before = slices.Delete(e.before, 0, 1)
	}
	e.before = append(e.before, e.picture())
}

// undo takes back the last stroke that changed anything.
func (e *easel) undo() {
	e.grip = lifted
	for now := e.sheet; len(e.before) > 0 && e.sheet == now; {
		last := len(e.before) - 1
		e.sheet, e.before = *e.before[last], e.before[:last]
	}
}
