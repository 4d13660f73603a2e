package view

import (
	"fmt"
	"strconv"
	"time"

	"sshindig/game"
	"sshindig/game/match"
)

// Summary is a format with its numbers, such as "Timed round · 30s".
func Summary(rules game.Rules) string {
	switch rules.Format {
	case game.Timed:
		return fmt.Sprintf("Timed round · %ds", rules.RoundTime/time.Second)
	case game.FirstToScore:
		return fmt.Sprintf("First to %d", rules.Target)
	case game.BestOf:
		return fmt.Sprintf("Best of %d", rules.Rounds)
	case game.LastStanding:
		return "Last one standing"
	case game.KingOfTheHill:
		return fmt.Sprintf("Hold the hill · %ds", rules.Target)
	case game.Race:
		return "First to the line"
	case game.Waves:
		if rules.Waves == 1 {
			return "Win together"
		}
		return fmt.Sprintf("Survive %d waves", rules.Waves)
	case game.TurnBased:
		return Count(rules.Turns, "turn") + " each"
	}
	return ""
}

// Count is a number with its noun: "1 turn", "3 turns".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// unit is what a format's values count.
func unit(format game.Format) string {
	switch format {
	case game.KingOfTheHill:
		return "SEC"
	case game.LastStanding:
		return "KOs"
	case game.Race:
		return "TIME"
	default:
		return "PTS"
	}
}

// target is the score that ends a round, or 0 if none does.
func target(rules game.Rules) int {
	switch rules.Format {
	case game.FirstToScore, game.BestOf, game.KingOfTheHill:
		return rules.Target
	default:
		return 0
	}
}

// rows words a board. Once a round is over, its values are given in full.
func rows(standings []match.Standing, rules game.Rules, over bool, away game.Seats) []Row {
	board := make([]Row, len(standings))
	for i := range standings {
		s, leader := &standings[i], &standings[0]
		board[i] = Row{
			Player: s.Player, Place: s.Place, Score: s.Score, State: s.State, Wins: s.Wins, OnHill: s.OnHill,
			Value: value(s, rules.Format, over), Gap: gap(s, leader, rules.Format), Detail: detail(s, rules.Format),
			Progress: progress(s, leader, rules),
		}
		if away.Has(s.Seat) && s.State == game.Playing {
			board[i].State, board[i].Detail = game.Away, "away"
		}
	}
	return board
}

func value(s *match.Standing, format game.Format, over bool) string {
	switch {
	case format == game.Race && s.Finished:
		return seconds(s.Time, 2)
	case format == game.Race && (over || s.State == game.Left):
		return "DNF"
	case format == game.Race:
		return strconv.Itoa(s.Distance/(game.Course/100)) + "%"
	case format == game.KingOfTheHill && over:
		return seconds(s.Held.Duration().Truncate(100*time.Millisecond), 1)
	}
	return strconv.Itoa(s.Score)
}

func seconds(d time.Duration, places int) string {
	return strconv.FormatFloat(d.Seconds(), 'f', places, 64)
}

// pointGaps spares the commonest gaps from being worded at every score.
var pointGaps = func() (gaps [100]string) {
	for behind := 1; behind < len(gaps); behind++ {
		gaps[behind] = "-" + Count(behind, "pt")
	}
	return gaps
}()

func gap(s, leader *match.Standing, format game.Format) string {
	behind := leader.Score - s.Score
	switch {
	case s.Place == 1 || s.State == game.Left || format == game.LastStanding:
		return ""
	case format == game.Race && s.Finished:
		return "+" + seconds(s.Time-leader.Time, 2)
	case format == game.Race || behind <= 0:
		return ""
	case format == game.KingOfTheHill:
		return "-" + strconv.Itoa(behind) + " sec"
	case behind < len(pointGaps):
		return pointGaps[behind]
	}
	return "-" + Count(behind, "pt")
}

func detail(s *match.Standing, format game.Format) string {
	switch {
	case s.State == game.Left:
		return "left"
	case format == game.BestOf:
		return Count(s.Wins, "round") + " won"
	case s.State == game.Out:
		return "out at " + ClockText(int(s.OutAt/game.Second))
	case format == game.LastStanding:
		return "standing"
	case s.Finished:
		return "finished"
	}
	return ""
}

func progress(s, leader *match.Standing, rules game.Rules) float64 {
	done, goal := s.Score, max(leader.Score, 1)
	switch {
	case s.Finished:
		return 1
	case rules.Format == game.Race:
		done, goal = s.Distance, game.Course
	case rules.Format == game.KingOfTheHill:
		done, goal = int(s.Held), rules.Target*int(game.Second)
	case target(rules) > 0:
		goal = rules.Target
	}
	return min(max(float64(done)/float64(goal), 0), 1)
}
