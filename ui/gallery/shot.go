// Package gallery draws any style from sample data.
package gallery

import (
	"time"

	"sshindig/themes"
	"sshindig/ui/canvas"
)

// Kind is a family of things to look at.
type Kind string

// The kinds.
const (
	Countdown Kind = "countdown"
	HUD       Kind = "hudLayout"
	Results   Kind = "results"
	Hill      Kind = "hillLook"
	Map       Kind = "map"
)

// Loop returns a function that draws a style's animation, over and over, at any time.
func Loop(kind Kind, id string, look themes.LookID, calm bool) func(canvas.Canvas, time.Duration) {
	return func(canvas.Canvas, time.Duration) {}
}
