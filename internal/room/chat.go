package room

import (
	"time"

	"sshindig/game"
	"sshindig/game/party"
	"sshindig/game/text"
	"sshindig/game/view"
)

// chatKept is how many lines each visitor can look back on.
const chatKept = 40

// say passes a visitor's line to those the game lets hear it.
func (r *Room) say(v *visitor, in game.Input) {
	switch in.Text = text.Line(in.Text); {
	case in.Text == "":
	case !v.talk.Allow():
		r.reply(v, "Slow down a little.")
	case r.clock.paused && r.match.Secretive():
		r.reply(v, "Guesses and chat wait while this game is paused.")
	default:
		r.spread(v.Player, v, in)
	}
}

func (r *Room) botSays(in game.Input) { r.spread(r.match.Player(in.Seat), nil, in) }

// spread is the only way in for a line of chat, so a game can keep its secrets
// out of every screen. The speaker is nil for a bot.
func (r *Room) spread(from game.Player, speaker *visitor, in game.Input) {
	hearing := r.match.Hear(in)
	line := view.Line{Kind: view.Whisper, From: from, Text: in.Text}
	if hearing.Public {
		line.Kind = view.Said
	}
	for _, v := range r.people.visitors {
		if v.Presence == party.Here && (hearing.Public || hearing.Audience.Has(v.Seat)) {
			r.tell(v, line)
		}
	}
	if hearing.News != "" {
		r.announce(hearing.News)
	}
	if hearing.Reply != "" && speaker != nil {
		r.reply(speaker, hearing.Reply)
	}
}

func (r *Room) announce(news string) { r.tellAll(view.Line{Kind: view.News, Text: news}) }

func (r *Room) reply(v *visitor, answer string) { r.tell(v, view.Line{Kind: view.Reply, Text: answer}) }

func (r *Room) tellAll(line view.Line) {
	for _, v := range r.people.visitors {
		if v.Presence == party.Here {
			r.tell(v, line)
		}
	}
}

// tell adds to a visitor's chat. Lines already in a frame are never rewritten.
func (r *Room) tell(v *visitor, line view.Line) {
	line.At = time.Now()
	v.chat = append(v.chat[max(len(v.chat)-chatKept+1, 0):], line)
	r.screens.stale = true
}
