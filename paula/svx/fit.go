package svx

import (
	"math"

	"github.com/lorraine/lorraine/paula/exact"
)

// ForDMA returns the same sound in the form that Paula needs. Both parts are whole
// words, with the loop rotated or unrolled so that its pitch and its seam stay
// true. A step above 1 filters the sound and keeps every step'th sample, for one
// that was recorded faster than DMA can play.
func (o Octave) ForDMA(step int) Octave {
	step = max(step, 1)
	if step == 1 && len(o.OneShot)%2 == 0 && len(o.Repeat)%2 == 0 {
		return o
	}
	weights := lowPass(step)
	radius, word := len(weights)/2, 2*step
	oneShot, repeat := 0, len(o.Repeat)
	if len(o.OneShot) > 0 { // extend the one-shot part until the filter's window is past it
		oneShot = (len(o.OneShot) + radius + word - 1) / word * word
	}
	for repeat%word != 0 {
		repeat += len(o.Repeat)
	}

	input := make([]int8, radius+oneShot+repeat+radius)
	for i := range input {
		input[i] = o.at(i - radius)
	}
	samples := make([]int8, (oneShot+repeat)/step)
	for i := range samples {
		sum := Unity / 2
		for j, sample := range input[i*step:][:len(weights)] {
			sum += weights[j] * int(sample)
		}
		samples[i] = int8(max(math.MinInt8, min(sum>>16, math.MaxInt8)))
	}
	split := oneShot / step
	return Octave{OneShot: samples[:split:split], Repeat: samples[split:]}
}

// at returns a sample of the sound as it is heard when held for ever.
func (o Octave) at(i int) int8 {
	switch n := len(o.Repeat); {
	case i >= 0 && i < len(o.OneShot):
		return o.OneShot[i]
	case n == 0 || i < 0 && len(o.OneShot) > 0:
		return 0
	default:
		return o.Repeat[((i-len(o.OneShot))%n+n)%n]
	}
}

// lowPass returns a Hann-windowed sinc, in 16.16, that removes what would alias
// when only every step'th sample is kept.
func lowPass(step int) []int {
	if step == 1 {
		return []int{Unity}
	}
	radius, cutoff := 12*step, 0.88/float64(step)
	weights := make([]int, 2*radius+1)
	weights[radius] = Unity
	for i := 1; i < radius; i++ {
		x := float64(math.Pi * float64(i))
		window := (1 + exact.Cos(x/float64(radius))) / 2
		w := int(math.Round(float64(Unity * window * exact.Sin(float64(x*cutoff)) / x)))
		weights[radius-i], weights[radius+i] = w, w
		weights[radius] -= 2 * w
	}
	return weights
}
