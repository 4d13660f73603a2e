package main

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"text/tabwriter"
	"time"
)

// samples collects times from any goroutine.
type samples struct {
	mu    sync.Mutex
	times []time.Duration
}

func (s *samples) add(d time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.times = append(s.times, d)
}

// take returns what has been collected, and starts afresh.
func (s *samples) take() spread {
	s.mu.Lock()
	defer s.mu.Unlock()
	times := s.times
	s.times = nil
	slices.Sort(times)
	return times
}

// spread is times in order.
type spread []time.Duration

// percentiles words the median and a higher one, in milliseconds, with the count.
func (s spread) percentiles(high int) string {
	if len(s) == 0 {
		return "-"
	}
	at := func(percent int) float64 { return s[(len(s)*percent+99)/100-1].Seconds() * 1000 }
	return fmt.Sprintf("%.1f / %.1f (%d)", at(50), at(high), len(s))
}

// table prints rows whose cells are parted by tabs, under a title.
func (r rig) table(title string, rows ...string) error {
	w := tabwriter.NewWriter(r.out, 0, 0, 3, ' ', 0)
	fmt.Fprintf(w, "%s\n\n%s\n\n", title, strings.Join(rows, "\n"))
	return w.Flush()
}

func seconds(n float64) time.Duration { return time.Duration(n * float64(time.Second)) }

// kilobytes are of 1,000 bytes.
func kilobytes(bytes int64) float64 { return float64(bytes) / 1000 }
