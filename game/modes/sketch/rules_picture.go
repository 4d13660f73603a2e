package sketch

import "sshindig/game"

// The size of every picture, in pixels.
const (
	width  = 40
	height = 32
)

// ink is the colour of a pixel.
type ink uint8

// The inks run from light to dark. Where two compete for one spot on a small or
// colourless screen, the darker is shown.
const (
	paper ink = iota
	yellow
	pink
	grey
	orange
	green
	red
	blue
	purple
	brown
	black
	// marker is the artist's cursor, which is never part of a picture.
	marker
)

var inkNames = [...]string{
	paper: "paper", yellow: "yellow", pink: "pink", grey: "grey", orange: "orange", green: "green",
	red: "red", blue: "blue", purple: "purple", brown: "brown", black: "black",
}

// picture is a sheet of paper. One that has been shared is never changed.
type picture [height][width]ink

var blankPaper = new(picture)

func onPaper(p game.Point) bool { return p.X >= 0 && p.X < width && p.Y >= 0 && p.Y < height }

// nearestOnPaper brings a stray point back to the edge.
func nearestOnPaper(p game.Point) game.Point {
	return game.Point{X: min(max(p.X, 0), width-1), Y: min(max(p.Y, 0), height-1)}
}

// nib is what a tool leaves where it touches: a square of ink.
type nib struct {
	ink  ink
	size int
}

func (p *picture) dab(at game.Point, n nib) {
	left, top := at.X-(n.size-1)/2, at.Y-(n.size-1)/2
	for y := max(top, 0); y < min(top+n.size, height); y++ {
		for x := max(left, 0); x < min(left+n.size, width); x++ {
			p[y][x] = n.ink
		}
	}
}

func (p *picture) line(from, to game.Point, n nib) {
	steps := max(reach(from, to), 1)
	for i := range steps + 1 {
		p.dab(between(from, to, i, steps), n)
	}
}

// reach is how many pixels a line takes to get from one point to another.
func reach(a, b game.Point) int { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) }

// between is the point i steps of n along a line.
func between(from, to game.Point, i, n int) game.Point {
	return game.Point{X: from.X + rounded((to.X-from.X)*i, n), Y: from.Y + rounded((to.Y-from.Y)*i, n)}
}

// rounded divides to the nearest whole number, alike on both sides of zero.
func rounded(a, b int) int {
	if a < 0 {
		return -rounded(-a, b)
	}
	return (2*a + b) / (2 * b)
}

// circle draws a ring around a centre, through a point of its rim.
func (p *picture) circle(centre, rim game.Point, n nib) {
	dx, dy := rim.X-centre.X, rim.Y-centre.Y
	square, x := dx*dx+dy*dy, reach(centre, rim)*2
	for y := 0; y <= x; y++ {
		for x > 0 && x*x-x+y*y >= square {
			x--
		}
		for _, d := range [...][2]int{{x, y}, {y, x}, {-x, y}, {-y, x}, {x, -y}, {y, -x}, {-x, -y}, {-y, -x}} {
			p.dab(game.Point{X: centre.X + d[0], Y: centre.Y + d[1]}, n)
		}
	}
}

// flood recolours the patch that a point is in. It does not cross corners, so
// any closed line holds it.
func (p *picture) flood(at game.Point, with ink) {
	if old := p[at.Y][at.X]; old != with {
		p.spread(at, old, with)
	}
}

func (p *picture) spread(at game.Point, old, with ink) {
	if !onPaper(at) || p[at.Y][at.X] != old {
		return
	}
	row, left, right := &p[at.Y], at.X, at.X
	for left > 0 && row[left-1] == old {
		left--
	}
	for right < width && row[right] == old {
		right++
	}
	for x := left; x < right; x++ {
		row[x] = with
	}
	for x := left; x < right; x++ {
		p.spread(game.Point{X: x, Y: at.Y - 1}, old, with)
		p.spread(game.Point{X: x, Y: at.Y + 1}, old, with)
	}
}

// reel is a picture as it grew, for replaying. However long the drawing took it
// holds at most reelFrames: when full, it drops every other frame and goes on at
// half the rate.
type reel struct {
	frames          []*picture
	latest          *picture
	changes, halved int
}

const reelFrames = 96

// film is given the picture on every tick. Pauses are left out.
func (r *reel) film(p *picture) {
	if p == r.latest {
		return
	}
	r.latest = p
	if r.changes++; r.changes%(1<<r.halved) != 0 {
		return
	}
	if r.frames = append(r.frames, p); len(r.frames) == reelFrames {
		for i := range reelFrames / 2 {
			r.frames[i] = r.frames[2*i+1]
		}
		r.frames, r.halved = r.frames[:reelFrames/2], r.halved+1
	}
}

// at is the picture a share of the way through.
func (r *reel) at(part, whole int) *picture {
	if i := part * len(r.frames) / max(whole, 1); i < len(r.frames) {
		return r.frames[i]
	}
	return r.latest
}
