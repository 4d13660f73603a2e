package e2e

import (
	"syscall"
	"testing"
)

// Closing the window that the host runs in sends it SIGHUP.
func TestAHangUpRestoresPlayersTerminals(t *testing.T) {
	t.Parallel()
	h := startHost(t, t.TempDir(), plainOrbs)
	w := newPerson(t, "Nova").join(h.port, "")
	must(t, h.Process.Signal(syscall.SIGHUP))
	w.awaitRestored()
}
