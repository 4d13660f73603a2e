package terminal

import (
	"bytes"
	"time"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"sshindig/ui"
)

const (
	// longestSequence is more than any key or mouse report takes.
	longestSequence = 64

	// How long the rest of each may take to come.
	escapeWait   = 50 * time.Millisecond
	sequenceWait = 500 * time.Millisecond
	pasteWait    = 2 * time.Second
)

var (
	interrupt = tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl}
	pasteEnd  = []byte(ansi.BracketedPasteEnd)
)

// decoder turns bytes, however they are split, into keys, clicks and pastes.
// It drops everything else, and holds a bounded amount whatever it is fed.
type decoder struct {
	uv      uv.EventDecoder
	pending []byte
	// In a paste, pending is its text. One that overflowed keeps only enough
	// to recognise its end.
	pasting, overflowed bool
	afterCR             bool
}

func (d *decoder) feed(data []byte, emit func(tea.Msg)) {
	// ctrl+c always leaves: from inside a sequence, and, typed by itself, from a paste.
	if len(data) == 1 && data[0] == ansi.ETX {
		*d = decoder{}
	}
	searched := max(len(d.pending)-len(pasteEnd), 0)
	d.pending = append(d.pending, data...)
	for d.step(searched, emit) {
		searched = 0
	}
}

// step takes one thing off the pending bytes, and reports false if it needs more.
func (d *decoder) step(searched int, emit func(tea.Msg)) bool {
	if d.pasting {
		return d.stepPaste(searched, emit)
	}
	if len(d.pending) == 0 || !utf8.FullRune(d.pending) {
		return false
	}
	next := d.pending[:min(len(d.pending), longestSequence)]
	if i := bytes.IndexByte(next, ansi.ETX); i > 0 {
		next = next[:i]
	}
	n, event := d.decode(next)
	_, unknown := event.(uv.UnknownEvent)
	if unfinished := next[0] == ansi.ESC && (unknown || n <= 2 && opensSequence(next)); unfinished && n == len(d.pending) && n < longestSequence {
		return false
	}
	d.take(max(n, 1))
	d.pass(event, emit)
	return true
}

// opensSequence reports whether an Esc, and the byte after it if any, may have more to come.
func opensSequence(b []byte) bool {
	return len(b) == 1 || b[1] == '[' || b[1] == 'O' || b[1] == ansi.ESC
}

func (d *decoder) take(n int) { d.pending = d.pending[:copy(d.pending, d.pending[n:])] }

// decode survives the malformed sequences that make the library panic.
func (d *decoder) decode(b []byte) (n int, event uv.Event) {
	defer func() {
		if recover() != nil {
			n, event = len(b), nil
		}
	}()
	return d.uv.Decode(b)
}

func (d *decoder) pass(event uv.Event, emit func(tea.Msg)) {
	afterCR := d.afterCR
	d.afterCR = false
	switch event := event.(type) {
	case uv.KeyPressEvent:
		d.afterCR = event.Code == uv.KeyEnter
		if lineFeed := event.Code == 'j' && event.Mod == uv.ModCtrl; !afterCR || !lineFeed {
			emit(tea.KeyPressMsg(event))
		}
	case uv.MouseClickEvent:
		emit(tea.MouseClickMsg(event))
	case uv.MouseMotionEvent:
		emit(tea.MouseMotionMsg(event))
	case uv.MouseReleaseEvent:
		emit(tea.MouseReleaseMsg(event))
	case uv.MouseWheelEvent:
		emit(tea.MouseWheelMsg(event))
	case uv.PasteStartEvent:
		d.pasting = true
	}
}

func (d *decoder) stepPaste(searched int, emit func(tea.Msg)) bool {
	if i := bytes.Index(d.pending[searched:], pasteEnd); i >= 0 {
		d.endPaste(searched+i, len(pasteEnd), emit)
		return true
	}
	if len(d.pending) > ui.MaxPaste+len(pasteEnd) {
		d.overflowed = true
		d.take(len(d.pending) - len(pasteEnd))
	}
	return false
}

func (d *decoder) endPaste(length, marker int, emit func(tea.Msg)) {
	if d.overflowed || length > ui.MaxPaste {
		emit(ui.PasteRefused{})
	} else {
		emit(tea.PasteMsg{Content: string(d.pending[:length])})
	}
	d.pending, d.pasting, d.overflowed = bytes.Clone(d.pending[length+marker:]), false, false
}

// patience is how long to wait for more before calling expire, or 0 if nothing is pending.
func (d *decoder) patience() time.Duration {
	switch {
	case d.pasting:
		return pasteWait
	case len(d.pending) == 0:
		return 0
	case d.pending[len(d.pending)-1] == ansi.ESC:
		return escapeWait
	}
	return sequenceWait
}

// expire gives up waiting for the rest of what is pending.
func (d *decoder) expire(emit func(tea.Msg)) {
	switch {
	case d.pasting:
		d.endPaste(len(d.pending), 0, emit)
	case d.patience() == escapeWait:
		emit(tea.KeyPressMsg{Code: tea.KeyEscape})
	}
	d.pending = d.pending[:0]
}
