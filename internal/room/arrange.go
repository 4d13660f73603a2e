package room

import (
	"slices"
	"time"

	"sshindig/game"
	"sshindig/game/match"
	"sshindig/game/party"
)

// practiceTable is how many play, bots included, when someone starts alone.
const practiceTable = 4

// arrange restores, after any change, everything that follows from who is in
// the room: who is host, who has a seat, how many bots there are, and who plays.
func (r *Room) arrange(now time.Time) {
	r.doChores(now)
	r.tendDoor()
	r.noteEmpty(now)
	r.chooseHost()
	r.showOwedFinale()
	for range 2 { // a phase that the first pass begins may free seats
		r.giveSeats()
		r.fitBots()
		r.tellMatch()
		r.keepBallot()
		r.match.Advance(r.clock.at(now))
	}
}

// doChores deals with what has run out, and notes when the next thing will.
func (r *Room) doChores(now time.Time) {
	p := &r.people
	p.nextChore = now.Add(24 * time.Hour)
	for m, h := range p.held {
		if now.Before(h.until) {
			p.nextChore = earlier(p.nextChore, h.until)
		} else {
			r.depart(m)
		}
	}
	r.judgeKickVote(now)
	p.reviewClaims(now)
	if r.dir.Store.Trouble() != nil || now.Sub(r.night.paidAt) < troubleWatched {
		p.nextChore = earlier(p.nextChore, now.Add(time.Second))
	}
}

// troubleWatched is how long after a match the room watches for a failed save.
const troubleWatched = 10 * time.Second

// noteEmpty keeps track of how long nobody has been in the room, or expected back.
func (r *Room) noteEmpty(now time.Time) {
	switch p := &r.people; {
	case len(p.visitors) > 0 || len(p.held) > 0:
		p.emptySince = time.Time{}
	case p.emptySince.IsZero():
		p.emptySince = now
		fallthrough
	default:
		r.standEmpty(now)
	}
}

// standEmpty keeps an empty room for as long as somebody may want it again.
func (r *Room) standEmpty(now time.Time) {
	p := &r.people
	p.practice = false
	expiry := p.emptySince.Add(EmptyKept)
	if !r.private && !r.main {
		expiry = p.emptySince.Add(overflowKept)
	}
	expired := !now.Before(expiry)
	if !r.private || expired {
		r.newParty()
	}
	switch {
	case expired && !r.main:
		r.closed, r.unsaved = true, false
		r.dir.remove(r)
	case expired:
		p.kicks, r.unsaved = party.Kicks{}, r.unsaved || p.kicks.Any()
	default:
		p.nextChore = earlier(p.nextChore, expiry)
	}
}

// chooseHost gives a private room to whoever has been in it longest, if its
// host is not there.
func (r *Room) chooseHost() {
	p := &r.people
	if back := p.rightfulHost; back != nil && back.Presence == party.Here {
		p.host, p.rightfulHost = back, nil
	}
	if !r.private || p.host != nil && p.host.Presence == party.Here {
		return
	}
	if next := p.find(func(v *visitor) bool { return v.Presence == party.Here }); next != nil {
		r.clock.pause(false)
		r.makeHost(next.Member)
	}
}

func (r *Room) makeHost(m *party.Member) {
	if r.people.host != nil {
		r.announce(m.Name + " is now the host.")
	}
	r.people.host, r.unsaved = m, true
}

// giveSeats seats those who have waited longest for one. Between matches a
// bot gives up its own.
func (r *Room) giveSeats() {
	for _, v := range r.people.visitors {
		if v.Seat != game.NoSeat || v.Presence != party.Here {
			continue
		}
		if bots := r.botMembers(); r.vacancy() == game.NoSeat && len(bots) > 0 && r.betweenMatches() {
			r.depart(bots[len(bots)-1])
		}
		if !r.seat(v.Member) {
			return
		}
	}
}

func (r *Room) betweenMatches() bool { return r.match.Over() && r.match.Phase() != match.Results }

// vacancy is a seat that may be taken, or NoSeat.
func (r *Room) vacancy() game.Seat {
	vacant := r.match.In(game.Vacant)
	if game.MaxSeats-vacant.Len()-r.match.In(game.Left).Len() < r.settings.MaxPlayers {
		for seat := range vacant.All() {
			return seat
		}
	}
	return game.NoSeat
}

func (r *Room) seat(m *party.Member) bool {
	seat := r.vacancy()
	if seat == game.NoSeat {
		return false
	}
	var letters []rune
	for left := range r.match.In(game.Left).All() {
		letters = append(letters, r.match.Player(left).Letter)
	}
	r.people.roster.Seat(m, seat, letters)
	r.match.Join(m.Player)
	r.changed(m)
	return true
}

func (r *Room) botMembers() []*party.Member {
	return slices.DeleteFunc(slices.Clone(r.people.roster.Members), func(m *party.Member) bool { return !m.Bot() })
}

// fitBots adds or removes bots between matches, and all of them when the last
// person has gone.
func (r *Room) fitBots() {
	p := &r.people
	want, humans := r.settings.Bots, p.expected()
	switch {
	case humans == 0:
		want = 0
	case !r.betweenMatches():
		return
	case len(p.visitors) == 0:
		return // they wait, with their points, for those who dropped
	case p.practice && r.readyPeople() < max(r.match.MinPlayers, 2):
		want = max(want, max(practiceTable, r.match.MinPlayers)-r.readyPeople())
	default:
		p.practice = false
	}
	bots := r.botMembers()
	for _, bot := range bots[min(want, len(bots)):] {
		r.depart(bot)
	}
	for i := range want {
		skill := r.settings.SkillOfBot(i)
		switch {
		case i < len(bots) && bots[i].Skill != skill:
			bots[i].Skill = skill
			r.changed(bots[i])
		case i >= len(bots) && r.vacancy() != game.NoSeat:
			r.seat(p.roster.Add(party.Member{Player: game.Player{Name: p.roster.BotName(r.rng), Skill: skill}}))
		}
	}
}

// readyPeople counts the people who are here and want to play.
func (r *Room) readyPeople() int {
	count := 0
	for _, v := range r.people.visitors {
		if v.Seat != game.NoSeat && v.willing() {
			count++
		}
	}
	return count
}

// tellMatch brings the match up to date with the settings and the people.
func (r *Room) tellMatch() {
	m, p := r.match, &r.people
	m.Config = r.settings.Config
	m.AutoStart = m.AutoStart && !r.private || r.night.rematch
	if len(r.settings.Entries(r.dir.Games, m.MinPlayers)) == 0 {
		m.MinPlayers = 2 // none of the games can be played alone
	}
	for _, v := range p.visitors {
		lag, _ := v.client.link()
		m.SetLag(v.Seat, lag)
		m.SitOut(v.Seat, !v.willing())
	}
	// A party under way goes on covering for those who dropped, but does not
	// begin for them, nor go on for them alone.
	starting := m.Phase() == match.Waiting || m.Phase() == match.Lobby
	var away game.Seats
	for member, h := range p.held {
		away = away.With(member.Seat)
		m.SetLag(member.Seat, 0)
		m.SitOut(member.Seat, !h.covered || starting || m.Over() && r.readyPeople() == 0)
	}
	m.SetAway(away)
}
