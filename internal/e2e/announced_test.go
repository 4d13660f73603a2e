package e2e

import (
	"bytes"
	"os"
	"testing"
)

// assassin kills a process as soon as it is told that a match has ended.
type assassin struct {
	victim *os.Process
}

func (a assassin) Write(p []byte) (int, error) {
	if bytes.Contains(p, []byte("matchEnded")) {
		return len(p), a.victim.Kill()
	}
	return len(p), nil
}

func TestAMatchThatWasAnnouncedSurvivesAKill(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	const kills = 20
	var lost int
	for range kills {
		armed := false
		p.play(func() bool {
			if !armed {
				listener := p.rook.ssh(p.host.port, p.code, "events")
				listener.Stdout, armed = assassin{p.host.Process}, true
				start(t, listener)
			}
			select {
			case <-p.host.exited:
				return true
			default:
				return false
			}
		})
		if p.crash() < max(p.ended(), 1) {
			lost++
		}
	}
	if lost > 0 {
		t.Errorf("%d of %d matches were announced and then lost", lost, kills)
	}
}
