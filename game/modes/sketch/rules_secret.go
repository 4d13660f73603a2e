package sketch

import (
	"math/rand/v2"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"sshindig/game/words"
)

// blank stands for a letter that is not yet known.
const blank = '_'

// secret is the word being guessed.
type secret struct {
	word string
	// stages are its blanks with no hint, with one, and so on up to half its letters.
	stages []string
}

// newSecret plans a word's hints. Their places depend on its shape alone.
func newSecret(word string, rng *rand.Rand) secret {
	var letters, shape []rune
	var places []int
	for _, r := range word {
		switch {
		case unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark):
			letters, places, shape = append(letters, r), append(places, len(shape)), append(shape, blank)
		case r == ' ' || r == blank:
			shape = append(shape, ' ')
		case unicode.IsPunct(r): // but not a symbol, which could be a picture of the word
			shape = append(shape, r)
		}
	}
	s := secret{word: word, stages: []string{string(shape)}}
	for _, i := range rng.Perm(len(letters))[:len(letters)/2] {
		shape[places[i]] = letters[i]
		s.stages = append(s.stages, string(shape))
	}
	return s
}

// blanksAt spreads the hints evenly over all but the first fifth of the time.
func (s secret) blanksAt(elapsed, length time.Duration) string {
	opening := length / 5
	due := int(max(elapsed-opening, 0) * time.Duration(len(s.stages)) / (length - opening))
	return s.stages[min(due, len(s.stages)-1)]
}

// verdict is how a line of chat stands to a word.
type verdict uint8

const (
	wrong verdict = iota
	// near is whatever would give the word away without being it.
	near
	right
)

// Words of these lengths, and longer, are unlikely to be in a line by chance:
// inside another word, with one slip, and with two.
const (
	shortWord    = 4
	middlingWord = 5
	longWord     = 8
)

func compare(text, word string) verdict {
	said, meant := words.Fold(text), words.Fold(word)
	if said == meant {
		return right
	}
	length, root, saidParts := utf8.RuneCountInString(meant), stem(meant), parts(text)
	// Three letters say little ("what" is no hat), but one Chinese character may say all.
	telling := length >= shortWord || length < len(meant)
	switch {
	case telling && strings.Contains(said, meant), misspelt(said, meant),
		len(said) > 2 && hasRun(parts(word), func(run string) bool { return run == said }),
		hasRun(saidParts, func(run string) bool { return stem(run) == root }),
		length >= middlingWord && slices.ContainsFunc(saidParts, func(part string) bool { return misspelt(part, meant) }):
		return near
	}
	return wrong
}

// hasRun reports whether any parts that follow each other, joined, pass a test.
func hasRun(parts []string, passes func(string) bool) bool {
	for first := range parts {
		run := ""
		for _, part := range parts[first:] {
			if run += part; len(run) > 2*words.MaxLength {
				break
			}
			if passes(run) {
				return true
			}
		}
	}
	return false
}

// stem takes off an English ending, so that knife meets knives, and dance dancing.
func stem(word string) string {
	for _, ending := range []string{"ing", "ies", "ves", "es", "ed", "fe", "s", "e", "y", "f"} {
		if root, ok := strings.CutSuffix(word, ending); ok && len(root) >= 3 {
			return root
		}
	}
	return word
}

// parts are the folded words of a phrase.
func parts(phrase string) []string {
	list := strings.FieldsFunc(phrase, func(r rune) bool { return unicode.IsSpace(r) || r == '-' })
	for i, part := range list {
		list[i] = words.Fold(part)
	}
	return list
}

// misspelt allows one slip or a swapped pair of letters, and two slips in a long word.
func misspelt(said, meant string) bool {
	a, b := []rune(said), []rune(meant)
	if len(b) < 3 || max(len(a)-len(b), len(b)-len(a)) > 2 {
		return false
	}
	switch levenshtein.ComputeDistance(said, meant) {
	case 1:
		return true
	case 2:
		slices.Sort(a)
		slices.Sort(b)
		return len(b) >= longWord || slices.Equal(a, b)
	}
	return false
}
