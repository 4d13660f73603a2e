package room

import (
	"fmt"
	"slices"

	"sshindig/game"
	"sshindig/game/party"
	"sshindig/game/view"
)

// mustKnock reports whether a visitor has to be let in: a kick casts doubt on
// all from its address but the host.
func (p *people) mustKnock(v *visitor) bool {
	isHost := p.host != nil && v.Key != "" && v.Key == p.host.Key
	return !v.admin && (p.locked || p.kicks.Doubts(v.Address) && !isHost)
}

// tendDoor undoes a pause or a lock that nobody is left to undo, and leaves
// nobody knocking who need not, or whom nobody could let in.
func (r *Room) tendDoor() {
	p := &r.people
	deserted := p.expected() == 0
	if deserted || !r.private && p.find(r.boss) == nil {
		r.clock.pause(false)
		p.locked = false
	}
	for _, v := range slices.Clone(p.visitors) {
		switch {
		case v.Presence != party.Knocking:
		case !p.mustKnock(v) || deserted && !r.private:
			v.Presence, r.unsaved = party.Here, true
		case deserted && v.twin == nil:
			r.turnAway(v, "Nobody is in that room to let you in.")
		}
	}
}

func (r *Room) turnAway(v *visitor, farewell string) {
	r.dismiss(v, farewell)
	r.depart(v.Member)
}

// caller is the visitor who has waited longest for the room's yes or no.
func (p *people) caller() *visitor {
	return p.find(func(v *visitor) bool { return v.Presence == party.Knocking || v.asking })
}

// keepsDoor reports whether a visitor may answer a caller. The host does, and
// any player if there is no host but the caller.
func (r *Room) keepsDoor(v, caller *visitor) bool {
	if caller == nil || v == caller || v.Presence != party.Here {
		return false
	}
	hostless := !r.private || caller.Member == r.people.host
	return r.boss(v) || hostless && v.Seat != game.NoSeat && !v.asking
}

// questionFor is what a visitor is being asked.
func (r *Room) questionFor(v, caller *visitor) *view.Question {
	switch vote := r.people.kickVote; {
	case vote != nil && vote.Awaits(v.ID):
		return &view.Question{About: vote.Target.ID, Text: fmt.Sprintf("Kick %s? %d/%d", vote.Target.Name, vote.Ayes(), vote.Needed())}
	case !r.keepsDoor(v, caller):
		return nil
	case caller.asking:
		return &view.Question{About: caller.ID, Text: "Let " + caller.twin.Name + " back in?"}
	}
	return &view.Question{About: caller.ID, Text: "Let " + caller.Name + " in?"}
}

func (r *Room) answer(v *visitor, about game.PlayerID, yes bool) {
	p := &r.people
	if vote := p.kickVote; vote != nil && vote.Target.ID == about {
		vote.Cast(v.ID, yes)
		return
	}
	switch caller := p.caller(); {
	case !r.keepsDoor(v, caller) || caller.ID != about:
	case caller.asking && yes:
		caller.twin.LentPIN, r.unsaved = caller.PIN, true
		r.takeOver(caller, caller.twin)
	case caller.asking:
		caller.asking = false
		r.reply(caller, "The room did not give you that seat.")
	case yes:
		caller.Presence, r.unsaved = party.Here, true
	default:
		r.turnAway(caller, "The room did not let you in.")
	}
}
