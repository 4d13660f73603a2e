package terminal

import (
	"fmt"
	"io"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/charmbracelet/x/ansi"
)

// The modes that the painter sets, and how it puts them back.
const (
	enter = ansi.SetModeAltScreenSaveCursor + ansi.HideCursor + ansi.ResetModeAutoWrap + ansi.SetModeBracketedPaste +
		ansi.SetModeMouseNormal + ansi.SetModeMouseButtonEvent + ansi.SetModeMouseExtSgr
	leave = ansi.ResetModeMouseExtSgr + ansi.ResetModeMouseButtonEvent + ansi.ResetModeMouseNormal +
		ansi.ResetModeBracketedPaste + ansi.SetModeAutoWrap + ansi.ResetStyle + ansi.EraseEntireScreen + ansi.CursorHomePosition +
		ansi.ShowCursor + ansi.ResetModeAltScreenSaveCursor
)

// Pacer keeps a slow link from falling behind, by having it sent fewer frames.
type Pacer interface {
	// Ready reports whether a frame may be sent now. After a no, the Pacer
	// wakes the Painter when one may.
	Ready(now time.Time) bool
	// Sending is told of each write before it is made, and Sent after.
	Sending(bytes int, now time.Time)
	Sent()
}

// However fast keys and resizes come, a terminal is sent no more than a frame
// each frameGap on average, after a few at once.
const (
	frameGap   = time.Second / 60
	frameBurst = 4
)

// Painter is the only writer to a terminal. Each frame is one write.
type Painter struct {
	wake    chan struct{}
	stopped atomic.Bool
}

// NewPainter returns a painter for Terminal.Run to start.
func NewPainter() *Painter { return &Painter{wake: make(chan struct{}, 1)} }

// Wake has the screen painted again. It never blocks.
func (p *Painter) Wake() {
	select {
	case p.wake <- struct{}{}:
	default:
	}
}

func (p *Painter) stop() {
	p.stopped.Store(true)
	p.Wake()
}

var buffers = sync.Pool{New: func() any { return new([]byte) }}

func (p *Painter) run(out io.Writer, screen Screen, pacer Pacer) (err error) {
	if _, err := io.WriteString(out, enter); err != nil {
		return ErrGone
	}
	alarm := time.AfterFunc(0, p.Wake)
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("painting: %v\n%s", cause, debug.Stack())
		}
		alarm.Stop()
		_, _ = io.WriteString(out, leave) // if it fails, there is no terminal to restore
	}()
	alarmAt, paidUntil := time.Time{}, time.Now()
	for range p.wake {
		now := time.Now()
		if debt := paidUntil.Sub(now) - frameBurst*frameGap; debt > 0 {
			time.Sleep(debt)
			now = time.Now()
		}
		if p.stopped.Load() {
			break
		}
		if pacer != nil && !pacer.Ready(now) {
			continue
		}
		if paidUntil.Before(now) {
			paidUntil = now
		}
		paidUntil = paidUntil.Add(frameGap)
		next, err := paint(out, screen, pacer, now)
		if err != nil {
			return ErrGone
		}
		// The alarm is left alone while it is still set for about the right time.
		if !next.IsZero() && (!alarmAt.After(now) || next.Sub(alarmAt).Abs() > time.Millisecond) {
			alarm.Reset(time.Until(next))
			alarmAt = next
		}
	}
	return nil
}

func paint(out io.Writer, screen Screen, pacer Pacer, now time.Time) (next time.Time, err error) {
	buffer := buffers.Get().(*[]byte)
	defer buffers.Put(buffer)
	if *buffer, next = screen.Paint((*buffer)[:0], now); len(*buffer) == 0 {
		return next, nil
	}
	if pacer != nil {
		pacer.Sending(len(*buffer), now)
		defer pacer.Sent()
	}
	_, err = out.Write(*buffer)
	return next, err
}
