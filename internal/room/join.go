package room

import (
	"errors"
	"slices"
	"strings"
)

// NewRoom stands in place of a code to ask for a new private room.
const NewRoom = "new"

// Join puts a client in the room with a code, in a new private one, or with no
// code in any public one. Once in, it leaves the room it was in before.
func (d *Directory) Join(c *Client, code string) error {
	if _, here := <-c.moving; !here {
		return ErrNoRoom
	}
	defer func() { c.moving <- struct{}{} }()
	id, before := c.Identity(), c.room.Load()
	var err error
	switch opening := strings.EqualFold(code, NewRoom); {
	case d.Banned(id):
		return ErrBanned
	case opening && before == nil && d.rejoin(c, id):
	case d.InviteOnly && before == nil && (code == "" || opening):
		return ErrNeedCode
	case opening && !d.openings.Take(id.Address):
		return ErrManyRooms
	case opening:
		err = d.open(true, false).enter(c, nil, evenToWatch)
	case code == "" && before == nil:
		err = d.joinAny(c, id)
	default:
		var r *Room
		if r, err = d.Find(code, id.Address); err == nil && r != before {
			err = r.admit(c, evenToWatch)
		}
	}
	if before != nil && before != c.room.Load() {
		c.tellRoom(before, (*Room).quit)
	}
	return err
}

// terms are what someone will settle for in a room.
type terms uint8

const (
	ownSeatOnly terms = iota
	anySeat
	evenToWatch
)

// probed is the most links, or rooms, that are asked after someone who may be
// coming back.
const probed = 4

// knowing returns some rooms that have a member like this one.
func (d *Directory) knowing(id Identity) []*Room {
	d.mu.Lock()
	defer d.mu.Unlock()
	var rooms []*Room
	for _, r := range slices.Backward(d.seats[personOf(id.Key, id.Login)]) {
		if !slices.Contains(rooms, r) {
			if rooms = append(rooms, r); len(rooms) == probed {
				break
			}
		}
	}
	return rooms
}

// rejoin takes a key holder back to a seat that a private room is holding for
// them: whoever opened one, and dropped, will simply run the same command again.
func (d *Directory) rejoin(c *Client, id Identity) bool {
	return slices.ContainsFunc(d.knowing(id), func(r *Room) bool { return r.private && r.admit(c, ownSeatOnly) == nil })
}

// joinAny tries a public room that knows the player, then the first with a
// free seat, and then a new one.
func (d *Directory) joinAny(c *Client, id Identity) error {
	candidates := slices.DeleteFunc(d.knowing(id), (*Room).hidden)
	known := len(candidates)
	for _, r := range d.publicRooms() {
		if l := r.listing.Load(); l.Players+l.Watchers < l.MaxPlayers {
			candidates = append(candidates, r)
		}
	}
	for i, r := range candidates {
		wanted := anySeat
		if i < known {
			wanted = ownSeatOnly
		}
		if err := r.admit(c, wanted); err == nil || errors.Is(err, ErrKicked) {
			return err
		}
	}
	return d.overflow(c)
}

// overflow opens another public room. Those who arrive together share it.
func (d *Directory) overflow(c *Client) error {
	d.overflowing.Lock()
	defer d.overflowing.Unlock()
	if rooms := d.publicRooms(); len(rooms) > 0 && rooms[len(rooms)-1].enter(c, nil, anySeat) == nil {
		return nil
	}
	return d.open(false, false).enter(c, nil, evenToWatch)
}

// admit lets a client in, having first asked whether an earlier link of theirs
// to this room is frozen. That may take a second, so the room is not kept waiting.
func (r *Room) admit(c *Client, wanted terms) error {
	var earlier []*Client
	id := c.Identity()
	if !r.ask(func() {
		for _, v := range r.people.visitors {
			if couldBe(v.Member, id) && len(earlier) < probed {
				earlier = append(earlier, v.client)
			}
		}
	}) {
		return ErrNoRoom
	}
	var frozen *Client
	if i := slices.IndexFunc(earlier, func(old *Client) bool { return !old.conn.Answers() }); i >= 0 {
		frozen = earlier[i]
	}
	return r.enter(c, frozen, wanted)
}

func (r *Room) enter(c, frozen *Client, wanted terms) error {
	refusal := ErrNoRoom
	if !r.ask(func() { refusal = r.arrive(c, frozen, wanted) }) {
		return ErrNoRoom
	}
	return refusal
}
