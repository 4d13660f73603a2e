package server

import (
	"context"
	"errors"
	"time"

	"sshindig/game/text"
	"sshindig/game/view"
	"sshindig/internal/room"
	"sshindig/internal/terminal"
	"sshindig/sounds"
	"sshindig/ui"
)

// player joins one terminal to the rooms. It is their room.Conn, and its
// program's ui.Session.
type player struct {
	*room.Client
	*terminal.Painter
	*profile
	server *Server
	// link is nil at the server's own terminal, which may have a speaker instead.
	link    *link
	speaker func(sounds.Cue, float64)
	end     context.CancelCauseFunc
}

// Play seats this process's own terminal as the main room's host, until they leave.
func (s *Server) Play(ctx context.Context, name string, speaker func(sounds.Cue, float64)) error {
	err := terminal.WithLocal(ctx, func(t terminal.Terminal) error {
		identity := room.Identity{Login: text.Name(name), Key: ownerKey, Owner: true, Admin: true}
		return s.seat(ctx, &player{speaker: speaker}, t, identity, s.rooms.Main().Code())
	})
	if words := farewell(""); errors.As(err, &words) || ctx.Err() != nil {
		return nil
	}
	return err
}

// ownerKey stands for whoever is at the server's own terminal. No fingerprint looks like it.
const ownerKey = "owner"

// lagStep is how finely a room is told of a link's delay, so that noise is not news.
const lagStep = 5 * time.Millisecond

// seat plays on a terminal until its player leaves, drops or is put out.
func (s *Server) seat(ctx context.Context, p *player, t terminal.Terminal, identity room.Identity, code string) error {
	ctx, p.end = context.WithCancelCause(ctx)
	defer p.end(nil)
	p.server, p.Painter, p.profile = s, s.crew.NewPainter(), s.loadProfile(&identity)
	p.Client = room.NewClient(identity, p)
	if p.link != nil {
		p.link.opened = p.Wake
		p.link.measured = func(l ui.Link) { p.SetLink(l.Lead.Round(lagStep), l.Signal) }
		p.link.start(ctx)
	}
	if err := s.rooms.Join(p.Client, code); err != nil {
		return err
	}
	p.enrol(p.Client)
	s.players.Add(1)
	defer s.players.Add(-1)
	log := s.options.Log.With("name", identity.Name, "address", identity.Address)
	log.Info("joined", "guest", identity.Key == "")

	model, display := ui.New(p, p.stored.Prefs, t.Profile, terminal.Clamp(t.Size()), p.Wake)
	display.Speaker = p.speaker
	err := t.Run(ctx, p.Painter, model, display)
	p.Save(model.Prefs())
	var words farewell
	switch {
	case model.Left() && !identity.Owner:
		log.Info("left")
		p.Quit()
		return errors.Join(stuck(err), farewell("Thanks for playing sshindig!"))
	case err == nil, errors.Is(err, terminal.ErrGone), errors.Is(err, terminal.ErrStuck), errors.As(err, &words):
		log.Info("dropped")
	default:
		log.Error("screen failed", "err", err)
		err = errors.New("your screen broke, sorry: your seat is held for a minute, so join again")
	}
	if s.closing.Err() == nil {
		p.Drop()
	} else if room := p.Frame().Room; room != nil && errors.Is(err, stopping) { // it is saved as it stands, host and all
		err = errors.Join(stuck(err), stopping+farewell(" When it is back: "+room.Lobby.Invite))
	}
	return err
}

// stuck keeps of an error only that the terminal is not reading.
func stuck(err error) error {
	if errors.Is(err, terminal.ErrStuck) {
		return terminal.ErrStuck
	}
	return nil
}

func (p *player) Dismiss(words string) { p.end(farewell(words)) }

func (p *player) Answers() bool { return p.link == nil || p.link.answers() }

func (p *player) Link(now time.Time) ui.Link {
	if p.link == nil {
		return ui.Link{}
	}
	return p.link.state(now)
}

func (p *player) Rooms() []view.Listing { return p.server.rooms.Listings() }

func (p *player) Move(code string) error { return p.server.rooms.Join(p.Client, code) }

func (p *player) Host() error { return p.Move(room.NewRoom) }

func (p *player) LiftBans() {
	if p.Identity().Admin {
		p.server.rooms.LiftBans()
	}
}

// topShown is the length of a leaderboard.
const topShown = 20

func (p *player) Top() ([]ui.Rank, error) {
	ranks, err := p.server.store.Top("", topShown)
	top := make([]ui.Rank, len(ranks))
	for i, rank := range ranks {
		top[i] = ui.Rank{Place: rank.Place, Name: rank.Name, Wins: rank.Wins}
	}
	return top, p.server.storeFailed(err)
}
