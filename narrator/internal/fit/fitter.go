package main

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/lorraine/lorraine/narrator"
	"github.com/lorraine/lorraine/narrator/internal/score"
	"github.com/lorraine/lorraine/narrator/internal/speaker"
)

// The settings of the search. Costs are in the units of [score.Phone.Doubt], and
// distances in each knob's own unit.
const (
	perturbation      = 0.5   // how far a trial turns each knob
	learningRate      = 0.02  // how far a knob moves for a unit of slope
	pullBack          = 0.015 // the slope that pulls a knob back to its start, for each unit that it is away
	strangenessWeight = 0.3   // the weight of sounding like speech, against that of being distinct
	maxCostChange     = 4     // the most that one phone's change of cost counts for

	rulesEvery    = 5  // steps between trials of the rules
	likenessEvery = 24 // steps between trials against the capture
	holdEvery     = 50 // steps between corrections of the traits
)

// A fitter searches by simultaneous perturbation: it turns many knobs at random
// one way and then the other, and moves them toward the better. A sound's knobs
// are scored only on that sound's phones and their neighbours, so one line of
// speech gives a slope for every sound in it.
type fitter struct {
	timbre   narrator.Timbre
	speaker  *speaker.Speaker
	rules    *group
	sounds   []*group
	rng      *rand.Rand
	listener *score.Listener
	lexicon  *lexicon

	// The capture.
	phonemes       string
	reference      *score.Print
	phones         []score.Phone
	goal           score.Traits
	likenessWeight float64
}

func newFitter(timbre narrator.Timbre, capture string, seed uint64, likenessWeight float64) (*fitter, error) {
	sound, phonemes, err := score.ReadCapture(capture)
	if err != nil {
		return nil, err
	}
	f := &fitter{
		timbre: timbre, speaker: &speaker.Amiga, rng: rand.New(rand.NewPCG(seed, 0)),
		phonemes: phonemes, reference: score.NewPrint(sound), likenessWeight: likenessWeight,
	}
	f.listener, err = score.NewListener()
	if err != nil {
		return nil, err
	}
	f.phones, f.goal = f.listener.Align(sound, phonemes), f.listener.Measure(sound, phonemes)
	if timbre == narrator.Clear { // the clear voice keeps its own traits, not the capture's
		f.speaker, f.likenessWeight = &speaker.Clear, 0
		f.goal = f.listener.Measure(f.speak(phonemes), phonemes)
	}
	f.rules, f.sounds = groups(f.speaker)
	f.lexicon, err = readLexicon()
	return f, err
}

func (f *fitter) speak(phonemes string) []int8 {
	sound, err := score.Speak(phonemes, f.timbre)
	if err != nil {
		panic(err) // the translator makes only good phonemes
	}
	return sound
}

// A trial returns some phones, and the cost of each with the knobs as they are.
type trial func() ([]score.Phone, []float64)

func (f *fitter) clarityTrial(phonemes string) trial {
	return func() (phones []score.Phone, costs []float64) {
		phones = f.listener.Listen(f.speak(phonemes), phonemes)
		for _, p := range phones {
			costs = append(costs, p.Doubt+strangenessWeight*p.Strangeness)
		}
		return phones, costs
	}
}

func (f *fitter) captureTrial() (phones []score.Phone, costs []float64) {
	l := f.reference.Compare(score.NewPrint(f.speak(f.phonemes)))
	for _, p := range f.phones {
		costs = append(costs, f.likenessWeight*l.Share(p)*float64(len(f.phones)))
	}
	return f.phones, costs
}

// step makes the nth step, with that share of the full learning rate.
func (f *fitter) step(n int, pace float64) {
	turned := f.sounds
	if n%rulesEvery == 0 {
		turned = []*group{f.rules}
	}
	f.try(f.clarityTrial(f.lexicon.line(f.rng)), turned, pace)
	if n%likenessEvery == 0 && f.likenessWeight > 0 {
		f.try(f.captureTrial, turned, pace)
	}
	if n%holdEvery == 0 {
		f.holdTraits()
	}
}

func (f *fitter) try(t trial, turned []*group, pace float64) {
	signs := map[*knob]float64{}
	for _, g := range turned {
		for _, k := range g.knobs {
			if !k.held {
				signs[k] = float64(2*f.rng.IntN(2) - 1)
			}
		}
	}
	at := func(offset float64) ([]score.Phone, []float64) {
		for k, sign := range signs {
			k.turn(sign * offset)
		}
		return t()
	}
	phones, ahead := at(perturbation)
	_, behind := at(-perturbation)
	for _, g := range turned {
		var rise, count float64
		for i := 1; i < len(phones)-1; i++ {
			if g.codes == nil || slices.ContainsFunc(phones[i-1:i+2], g.hasCode) {
				rise += min(max(ahead[i]-behind[i], -maxCostChange), maxCostChange)
			}
			if g.hasCode(phones[i]) {
				g.tried = true
				count++
			}
		}
		if g.codes == nil { // the rules affect every phone, so scale the slope down and pull back harder
			rise, count = rise/3, float64(len(phones))/6
		}
		for _, k := range g.knobs {
			slope := signs[k]*rise/(2*perturbation) + count*pullBack*k.position
			k.position = min(max(k.position-pace*learningRate*slope, -maxUnits), maxUnits)
			k.turn(0)
		}
	}
}

func (g *group) hasCode(p score.Phone) bool { return slices.Contains(g.codes, p.Code) }

// holdTraits brings the voice's lengths and its S and Z back to the goal. Left alone,
// the search would gain clarity through slow speech and loud hissing.
func (f *fitter) holdTraits() {
	now := f.listener.Measure(f.speak(f.phonemes), f.phonemes)
	for _, g := range f.sounds {
		scale := f.goal.Consonant / now.Consonant
		if g.vowel {
			scale = f.goal.Vowel / now.Vowel
		}
		g.adjust(math.Log(scale), "Inherent", "Least")
		if slices.Contains(g.codes, "S") {
			g.adjust(f.goal.S-now.S, "Frication")
		}
		if slices.Contains(g.codes, "Z") {
			g.adjust(10*math.Log10(f.goal.Z/now.Z), "Frication")
		}
	}
}

// report scores the voice against the capture, and on lines that are always the same.
func (f *fitter) report() string {
	var doubt, count float64
	byCode := map[string]float64{}
	rng := rand.New(rand.NewPCG(0, 1))
	for range 30 {
		line := f.lexicon.line(rng)
		for _, p := range f.listener.Listen(f.speak(line), line) {
			doubt, count = doubt+p.Doubt, count+1
			byCode[p.Code] += p.Doubt
		}
	}
	worst := slices.SortedFunc(maps.Keys(byCode), func(a, b string) int { return cmp.Compare(byCode[b], byCode[a]) })
	sound := f.speak(f.phonemes)
	l := f.reference.Compare(score.NewPrint(sound))
	return fmt.Sprintf("%s, spectrum %.2f dB, frames %.2f dB, doubt %.3f, most in %s",
		describe(f.listener.Measure(sound, f.phonemes)), l.Spectrum, l.Frames, doubt/count, worst[:8])
}

func describe(t score.Traits) string {
	return fmt.Sprintf("vowel %.0f ms, consonant %.0f ms, pause %.0f ms, S %.1f dB, Z %.0f Hz, pitch %.0f Hz",
		t.Vowel, t.Consonant, t.Pause, t.S, t.Z, t.Pitch)
}
