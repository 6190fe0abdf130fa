package score

import (
	"math"
	"math/rand/v2"
	"slices"
)

// What the model was trained on, as its feat.params says.
const (
	hop       = rate / 100
	melCount  = 25
	melLow    = 130.0
	melHigh   = 6800.0
	cepCount  = 13
	lifter    = 22
	modelRate = 16000
)

// padding is the silence put before and after a recording, in samples.
const padding = 15 * hop

// A feature is the cepstrum of a frame, its slope and its curvature.
type feature [streams][cepCount]float32

type melFilter struct {
	first   int
	weights []float64
}

// melFilters include the model's pre-emphasis, and what an A500 does to the
// narrator's samples: it holds each, and then cuts the treble from 4.4 kHz.
var melFilters = func() (filters [melCount]melFilter) {
	mel := func(f float64) float64 { return math.Log1p(f / 700) }
	edge := func(n int) float64 {
		return 700 * math.Expm1(mel(melLow)+(mel(melHigh)-mel(melLow))*float64(n)/(melCount+1))
	}
	for n := range filters {
		low, peak, high := edge(n), edge(n+1), edge(n+2)
		filters[n].first = int(low*window/rate) + 1
		for f := float64(filters[n].first) * rate / window; f < high; f += float64(rate) / window {
			triangle := min((f-low)/(peak-low), (high-f)/(high-peak)) / (high - low)
			emphasis := 1 + 0.97*0.97 - 2*0.97*math.Cos(2*math.Pi*f/modelRate)
			hold := math.Sin(math.Pi*f/rate) / (math.Pi * f / rate)
			filters[n].weights = append(filters[n].weights, triangle*emphasis*hold*hold/(1+f*f/(4400*4400)))
		}
	}
	return filters
}()

var cosines = func() (c [cepCount][melCount]float64) {
	for k := range c {
		scale := math.Sqrt(float64(min(k+1, 2))/melCount) * (1 + lifter/2*math.Sin(math.Pi*float64(k)/lifter))
		for n := range c[k] {
			c[k][n] = scale * math.Cos(math.Pi*float64(k)*(float64(n)+0.5)/melCount)
		}
	}
	return c
}()

// features returns what the model hears of a recording, a hundred times a second.
func features(sound []int8) []feature {
	// The model has never heard digital silence, so add noise 60 dB down.
	x := slices.Concat(make([]float64, padding), floats(sound), make([]float64, padding))
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range x {
		x[i] += 0.85 * (rng.Float64() - 0.5)
	}
	var cepstra [][cepCount]float64
	var sum [cepCount]float64
	spectra(x, hop, 0.54, func(s *spectrum) {
		var c [cepCount]float64
		for n, filter := range melFilters {
			power := 0.0
			for i, weight := range filter.weights {
				power += weight * s[filter.first+i]
			}
			level := math.Log(power)
			for k := range c {
				c[k] += level * cosines[k][n]
				sum[k] += level * cosines[k][n]
			}
		}
		cepstra = append(cepstra, c)
	})
	out := make([]feature, len(cepstra))
	for t := range out {
		for k := range cepCount {
			c := func(offset int) float64 { return cepstra[min(max(t+offset, 0), len(out)-1)][k] }
			out[t][0][k] = float32(c(0) - sum[k]/float64(len(out)))
			out[t][1][k] = float32(c(2) - c(-2))
			out[t][2][k] = float32(c(3) - c(-1) - c(1) + c(-3))
		}
	}
	return out
}
