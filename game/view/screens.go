package view

import (
	"fmt"

	"sshindig/game"
	"sshindig/game/match"
)

// state is what the boards are worded from: a match's, or a sample's.
type state struct {
	title, mapName string
	rules          game.Rules
	progress       match.Progress
	standings      []match.Standing
	history        []match.Record
	over           bool
	winner         game.Seat
}

func stateOf(m *match.Match) state {
	return state{
		title: m.Plan().Game.Name, mapName: m.Plan().Map.Name, rules: m.Rules(),
		progress: m.Progress(), standings: m.Standings(), history: m.History(), over: m.Over(),
	}
}

// NewHUD is the board of a match that is in a round.
func NewHUD(m *match.Match) *HUD { return stateOf(m).hud(m.Away()) }

func (s state) hud(away game.Seats) *HUD {
	hud := &HUD{
		Format: s.rules.Format, Title: s.title, Summary: Summary(s.rules), Info: s.info(), Unit: unit(s.rules.Format),
		Rows: rows(s.standings, s.rules, false, away), Round: s.progress.Round, Rounds: s.rules.Rounds, Target: target(s.rules),
	}
	for _, record := range s.history {
		hud.RoundWinners = append(hud.RoundWinners, record.Winner)
	}
	if s.rules.Format == game.KingOfTheHill {
		hud.Hold = &Hold{Holder: game.NoSeat}
		for _, row := range hud.Rows {
			if row.OnHill {
				hud.Hold.Holder = row.Seat
				hud.Hold.Count++
			}
		}
		if hud.Hold.Contested() {
			hud.Hold.Holder = game.NoSeat
		}
	}
	return hud
}

// info is where the match stands, in a few words.
func (s state) info() string {
	p := s.progress
	switch {
	case s.rules.Format == game.BestOf:
		return fmt.Sprintf("Round %d of %d · to %d", p.Round, s.rules.Rounds, s.rules.Target)
	case s.rules.Format == game.Waves && s.rules.Waves > 1:
		return fmt.Sprintf("Wave %d of %d", p.Wave, s.rules.Waves)
	case p.Turn != game.NoSeat:
		return fmt.Sprintf("Turn %d of %d", p.Taken+1, p.Taken+1+p.Left)
	case s.rules.Format == game.LastStanding:
		standing := 0
		for _, line := range s.standings {
			if line.State == game.Playing {
				standing++
			}
		}
		return fmt.Sprintf("%d standing", standing)
	}
	return s.mapName
}

// NewResults is how the round that just ended, or its whole match, came out.
func NewResults(m *match.Match) *Results {
	s := stateOf(m)
	s.winner = m.Winner()
	return s.results()
}

func (s state) results() *Results {
	last := s.history[len(s.history)-1]
	standings, winner := s.standings, s.winner
	if !s.over {
		standings, winner = last.Standings, last.Winner
	}
	results := &Results{
		Title: s.title + " · " + s.mapName, Summary: Summary(s.rules), Unit: unit(s.rules.Format), Format: s.rules.Format,
		Outcome: last.Outcome, Rows: rows(standings, s.rules, true, 0), Verdict: verdict(last.Outcome, winner, standings),
		Final: s.over, Round: len(s.history), Rounds: s.rules.Rounds,
	}
	if s.over && s.rules.Format == game.BestOf {
		results.rankByWins()
	}
	for _, record := range s.history {
		round := RoundResult{Winner: record.Winner}
		for i := range record.Standings {
			round.Values[record.Standings[i].Seat] = value(&record.Standings[i], s.rules.Format, true)
		}
		results.History = append(results.History, round)
	}
	return results
}

// rankByWins shows rounds won as the score, since they decide a best-of match.
func (r *Results) rankByWins() {
	r.Unit = "WINS"
	for i := range r.Rows {
		row := &r.Rows[i]
		row.Score, row.Value, row.Gap = row.Wins, fmt.Sprint(row.Wins), ""
		row.Progress = float64(row.Wins) / float64(max(r.Rows[0].Wins, row.Wins, 1))
	}
}

func verdict(outcome game.Outcome, winner game.Seat, standings []match.Standing) Verdict {
	switch {
	case outcome == game.Victory:
		return TeamWon
	case outcome == game.Defeat:
		return TeamLost
	case winner != game.NoSeat:
		return Won
	case outcome != game.Empty && len(standings) > 1 && standings[1].Place == 1:
		return Drawn
	}
	return NoContest
}
