// Package results draws how a round, a match or a party came out.
package results

import (
	"time"

	"sshindig/game/view"
	"sshindig/themes"
	"sshindig/ui/canvas"
	"sshindig/ui/widget"
)

// Settled is when a results screen stops changing.
const Settled = 4 * time.Second

// FinaleLength is how long the finale takes to show everything once.
const FinaleLength = 25 * time.Second

// Draw draws a results screen.
func Draw(c canvas.Canvas, _ themes.ResultsID, d *view.Results, env widget.Env) {
	box := widget.Panel(c, c.Bounds(), env.Look, d.Title)
	for y, row := range env.Leaders(d.Rows, box.H) {
		box.Int(0, y, row.Place, env.RowInk(row))
		widget.Name(box, 3, y, box.W-9, &row.Player, env.Look, env.RowInk(row))
		box.Right(box.W, y, row.Value, env.RowInk(row))
	}
}

// DrawFinale draws the end of a party.
func DrawFinale(c canvas.Canvas, d *view.Finale, env widget.Env) {
	Draw(c, themes.ResultsPodium, &d.Results, env)
}
