// Package speaker plays cues on this machine's own speakers, through whichever player program is installed.
package speaker

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"time"

	"sshindig/sounds"
)

const (
	// voices is how many cues may sound at once. GO rings on while the next count starts, and little else overlaps.
	voices = 4

	// longestPlay ends a player that hangs on a missing sound server, so that its voice is not lost for good.
	longestPlay = 5 * time.Second
)

// players are command lines that play the WAV file named after them and exit, quickest to start first.
var players = [][]string{
	{"afplay"},
	{"paplay"},
	{"pw-play"},
	{"aplay", "-q"},
	{"play", "-q"},
	{"ffplay", "-nodisp", "-autoexit", "-loglevel", "quiet"},
	{"mpv", "--no-terminal", "--no-video"},
}

// Speaker plays cues. Sound is a nicety with a visual twin, so a cue that cannot be played is dropped in silence.
type Speaker struct {
	command []string
	dir     string
	idle    chan string // the clip file of each voice that is not sounding
	stop    context.CancelFunc
	stopped context.Context

	mu      sync.Mutex // orders Play's start of a voice with Close
	playing sync.WaitGroup
}

// Find gives a Speaker if a player program is installed and there is a temporary directory to hand it clips in.
func Find() (*Speaker, bool) {
	i := slices.IndexFunc(players, func(command []string) bool {
		_, err := exec.LookPath(command[0])
		return err == nil
	})
	if i < 0 {
		return nil, false
	}
	dir, err := os.MkdirTemp("", "sshindig-sounds-")
	if err != nil {
		return nil, false
	}
	s := &Speaker{command: players[i], dir: dir, idle: make(chan string, voices)}
	s.stopped, s.stop = context.WithCancel(context.Background())
	for voice := range voices {
		s.idle <- filepath.Join(dir, strconv.Itoa(voice)+".wav")
	}
	return s, true
}

// Play starts a cue and returns at once. With every voice busy the cue is dropped: late is worse than never.
func (s *Speaker) Play(cue sounds.Cue, volume float64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if volume <= 0 || s.stopped.Err() != nil {
		return
	}
	select {
	case file := <-s.idle:
		s.playing.Go(func() {
			_ = s.sound(file, cue.WAV(volume))
			s.idle <- file
		})
	default:
	}
}

// sound runs the player with its input and output on the null device, away from the terminal.
func (s *Speaker) sound(file string, wav []byte) error {
	if err := os.WriteFile(file, wav, 0o600); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(s.stopped, longestPlay)
	defer cancel()
	return exec.CommandContext(ctx, s.command[0], slices.Concat(s.command[1:], []string{file})...).Run()
}

// Close silences what is playing and removes the clips.
func (s *Speaker) Close() error {
	s.mu.Lock()
	s.stop()
	s.mu.Unlock()
	s.playing.Wait()
	return os.RemoveAll(s.dir)
}
