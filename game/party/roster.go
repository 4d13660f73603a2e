package party

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"sshindig/game"
	"sshindig/game/text"
)

// Presence is whether a member is in the room.
type Presence uint8

// The presences.
const (
	Here     Presence = iota
	Knocking          // waiting to be let in, and shown nothing
	Away              // link lost, seat held
	Gone              // no seat, but their party points wait for them
)

// Member is someone a room knows.
type Member struct {
	game.Player
	// Login is the name they came in under, which Name may differ from.
	Login string `json:"login,omitempty"`
	// Key is their proven key's fingerprint; a guest has a PIN instead.
	Key string `json:"key,omitempty"`
	PIN string `json:"pin,omitempty"`
	// LentPIN is that of someone whom the room gave the seat on their word alone.
	// They never see the owner's PIN, and it cancels theirs.
	LentPIN string `json:"lentPin,omitempty"`
	Tries   int    `json:"tries,omitempty"` // wrong guesses at either
	Address string `json:"address,omitempty"`

	Presence Presence `json:"-"`
}

// PINTries is how many wrong guesses a PIN stands before it stops working.
const PINTries = 5

// Unlock returns the member whose PIN was guessed. A wrong guess counts against all of them.
func Unlock(members []*Member, guess string) *Member {
	for _, m := range members {
		switch {
		case guess == "" || m.Tries >= PINTries:
		case guess == m.PIN:
			m.LentPIN = ""
			return m
		case guess == m.LentPIN:
			return m
		}
	}
	for _, m := range members {
		m.Tries++
	}
	return nil
}

// Roster is a room's members, in the order they first came.
type Roster struct {
	Members []*Member     `json:"members"`
	LastID  game.PlayerID `json:"lastId"`
}

// Add enrols someone, with no seat yet and a name that nobody else has.
func (r *Roster) Add(m Member) *Member {
	r.LastID++
	m.ID, m.Seat = r.LastID, game.NoSeat
	r.Rename(&m, m.Name)
	r.Members = append(r.Members, &m)
	return &m
}

// Remove forgets a member.
func (r *Roster) Remove(m *Member) {
	r.Members = slices.DeleteFunc(r.Members, func(other *Member) bool { return other == m })
}

// Find returns the first member for whom a condition holds, or nil.
func (r *Roster) Find(holds func(*Member) bool) *Member {
	if i := slices.IndexFunc(r.Members, holds); i >= 0 {
		return r.Members[i]
	}
	return nil
}

// ByID returns the member with an id, or nil.
func (r *Roster) ByID(id game.PlayerID) *Member {
	return r.Find(func(m *Member) bool { return m.ID == id })
}

// People counts the people, not bots, who have one of the presences.
func (r *Roster) People(presences ...Presence) int {
	count := 0
	for _, m := range r.Members {
		if !m.Bot() && slices.Contains(presences, m.Presence) {
			count++
		}
	}
	return count
}

// Rename gives a member a name, with a number after it if it is taken, and a
// letter from that name if one is free.
func (r *Roster) Rename(m *Member, name string) {
	taken := make(map[string]bool, len(r.Members))
	for _, other := range r.Members {
		if other != m {
			taken[strings.ToLower(other.Name)] = true
		}
	}
	m.Name = name
	for n := 2; taken[strings.ToLower(m.Name)]; n++ {
		m.Name = text.WithSuffix(name, strconv.Itoa(n))
	}
	m.Letter = r.letterFor(m, nil)
}

// Seat puts a member in a seat, under a letter that no other seat has. Those
// who left may still be on a board under theirs.
func (r *Roster) Seat(m *Member, seat game.Seat, onBoard []rune) {
	m.Seat, m.Letter = seat, r.letterFor(m, onBoard)
}

func (r *Roster) letterFor(m *Member, taken []rune) rune {
	for _, other := range r.Members {
		if other != m && other.Seat != game.NoSeat {
			taken = append(taken, other.Letter)
		}
	}
	for _, letter := range norm.NFD.String(m.Name) + "ABCDEFGHIJKLMNOPQRSTUVWXYZ" {
		if letter = unicode.ToUpper(letter); letter >= 'A' && letter <= 'Z' && !slices.Contains(taken, letter) {
			return letter
		}
	}
	return '?'
}
