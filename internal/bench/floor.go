package main

import (
	"bytes"
	"context"
	"io"
	"math/rand/v2"
	"net"
	"path/filepath"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	"charm.land/wish/v2"

	"sshindig/internal/room"
)

// pace is how the real server wrote to each player.
type pace struct {
	Bytes int
	Every time.Duration
}

// bareWish is a wish server that lets everybody in.
func bareWish(data string, middleware wish.Middleware) (subject, error) {
	server, err := wish.NewServer(
		wish.WithHostKeyPath(filepath.Join(data, "host-key", "ed25519")),
		wish.WithPublicKeyAuth(func(ssh.Context, ssh.PublicKey) bool { return true }),
		wish.WithMiddleware(middleware),
	)
	if err != nil {
		return subject{}, err
	}
	serve := func(ctx context.Context, listener net.Listener) error {
		context.AfterFunc(ctx, func() { listener.Close() })
		if err := server.Serve(listener); ctx.Err() == nil {
			return err
		}
		return nil
	}
	return subject{serve: serve, close: server.Close, stats: new(room.Stats)}, nil
}

// openFloor is the least that any game on wish could cost: it reads keys and
// writes ready-made bytes. A roomful is written to on one beat, as by the real
// server, since waking for each player alone would cost more.
func openFloor(s spec, data string) (subject, error) {
	frame, every := bytes.Repeat([]byte{'.'}, s.Pace.Bytes), s.Pace.Every
	var arrivals atomic.Uint64
	play := func(session ssh.Session) {
		go func() { _, _ = io.CopyBuffer(struct{ io.Writer }{io.Discard}, session, make([]byte, 256)) }()
		_, err := session.Write(make([]byte, leastScreen))
		roomful := (arrivals.Add(1) - 1) / uint64(s.Settings.MaxPlayers)
		beat := time.Duration(rand.NewPCG(roomful, 0).Uint64() % uint64(every))
		for err == nil {
			time.Sleep(every - (time.Duration(time.Now().UnixNano())-beat)%every)
			_, err = session.Write(frame)
		}
	}
	return bareWish(data, func(ssh.Handler) ssh.Handler { return play })
}
