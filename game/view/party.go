package view

import (
	"sshindig/game"
	"sshindig/game/match"
	"sshindig/game/party"
)

// PartyRows ranks a party by its points. Those in gone are dimmed, and keep
// the place that their points earned.
func PartyRows(points *party.Points, gone func(game.PlayerID) bool) []Row {
	standings := make([]match.Standing, len(points.Tallies))
	for i, t := range points.Tallies {
		standings[i] = match.Standing{Player: t.Player, Score: t.Points, State: game.Waiting}
	}
	match.Rank(standings, game.Timed)
	board := rows(standings, game.Rules{Format: game.Timed}, true, 0)
	for i := range board {
		if gone(board[i].ID) {
			board[i].State, board[i].Detail = game.Left, "left"
		}
	}
	return board
}

// NewFinale is the end of a party whose board is given.
func NewFinale(points *party.Points, board []Row) *Finale {
	finale := &Finale{Results: Results{
		Title: "Party", Summary: Count(len(points.Played), "game"), Unit: "PTS", Format: game.Timed,
		Outcome: game.TimeUp, Rows: board, Final: true, Round: 1, Rounds: 1,
	}}
	switch {
	case len(board) > 1 && board[1].Place == 1:
		finale.Results.Verdict = Drawn
	case len(board) > 0:
		finale.Results.Verdict = Won
	}
	for i, feat := range points.Awards() {
		finale.Awards = append(finale.Awards, Award{Player: points.Tallies[i].Player, Title: feat.Award, Reason: feat.Reason()})
	}
	return finale
}

// Choices words an open ballot for a head count.
func Choices(ballot *party.Ballot, settings *party.Settings, heads int) []Choice {
	if !ballot.Open() {
		return nil
	}
	choices := make([]Choice, len(ballot.Entries))
	for i, e := range ballot.Entries {
		choices[i] = Choice{Game: e.Game, Map: e.Map, Format: e.Format, Summary: Summary(e.Plan(settings, 0).Settled(heads)), Voters: ballot.Voters[i]}
	}
	return choices
}
