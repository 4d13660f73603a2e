package server

import (
	"context"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	"golang.org/x/time/rate"
)

const (
	// handshakeWithin leaves a person time to answer the host key question.
	handshakeWithin = time.Minute
	// unusedFor is how long a connection may have nothing running on it.
	unusedFor = 10 * time.Second

	// What a connection may send, in bytes: far more than typing, drags and
	// OpenSSH's chaff, and a whole paste at once. Beyond that it is read slowly.
	inboundRate  = 32 << 10
	inboundBurst = 256 << 10
)

// conn is a client's connection, and what it is using.
type conn struct {
	net.Conn
	address string
	// refusal, if set, is all that the client will be told.
	refusal  string
	inbound  *rate.Limiter
	unbilled int
	channels atomic.Int32
	release  func()

	mu      sync.Mutex
	running int
	unused  *time.Timer
}

type connKey struct{}

func connOf(ctx context.Context) *conn { return ctx.Value(connKey{}).(*conn) }

// accept admits a connection if there is room. Past the limits a few at a time
// are let in only to be told why, and the rest are hung up on.
func (s *Server) accept(ctx ssh.Context, raw net.Conn) net.Conn {
	c := &conn{Conn: raw, address: addressOf(raw.RemoteAddr()), inbound: rate.NewLimiter(inboundRate, inboundBurst)}
	free, ok := s.connections.Take(c.address)
	patience := handshakeWithin + unusedFor
	if !ok {
		s.refused.Add(1)
		if free, ok = s.refusals.Take(c.address); !ok {
			return nil
		}
		c.refusal, patience = "there are too many connections from your address: close one and try again", unusedFor
		if most := s.options.MaxConnections; most > 0 && s.connections.Held() >= most {
			c.refusal = "the server is full: try again in a little while"
		}
	}
	c.unused = time.AfterFunc(patience, c.hangUp)
	spare := context.AfterFunc(s.closed, c.hangUp)
	c.release = func() {
		free()
		spare()
		c.unused.Stop()
	}
	ctx.SetValue(connKey{}, c)
	return c
}

// addressOf is what limits are counted by: an IPv4 address, or an IPv6 /64,
// since anybody with one of those has them all.
func addressOf(remote net.Addr) string {
	parsed, err := netip.ParseAddrPort(remote.String())
	if err != nil {
		return remote.String()
	}
	address := parsed.Addr().Unmap()
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().String()
	}
	return address.String()
}

func (c *conn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p[:min(len(p), inboundRate)])
	if c.unbilled += n; c.unbilled >= 4<<10 { // not at every key
		time.Sleep(c.inbound.ReserveN(time.Now(), c.unbilled).Delay())
		c.unbilled = 0
	}
	return n, err
}

// hangUp closes the socket. That fails the library's reads, and it then calls Close.
func (c *conn) hangUp() { c.Conn.Close() }

func (c *conn) Close() error {
	c.release()
	return c.Conn.Close()
}

// use keeps the connection open until done is called, and a little after.
func (c *conn) use() (done func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.running++
	c.unused.Stop()
	return func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.running--; c.running == 0 {
			c.unused.Reset(unusedFor)
		}
	}
}
