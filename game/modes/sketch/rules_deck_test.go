package sketch

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"sshindig/game"
	"sshindig/game/words"
)

func ownWords() []string {
	lists := vocabulary()
	return slices.Concat(lists[:]...)
}

func TestTheGameHasSixHundredDistinctPlainWords(t *testing.T) {
	seen, plain := map[string]bool{}, regexp.MustCompile(`^[a-z]+([ -][a-z]+)*$`)
	for _, word := range ownWords() {
		if seen[words.Fold(word)] || !plain.MatchString(word) {
			t.Errorf("%q is repeated, or more than bots can spell", word)
		}
		seen[words.Fold(word)] = true
	}
	if len(seen) < 600 {
		t.Errorf("only %d words", len(seen))
	}
}

func offered(hosted game.Words, bot bool, turns int) (all []string) {
	d := newDeck(hosted, rand.New(rand.NewPCG(1, 2)))
	for range turns {
		for _, o := range d.offer(bot) {
			all = append(all, o.word)
		}
	}
	return all
}

func TestNoWordIsOfferedTwiceInAFullMatch(t *testing.T) {
	for _, bot := range []bool{false, true} {
		all := offered(game.Words{}, bot, game.MaxSeats)
		if slices.Sort(all); len(slices.Compact(all)) != choices*game.MaxSeats {
			t.Errorf("offered %q", all)
		}
	}
}

func TestTheHostsWords(t *testing.T) {
	one := []string{"zeppelin"}
	if got := offered(game.Words{List: one, Only: true}, false, 2); !slices.Equal(got, []string{"zeppelin", "zeppelin"}) {
		t.Errorf("in place of the game's: %q", got)
	}
	if got := offered(game.Words{List: one}, false, 3); got[0] != "zeppelin" || slices.Contains(got[1:], "zeppelin") || len(got) != 9 {
		t.Errorf("added to the game's: %q", got)
	}
	for _, word := range offered(game.Words{List: one, Only: true}, true, 30) {
		if sketchbook().doodles[word] == nil {
			t.Errorf("a bot cannot draw %q", word)
		}
	}
}

func BenchmarkDeckOf100000(b *testing.B) {
	list := make([]string, words.MaxWords)
	for i := range list {
		list[i] = strconv.Itoa(i)
	}
	for b.Loop() {
		offered(game.Words{List: list, Only: true}, false, game.MaxSeats)
	}
}
