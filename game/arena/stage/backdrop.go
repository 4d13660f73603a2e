package stage

import (
	"math"
	"sync"

	"sshindig/game"
	"sshindig/game/arena"
	"sshindig/ui/canvas"
)

var (
	white = canvas.Hex(0xffffff)
	black = canvas.Hex(0x000000)
)

// backdrops holds each map as painted at each size, by its *arena.Map.
var backdrops [5]sync.Map

func backdrop(m *arena.Map, tile canvas.Size) canvas.Canvas {
	cache := &backdrops[tile.W]
	painted, ok := cache.Load(m)
	if !ok {
		painted, _ = cache.LoadOrStore(m, paint(m, tile))
	}
	return painted.(canvas.Canvas)
}

func paint(m *arena.Map, size canvas.Size) canvas.Canvas {
	s := Stage{Canvas: canvas.New(arena.Width*size.W, arena.Height*size.H), Tile: size}
	for p := range arena.Tiles {
		tile, r := m.Tile(p), s.Rect(p)
		bg := lit(m, p, m.Ground, 0.25)
		if tile.BG != canvas.Clear && tile.Kind != arena.WallTile {
			bg = lit(m, p, tile.BG, 0.5)
		}
		s.Canvas.Sub(r).Clear(bg)
		if tile.Kind != arena.WallTile {
			s.Put(p, &tile.Art, canvas.Ink(lit(m, p, tile.FG, 0.7)))
			continue
		}
		// A wall is a top, lit where it begins, and a darker face where it ends.
		top := lit(m, p, tile.FG, 1)
		face := top.Mix(black, 0.45)
		if tile.BG != canvas.Clear {
			face = lit(m, p, tile.BG, 1)
		}
		s.Canvas.Pixels(canvas.Rect{X: r.X, Y: 2 * r.Y, W: r.W, H: 2 * r.H}, top)
		if m.Tile(p.Step(game.South, 1)).Kind != arena.WallTile {
			s.Canvas.Pixels(canvas.Rect{X: r.X, Y: 2*(r.Y+r.H) - 1, W: r.W, H: 1}, face)
		}
	}
	return s.Canvas
}

// lit is a colour under the map's lights, for a surface that takes a share of them.
func lit(m *arena.Map, p game.Point, color canvas.Color, share float64) canvas.Color {
	for _, l := range m.Lights {
		if near := 1 - math.Hypot(float64(p.X-l.At.X), float64(p.Y-l.At.Y))/float64(l.Radius); near > 0 {
			color = color.Mix(l.Color, near*share*float64(l.Percent)/100)
		}
	}
	return color
}

// Maps lists an atlas for a game.Mode.
func Maps(atlas arena.Atlas) []game.Map {
	maps := make([]game.Map, len(atlas))
	for i, m := range atlas {
		maps[i] = game.Map{ID: m.ID, Name: m.Name, About: m.About, Preview: func(c canvas.Canvas) { preview(c, m) }}
	}
	return maps
}

// preview draws a map at about a pixel to the tile. Where a pixel stands for
// several tiles it is as solid as they are, so that thin walls still show.
func preview(c canvas.Canvas, m *arena.Map) {
	c.Clear(m.Ground)
	for y := range 2 * c.H {
		for x := range c.W {
			x0, y0 := x*arena.Width/c.W, y*arena.Height/(2*c.H)
			tiles := canvas.Rect{X: x0, Y: y0, W: max((x+1)*arena.Width/c.W-x0, 1), H: max((y+1)*arena.Height/(2*c.H)-y0, 1)}
			if color, marked := blend(m, tiles); marked {
				c.Pixel(x, y, color)
			}
		}
	}
}

// blend is the colour of what stands on some tiles, if anything does.
func blend(m *arena.Map, tiles canvas.Rect) (color canvas.Color, marked bool) {
	count := 0
	for i := range tiles.W * tiles.H {
		p := game.Point{X: tiles.X + i%tiles.W, Y: tiles.Y + i/tiles.W}
		switch tile := m.Tile(p); {
		case tile.Kind != arena.FloorTile:
			color, count = lit(m, p, tile.FG, 1), count+1
		case tile.BG != canvas.Clear && count == 0:
			color = tile.BG
		}
	}
	if count == 0 {
		return color, color != canvas.Clear
	}
	return m.Ground.Mix(color, 0.5+float64(count)/float64(tiles.W*tiles.H)), true
}
