package sounds

import (
	"math"
	"math/rand/v2"
)

const (
	// Every note fades in and out over at least these seconds, which is what keeps it from clicking.
	shortestAttack  = 0.002
	shortestRelease = 0.008

	// highestPartial, in hertz, is just under the half of SampleRate past which a partial would fold back out of tune.
	highestPartial = 0.45 * SampleRate
)

// A phrase is the whole description of one sound, its notes in order of their start.
type phrase []note

type note struct {
	voice         voice
	pitch         pitch
	start, length int // milliseconds
}

// A voice is an instrument: sine waves and noise under one envelope.
type voice struct {
	partials []partial
	noise    float64 // the strength of hiss centred on the note's pitch
	level    float64 // beside the other notes of the phrase

	attack  float64 // seconds to full strength
	decay   float64 // how far it dies away over the note: by a factor of e for each 1
	damping float64 // further decay for each multiple of the pitch, so that the sound darkens

	bend, glide        float64 // it starts bend semitones off, and closes in with a time constant of glide seconds
	wobble, wobbleRate float64 // vibrato, in semitones and hertz
}

// A partial is a sine wave at a multiple of the note's frequency.
type partial struct{ ratio, strength float64 }

// at gives the voice at a fraction of its level.
func (v voice) at(level float64) voice {
	v.level *= level
	return v
}

func overtones(strengths ...float64) []partial {
	return harmonics(len(strengths), func(n float64) float64 { return strengths[int(n)-1] })
}

func sawtooth(count int) []partial {
	return harmonics(count, func(n float64) float64 { return 1 / n })
}

func pulseWave(duty float64, count int) []partial {
	return harmonics(count, func(n float64) float64 { return math.Sin(math.Pi*n*duty) / n })
}

func harmonics(count int, strength func(n float64) float64) []partial {
	partials := make([]partial, count)
	for i := range partials {
		n := float64(i + 1)
		partials[i] = partial{n, strength(n)}
	}
	return partials
}

// detuned doubles each partial slightly sharp, so that the two beat.
func detuned(partials []partial, by float64) []partial {
	var both []partial
	for _, p := range partials {
		both = append(both, p, partial{p.ratio * (1 + by), 0.6 * p.strength})
	}
	return both
}

func frames(milliseconds int) int { return milliseconds * SampleRate / 1000 }

// addTo sounds the note into a wave, which must be long enough.
func (n note) addTo(wave []float64) {
	v, length := n.voice, float64(n.length)/1000
	attack, release := max(v.attack, shortestAttack), max(length/10, shortestRelease)
	hiss := band{source: rand.New(rand.NewPCG(uint64(n.pitch), uint64(n.start)))}
	out := wave[frames(n.start):][:frames(n.length)]
	var phase float64
	for i := range out {
		t := float64(i) / SampleRate
		hertz := n.frequency(t)
		phase += 2 * math.Pi * hertz / SampleRate

		sum := v.noise * hiss.next(hertz)
		for _, p := range v.partials {
			// A partial that sweeps across the limit fades rather than cutting in.
			audible := ease((highestPartial - p.ratio*hertz) / 1000)
			sum += audible * p.strength * math.Exp(-v.damping*(p.ratio-1)*t/length) * math.Sin(p.ratio*phase)
		}
		left := float64(len(out)-1-i) / SampleRate
		out[i] += sum * v.level * math.Exp(-v.decay*t/length) * ease(t/attack) * ease(left/release)
	}
}

// frequency is the note's pitch in hertz, t seconds in.
func (n note) frequency(t float64) float64 {
	v := n.voice
	semitones := float64(n.pitch-a4) + v.wobble*math.Sin(2*math.Pi*v.wobbleRate*t)
	if v.glide > 0 {
		semitones += v.bend * math.Exp(-t/v.glide)
	}
	return 440 * math.Exp2(semitones/12)
}

// ease rises from 0 to 1 as x does, with no corner at either end.
func ease(x float64) float64 {
	x = min(max(x, 0), 1)
	return x * x * (3 - 2*x)
}

// band is white noise through a state-variable band-pass filter, which is stable up to a sixth of SampleRate.
type band struct {
	source    *rand.Rand
	low, band float64
}

func (b *band) next(hertz float64) float64 {
	f := 2 * math.Sin(math.Pi*min(hertz/SampleRate, 1.0/6))
	b.low += f * b.band
	b.band += f * (b.source.NormFloat64() - b.low - b.band)
	return b.band
}
