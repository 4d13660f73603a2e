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
	id, before := c.Identity(), c.room.Load()
	var err error
	switch {
	case d.Banned(id):
		return ErrBanned
	case d.InviteOnly && before == nil && (code == "" || strings.EqualFold(code, NewRoom)):
		return ErrNeedCode
	case strings.EqualFold(code, NewRoom):
		if !d.openings.Take(id.Address) {
			return ErrManyRooms
		}
		err = d.open(true, false).admit(c, true)
	case code == "":
		err = d.joinAny(c, id)
	default:
		var r *Room
		if r, err = d.Find(code, id.Address); err == nil && r != before {
			err = r.admit(c, true)
		}
	}
	if before != nil && before != c.room.Load() {
		c.tellRoom(before, (*Room).quit)
	}
	return err
}

// probed is the most links, or rooms, that are asked after someone who may be
// coming back.
const probed = 4

// joinAny tries a room that knows the player, then the first with a free seat,
// and then a new one.
func (d *Directory) joinAny(c *Client, id Identity) error {
	d.mu.Lock()
	known := slices.Compact(slices.Clone(d.seats[personOf(id.Key, id.Address, id.Login)]))
	d.mu.Unlock()
	candidates := known[:min(len(known), probed)]
	for _, r := range d.publicRooms() {
		if l := r.listing.Load(); l.Players+l.Watchers < l.MaxPlayers {
			candidates = append(candidates, r)
		}
	}
	for _, r := range candidates {
		if err := r.admit(c, false); err == nil || errors.Is(err, ErrKicked) {
			return err
		}
	}
	return d.overflow(c)
}

// overflow opens another public room. Those who arrive together share it.
func (d *Directory) overflow(c *Client) error {
	d.overflowing.Lock()
	defer d.overflowing.Unlock()
	if rooms := d.publicRooms(); len(rooms) > 0 && rooms[len(rooms)-1].enter(c, nil, false) == nil {
		return nil
	}
	return d.open(false, false).enter(c, nil, true)
}

// admit lets a client in, having first asked whether an earlier link of theirs
// to this room is frozen. That may take a second, so the room is not kept waiting.
func (r *Room) admit(c *Client, insist bool) error {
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
	return r.enter(c, frozen, insist)
}

func (r *Room) enter(c, frozen *Client, insist bool) error {
	refusal := ErrNoRoom
	if !r.ask(func() { refusal = r.arrive(c, frozen, insist) }) {
		return ErrNoRoom
	}
	return refusal
}
