// Package words reads a host's word list, and says when two spellings are the
// same word.
package words

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// The limits of a word list.
const (
	MaxWords = 100_000
	// MaxLength is in characters.
	MaxLength = 40
	// MaxBytes has room for the most words, all of the greatest length, in any script.
	MaxBytes = 16 << 20
)

// lineEnds turns every kind of line end into a newline.
var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n")

// Parse reads words separated by lines, commas, semicolons or tabs, as an editor
// or a spreadsheet saves them. They come back tidy and in order, less those that
// Fold like an earlier one. A line that starts with "# " is a comment.
func Parse(data []byte) ([]string, error) {
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("larger than %d MiB", MaxBytes>>20)
	}
	text, _, err := transform.Bytes(encoding.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, fmt.Errorf("not text: %w", err)
	}
	all, number := list{seen: map[string]bool{}}, 0
	for line := range strings.Lines(lineEnds.Replace(string(text))) {
		if number++; remark(line) {
			continue
		}
		for field := range strings.FieldsFuncSeq(line, separates) {
			if err := all.add(field); err != nil {
				return nil, fmt.Errorf("line %d: %w", number, err)
			}
		}
	}
	if len(all.words) == 0 {
		return nil, errors.New("no words: separate them with lines, commas, semicolons or tabs")
	}
	return all.words, nil
}

// remark reports whether a line is a comment, or Excel's note of its separator.
func remark(line string) bool {
	line = strings.TrimSpace(line)
	after := strings.TrimLeft(line, "#")
	return after != line && (after == "" || after[0] == ' ' || after[0] == '\t') || strings.HasPrefix(line, "sep=")
}

func separates(r rune) bool { return strings.ContainsRune("\n,;\t，；、", r) }

type list struct {
	words []string
	seen  map[string]bool
}

func (l *list) add(field string) error {
	if err := checkText(field); err != nil {
		return err
	}
	word := tidy(field)
	if word == "" {
		return nil
	}
	if length := utf8.RuneCountInString(word); length > MaxLength {
		return fmt.Errorf("%.*q… has %d characters; a word may have %d", MaxLength/2, word, length, MaxLength)
	}
	switch folded := Fold(word); {
	case folded == "":
		return fmt.Errorf("%q has no letter or digit to guess", word)
	case l.seen[folded]:
	case len(l.words) == MaxWords:
		return fmt.Errorf("more than %d words", MaxWords)
	default:
		l.words, l.seen[folded] = append(l.words, word), true
	}
	return nil
}

// checkText refuses what could not be shown safely on other players' screens.
func checkText(field string) error {
	for _, r := range field {
		switch {
		case r == utf8.RuneError:
			return errors.New(`not valid UTF-8: save the list as UTF-8, which spreadsheets call "CSV UTF-8"`)
		case unicode.IsControl(r):
			return fmt.Errorf("holds the control character %U: save the list as plain UTF-8 text", r)
		case r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r):
			return fmt.Errorf("holds the direction-changing character %U: remove it", r)
		}
	}
	return nil
}

// tidy takes off quotes, invisible characters and stray spaces, and composes accents.
func tidy(field string) string {
	field = strings.Map(func(r rune) rune {
		switch r {
		case '"', '“', '”', '„', '«', '»', '\u00ad', '\u200b', '\u2060', '\ufeff':
			return -1
		case '‘', '’':
			return '\''
		}
		return r
	}, field)
	return norm.NFC.String(strings.Trim(strings.Join(strings.Fields(field), " "), "' "))
}
