package score

import (
	"math"
	"slices"
)

// Traits are what sets one voice apart from another, beside its spectrum.
type Traits struct {
	Vowel     float64    // mean length in ms
	Consonant float64    // mean length in ms
	Pause     float64    // mean silence between sentences, in ms
	S         float64    // level against the vowels, in dB
	Z         float64    // the centre of gravity of Z's spectrum, in Hz
	Pitch     [3]float64 // Hz: 5% of the voiced sound is lower, the median, and 5% is higher
}

// mean collects an average.
type mean struct{ sum, count float64 }

func (m *mean) add(x float64)  { m.sum, m.count = m.sum+x, m.count+1 }
func (m *mean) value() float64 { return m.sum / m.count }

// addSpectra adds each frequency of x, weighted by its power.
func (m *mean) addSpectra(x []float64) {
	spectra(x, bandHop, 0.5, func(s *spectrum) {
		for i, power := range s {
			m.sum, m.count = m.sum+power*float64(i)*rate/window, m.count+power
		}
	})
}

// Measure finds the traits of a recording of the phonemes.
func (l *Listener) Measure(sound []int8, phonemes string) Traits {
	const ms = 1000.0 / rate
	var vowel, consonant, pause, vowelLevel, sLevel, z mean
	x, phones := floats(sound), l.Align(sound, phonemes)
	for _, p := range phones[1 : len(phones)-1] {
		part := x[p.Start:p.End]
		core := part[len(part)/4 : len(part)-len(part)/4] // clear of its neighbours
		level := decibels(dot(core, core) / float64(len(core)))
		switch {
		case p.Code == "_":
			pause.add(float64(silenceAround(sound, (p.Start+p.End)/2)) * ms)
		case p.Vowel():
			vowel.add(float64(len(part)) * ms)
			vowelLevel.add(level)
		default:
			consonant.add(float64(len(part)) * ms)
			if p.Code == "S" {
				sLevel.add(level)
			}
			if p.Code == "Z" {
				z.addSpectra(core)
			}
		}
	}
	t := Traits{Vowel: vowel.value(), Consonant: consonant.value(), Pause: pause.value(), S: sLevel.value() - vowelLevel.value(), Z: z.value()}
	if all := pitches(x); len(all) > 0 {
		slices.Sort(all)
		t.Pitch = [3]float64{all[len(all)/20], all[len(all)/2], all[len(all)*19/20]}
	}
	return t
}

// silenceAround returns the length of the silence in which a sample lies.
func silenceAround(sound []int8, at int) int {
	quiet := func(i int) bool { return i >= 0 && i < len(sound) && sound[i] >= -1 && sound[i] <= 1 }
	start, end := at, at
	for quiet(start - 1) {
		start--
	}
	for quiet(end) {
		end++
	}
	return end - start
}

func dot(a, b []float64) (sum float64) {
	for i, x := range a {
		sum += x * b[i]
	}
	return sum
}

// pitches returns the pitch of each 10 ms that has one, by autocorrelation.
func pitches(x []float64) (all []float64) {
	const shortest, longest = rate / 300, rate / 60
	for ; len(x) >= 2*longest; x = x[hop:] {
		here := x[:longest]
		power, best, period := dot(here, here), 0.6, 0
		for lag := shortest; lag < longest && power > 4*longest; lag++ {
			later := x[lag:][:longest]
			// Two periods match as well as one, so a longer lag must do better.
			match := dot(here, later)/math.Sqrt(power*dot(later, later)) - 0.25*float64(lag)/longest
			if match > best {
				best, period = match, lag
			}
		}
		if period > 0 {
			all = append(all, rate/float64(period))
		}
	}
	return all
}
