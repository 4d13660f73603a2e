package room

import (
	"slices"

	"sshindig/game/view"
	"sshindig/sounds"
	"sshindig/themes"
)

// Stream is a room's events as they happen.
type Stream struct {
	room   *Room
	events chan Happening
}

// Happening is an event, and the sound that goes with it if Volume is above 0.
type Happening struct {
	Event  view.Event
	Cue    sounds.Cue
	Volume float64
}

// Listen opens a stream, which the caller must close.
func (r *Room) Listen() (*Stream, error) {
	s := &Stream{room: r, events: make(chan Happening, 64)}
	if !r.ask(func() { r.streams = append(r.streams, s) }) {
		return nil, ErrNoRoom
	}
	return s, nil
}

// Events is closed when the room is, or if its reader falls far behind.
func (s *Stream) Events() <-chan Happening { return s.events }

// Close ends the stream.
func (s *Stream) Close() {
	r := s.room
	r.post(message{do: func() { r.streams = slices.DeleteFunc(r.streams, func(other *Stream) bool { return other == s }) }})
}

func (r *Room) broadcast(event view.Event) {
	if event == nil {
		return
	}
	happening := Happening{Event: event}
	if count, ok := event.(view.Counted); ok && r.settings.Sounds && r.settings.Countdown > 0 {
		style := r.settings.Styles.Or(r.match.Plan().Game.Styles).Or(themes.Defaults).Countdown
		happening.Cue, happening.Volume = sounds.Cue{Set: sounds.For(style), Number: count.N}, r.settings.Volume
	}
	r.streams = slices.DeleteFunc(r.streams, func(s *Stream) bool {
		select {
		case s.events <- happening:
			return false
		default:
			close(s.events)
			return true
		}
	})
}
