package party

import (
	"math/rand/v2"
	"slices"
	"strings"
)

var (
	botNames = strings.Fields("Sprocket Widget Gizmo Bolt Cog Dynamo Relay Pixel Fuse Tinker Modem Nibble Kernel Zap Junction Volt")

	adjectives = strings.Fields("Brave Cosy Dizzy Fuzzy Giddy Happy Jolly Lucky Merry Nimble Plucky Quick Rosy Sunny Witty Zesty")
	creatures  = strings.Fields("Badger Crane Dingo Ferret Gecko Heron Koala Lemur Moose Newt Otter Panda Quail Robin Tapir Walrus")

	// Logins that name an account, not a person.
	accounts = strings.Fields("root admin administrator user guest ubuntu debian pi ec2-user core vagrant nobody anonymous mobile")
)

// BotName is a name that none of the roster has.
func (r *Roster) BotName(rng *rand.Rand) string {
	for _, i := range rng.Perm(len(botNames)) {
		if r.Find(func(m *Member) bool { return m.Name == botNames[i] }) == nil {
			return botNames[i]
		}
	}
	return botNames[0]
}

// Nameless reports whether a login says nothing of who is behind it.
func Nameless(login string) bool {
	return login == "" || slices.Contains(accounts, strings.ToLower(login))
}

// MadeUpName is a name for someone who came without one.
func MadeUpName(rng *rand.Rand) string {
	return adjectives[rng.IntN(len(adjectives))] + creatures[rng.IntN(len(creatures))]
}
