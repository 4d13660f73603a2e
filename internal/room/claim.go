package room

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"sshindig/game/party"
	"sshindig/game/view"
)

// claim is an earlier member who may be the same person as a visitor.
type claim struct {
	twin *party.Member
	// frozen is the twin's link, if it did not answer when the visitor came. By
	// thawsAt it has either been dropped or is alive after all.
	frozen  *Client
	thawsAt time.Time
	// asking is set once the visitor has asked the room for the seat.
	asking bool
}

// frozenFor is the longest that a dead link goes without being dropped.
const frozenFor = 20 * time.Second

// couldBe reports whether a member came with this key, or none, and this name.
// For a guest that proves nothing, and only earns the offer to enter a PIN.
func couldBe(m *party.Member, id Identity) bool {
	return !m.Bot() && m.Presence != party.Knocking && m.Key == id.Key &&
		(strings.EqualFold(m.Login, id.Login) || strings.EqualFold(m.Name, id.Login))
}

// claimFor finds the member that a newcomer most likely is: one who dropped,
// else the one whose link is frozen, else one who left, else any.
func (p *people) claimFor(id Identity, frozen *Client) claim {
	who := func(presence party.Presence) *party.Member {
		return p.roster.Find(func(m *party.Member) bool { return m.Presence == presence && couldBe(m, id) })
	}
	if v := p.visitor(frozen); v != nil && who(party.Away) == nil {
		return claim{twin: v.Member, frozen: frozen, thawsAt: time.Now().Add(frozenFor)}
	}
	return claim{twin: cmp.Or(who(party.Away), who(party.Gone), who(party.Here))}
}

// vacant reports whether there is a seat to claim, and nobody is using it.
func (p *people) vacant(c claim) bool {
	user := p.visitorOf(c.twin)
	return c.twin != nil && (user == nil || user.client == c.frozen)
}

// reviewClaims withdraws the requests for seats that turn out to be in use.
func (p *people) reviewClaims(now time.Time) {
	for _, v := range p.visitors {
		if now.Before(v.thawsAt) {
			p.nextChore = earlier(p.nextChore, v.thawsAt)
		} else {
			v.frozen = nil
		}
		v.asking = v.asking && p.vacant(v.claim)
	}
}

// offerTo is the earlier seat that a visitor is shown, if any.
func (p *people) offerTo(v *visitor) *view.Claim {
	if v.twin == nil {
		return nil
	}
	return &view.Claim{Name: v.twin.Name, ByKey: v.Key != "", Vacant: p.vacant(v.claim)}
}

// reclaim gives a visitor their earlier seat, if their key or a PIN proves it theirs.
func (r *Room) reclaim(v *visitor, pin string) {
	switch {
	case v.twin == nil:
	case v.Key != "":
		r.takeOver(v, v.twin)
	case !r.dir.guesses.Has(v.Address):
		r.reply(v, "Too many wrong tries from your address. Wait a little.")
	default:
		r.tryPIN(v, pin)
	}
	r.unsaved = true
}

// tryPIN tries it on every seat that may be the visitor's, since guests can share a login.
func (r *Room) tryPIN(v *visitor, pin string) {
	id := v.client.Identity()
	seats := slices.DeleteFunc(slices.Clone(r.people.roster.Members), func(m *party.Member) bool { return m == v.Member || !couldBe(m, id) })
	if seat := party.Unlock(seats, pin); seat != nil {
		r.takeOver(v, seat)
		return
	}
	r.dir.guesses.Take(v.Address)
	r.reply(v, "Wrong PIN: "+view.Count(max(party.PINTries-v.twin.Tries, 0), "attempt")+" left.")
}

// askBack has the room asked whether a visitor may have their earlier seat.
func (r *Room) askBack(v *visitor) {
	switch {
	case !r.people.vacant(v.claim):
		r.reply(v, "Somebody is using that seat.")
	case v.talk.Allow():
		v.asking = true
		r.reply(v, "The room is being asked.")
	}
}

// takeOver makes a visitor the member they were before.
func (r *Room) takeOver(v *visitor, earlier *party.Member) {
	p, standIn := &r.people, v.Member
	if old := p.visitorOf(earlier); old != nil {
		r.dismiss(old, "Your seat has moved to another window.")
	}
	v.Member, v.claim = earlier, claim{}
	r.dir.forget(earlier, r)
	earlier.Presence, earlier.Tries, earlier.Address = party.Here, 0, v.client.Identity().Address
	delete(p.held, earlier)
	if p.kickVote != nil && p.kickVote.Target == standIn {
		p.kickVote.Target = earlier
	}
	if standIn != nil {
		r.depart(standIn)
	}
	r.dir.remember(earlier, r)
	r.announce(earlier.Name + " is back.")
	if earlier == p.rightfulHost && len(r.night.points.Played) > 0 && !r.night.finaleOwed {
		r.reply(v, "The party goes on from where it stopped. Host controls can restart it.")
	}
}
