package room

import (
	"errors"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"sshindig/game"
	"sshindig/game/party"
	"sshindig/game/view"
)

// How long a room waits for a lost link, for its players after a restart, and
// for anybody at all.
const (
	seatHeld        = time.Minute
	heldOverRestart = 15 * time.Minute
	EmptyKept       = time.Hour
	overflowKept    = 10 * time.Second
)

// Why someone cannot come in.
var (
	ErrNoRoom = errors.New("there is no room with that code")
	ErrKicked = errors.New("you were kicked from that room")
	ErrLocked = errors.New("the host has locked that room")
	errFull   = errors.New("the room is full")
)

// people is who a room knows, and who of them is connected.
type people struct {
	roster party.Roster
	// visitors are connected, and are in order of how long they have been.
	visitors []*visitor
	held     map[*party.Member]hold
	// rightfulHost was host before a restart, and is again on coming back.
	host, rightfulHost *party.Member

	locked       bool
	kicks        party.Kicks
	kickVote     *party.KickVote
	kickVoteEnds time.Time
	// practice is set while bots keep a lone player company.
	practice bool

	emptySince, nextChore time.Time
}

// hold is how long an absent member's seat is kept, and whether a bot plays it.
type hold struct {
	until   time.Time
	covered bool
}

// visitor is a member with a live connection.
type visitor struct {
	*party.Member
	client       *Client
	admin, owner bool
	claim

	sittingOut, stirred bool
	quietRounds         int
	talk, calls, acts   *rate.Limiter
	chat                []view.Line
	self                *view.Self
	shown               view.Frame
}

func (p *people) visitor(c *Client) *visitor {
	return p.find(func(v *visitor) bool { return v.client == c })
}

func (p *people) visitorOf(m *party.Member) *visitor {
	return p.find(func(v *visitor) bool { return v.Member == m })
}

func (p *people) find(holds func(*visitor) bool) *visitor {
	if i := slices.IndexFunc(p.visitors, holds); i >= 0 {
		return p.visitors[i]
	}
	return nil
}

// expected is how many people are in the room, or have a seat held for them.
func (p *people) expected() int { return p.roster.People(party.Here, party.Away) }

// arrive lets a client in, if the room has what they want.
func (r *Room) arrive(c, frozen *Client, wanted terms) error {
	p, id := &r.people, c.Identity()
	if p.expected() == 0 {
		// Nobody sits through the results of an empty round. This may end the
		// party and forget its leavers, so it comes before any claim on one.
		r.match.Reset()
	}
	claim := p.claimFor(id, frozen)
	vacant := p.vacant(claim)
	returning, seatKept := vacant && id.Key != "", vacant && claim.twin.Presence != party.Gone
	switch {
	case r.refuses(id):
		return ErrKicked
	case seatKept:
	case wanted == ownSeatOnly && (!vacant || r.private):
		return errFull
	case returning:
	case p.locked && !vacant && !id.Admin:
		return ErrLocked
	case wanted != evenToWatch && r.full():
		return errFull
	}
	v := &visitor{
		client: c, admin: id.Admin, owner: id.Owner,
		talk: rate.NewLimiter(2, 6), acts: rate.NewLimiter(20, 40), calls: rate.NewLimiter(rate.Every(time.Minute), 1),
	}
	c.room.Store(r)
	if returning {
		r.takeOver(v, claim.twin)
	} else {
		v.claim = claim
		r.enrol(v)
	}
	p.visitors = append(p.visitors, v)
	if r.private && id.Owner {
		p.host, p.rightfulHost = v.Member, nil
	}
	r.screens.stale, r.unsaved = true, true
	return nil
}

func (r *Room) full() bool {
	return r.people.expected() >= r.settings.MaxPlayers
}

// enrol makes a visitor a new member.
func (r *Room) enrol(v *visitor) {
	p, id := &r.people, v.client.Identity()
	m := party.Member{Player: game.Player{Name: id.Name, Skin: id.Skin}, Login: id.Login, Key: id.Key, Address: id.Address}
	if id.Key == "" {
		m.PIN = newPIN()
	}
	if v.Member = p.roster.Add(m); p.mustKnock(v) {
		v.Presence = party.Knocking
	}
	r.dir.remember(v.Member, r)
}

// dismiss disconnects a visitor, with a reason if they have not gone already.
func (r *Room) dismiss(v *visitor, farewell string) {
	r.people.visitors = slices.DeleteFunc(r.people.visitors, func(other *visitor) bool { return other == v })
	v.Tries = 0 // what others guessed while they were here must not keep them out
	if farewell != "" {
		v.client.conn.Dismiss(farewell)
	}
	r.screens.stale = true
}

func (r *Room) quit(v *visitor) {
	r.dismiss(v, "")
	if v.Seat != game.NoSeat {
		r.announce(v.Name + " left.")
	}
	r.depart(v.Member)
}

func (r *Room) drop(v *visitor) {
	if v.Seat == game.NoSeat {
		r.quit(v)
		return
	}
	r.dismiss(v, "")
	r.hold(v.Member, hold{until: time.Now().Add(seatHeld), covered: v.willing()})
	r.announce(v.Name + " is away: their link dropped.")
}

func (r *Room) hold(m *party.Member, h hold) {
	m.Presence, r.people.held[m] = party.Away, h
	r.night.ballot.Withdraw(m.Seat)
}

// mostGone bounds how many leavers an endless party remembers.
const mostGone = 32

// depart frees a member's seat. One with party points is remembered, in case
// they come back.
func (r *Room) depart(m *party.Member) {
	seat := m.Seat
	m.Seat, m.Presence = game.NoSeat, party.Gone
	delete(r.people.held, m)
	r.night.ballot.Withdraw(seat)
	r.match.Leave(seat)
	if m.Bot() || !r.night.points.Has(m.ID) {
		r.forget(m)
	} else if r.people.roster.People(party.Gone) > mostGone {
		r.forget(r.people.roster.Find(func(m *party.Member) bool { return m.Presence == party.Gone }))
	}
	r.screens.stale, r.unsaved = true, true
}

// forget takes a member with no seat off the roster and the party's board.
func (r *Room) forget(m *party.Member) {
	if r.people.roster.ByID(m.ID) == nil {
		return // a second time would take a namesake out of the directory
	}
	r.people.roster.Remove(m)
	r.night.points.Drop(m.ID)
	r.dir.forget(m, r)
	for _, v := range r.people.visitors {
		if v.twin == m {
			v.claim = claim{}
		}
	}
}

// changed passes on a member's new name or skin.
func (r *Room) changed(m *party.Member) {
	r.match.Update(m.Player)
	r.night.points.Update(m.Player)
	r.screens.stale, r.unsaved = true, true
}
