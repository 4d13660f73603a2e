// Balance plays hundreds of bot matches of every game, and prints the tables
// in docs/games.md.
package main

import (
	"flag"
	"fmt"
	"log"
	"slices"
	"strings"

	"sshindig/game"
	"sshindig/game/modes"
	"sshindig/game/sim"
)

var matches = flag.Int("matches", 360, "matches for each figure")

var headCounts = []int{2, 8, 16}

func main() {
	flag.Parse()
	row("Game", "Wins by seat, of 2", "of 8", "Hard above Easy", "Idle below Easy", "Ended by goal, 2 / 8 / 16", "Team won, 2 / 8 / 16", "Seconds, 2 / 8 / 16")
	row(slices.Repeat([]string{"---"}, 8)...)
	for _, mode := range modes.All {
		var teams []sim.Survey
		for _, players := range headCounts {
			teams = append(teams, poll(mode, sim.Team(game.Normal, players)...))
		}
		byGoal, teamWon := across(teams, func(s sim.Survey) string { return share(s.ByGoal) }), ""
		if mode.Formats[0] == game.Waves {
			byGoal, teamWon = "", across(teams, func(s sim.Survey) string { return share(s.Victories) })
		}
		row("`"+mode.ID+"`", spread(teams[0].Wins), spread(teams[1].Wins),
			ahead(mode, game.Hard, game.Easy), ahead(mode, game.Easy, game.Human), byGoal, teamWon,
			across(teams, func(s sim.Survey) string { return fmt.Sprintf("%.0f", s.Length.Seconds()) }))
	}
}

func poll(mode *game.Mode, skills ...game.Skill) sim.Survey {
	survey, err := sim.Poll(mode, *matches, skills...)
	if err != nil {
		log.Fatalf("%s: %v", mode.ID, err)
	}
	return survey
}

// ahead is how often one player places above another. Two who take turns score
// only together, so they are given company.
func ahead(mode *game.Mode, first, last game.Skill) string {
	if mode.Formats[0] == game.TurnBased {
		return share(poll(mode, first, game.Normal, game.Normal, last).Ahead)
	}
	return share(poll(mode, first, last).Ahead)
}

func row(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

func share(count int) string { return fmt.Sprintf("%.0f%%", 100*float64(count)/float64(*matches)) }

func spread(wins []int) string { return fmt.Sprintf("%d to %d", slices.Min(wins), slices.Max(wins)) }

func across(surveys []sim.Survey, cell func(sim.Survey) string) string {
	var cells []string
	for _, survey := range surveys {
		cells = append(cells, cell(survey))
	}
	return strings.Join(cells, " / ")
}
