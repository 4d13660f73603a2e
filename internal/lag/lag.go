// Package lag makes a quick connection behave like a distant, narrow or frozen
// one, for tests and the benchmark.
package lag

import (
	"bytes"
	"context"
	"math/rand/v2"
	"net"
	"sync"
	"time"
)

// Link is how a connection is to behave. The zero Link adds nothing.
type Link struct {
	// Each direction takes half of RoundTrip, give or take up to Jitter.
	// Nothing overtakes.
	RoundTrip, Jitter time.Duration
	// BytesPerSecond, if set, limits the way to the client. What does not fit
	// waits in a deep queue, as in a bloated router.
	BytesPerSecond int
}

// Each direction holds this many packets before its sender has to wait.
const (
	packetSize = 1460
	queueDepth = 1024
)

// Control freezes, thaws and cuts the connections that run over a link.
type Control struct {
	link    Link
	closed  context.Context
	cut     context.CancelFunc
	running sync.WaitGroup

	mu     sync.Mutex
	thawed chan struct{} // nil unless frozen
}

func newControl(link Link) *Control {
	c := &Control{link: link}
	c.closed, c.cut = context.WithCancel(context.Background())
	return c
}

// Pipe is a connection in memory, with deadlines. It waits only on channels
// and timers, so it follows the clock of a testing/synctest bubble.
func Pipe(link Link) (client, server net.Conn, control *Control) {
	client, toClient := net.Pipe()
	server, toServer := net.Pipe()
	return client, server, link.Wrap(toClient, toServer)
}

// Wrap carries bytes between a connection to a client and one to a server. When
// either ends, the other is closed once it has had all that was on its way.
func (l Link) Wrap(toClient, toServer net.Conn) *Control {
	c := newControl(l)
	c.running.Go(func() { c.relay(toClient, toServer) })
	return c
}

// Freeze holds back everything in both directions, even the news that one end has closed.
func (c *Control) Freeze() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.thawed == nil {
		c.thawed = make(chan struct{})
	}
}

// Thaw delivers what was held back.
func (c *Control) Thaw() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.thawed != nil {
		close(c.thawed)
		c.thawed = nil
	}
}

// Close cuts the connections at once, losing what was on its way.
func (c *Control) Close() error {
	c.cut()
	c.running.Wait()
	return nil
}

// packet is bytes on their way. One with none is the end of the stream.
type packet struct {
	data []byte
	due  time.Time
}

func (c *Control) relay(toClient, toServer net.Conn) {
	defer context.AfterFunc(c.closed, func() {
		toClient.Close()
		toServer.Close()
	})()
	up, down := make(chan packet, queueDepth), make(chan packet, queueDepth)
	var halves sync.WaitGroup
	halves.Go(func() { c.collect(toClient, up, 0) })
	halves.Go(func() { c.deliver(up, toServer) })
	halves.Go(func() { c.collect(toServer, down, c.link.BytesPerSecond) })
	halves.Go(func() { c.deliver(down, toClient) })
	halves.Wait()
}

// collect queues what is read, with the time at which it should arrive.
func (c *Control) collect(from net.Conn, queue chan<- packet, bytesPerSecond int) {
	defer close(queue)
	var sent time.Time // when the last packet has squeezed through
	for buffer := make([]byte, packetSize); ; {
		n, err := from.Read(buffer)
		if now := time.Now(); now.After(sent) {
			sent = now
		}
		if bytesPerSecond > 0 {
			sent = sent.Add(time.Duration(n) * time.Second / time.Duration(bytesPerSecond))
		}
		due := sent.Add(c.link.RoundTrip/2 - c.link.Jitter + rand.N(2*c.link.Jitter+1))
		if n > 0 {
			queue <- packet{bytes.Clone(buffer[:n]), due}
		}
		if err != nil {
			queue <- packet{due: due}
			return
		}
	}
}

// deliver always empties its queue, so that collect is never left waiting.
func (c *Control) deliver(queue <-chan packet, to net.Conn) {
	defer to.Close()
	for p := range queue {
		if c.await(p.due) && len(p.data) > 0 {
			_, _ = to.Write(p.data) // if that end has gone, reading from it ends the relay
		}
	}
}

// await waits for a moment and then for a thaw. It reports false if the link was cut.
func (c *Control) await(due time.Time) bool {
	select {
	case <-time.After(time.Until(due)):
	case <-c.closed.Done():
	}
	c.mu.Lock()
	thawed := c.thawed
	c.mu.Unlock()
	if thawed != nil {
		select {
		case <-thawed:
		case <-c.closed.Done():
		}
	}
	return c.closed.Err() == nil
}
