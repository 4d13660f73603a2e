package terminal

import (
	"io"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/time/rate"

	"sshindig/ui"
)

// A player's budget of events: well above fast typing and mouse drags, with
// room for text pasted by a terminal that does not mark pastes.
const (
	eventRate  = 500
	eventBurst = 2000
)

// readInput decodes a terminal's input until it ends, and sends each event
// stamped with the time it was read.
func readInput(in io.Reader, send func(tea.Msg)) {
	var (
		mu      sync.Mutex // over all below, which the timer shares
		decoder decoder
		budget  = rate.NewLimiter(eventRate, eventBurst)
		readAt  time.Time
	)
	emit := func(msg tea.Msg) {
		if key, _ := msg.(tea.KeyPressMsg); key == interrupt || budget.AllowN(readAt, 1) {
			send(ui.Stamped{Msg: msg, At: readAt})
		}
	}
	timer := time.AfterFunc(time.Hour, func() {
		mu.Lock()
		defer mu.Unlock()
		if time.Since(readAt) >= decoder.patience() {
			decoder.expire(emit)
		}
	})
	defer timer.Stop()
	buffer := make([]byte, 256)
	for {
		n, err := in.Read(buffer)
		mu.Lock()
		readAt = time.Now()
		decoder.feed(buffer[:n], emit)
		if wait := decoder.patience(); wait > 0 {
			timer.Reset(wait)
		}
		mu.Unlock()
		if err != nil {
			return
		}
	}
}
