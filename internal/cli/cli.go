// Package cli is the command line: its commands, and the settings they read.
package cli

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"sshindig/game/modes"
	"sshindig/game/party"
	"sshindig/internal/server"
)

// Env is what a command runs in.
type Env struct {
	Ctx            context.Context
	Stdout, Stderr io.Writer
}

type root struct {
	Host hostCmd `cmd:"" default:"withargs" help:"Host a party."`
}

type hostCmd struct {
	Listen     string `default:":2222"`
	Data       string `required:""`
	Game       string
	Bots       int
	MinPlayers int `default:"2"`
}

func (h *hostCmd) Run(env *Env) error {
	listener, err := net.Listen("tcp", h.Listen)
	if err != nil {
		return err
	}
	settings := party.Defaults
	settings.Game, settings.Bots, settings.MinPlayers = h.Game, h.Bots, h.MinPlayers
	address := listener.Addr().(*net.TCPAddr)
	srv, err := server.Open(server.Options{Data: h.Data, Settings: settings, Games: modes.All, Log: slog.New(slog.NewTextHandler(env.Stderr, nil)), Host: address.IP.String(), Port: address.Port})
	if err != nil {
		return err
	}
	defer srv.Close()
	fmt.Fprintln(env.Stdout, srv.Invitation().Line)
	return srv.Serve(env.Ctx, listener)
}

// Main runs the process's command line and returns its exit status.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if err := kong.Parse(&root{}).Run(&Env{ctx, os.Stdout, os.Stderr}); err != nil {
		fmt.Fprintln(os.Stderr, "sshindig:", err)
		return 1
	}
	return 0
}
