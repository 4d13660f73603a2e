package party

import (
	"fmt"
	"strings"
)

// Awards picks a feat of their own for each tally, in the tallies' order. Those
// who did a thing most have first call on it, and no title is given twice while
// its second holder has done anything else.
func (p *Points) Awards() []Feat {
	most := map[string]int{}
	for _, t := range p.Tallies {
		for _, f := range t.Feats {
			most[f.Award] = max(most[f.Award], f.Count)
		}
	}
	awards, given := make([]Feat, len(p.Tallies)), map[string]int{}
	for range p.Tallies {
		best, holder, merit := Feat{}, -1, 0
		for i, t := range p.Tallies {
			for _, f := range t.Feats {
				if m := f.merit(most[f.Award], given[f.Award]); awards[i].Count == 0 && (holder < 0 || m > merit) {
					best, holder, merit = f, i, m
				}
			}
		}
		if holder < 0 {
			break
		}
		awards[holder] = best
		given[best.Award]++
	}
	return awards
}

// merit is how well a feat would serve as an award.
func (f Feat) merit(most, timesGiven int) int {
	merit := 100*f.Count/most - 200*timesGiven
	switch {
	case f.Award == standing.Award:
		merit -= 150 // everybody has done this
	case f.Award == winning.Award && f.Count == most:
		merit++
	case f.Award == winning.Award:
		merit -= 400 // only those with most wins are champions, if it can be helped
	}
	return merit
}

// Reason says what earned the award, such as "landed 14 dashes".
func (f Feat) Reason() string {
	if before, after, ok := strings.Cut(f.Did, "%d "); ok && f.Count == 1 {
		if after == "times" {
			return before + "once"
		}
		return before + "1 " + singular(after)
	}
	return fmt.Sprintf(f.Did, f.Count)
}

// singular drops the ending from the first plural in a phrase.
func singular(phrase string) string {
	words := strings.Fields(phrase)
	for i, word := range words {
		if !strings.HasSuffix(word, "s") || strings.HasSuffix(word, "ss") {
			continue
		}
		words[i] = strings.TrimSuffix(word, "s")
		for _, ending := range []string{"ches", "shes", "sses", "xes"} {
			if strings.HasSuffix(word, ending) {
				words[i] = strings.TrimSuffix(word, "es")
			}
		}
		break
	}
	return strings.Join(words, " ")
}
