// Package timeline keeps every screen on the same moment. What is sent now is
// seen half a round trip later, so screens are drawn that far ahead; what
// arrives now was done half a round trip ago, so acts are dated that far back.
package timeline

import (
	"slices"
	"time"
)

const (
	// MaxCredit is the longest round trip that is made up for.
	MaxCredit = 300 * time.Millisecond
	// A screen's clock runs at most one part in slewRate fast or slow.
	slewRate = 20
	// recent is how many round trips are remembered.
	recent = 8
)

// Link is what is known of one player's connection. Its times are on any
// steady clock. The zero Link has no delay.
type Link struct {
	trips   [recent]time.Duration
	samples int

	// The lead slides from one value towards another, starting at since.
	from, to, since time.Duration
}

// Sample takes in a round trip that ended now. The credit it earns is capped
// by trusted, a figure that the player cannot stretch.
func (l *Link) Sample(now, trip, trusted time.Duration) {
	l.trips[l.samples%recent] = max(trip, 0)
	l.samples++
	l.from, l.since = l.Lead(now), now
	l.to = max(min(l.RoundTrip(), trusted, MaxCredit), 0) / 2
	if l.samples == 1 {
		l.from = l.to // forwards, from no lead at all
	}
}

// Samples is how many round trips have been measured.
func (l *Link) Samples() int { return l.samples }

// RoundTrip is the quickest recent one: the others waited in some queue.
func (l *Link) RoundTrip() time.Duration { return slices.Min(l.known()) }

// Slowest is the longest recent round trip.
func (l *Link) Slowest() time.Duration { return slices.Max(l.known()) }

func (l *Link) known() []time.Duration { return l.trips[:min(max(l.samples, 1), recent)] }

// Lead is how far ahead to draw now, and how far back to date an act that is
// read now. It changes so slowly that now plus the lead never runs backwards.
func (l *Link) Lead(now time.Duration) time.Duration {
	slide := max(now-l.since, 0) / slewRate
	return min(max(l.to, l.from-slide), l.from+slide)
}

// Signal rates the link from 1, poor, to 3, and is 0 before it is measured.
func (l *Link) Signal() int {
	switch trip := l.RoundTrip(); {
	case l.samples == 0:
		return 0
	case trip < 80*time.Millisecond:
		return 3
	case trip < 200*time.Millisecond:
		return 2
	}
	return 1
}
