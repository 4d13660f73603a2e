package gallery

import (
	"time"

	"sshindig/game"
	"sshindig/game/arena"
	"sshindig/game/arena/stage"
	"sshindig/game/match"
	"sshindig/game/modes"
	"sshindig/game/party"
	"sshindig/game/view"
	"sshindig/themes"
	"sshindig/ui/canvas"
	"sshindig/ui/countdowns"
	"sshindig/ui/lobby"
	"sshindig/ui/results"
)

func (s Shot) drawCountdown(c canvas.Canvas) {
	total := max(count, time.Duration(view.SecondsLeft(s.At))*time.Second)
	countdowns.Draw(c, themes.CountdownID(s.ID), s.At, countdowns.Options{Look: s.Look.Look(), Total: total, Calm: s.Calm})
}

var verdicts = map[State]view.Verdict{
	Won: view.Won, Draw: view.Drawn, Victory: view.TeamWon, Defeat: view.TeamLost, NoContest: view.NoContest,
}

func (s Shot) drawResults(c canvas.Canvas) {
	sample := view.Sample{Players: s.Players}
	if s.State == Finale {
		results.DrawFinale(c, sample.Finale(), s.env())
		return
	}
	results.Draw(c, themes.ResultsID(s.ID), sample.Results(verdicts[s.State]), s.env())
}

var hillStates = map[State]arena.HillState{Idle: arena.HillIdle, Held: arena.HillHeld, Contested: arena.HillContested}

func (s Shot) drawHill(c canvas.Canvas, id themes.HillID, state arena.HillState) {
	stage.HillSample(c, id, state, s.viewer(game.NoSeat, s.At))
}

// The ids of the lobby, which are the phases that show it.
const (
	Waiting      = "waiting"
	Starting     = "lobby"
	Intermission = "intermission"
)

// Exhibit is something to look at, with the words that introduce it.
type Exhibit struct{ ID, About string }

// Lobbies lists the lobby's modes, which no catalog does: nobody chooses one.
var Lobbies = []Exhibit{
	{Waiting, "Who is here, and how many more are needed."},
	{Starting, "The last seconds to vote before a party begins."},
	{Intermission, "The points so far, and the vote on the next match."},
}

var (
	lobbyModes = map[string]view.LobbyMode{Waiting: view.WaitingForPlayers, Starting: view.Starting, Intermission: view.Intermission}
	lobbyWait  = match.DefaultConfig.Lobby
)

func (s Shot) drawLobby(c canvas.Canvas) {
	panel := view.Sample{Players: s.Players}.Lobby(lobbyModes[s.ID])
	for _, mode := range modes.All[:min(len(modes.All), party.BallotSize)] {
		entry := usual(mode)
		summary := view.Summary(entry.Plan(&party.Defaults, seed).Settled(max(s.Players, mode.MinPlayers)))
		panel.Ballot = append(panel.Ballot, view.Choice{Game: mode, Map: entry.Map, Format: entry.Format, Summary: summary})
	}
	for i, member := range panel.Members {
		// The first entry, which the sample says is next, is never behind.
		if choice := &panel.Ballot[i%(party.BallotSize+1)%len(panel.Ballot)]; !member.Bot() {
			choice.Voters = choice.Voters.With(member.Seat)
		}
	}
	lobby.Draw(c, panel, panel.Length-s.At, s.env())
}
