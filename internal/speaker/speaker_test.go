//go:build unix

package speaker

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"go.uber.org/goleak"

	"sshindig/sounds"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// withPlayer makes a script the only program on PATH. It can run $CAT and write to $HEARD, a pipe that heard reads.
func withPlayer(t *testing.T, name, script string) (s *Speaker, heard func() []byte) {
	bin := t.TempDir()
	pipe := filepath.Join(bin, "heard")
	cat, err := exec.LookPath("cat")
	check(t, err)
	check(t, syscall.Mkfifo(pipe, 0o600))
	check(t, os.WriteFile(filepath.Join(bin, name), []byte("#!/bin/sh\n"+script), 0o700))
	t.Setenv("CAT", cat)
	t.Setenv("HEARD", pipe)
	t.Setenv("PATH", bin)
	s, ok := Find()
	if !ok {
		t.Fatalf("%s was not found", name)
	}
	t.Cleanup(func() { s.Close() })
	return s, func() []byte {
		data, err := os.ReadFile(pipe)
		check(t, err)
		return data
	}
}

var horn = sounds.Cue{Set: sounds.Horn}

func TestNoPlayerNoSpeaker(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	if _, ok := Find(); ok {
		t.Error("found a player on an empty PATH")
	}
}

func TestEveryPlayerIsHandedTheClip(t *testing.T) {
	for _, command := range players {
		t.Run(command[0], func(t *testing.T) {
			s, heard := withPlayer(t, command[0], `for file; do :; done; exec "$CAT" "$file" >"$HEARD"`)
			s.Play(horn, 0.5)
			if !bytes.Equal(heard(), horn.WAV(0.5)) {
				t.Error("the last argument is not the clip")
			}
		})
	}
}

func TestThePlayerIsKeptFromTheTerminal(t *testing.T) {
	s, heard := withPlayer(t, "aplay", `for fd in 0 1 2; do [ /dev/fd/$fd -ef /dev/null ] && null=$null$fd; done; echo $null >"$HEARD"`)
	s.Play(horn, 1)
	if got := string(heard()); got != "012\n" {
		t.Errorf("only descriptors %q are the null device", got)
	}
}

func TestAFailingPlayerGivesItsVoiceBack(t *testing.T) {
	s, _ := withPlayer(t, "aplay", "exit 1")
	s.Play(horn, 1)
	s.playing.Wait()
	if len(s.idle) != voices {
		t.Errorf("%d voices are idle", len(s.idle))
	}
}

func TestAStuckPlayerHoldsUpNeitherPlayNorClose(t *testing.T) {
	s, _ := withPlayer(t, "paplay", `exec "$CAT" "$HEARD"`)
	for range 100 {
		s.Play(horn, 1)
	}
	if len(s.idle) != 0 {
		t.Errorf("%d voices are idle", len(s.idle))
	}
	check(t, s.Close())
	s.Play(horn, 1)
	if _, err := os.Stat(s.dir); !os.IsNotExist(err) || len(s.idle) != voices {
		t.Errorf("after Close %d voices are idle, and the clips: %v", len(s.idle), err)
	}
}
