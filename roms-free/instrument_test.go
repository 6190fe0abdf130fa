package romsfree

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"math/cmplx"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func rootMeanSquare(data []int8) float64 {
	sum := 0.0
	for _, x := range data {
		sum += float64(x) * float64(x)
	}
	return math.Sqrt(sum / float64(len(data)))
}

// strengthAt returns how much of a frequency the data holds.
func strengthAt(data []int8, hz float64) float64 {
	var sum complex128
	for i, x := range data {
		window := 1 - math.Cos(2*math.Pi*float64(i)/float64(len(data)))
		sum += cmplx.Rect(window*float64(x), 2*math.Pi*hz*float64(i)/FortepianoRate)
	}
	return cmplx.Abs(sum)
}

func TestFortepianoIsInTune(t *testing.T) {
	for i, s := range Fortepiano() {
		assert.InEpsilon(t, 440*math.Pow(2, float64(36+3*i-69)/12), s.Pitch, 1e-9)
		at := func(cents float64) float64 {
			return strengthAt(s.Data()[:FortepianoRate/2], s.Pitch*math.Pow(2, cents/1200))
		}
		assert.Greater(t, at(0), max(at(-2), at(2)), "the peak of %.0f Hz is within a cent", s.Pitch)
	}
}

func TestFortepianoDiesAwayFromFullScale(t *testing.T) {
	const fifth = FortepianoRate / 5
	for _, s := range Fortepiano() {
		data := s.Data()
		assert.Zero(t, data[0])
		assert.Zero(t, data[len(data)-1])
		fullScale := 0
		for _, x := range data {
			if x == 127 || x <= -127 {
				fullScale++
			}
		}
		assert.True(t, fullScale >= 1 && fullScale <= 8, "%.0f Hz touches full scale %d times", s.Pitch, fullScale)
		for at := fifth; at < FortepianoRate; at += fifth {
			assert.Less(t, rootMeanSquare(data[at:at+fifth]), rootMeanSquare(data[at-fifth:at]), "%.0f Hz", s.Pitch)
		}
	}
}

func TestFortepianoIsTheSameEverywhere(t *testing.T) {
	hash := sha256.New()
	for _, s := range Fortepiano() {
		require.NoError(t, binary.Write(hash, binary.BigEndian, s.Pitch))
		require.NoError(t, binary.Write(hash, binary.BigEndian, s.Data()))
	}
	assert.Equal(t, "1d81897941c34e18", fmt.Sprintf("%x", hash.Sum(nil)[:8]))
}

func BenchmarkFortepiano(b *testing.B) {
	for b.Loop() {
		for _, s := range Fortepiano() {
			renderNote(s.Pitch)
		}
	}
}
