package sketch

import (
	"math/bits"
	"slices"
)

// mostGuesses is how many lines a bot may say in a turn.
const mostGuesses = 5

// guess is a word that fits the blanks, or nothing. It tries one whose doodle
// the picture resembles, and otherwise takes a chance: the more company it has,
// the more seldom, so that chat stays readable.
func (b *bot) guess(s *scene) string {
	if len(b.said) == mostGuesses || *s.picture == (picture{}) {
		return ""
	}
	var fitting []string
	likeliest, least, outline := "", b.eye+1, s.picture.silhouette()
	for _, list := range vocabulary() {
		for _, word := range list {
			if !fits(word, s.blanks) || slices.Contains(b.said, word) || slices.Contains(s.missed[:], word) {
				continue
			}
			fitting = append(fitting, word)
			if d := sketchbook().doodles[word]; d != nil && outline.unlike(d.outline) < least {
				likeliest, least = word, outline.unlike(d.outline)
			}
		}
	}
	inspired, company := b.rng.IntN(100) < b.wit, s.guessers.Len()
	sure := len(fitting) == 1 || len(fitting) <= b.nerve && company < fewEnough
	hunch := len(fitting) > b.nerve && len(b.said) < 2 && b.rng.IntN(company+1) == 0
	switch {
	case inspired && likeliest != "":
		return likeliest
	case len(fitting) == 0:
	case inspired && sure, hunch:
		return fitting[b.rng.IntN(len(fitting))]
	}
	return ""
}

// fits reports whether one of the game's own words, which are ASCII, could be
// behind the blanks.
func fits(word, blanks string) bool {
	if len(word) != len(blanks) {
		return false
	}
	for i := range len(word) {
		if blanks[i] != word[i] && (blanks[i] != blank || word[i] < 'a') {
			return false
		}
	}
	return true
}

// silhouette is a picture's rough shape, whatever its size, place and colours:
// eight rows of eight bits over its bounds, each set from its first ink to its last.
type silhouette uint64

func (p *picture) silhouette() silhouette {
	left, right, top, bottom := width, 0, height, 0
	for y := range p {
		for x, i := range p[y] {
			if i != paper {
				left, right, top, bottom = min(left, x), max(right, x), min(top, y), max(bottom, y)
			}
		}
	}
	var rows [8]uint8
	for y := top; y <= bottom; y++ {
		for x := left; x <= right; x++ {
			if p[y][x] != paper {
				rows[(y-top)*8/(bottom-top+1)] |= 1 << ((x - left) * 8 / (right - left + 1))
			}
		}
	}
	var s silhouette
	for _, row := range rows {
		if s <<= 8; row != 0 {
			s |= 1<<bits.Len8(row) - 1<<bits.TrailingZeros8(row)
		}
	}
	return s
}

func (s silhouette) unlike(other silhouette) int { return bits.OnesCount64(uint64(s ^ other)) }
