package narrator

import (
	"math"
	"math/cmplx"
	"testing"

	"github.com/stretchr/testify/require"
)

// The instruments with which the tests measure sound. They know nothing of how
// it was made.

// passage is 47 words of ordinary prose.
const passage = "DHAX KAXMPYUW5TER AAN DHAX KIH5CHAXN TEY5BUL /HAED BIHN TAO4KIHNX SIHNS ER5LIY MOH5RNIHNX. " +
	"IHT REH4D DHAX LEH5TERZ, KAW4NTIXD DHAX MAH5NIY AEND RIYMAY4NDIXD EH3VRIYWAHN AXBAWT DIH5NER. " +
	"NOW5BAADIY IHN DHAX FAE5MAXLIY WAHZ LIH4SAXNIHNX, BAHT DHAX MAXSHIY5N DIHD NAA4T SIY4M TUW MAY4ND. " +
	"WUHD IHT EH4VER BIHKAH4M TAY5ERD AHV IHTS OW4N VOY5S?"

// voice returns the default voice with some changes.
func voice(changes ...func(*Voice)) Voice {
	v := DefaultVoice()
	for _, change := range changes {
		change(&v)
	}
	return v
}

// inBothVoices runs a test with each timbre, which it gets as a change to a voice.
func inBothVoices(t *testing.T, test func(t *testing.T, timbre func(*Voice))) {
	t.Helper()
	for _, timbre := range []Timbre{Amiga, Clear} {
		t.Run(timbre.String(), func(t *testing.T) { test(t, func(v *Voice) { v.Timbre = timbre }) })
	}
}

func robotic(v *Voice) { v.Mode = Robotic }
func slow(v *Voice)    { v.Rate = MinRate }

func record(tb testing.TB, phonemes string, v Voice, chunk int) (samples []int8, events []Event) {
	tb.Helper()
	s, err := NewSynthesizer(phonemes, v)
	require.NoError(tb, err)
	buf := make([]int8, chunk)
	for n := chunk; n == chunk; {
		n = s.Read(buf)
		samples, events = append(samples, buf[:n]...), append(events, s.Events()...)
	}
	return samples, events
}

func speak(tb testing.TB, phonemes string, v Voice) []int8 {
	tb.Helper()
	samples, _ := record(tb, phonemes, v, 4096)
	return samples
}

// trimmed returns x without the silence at its ends.
func trimmed(x []int8) []int8 {
	for len(x) > 0 && x[0] == 0 {
		x = x[1:]
	}
	for len(x) > 0 && x[len(x)-1] == 0 {
		x = x[:len(x)-1]
	}
	return x
}

// window returns 50 ms from that share of the way through the sound in x.
func window(x []int8, share float64) []int8 {
	const length = SampleRate / 20
	x = trimmed(x)
	return x[int(share*float64(len(x)-length)):][:length]
}

// level returns the power of x in dB above one step.
func level(x []int8) float64 {
	sum := 1e-9
	for _, s := range x {
		sum += float64(s) * float64(s)
	}
	return 10 * math.Log10(sum/float64(len(x)))
}

func correlate(x []float64, lag int) (sum float64) {
	for i := lag; i < len(x); i++ {
		sum += x[i] * x[i-lag]
	}
	return sum
}

// pitchOf returns the pitch of x in Hz by autocorrelation, or 0 if it has none.
func pitchOf(x []int8) float64 {
	smooth, y := make([]float64, len(x)), 0.0
	for i, s := range x {
		y += (float64(s) - y) / 8
		smooth[i] = y
	}
	best, pitch := 0.5*correlate(smooth, 0), 0.0
	for lag := SampleRate / 500; lag < SampleRate/55; lag++ {
		if c := correlate(smooth, lag); c > best {
			best, pitch = c, SampleRate/float64(lag)
		}
	}
	return pitch
}

// tapered returns x under a Hann window, with its treble lifted by emphasis.
func tapered(x []int8, emphasis float64) []float64 {
	y := make([]float64, len(x))
	for i := 1; i < len(x); i++ {
		y[i] = (float64(x[i]) - emphasis*float64(x[i-1])) * (1 - math.Cos(2*math.Pi*float64(i)/float64(len(x))))
	}
	return y
}

// magnitude returns the size of x's Fourier transform at freq.
func magnitude(x []float64, freq float64) float64 {
	var sum complex128
	turn := cmplx.Rect(1, 2*math.Pi*freq/SampleRate)
	for _, s := range x {
		sum = sum*turn + complex(s, 0)
	}
	return cmplx.Abs(sum)
}

// bandLevel returns the power of x between two frequencies, in dB.
func bandLevel(x []int8, lo, hi float64) float64 {
	y, sum := tapered(x, 0), 1e-9
	for freq := lo; freq < hi; freq += 20 {
		m := magnitude(y, freq)
		sum += m * m
	}
	return 10 * math.Log10(sum)
}

// peakOf returns the middle of the one peak that x has below 4 kHz.
func peakOf(x []int8) float64 {
	y, sum, total := tapered(x, 0), 0.0, 0.0
	for freq := 100.0; freq < 4000; freq += 10 {
		weight := math.Pow(magnitude(y, freq), 4)
		sum, total = sum+weight*freq, total+weight
	}
	return sum / total
}

// formantsOf returns the three lowest peaks of a linear predictor's spectrum.
func formantsOf(x []int8) (peaks formants) {
	const order = 36
	y := tapered(x, 0.9)
	var r [order + 1]float64
	for lag := range r {
		r[lag] = correlate(y, lag)
	}
	a, residue := [order + 1]float64{1}, r[0]
	for m := 1; m <= order; m++ { // Levinson and Durbin
		k, old := 0.0, a
		for i := range m {
			k -= a[i] * r[m-i] / residue
		}
		for i := 1; i <= m; i++ {
			a[i] += k * old[m-i]
		}
		residue *= 1 - k*k
	}
	for freq, n := 200.0, 0; n < len(peaks) && freq < 5000; freq += 10 {
		if m := magnitude(a[:], freq); m < magnitude(a[:], freq-10) && m <= magnitude(a[:], freq+10) {
			peaks[n] = freq
			n++
		}
	}
	return peaks
}
