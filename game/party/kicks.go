package party

import (
	"slices"

	"sshindig/game"
)

// KickVote is a vote to put somebody out.
type KickVote struct {
	Target *Member
	// voters were here when it began. Nobody who comes later has a say.
	voters, ayes, noes []game.PlayerID
	lastID             game.PlayerID
}

// NewKickVote opens a vote among the seated people other than the target. It
// is nil if there are too few of them for one to pass.
func NewKickVote(r *Roster, target *Member) *KickVote {
	v := &KickVote{Target: target, lastID: r.LastID}
	for _, m := range r.Members {
		if m != target && !m.Bot() && m.Presence == Here && m.Seat != game.NoSeat {
			v.voters = append(v.voters, m.ID)
		}
	}
	if len(v.voters) < v.Needed() {
		return nil
	}
	return v
}

// Needed is a majority of the voters, and two at least.
func (v *KickVote) Needed() int { return max(len(v.voters)/2+1, 2) }

// Ayes is how many are in favour so far.
func (v *KickVote) Ayes() int { return len(v.ayes) }

// Awaits reports whether someone has a say and has not used it.
func (v *KickVote) Awaits(id game.PlayerID) bool {
	return slices.Contains(v.voters, id) && !slices.Contains(v.ayes, id) && !slices.Contains(v.noes, id)
}

// Cast records a voter's one answer.
func (v *KickVote) Cast(id game.PlayerID, aye bool) {
	switch {
	case !v.Awaits(id):
	case aye:
		v.ayes = append(v.ayes, id)
	default:
		v.noes = append(v.noes, id)
	}
}

// Disguises reports whether a member may be the target, who left during the
// vote, come back as somebody else.
func (v *KickVote) Disguises(m *Member) bool {
	return v.Target.Presence != Here && m.ID > v.lastID && m.Address == v.Target.Address
}

// Passed reports whether enough are in favour.
func (v *KickVote) Passed() bool { return len(v.ayes) >= v.Needed() }

// Failed reports whether it can no longer pass.
func (v *KickVote) Failed() bool { return len(v.voters)-len(v.noes) < v.Needed() }

// Kicks is who a room has put out.
type Kicks struct {
	Keys      []string `json:"keys,omitempty"`
	Addresses []string `json:"addresses,omitempty"`
}

// Add remembers a member's key, if they have one, and their address.
func (k *Kicks) Add(m *Member) {
	if m.Key != "" && !k.Refuses(m.Key) {
		k.Keys = append(k.Keys, m.Key)
	}
	if m.Address != "" && !k.Doubts(m.Address) {
		k.Addresses = append(k.Addresses, m.Address)
	}
}

// Any reports whether anybody was kicked.
func (k *Kicks) Any() bool { return len(k.Keys)+len(k.Addresses) > 0 }

// Refuses reports whether a key was kicked.
func (k *Kicks) Refuses(key string) bool { return slices.Contains(k.Keys, key) }

// Doubts reports whether newcomers from an address must be let in.
func (k *Kicks) Doubts(address string) bool { return slices.Contains(k.Addresses, address) }
