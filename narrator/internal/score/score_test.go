package score

import (
	"math"
	"math/cmplx"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/narrator"
)

func TestSpectraAgreeWithTheDefinition(t *testing.T) {
	chance, x := rand.New(rand.NewPCG(1, 2)), make([]float64, window)
	for i := range x {
		x[i] = chance.NormFloat64()
	}
	var got spectrum
	spectra(x, window, 1, func(s *spectrum) { got = *s })
	for k, power := range got {
		var sum complex128
		for i, sample := range x {
			sum += cmplx.Rect(sample, -2*math.Pi*float64(i*k)/window)
		}
		require.InEpsilon(t, cmplx.Abs(sum), math.Sqrt(power), 1e-9)
	}
}

func TestDensitiesAgreeWithPlainGo(t *testing.T) {
	chance := rand.New(rand.NewPCG(3, 4))
	var book codebook
	var x [cepCount]float32
	for k := range x {
		x[k] = chance.Float32()
		for g := range gaussians {
			book.peak[g], book.axes[k].mean[g], book.axes[k].precision[g] = chance.Float32(), chance.Float32(), chance.Float32()
		}
	}
	var got, want [gaussians]float32
	densities(&got, &x, &book)
	densitiesGo(&want, &x, &book)
	assert.Equal(t, want, got)
}

func TestLikenessForgivesTimingButNotTimbre(t *testing.T) {
	speak := func(phonemes string, timbre narrator.Timbre) *Print {
		sound, err := Speak(phonemes, timbre)
		require.NoError(t, err)
		return NewPrint(sound)
	}
	const phonemes = "SIH5KS TAO5L MEH5N, SAE5T DAW5N."
	reference := speak(phonemes, narrator.Amiga)
	assert.Zero(t, reference.Compare(speak(phonemes, narrator.Amiga)).Frames)
	late := reference.Compare(speak("-"+phonemes, narrator.Amiga))
	other := reference.Compare(speak(phonemes, narrator.Clear))
	assert.Less(t, late.Spectrum, 0.5)
	assert.Greater(t, other.Spectrum, 3.0)
	assert.Less(t, late.Frames, other.Frames/2)
	assert.InDelta(t, other.Frames, other.Share(Phone{End: math.MaxInt32}), 1e-9)
}

func TestPitches(t *testing.T) {
	for _, period := range []int{90, 200, 300} {
		x := make([]float64, rate/4)
		for i := range x {
			x[i] = 100 * math.Exp(-float64(i%period)/100) * math.Sin(float64(i%period)/7)
		}
		assert.Equal(t, []float64{rate / float64(period)}, slices.Compact(pitches(x)))
	}
}

func TestTranscribe(t *testing.T) {
	var codes []string
	var places []uint8
	for _, p := range new(Listener).transcribe("AX /HIH5NXK, SHOW5.") {
		codes, places = append(codes, p.Code), append(places, p.place)
	}
	assert.Equal(t, []string{"_", "AX", "/H", "IH", "NX", "K", "_", "SH", "OW", "_"}, codes)
	assert.Equal(t, []uint8{wordBegin | wordEnd, wordBegin, 0, 0, wordEnd}, places[1:6])
}
