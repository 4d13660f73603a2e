package e2e

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"sshindig/game/modes/orbs"
)

const quickParty = plainOrbs + "--party-matches 0 --round-seconds 1 --lobby-seconds 0 --countdown-seconds 0 --results-seconds 0 --break-seconds 0"

// record is a player's line of the leaderboard.
type record struct {
	Name                 string
	Wins, Matches, Coins int
}

// party is two key holders in a private room, on a host that keeps being killed.
type party struct {
	*testing.T
	home, code string
	host       host
	nova, rook *person
	// events are those since the last start. Of the matches before, paid were kept.
	events *output
	paid   int
}

func newParty(t *testing.T) *party {
	p := &party{T: t, home: t.TempDir(), code: "new", nova: newPerson(t, "Nova").withOpenSSHKey(), rook: newPerson(t, "Rook").withOpenSSHKey()}
	p.host = startHost(t, p.home, quickParty)
	return p
}

func (p *party) ended() int { return strings.Count(p.events.String(), "matchEnded") }

func (p *party) records() (nova, rook record) {
	p.Helper()
	top := ask[[]record](p.nova, p.host.port, "top")
	slices.SortFunc(top, func(a, b record) int { return strings.Compare(a.Name, b.Name) })
	if len(top) != 2 {
		return nova, rook
	}
	return top[0], top[1]
}

// play has the two join and play, until the condition holds.
func (p *party) play(until func() bool) {
	p.Helper()
	nova := p.nova.join(p.host.port, p.code)
	if p.code == "new" {
		p.code = nova.await(`NAME\+(\w{6})@`)
	}
	p.events = p.nova.follow(p.host, p.code)
	rook := p.rook.join(p.host.port, p.code)
	if s := ask[status](p.nova, p.host.port, "status "+p.code); len(s.Players) != 2 || s.Host != "Nova" {
		p.Fatalf("the seats were not taken back: %+v", s)
	}
	if !eventually(func() bool {
		if !strings.Contains(p.events.String(), "stateChanged") {
			nova.press("\r")
		}
		nova.chase('N')
		rook.chase('R')
		return until()
	}) {
		p.Fatalf("the party stalled:\n%s\n%s", p.events, nova.screen)
	}
}

// crash kills the host, starts another, and checks that its books add up. It
// returns how many of the matches since the last start were kept.
func (p *party) crash() (kept int) {
	p.Helper()
	p.host.kill()
	p.host = startHost(p.T, p.home, quickParty)
	s := ask[status](p.nova, p.host.port, "status "+p.code)
	nova, rook := p.records()
	// A match gives each ten points, but eight to a loser.
	for name, books := range map[string][2]record{"Nova": {nova, rook}, "Rook": {rook, nova}} {
		own, other, seat := books[0], books[1], s.player(name)
		if seat.State != "away" || seat.Points != 10*own.Matches-2*other.Wins || own.Matches != other.Matches || own.Coins != own.Wins*orbs.Mode.Coins("stardock") {
			p.Fatalf("the room is %+v, but the leaderboard has %+v and %+v", s, nova, rook)
		}
	}
	kept, p.paid = nova.Matches-p.paid, nova.Matches
	return kept
}

// The twenty kills are shared among parties that run at once, since most of their time is waiting.
func TestAKilledHostKeepsEveryFinishedMatchAndPaysNoneTwice(t *testing.T) {
	t.Parallel()
	var parties sync.WaitGroup
	defer parties.Wait()
	for i := range 4 {
		parties.Go(func() {
			t.Run(fmt.Sprint("party ", i), func(t *testing.T) {
				p := newParty(t)
				for range 5 {
					var doom time.Time
					var saved int
					p.play(func() bool {
						// A match counts as finished once the leaderboard has it.
						if p.ended() > saved {
							nova, _ := p.records()
							saved = nova.Matches - p.paid
						}
						if saved > 0 && doom.IsZero() {
							doom = time.Now().Add(rand.N(3 * time.Second))
						}
						return saved > 0 && time.Now().After(doom)
					})
					if kept := p.crash(); kept < saved || kept > p.ended()+1 {
						t.Fatalf("%d matches were kept, of %d saved:\n%s", kept, saved, p.events)
					}
				}
			})
		})
	}
}
