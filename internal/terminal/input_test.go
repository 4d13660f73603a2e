package terminal

import (
	"strings"
	"testing"
	"testing/synctest"

	tea "charm.land/bubbletea/v2"

	"sshindig/ui"
)

func TestKeysPastTheBudgetAreDroppedButCtrlCIsNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for typed, want := range map[int]int{eventBurst: eventBurst, eventBurst + 1: eventBurst} {
			var got []tea.Msg
			readInput(strings.NewReader(strings.Repeat("a", typed)+"\x03"), func(msg tea.Msg) { got = append(got, msg.(ui.Stamped).Msg) })
			if len(got) != want+1 || got[want] != tea.Msg(interrupt) {
				t.Errorf("%d keys and ctrl+c came through as %d", typed, len(got))
			}
		}
	})
}
