// Package catalog lists everything a host can choose, with its tags and its
// other spellings.
package catalog

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"sshindig/game"
	"sshindig/game/modes"
)

// Kind is a family of entries.
type Kind string

// The kinds.
const (
	Format    Kind = "format"
	Countdown Kind = "countdown"
	Results   Kind = "results"
	HUD       Kind = "hudLayout"
	Hill      Kind = "hillLook"
	Look      Kind = "look"
	Game      Kind = "game"
	Map       Kind = "map"
)

// Kinds lists every kind, in the catalog's order.
var Kinds = []Kind{Format, Countdown, Results, HUD, Hill, Look, Game, Map}

// Field is the setting that chooses among the kind.
func (k Kind) Field() string {
	switch k {
	case Countdown:
		return "countdownStyle"
	case Results:
		return "resultsScreen"
	default:
		return string(k)
	}
}

// Flag is Field as the command line spells it.
func (k Kind) Flag() string {
	flag := "--"
	for _, r := range k.Field() {
		if unicode.IsUpper(r) {
			flag += "-"
		}
		flag += string(unicode.ToLower(r))
	}
	return flag
}

// Entry is one choice. Tags and Aliases are never nil.
type Entry struct {
	Kind        Kind     `json:"kind"`
	ID          string   `json:"id"`
	Name        string   `json:"name"`
	Description string   `json:"description"`
	Tags        []string `json:"tags"`
	// Aliases are other spellings of ID.
	Aliases []string `json:"aliases"`
	Field   string   `json:"field"`
	// Formats and Maps are set for a game, the usual first.
	Formats []game.Format `json:"formats,omitempty"`
	Maps    []string      `json:"maps,omitempty"`
}

// All returns every entry, kind by kind.
func All() []Entry {
	var all []Entry
	for _, kind := range Kinds {
		all = append(all, Of(kind)...)
	}
	return all
}

// Of returns the entries of one kind.
func Of(kind Kind) []Entry {
	var entries []Entry
	add := func(id, name, description string, tags, aliases []string) *Entry {
		entries = append(entries, Entry{
			Kind: kind, ID: id, Name: name, Description: description, Field: kind.Field(),
			Tags: tags, Aliases: append([]string{}, aliases...),
		})
		return &entries[len(entries)-1]
	}
	switch kind {
	case Game:
		for _, mode := range modes.All {
			entry := add(mode.ID, mode.Name, mode.About, mode.Tags, nil)
			entry.Formats = slices.Clone(mode.Formats)
			for _, place := range mode.Maps {
				entry.Maps = append(entry.Maps, place.ID)
			}
		}
	case Map:
		for _, mode := range modes.All {
			for _, place := range mode.Maps {
				add(place.ID, place.Name, place.About, mode.Tags, nil)
			}
		}
	default:
		for _, s := range styles[kind] {
			add(s.id, s.name, s.description, strings.Fields(s.tags), strings.Fields(s.aliases))
		}
	}
	return entries
}

// Resolve returns the id that a spelling stands for, in any letter case.
func Resolve(kind Kind, id string) (string, error) {
	var ids []string
	for _, entry := range Of(kind) {
		if _, ok := find(append(entry.Aliases, entry.ID), id); ok {
			return entry.ID, nil
		}
		ids = append(ids, entry.ID)
	}
	return "", unknown(string(kind), id, ids)
}

// Pick returns the allowed value that a spelling stands for, in any letter
// case. Its error calls the value a "what", and lists those allowed.
func Pick[T ~string](what, spelling string, allowed []T) (T, error) {
	if value, ok := find(allowed, spelling); ok {
		return value, nil
	}
	return "", unknown(what, spelling, allowed)
}

func find[T ~string](values []T, spelling string) (T, bool) {
	for _, value := range values {
		if strings.EqualFold(string(value), spelling) {
			return value, true
		}
	}
	return "", false
}

func unknown[T ~string](what, spelling string, allowed []T) error {
	return fmt.Errorf("unknown %s %q: want one of %s", what, spelling, Join(allowed))
}

// Join writes ids as a list with commas.
func Join[T ~string](ids []T) string {
	words := make([]string, len(ids))
	for i, id := range ids {
		words[i] = string(id)
	}
	return strings.Join(words, ", ")
}
