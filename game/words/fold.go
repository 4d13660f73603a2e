package words

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// respelled are the letters that people type as others, but which Unicode does
// not take apart into a base and an accent.
var respelled = map[rune]string{
	'ß': "ss", 'æ': "ae", 'œ': "oe", 'ø': "o", 'ł': "l", 'đ': "d", 'ð': "d", 'ħ': "h", 'þ': "th", 'ı': "i", 'ς': "σ",
}

// Fold is what is left of a text when case, accents, spacing and punctuation
// do not matter. A guess is right if it folds like the word.
func Fold(text string) string {
	var folded strings.Builder
	folded.Grow(len(text))
	for _, r := range norm.NFKD.String(text) {
		switch r = unicode.ToLower(r); {
		case r > unicode.MaxASCII && respelled[r] != "":
			folded.WriteString(respelled[r])
		case unicode.IsLetter(r), unicode.IsDigit(r), spells(r):
			folded.WriteRune(r)
		}
	}
	return folded.String()
}

// spells tells a mark that belongs to one script, such as a Hindi vowel, from
// an accent, which takes the script of whatever it sits on.
func spells(r rune) bool { return unicode.IsMark(r) && !unicode.Is(unicode.Inherited, r) }
