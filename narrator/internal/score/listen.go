package score

import (
	"math"
	"regexp"
	"slices"
	"strings"
)

// A Phone is one sound of a recording, as a [Listener] finds it.
type Phone struct {
	Code       string // the narrator's, or "_" for a pause
	Start, End int    // samples

	// Doubt is the negative log probability that it is heard as itself and not as a
	// similar phone. Strangeness is how badly it fits the model, in the same units.
	Doubt, Strangeness float64

	triphone
	first, last int // frames
}

// Vowel reports whether p is a vowel.
func (p Phone) Vowel() bool { return isVowel(p.Code) }

func isVowel(code string) bool { return strings.ContainsAny(code[:1], "AEIOU") }

var (
	tokens = regexp.MustCompile(`[AEIOU][A-Z]|[CSTDZW]H|[NDRL]X|/H|[A-Z]|[.?,-]| `)

	// modelNames are the model's phones for the codes that it spells otherwise.
	modelNames = map[string]string{
		"_": "SIL", "AX": "AH", "IX": "IH", "OH": "AO", "/H": "HH", "NX": "NG", "J": "JH",
		"WH": "W", "RX": "R", "LX": "L", "DX": "D",
	}
)

// transcribe divides the translator's phonemes into phones, with a pause at each end.
func (l *Listener) transcribe(phonemes string) []Phone {
	phones, begin := []Phone{{Code: "_"}}, uint8(wordBegin)
	for _, token := range tokens.FindAllString(phonemes+".", -1) {
		last := &phones[len(phones)-1]
		if !strings.ContainsAny(token, " .?,-") {
			phones, begin = append(phones, Phone{Code: token, triphone: triphone{place: begin}}), 0
			continue
		}
		last.place, begin = last.place|wordEnd, wordBegin
		if token != " " && last.Code != "_" {
			phones = append(phones, Phone{Code: "_"})
		}
	}
	for i := range phones {
		name, ok := modelNames[phones[i].Code]
		if !ok {
			name = phones[i].Code
		}
		phones[i].base = uint8(max(slices.Index(l.names, name), 0))
		if i > 0 {
			phones[i].left, phones[i-1].right = phones[i-1].base, phones[i].base
		}
	}
	return phones
}

func (l *Listener) senonesOf(t triphone) [states]uint16 {
	for _, place := range [...]uint8{t.place, 0, wordBegin, wordEnd, wordBegin | wordEnd} {
		if senones, ok := l.senones[triphone{place, t.base, t.left, t.right}]; ok {
			return senones
		}
	}
	return l.contextFree[t.base]
}

// Align finds where each of the phonemes lies in a recording of them.
func (l *Listener) Align(sound []int8, phonemes string) []Phone {
	phones, _ := l.align(sound, phonemes)
	return phones
}

func (l *Listener) align(sound []int8, phonemes string) ([]Phone, *frameScorer) {
	const beam = 150 // paths that are this much less likely than the best are dropped
	fs := &frameScorer{Listener: l, frames: features(sound)}
	fs.lists = make([][phoneCount]shortlist, len(fs.frames))
	phones := l.transcribe(phonemes)
	var senones []uint16
	for _, p := range phones {
		three := l.senonesOf(p.triphone)
		senones = append(senones, three[:]...)
	}

	// Viterbi's search along the chain of states. scores[s+1] is state s's.
	scores, best := slices.Repeat([]float64{math.Inf(-1)}, len(senones)+1), 0.0
	scores[0] = 0
	entered := make([]bool, len(fs.frames)*len(senones))
	for t := range fs.frames {
		floor := best - beam
		best = math.Inf(-1)
		for s := len(senones) - 1; s >= 0; s-- {
			entered[t*len(senones)+s] = scores[s] > scores[s+1]
			from := max(scores[s], scores[s+1])
			scores[s+1] = math.Inf(-1)
			if from > floor && len(senones)-s <= len(fs.frames)-t {
				scores[s+1] = from + fs.score(t, phones[s/states].base, senones[s])
				best = max(best, scores[s+1])
			}
		}
		scores[0] = math.Inf(-1)
	}
	for t, s := len(fs.frames)-1, len(senones)-1; t >= 0; t-- {
		p := &phones[s/states]
		p.first, p.last = t, max(p.last, t)
		if s > 0 && entered[t*len(senones)+s] {
			s--
		}
	}
	sample := func(frame int) int { return min(max(frame*hop+(window-hop)/2-padding, 0), len(sound)) }
	for i, p := range phones {
		phones[i].Start, phones[i].End = sample(p.first), sample(p.last+1)
	}
	return phones, fs
}

// Listen is Align, and also judges each phone.
func (l *Listener) Listen(sound []int8, phonemes string) []Phone {
	const sharpness = 0.13 // frames overlap, so their likelihoods overstate the evidence
	phones, fs := l.align(sound, phonemes)
	for i := 1; i < len(phones)-1; i++ {
		p := &phones[i]
		if p.Code == "_" {
			continue
		}
		// The neighbours count too, since their transitions tell a consonant's place.
		as := func(base uint8) float64 {
			before, self, after := phones[i-1], *p, phones[i+1]
			before.right, self.base, after.left = base, base, base
			return fs.logLikelihood(&before) + fs.logLikelihood(&self) + fs.logLikelihood(&after)
		}
		own, odds := as(p.base), 1.0
		for rival, name := range l.names {
			if uint8(rival) != p.base && confusable(p.Code, name) {
				odds += math.Exp(sharpness * (as(uint8(rival)) - own))
			}
		}
		p.Doubt, p.Strangeness = math.Log(odds), -sharpness*fs.logLikelihood(p)/float64(p.last+1-p.first)
	}
	return phones
}

// confusable reports whether a code might be misheard as the model's phone.
func confusable(code, name string) bool {
	switch {
	case name[0] == '+':
		return false
	case code == "AX" || code == "IX":
		return isVowel(name) && name != "AH" && name != "IH"
	}
	return isVowel(code) == isVowel(name)
}

// logLikelihood returns the log likelihood of p's frames. A pause counts as 0.
func (fs *frameScorer) logLikelihood(p *Phone) float64 {
	if p.Code == "_" {
		return 0
	}
	senones := fs.senonesOf(p.triphone)
	scores := [states + 1]float64{0, math.Inf(-1), math.Inf(-1), math.Inf(-1)}
	for t := p.first; t <= p.last; t++ {
		for s := states - 1; s >= 0; s-- {
			scores[s+1] = max(scores[s], scores[s+1]) + fs.score(t, p.base, senones[s])
		}
		scores[0] = math.Inf(-1)
	}
	return slices.Max(scores[:])
}
