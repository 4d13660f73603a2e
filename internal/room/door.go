package room

import (
	"fmt"
	"slices"
	"time"

	"sshindig/game"
	"sshindig/game/party"
	"sshindig/game/view"
	"sshindig/internal/store"
)

// claimOf is the earlier seat that a visitor is offered, if any.
func (r *Room) claimOf(v *visitor) *view.Claim {
	if v.twin == nil {
		return nil
	}
	return &view.Claim{Name: v.twin.Name, ByKey: v.Key != "", Vacant: v.frozen || v.twin.Presence != party.Here}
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

// caller is the visitor who has waited longest for the room's yes or no.
func (p *people) caller() *visitor {
	return p.find(func(v *visitor) bool { return v.Presence == party.Knocking || v.asking })
}

// keepsDoor reports whether a visitor may answer a caller: the host does, and
// in a public room any player.
func (r *Room) keepsDoor(v, caller *visitor) bool {
	return caller != nil && v != caller && v.Presence == party.Here && (r.boss(v) || !r.private && v.Seat != game.NoSeat && !v.asking)
}

// questionFor is what a visitor is being asked.
func (r *Room) questionFor(v, caller *visitor) *view.Question {
	switch vote := r.people.kickVote; {
	case vote != nil && vote.Awaits(v.ID):
		return &view.Question{About: vote.Target.ID, Text: fmt.Sprintf("Kick %s? %d/%d", vote.Target.Name, vote.Ayes(), vote.Needed())}
	case !r.keepsDoor(v, caller):
		return nil
	case r.returning(caller):
		return &view.Question{About: caller.ID, Text: "Let " + caller.twin.Name + " back in?"}
	}
	return &view.Question{About: caller.ID, Text: "Let " + caller.Name + " in?"}
}

// returning reports whether a caller is after a seat that nobody is using.
func (r *Room) returning(caller *visitor) bool {
	claim := r.claimOf(caller)
	return claim != nil && claim.Vacant
}

func (r *Room) answer(v *visitor, about game.PlayerID, yes bool) {
	p := &r.people
	if vote := p.kickVote; vote != nil && vote.Target.ID == about {
		vote.Cast(v.ID, yes)
		return
	}
	switch caller := p.caller(); {
	case !r.keepsDoor(v, caller) || caller.ID != about:
	case yes && r.returning(caller):
		r.takeOver(caller, caller.twin)
	case caller.asking:
		caller.asking = false
		r.reply(caller, "The room did not give you that seat.")
	case yes:
		caller.Presence, r.unsaved = party.Here, true
	default:
		r.dismiss(caller, "The room did not let you in.")
		r.depart(caller.Member)
	}
}

// shielded reports whether a member is beyond the reach of kicks.
func (r *Room) shielded(m *party.Member) bool {
	v := r.people.visitorOf(m)
	return v != nil && (v.admin || v.owner) || m == r.people.rightfulHost
}

func (r *Room) callKick(v *visitor, target *party.Member) {
	p := &r.people
	if target == nil || target == v.Member || target.Bot() || target.Presence == party.Gone || v.Seat == game.NoSeat {
		return
	}
	switch vote := party.NewKickVote(&p.roster, target); {
	case r.shielded(target):
		r.reply(v, target.Name+" cannot be kicked.")
	case p.kickVote != nil:
		r.reply(v, "Another vote is under way.")
	case vote == nil:
		r.reply(v, "A vote to kick needs two people to agree.")
	case !v.calls.Allow():
		r.reply(v, "You can call one vote a minute.")
	default:
		p.kickVote, p.kickVoteEnds = vote, time.Now().Add(kickVoteLength)
		vote.Cast(v.ID, true)
		r.announce(v.Name + " called a vote to kick " + target.Name + ".")
	}
}

const kickVoteLength = 30 * time.Second

// judgeKickVote ends a vote that is decided. Leaving does not escape one.
func (r *Room) judgeKickVote(now time.Time) {
	p := &r.people
	switch vote := p.kickVote; {
	case vote == nil:
	case vote.Passed():
		p.kickVote = nil
		const farewell = "You were voted out of the room."
		for _, v := range slices.Clone(p.visitors) {
			if vote.Disguises(v.Member) {
				r.dismiss(v, farewell)
				r.depart(v.Member)
			}
		}
		r.kick(vote.Target, farewell)
	case vote.Failed() || !now.Before(p.kickVoteEnds):
		p.kickVote = nil
		r.announce(vote.Target.Name + " stays.")
	default:
		p.nextChore = earlier(p.nextChore, p.kickVoteEnds)
	}
}

// putOut is a host's kick, or an admin's ban from the whole server.
func (r *Room) putOut(by *visitor, target *party.Member, ban bool) {
	switch {
	case target == nil || target == by.Member || target.Bot() || ban && !by.admin:
	case r.shielded(target):
		r.reply(by, target.Name+" cannot be kicked.")
	case ban:
		r.dir.ban(store.Ban{Key: target.Key, Address: target.Address})
		r.kick(target, "You are banned from this server.")
	default:
		r.kick(target, "The host removed you from the room.")
	}
}

func (r *Room) kick(m *party.Member, farewell string) {
	p := &r.people
	p.kicks.Add(m)
	for v := p.visitorOf(m); v != nil; v = p.find(func(v *visitor) bool { return m.Key != "" && v.Key == m.Key }) {
		r.dismiss(v, farewell)
		r.depart(v.Member)
	}
	r.depart(m)
	r.forget(m)
	r.announce(m.Name + " was kicked.")
}
