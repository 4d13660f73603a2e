package ui

import (
	"strings"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"sshindig/game"
	"sshindig/game/party"
	"sshindig/game/text"
)

// entry is what a line being typed is for. A game's own prompt needs none.
type entry uint8

const (
	noEntry entry = iota
	chatEntry
	nameEntry
	pinEntry
	codeEntry
	wordsEntry
)

var entries = [...]struct {
	label   string
	longest int
}{
	noEntry:    {"", text.LineLength},
	chatEntry:  {"Say", text.LineLength},
	nameEntry:  {"Name", text.NameWidth},
	pinEntry:   {"PIN", 4},
	codeEntry:  {"Code", 6},
	wordsEntry: {"Paste words", MaxPaste},
}

func (m *Model) begin(e entry) {
	m.entry, m.draft, m.draftFor = e, "", situation{}
	if e != wordsEntry {
		m.page = noPage
	}
}

// guess is what has been typed at a game's prompt, unless that was for an earlier one.
func (s *state) guess(now situation) string {
	if s.draftFor != now {
		return ""
	}
	return s.draft
}

// typeKey edits the line being typed. Arrows still steer meanwhile.
func (m *Model) typeKey(k key, typed string) tea.Cmd {
	switch k {
	case keyEnter:
		return m.submit()
	case keyEscape:
		m.entry, m.draft = noEntry, ""
	case keyMenu:
		m.entry = noEntry
		return m.open(mainPage)
	case keyErase:
		_, size := utf8.DecodeLastRuneInString(m.draft)
		m.draft = m.draft[:len(m.draft)-size]
	case keyEraseAll:
		m.draft = ""
	case keyUp, keyRight, keyDown, keyLeft:
		m.play(k)
	default:
		m.add(typed)
	}
	return nil
}

func (m *Model) add(typed string) {
	kept := []rune(strings.Map(text.Keepable, typed))
	room := entries[m.entry].longest - utf8.RuneCountInString(m.draft)
	m.draft += string(kept[:min(len(kept), max(room, 0))])
}

func (m *Model) paste(content string) {
	switch {
	case m.entry == wordsEntry:
		m.entry, m.draft = noEntry, ""
		m.do(party.Action{Kind: party.SetWords, Text: content})
	case m.entry != noEntry:
		m.add(strings.TrimSpace(content))
	case m.page != noPage || m.seen.Room == nil:
	case m.seen.panel.Prompt != "":
		m.draft, m.draftFor = m.guess(m.seen.situation()), m.seen.situation()
		m.add(content)
	case !m.seen.inRound():
		m.begin(chatEntry)
		m.add(content)
	}
}

func (m *Model) submit() tea.Cmd {
	kind, line := m.entry, strings.TrimSpace(m.draft)
	m.entry, m.draft = noEntry, ""
	if line == "" {
		return nil
	}
	switch kind {
	case noEntry, chatEntry:
		m.send(game.Input{Kind: game.Say, Text: line})
	case nameEntry:
		m.do(party.Action{Kind: party.Rename, Text: line})
	case pinEntry:
		m.do(party.Action{Kind: party.Reclaim, Text: line})
	case wordsEntry:
		m.do(party.Action{Kind: party.SetWords, Text: line})
	case codeEntry:
		return m.moveTo(line)
	}
	return nil
}
