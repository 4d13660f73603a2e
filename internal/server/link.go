package server

import (
	"context"
	"sync"
	"time"

	"sshindig/game/timeline"
	"sshindig/ui"
)

const (
	// A link is probed this often while it carries frames, and when it does not.
	busyProbe = 2 * time.Second
	idleProbe = 4 * time.Second
	// The first few probes come quickly, to find the round trip before any GO.
	eagerProbes = 5
	eagerProbe  = 100 * time.Millisecond
	// deadAfter is how long a probe or a write may take. With idleProbe, it has
	// a dead link dropped within twenty seconds.
	deadAfter = 15 * time.Second

	// The window is how many bytes may be on their way. It is sized so that they
	// wait in queues for about queueTarget.
	firstWindow = 2 << 10
	leastWindow = 256
	mostWindow  = 128 << 10
	queueTarget = 400 * time.Millisecond
)

// link measures a connection with keepalives, paces the frames sent on it, and
// hangs up when it is dead. A reply to a keepalive shows that the client has
// all that was written before it.
type link struct {
	// probe sends a keepalive and waits for the reply.
	probe  func() error
	hangUp func()
	// trusted is a round trip that the client cannot stretch.
	trusted func() time.Duration
	// opened is called when frames may be sent again, and measured after each reply.
	opened   func()
	measured func(ui.Link)

	epoch time.Time

	mu sync.Mutex
	// next is the timer for the next probe, while the link is in use.
	next  *time.Timer
	clock timeline.Link
	// Running totals of bytes: written, written before the last probe, and known to have arrived.
	sent, probed, arrived int
	window, writing       int
	blocked               bool
	emptyTrip             time.Duration // the quickest ever
	probedAt, writingAt   time.Time
	awaiting              bool
	answered              chan struct{}
}

// start probes the link until the context ends or the link does. It takes a
// goroutine only while a probe is out.
func (l *link) start(ctx context.Context) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.next = time.AfterFunc(0, l.measure)
	context.AfterFunc(ctx, func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.next.Stop()
		l.next = nil
	})
}

// measure sends a probe and waits for its reply, unless one is out already.
func (l *link) measure() {
	now := time.Now()
	l.mu.Lock()
	due, stuck := l.next != nil && !l.awaiting, !l.writingAt.IsZero() && now.Sub(l.writingAt) >= deadAfter
	if due {
		l.probed, l.probedAt, l.awaiting = l.sent, now, true
	}
	l.mu.Unlock()
	if !due {
		return
	}
	watchdog := time.AfterFunc(deadAfter, l.hangUp)
	defer watchdog.Stop()
	if stuck || l.probe() != nil {
		l.hangUp()
		return
	}
	l.finish()
}

func (l *link) finish() {
	now, trusted := time.Now(), l.trusted()
	l.mu.Lock()
	trip, carried, wasBlocked := now.Sub(l.probedAt), l.probed-l.arrived, l.blocked
	if l.clock.Samples() == 0 || trip < l.emptyTrip {
		l.emptyTrip = trip
	}
	l.clock.Sample(now.Sub(l.epoch), trip, trusted)
	switch queued := trip - l.emptyTrip; {
	case queued > queueTarget:
		l.window = max(min(int(time.Duration(carried)*queueTarget/queued), l.window), leastWindow)
	case queued < queueTarget/2 && 2*carried >= l.window:
		l.window = min(2*l.window, mostWindow)
	}
	l.arrived, l.awaiting, l.blocked = l.probed, false, false
	if l.answered != nil {
		close(l.answered)
		l.answered = nil
	}
	if l.clock.Samples() < eagerProbes {
		l.probeIn(eagerProbe)
	} else {
		l.probeIn(idleProbe)
	}
	l.probeIfDue(now)
	settled := l.at(now.Add(time.Minute)) // where the lead is sliding to
	l.mu.Unlock()

	if l.measured(settled); wasBlocked {
		l.opened()
	}
}

func (l *link) probeIfDue(now time.Time) {
	if unprobed := l.sent - l.probed; !l.awaiting && (2*unprobed >= l.window || unprobed > 0 && now.Sub(l.probedAt) >= busyProbe) {
		l.probeIn(0)
	}
}

func (l *link) probeIn(wait time.Duration) {
	if l.next != nil {
		l.next.Reset(wait)
	}
}

// Ready implements terminal.Pacer.
func (l *link) Ready(now time.Time) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	overdue := l.awaiting && l.clock.Samples() > 0 && now.Sub(l.probedAt) > l.emptyTrip+2*queueTarget
	l.blocked = overdue || l.sent-l.arrived >= l.window
	return !l.blocked
}

// Sending implements terminal.Pacer.
func (l *link) Sending(bytes int, now time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.writing, l.writingAt = bytes, now
}

// Sent implements terminal.Pacer.
func (l *link) Sent() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.sent += l.writing
	l.probeIfDue(l.writingAt)
	l.writingAt = time.Time{}
}

// answers reports whether a keepalive is answered within a second.
func (l *link) answers() bool {
	l.mu.Lock()
	if l.answered == nil {
		l.answered = make(chan struct{})
	}
	answered := l.answered
	l.probeIn(0)
	l.mu.Unlock()
	select {
	case <-answered:
		return true
	case <-time.After(time.Second):
		return false
	}
}

// state is how the link stands at a moment.
func (l *link) state(now time.Time) ui.Link {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.at(now)
}

func (l *link) at(now time.Time) ui.Link {
	return ui.Link{Lead: l.clock.Lead(now.Sub(l.epoch)), Quickest: l.clock.RoundTrip(), Slowest: l.clock.Slowest(), Signal: l.clock.Signal()}
}
