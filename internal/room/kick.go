package room

import (
	"slices"
	"time"

	"sshindig/game"
	"sshindig/game/party"
)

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
	case vote.Passed() && !r.shielded(vote.Target):
		p.kickVote = nil
		doubted := slices.DeleteFunc(slices.Clone(p.visitors), func(v *visitor) bool { return !vote.Disguises(v.Member) })
		r.kick(vote.Target, "You were voted out of the room.")
		for _, v := range doubted {
			if v.Presence == party.Here && p.mustKnock(v) { // as if they had come after the kick
				r.depart(v.Member)
				r.enrol(v)
			}
		}
	case vote.Failed() || r.shielded(vote.Target) || !now.Before(p.kickVoteEnds):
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
	case target.Key != "" && target.Key == by.Key: // a kick would bar them both
		r.expel(target, "You closed this window from your other one.")
	case ban:
		r.dir.ban(*target)
		r.kick(target, bannedFarewell)
	default:
		r.kick(target, "The host removed you from the room.")
	}
}

func (r *Room) kick(m *party.Member, farewell string) {
	p := &r.people
	p.kicks.Add(m)
	r.expel(m, farewell)
	for _, v := range slices.Clone(p.visitors) {
		if r.refuses(v.client.Identity()) {
			r.turnAway(v, farewell)
		}
	}
	r.announce(m.Name + " was kicked.")
}

// expel takes a member out of the room and its party.
func (r *Room) expel(m *party.Member, farewell string) {
	if v := r.people.visitorOf(m); v != nil {
		r.dismiss(v, farewell)
	}
	r.depart(m)
	r.forget(m)
}

// Refuses reports whether someone was kicked from the room.
func (r *Room) Refuses(id Identity) (refused bool) {
	r.ask(func() { refused = r.refuses(id) })
	return refused
}

func (r *Room) refuses(id Identity) bool { return r.people.kicks.Refuses(id.Key) && !id.Admin }
