// Package lobby draws the panel shown outside a round, with its ballot.
package lobby

import (
	"fmt"
	"time"

	"sshindig/game/view"
	"sshindig/ui/canvas"
	"sshindig/ui/widget"
)

// Cards are where the ballot's entries lie on the canvas, for taps.
type Cards [3]canvas.Rect

// Draw draws the lobby with left to go on its clock.
func Draw(c canvas.Canvas, d *view.Lobby, left time.Duration, env widget.Env) (cards Cards) {
	ink, title := canvas.Ink(env.Look.Text), fmt.Sprintf("Starting in %d", view.SecondsLeft(left))
	if d.Mode == view.WaitingForPlayers {
		title = fmt.Sprintf("Waiting for players %d / %d", d.Ready, d.Needed)
	}
	c.Centered(0, title, ink)
	for i, choice := range d.Ballot {
		cards[i] = canvas.Rect{Y: 2 + i, W: c.W, H: 1}
		c.Text(0, 2+i, fmt.Sprintf("%d %s %d", i+1, choice.Game.Name, choice.Voters.Len()), ink)
	}
	return cards
}
