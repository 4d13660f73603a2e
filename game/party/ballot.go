package party

import (
	"math/rand/v2"
	"slices"

	"sshindig/game"
	"sshindig/game/match"
)

// BallotSize is the most entries on a ballot.
const BallotSize = 3

// Entry is something that can be played.
type Entry struct {
	Game   *game.Mode
	Map    game.Map
	Format game.Format
}

// Plan is the entry as a match under a host's settings.
func (e Entry) Plan(s *Settings, seed uint64) match.Plan {
	return match.Plan{Game: e.Game, Map: e.Map, Rules: game.Rules{Format: e.Format}.Or(s.Rules), Seed: seed, Words: s.Words}
}

// Entries lists everything that the settings allow and a head count can play.
func (s *Settings) Entries(games []*game.Mode, heads int) []Entry {
	var entries []Entry
	for _, mode := range games {
		for _, place := range mode.Maps {
			for _, format := range mode.Formats {
				if heads >= mode.MinPlayers && allows(s.Game, mode.ID) && allows(s.Map, place.ID) && allows(s.Rules.Format, format) {
					entries = append(entries, Entry{mode, place, format})
				}
			}
		}
	}
	return entries
}

func allows[T ~string](chosen, candidate T) bool { return chosen == "" || chosen == candidate }

// Fresh leaves out the games played lately, most recent first, for as long as
// a full ballot remains.
func Fresh(entries []Entry, played []string) []Entry {
	for _, id := range slices.Backward(played) {
		if rest := slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return e.Game.ID == id }); len(rest) >= BallotSize {
			entries = rest
		}
	}
	return entries
}

// Ballot is a vote on what to play next. The zero Ballot is closed.
type Ballot struct {
	Entries []Entry
	// Voters are the seats behind each entry.
	Voters [BallotSize]game.Seats
}

// NewBallot draws its entries evenly, without replacement.
func NewBallot(pool []Entry, rng *rand.Rand) Ballot {
	var b Ballot
	for _, i := range rng.Perm(len(pool))[:min(len(pool), BallotSize)] {
		b.Entries = append(b.Entries, pool[i])
	}
	return b
}

// Open reports whether there is a choice to vote on.
func (b *Ballot) Open() bool { return len(b.Entries) > 1 }

// Vote casts or changes a seat's vote. Any other than for an entry changes nothing.
func (b *Ballot) Vote(seat game.Seat, entry int) {
	if b.Open() && seat != game.NoSeat && entry >= 0 && entry < len(b.Entries) {
		b.Withdraw(seat)
		b.Voters[entry] = b.Voters[entry].With(seat)
	}
}

// Withdraw takes back a seat's vote.
func (b *Ballot) Withdraw(seat game.Seat) {
	for i := range b.Voters {
		b.Voters[i] = b.Voters[i].Without(seat)
	}
}

// Leader is the entry with most votes, the leftmost of equals.
func (b *Ballot) Leader() Entry {
	best := 0
	for i := range b.Entries {
		if b.Voters[i].Len() > b.Voters[best].Len() {
			best = i
		}
	}
	return b.Entries[best]
}
