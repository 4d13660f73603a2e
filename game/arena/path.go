package arena

import "sshindig/game"

// Unreachable is the distance to a tile that no walk leads to.
const Unreachable = 1 << 14

// Field is every tile's walking distance from some goal.
type Field struct {
	steps Grid[int16] // one more than the distance, so that zero is unreached
}

// Flood measures the walk to the nearest goal over the tiles that open allows.
func Flood(open func(game.Point) bool, goals ...game.Point) *Field {
	f := new(Field)
	queue := make([]game.Point, 0, Width*Height)
	for _, goal := range goals {
		f.steps.Set(goal, 1)
		queue = append(queue, goal)
	}
	for i := 0; i < len(queue); i++ {
		for _, d := range game.Dirs {
			if p := queue[i].Step(d, 1); Inside(p) && f.steps.At(p) == 0 && open(p) {
				f.steps.Set(p, f.steps.At(queue[i])+1)
				queue = append(queue, p)
			}
		}
	}
	return f
}

// Distance is the length of the walk from p.
func (f *Field) Distance(p game.Point) int {
	if f == nil || f.steps.At(p) == 0 {
		return Unreachable
	}
	return int(f.steps.At(p)) - 1
}

// Downhill is the first step of a shortest walk from p, or Nowhere if there is
// none. It keeps to the preferred direction while that is as good as any.
func (f *Field) Downhill(p game.Point, preferred game.Dir) game.Dir {
	for turn := range game.Dirs {
		if d := max(preferred, game.North).Turn(turn); f.Distance(p.Step(d, 1)) < f.Distance(p) {
			return d
		}
	}
	return game.Nowhere
}

// To is the walk to a tile from everywhere. It costs nothing after the first call.
func (m *Map) To(goal game.Point) *Field { return m.fields().At(goal) }

// Distance is the length of the shortest walk between two tiles.
func (m *Map) Distance(from, to game.Point) int { return m.To(to).Distance(from) }

// Nearest is the floor tile closest to p, which is p itself if it is open.
func (m *Map) Nearest(p game.Point) game.Point {
	if m.Open(p) {
		return p
	}
	best := m.Floor[0]
	for _, floor := range m.Floor {
		if floor.Steps(p) < best.Steps(p) {
			best = floor
		}
	}
	return best
}

// Facing is the direction from one tile that points most nearly at another.
func Facing(from, to game.Point) game.Dir {
	best := game.Nowhere
	dx, dy := to.X-from.X, to.Y-from.Y
	reach := [...]int{game.North: -dy, game.East: dx, game.South: dy, game.West: -dx}
	for _, d := range game.Dirs {
		if reach[d] > reach[best] {
			best = d
		}
	}
	return best
}
