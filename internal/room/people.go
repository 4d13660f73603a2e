package room

import (
	"cmp"
	"errors"
	"slices"
	"strings"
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

	// twin is an earlier member who may be the same person. Asking is set once
	// the visitor has asked the room for their seat.
	twin           *party.Member
	frozen, asking bool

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

// couldBe reports whether a member came with this key, or none, and this name.
// For a guest that proves nothing, and only earns the offer to enter a PIN.
func couldBe(m *party.Member, id Identity) bool {
	return !m.Bot() && m.Presence != party.Knocking && m.Key == id.Key &&
		(strings.EqualFold(m.Login, id.Login) || strings.EqualFold(m.Name, id.Login))
}

// twinOf is the member that a newcomer most likely is: one who dropped, else
// the one whose link is frozen, else one who left, else any.
func (p *people) twinOf(id Identity, frozen *Client) (twin *party.Member, vacant bool) {
	who := func(presence party.Presence) *party.Member {
		return p.roster.Find(func(m *party.Member) bool { return m.Presence == presence && couldBe(m, id) })
	}
	if v := p.visitor(frozen); v != nil {
		twin = v.Member
	}
	if twin = cmp.Or(who(party.Away), twin, who(party.Gone)); twin != nil {
		return twin, true
	}
	return who(party.Here), false
}

// arrive lets a client in, if the room has what they want.
func (r *Room) arrive(c, frozen *Client, wanted terms) error {
	p, id := &r.people, c.Identity()
	twin, vacant := p.twinOf(id, frozen)
	returning := vacant && id.Key != ""
	switch {
	case p.kicks.Refuses(id.Key) && !id.Admin:
		return ErrKicked
	case wanted == ownSeatOnly && (!vacant || r.private && twin.Presence == party.Gone):
		return errFull
	case vacant:
	case p.locked && !id.Admin:
		return ErrLocked
	case wanted == anySeat && r.full():
		return errFull
	}
	if p.roster.People(party.Here, party.Away) == 0 {
		r.match.Reset() // nobody sits through the results of an empty round
	}
	v := &visitor{
		client: c, admin: id.Admin, owner: id.Owner,
		talk: rate.NewLimiter(2, 6), acts: rate.NewLimiter(20, 40), calls: rate.NewLimiter(rate.Every(time.Minute), 1),
	}
	c.room.Store(r)
	if returning {
		r.takeOver(v, twin)
	} else {
		r.enrol(v, id)
		v.twin, v.frozen = twin, vacant
	}
	p.visitors = append(p.visitors, v)
	if r.private && id.Owner {
		p.host, p.rightfulHost = v.Member, nil
	}
	r.screens.stale, r.unsaved = true, true
	return nil
}

func (r *Room) full() bool {
	return r.people.roster.People(party.Here, party.Away) >= r.settings.MaxPlayers
}

func (r *Room) enrol(v *visitor, id Identity) {
	p := &r.people
	m := party.Member{Player: game.Player{Name: id.Name, Skin: id.Skin}, Login: id.Login, Key: id.Key, Address: id.Address}
	if id.Key == "" {
		m.PIN = newPIN()
	}
	if doubted := p.kicks.Doubts(id.Address) && p.roster.People(party.Here, party.Away) > 0; (doubted || p.locked) && !id.Admin {
		m.Presence = party.Knocking
	}
	v.Member = p.roster.Add(m)
	r.dir.remember(v.Member, r)
}

// takeOver makes a visitor the member they were before.
func (r *Room) takeOver(v *visitor, earlier *party.Member) {
	if old := r.people.visitorOf(earlier); old != nil {
		r.dismiss(old, "Your seat has moved to another window.")
	}
	standIn := v.Member
	v.Member, v.twin, v.asking = earlier, nil, false
	r.dir.forget(earlier, r)
	earlier.Presence, earlier.Tries, earlier.Address = party.Here, 0, v.client.Identity().Address
	delete(r.people.held, earlier)
	if standIn != nil {
		r.depart(standIn)
	}
	r.dir.remember(earlier, r)
	r.announce(earlier.Name + " is back.")
}

// dismiss disconnects a visitor, with a reason if they have not gone already.
func (r *Room) dismiss(v *visitor, farewell string) {
	r.people.visitors = slices.DeleteFunc(r.people.visitors, func(other *visitor) bool { return other == v })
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
	r.hold(v.Member, hold{until: time.Now().Add(seatHeld), covered: true})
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
	r.people.roster.Remove(m)
	r.night.points.Drop(m.ID)
	r.dir.forget(m, r)
	for _, v := range r.people.visitors {
		if v.twin == m {
			v.twin, v.asking = nil, false
		}
	}
}

// changed passes on a member's new name or skin.
func (r *Room) changed(m *party.Member) {
	r.match.Update(m.Player)
	r.night.points.Update(m.Player)
	r.screens.stale, r.unsaved = true, true
}
