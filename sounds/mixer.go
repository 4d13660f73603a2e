package sounds

import (
	"math"
	"slices"
	"sync"
)

// maxPlaying bounds a mixer that nobody reads. Cues beyond it are dropped.
const maxPlaying = 16

// Mixer is an endless stream of 16-bit little-endian mono PCM, silent but for the cues played into it. Its reader
// sets the pace. The zero value is ready, and Play and Read may be called from different goroutines.
type Mixer struct {
	mu      sync.Mutex
	playing []track
	sample  int16
	halfway bool // the low byte of sample has been read, and the high one has not
}

type track struct {
	rest []float32
	gain float64
}

// Play starts a cue at the next sample to be read.
func (m *Mixer) Play(cue Cue, volume float64) {
	t := track{cue.wave(), clampVolume(volume)}
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.playing) < maxPlaying {
		m.playing = append(m.playing, t)
	}
}

// Read fills p, whatever its length, and never fails.
func (m *Mixer) Read(p []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for i := range p {
		if m.halfway {
			p[i] = byte(m.sample >> 8)
		} else {
			m.sample = m.next()
			p[i] = byte(m.sample)
		}
		m.halfway = !m.halfway
	}
	m.playing = slices.DeleteFunc(m.playing, func(t track) bool { return len(t.rest) == 0 })
	return len(p), nil
}

func (m *Mixer) next() int16 {
	var sum float64
	for i := range m.playing {
		if t := &m.playing[i]; len(t.rest) > 0 {
			sum += float64(t.rest[0]) * t.gain
			t.rest = t.rest[1:]
		}
	}
	return quantise(limit(sum))
}

// limit leaves a lone cue as it is, and bends anything louder smoothly into the room left under full scale.
func limit(x float64) float64 {
	const room = 0.99 - headroom
	over := math.Abs(x) - headroom
	if over <= 0 {
		return x
	}
	return math.Copysign(headroom+room*over/(room+over), x)
}
