package horde

// Scale is a number that depends on the head count: its values for 1, 2, 4, 8
// and 16 players.
type Scale [5]int

// For reads the scale, along a straight line between the nearest two values.
func (s Scale) For(players int) int {
	for i := range len(s) - 1 {
		if from := 1 << i; players < 2*from {
			return s[i] + (s[i+1]-s[i])*max(players-from, 0)/from
		}
	}
	return s[len(s)-1]
}

// Harder is a number as it stands in a wave: a fifth more for each after the first.
func Harder(n, wave int) int { return n * (4 + wave) / 5 }
