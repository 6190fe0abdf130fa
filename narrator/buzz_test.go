package narrator

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The marks by which the original is known.

func TestVoicedSamplesAreHeldTwice(t *testing.T) {
	x := speak(t, "WIY AAR AO5L IHN LAY5N.", voice())
	for i := 0; i < len(x); i += 2 {
		require.Equal(t, x[i], x[i+1], i)
	}
	ih := window(speak(t, "IH5", voice(slow)), 0.3)
	assert.Greater(t, bandLevel(ih, 8300, 9600), bandLevel(ih, 5000, 6300)+3, "F2 and F3 are mirrored")
	assert.Greater(t, bandLevel(ih, 2200, 2800), bandLevel(ih, 3200, 3800)+8, "there is no F4")
}

func TestZIsMostlyVoicing(t *testing.T) {
	z := window(speak(t, "AAZZZAA", voice(slow, robotic)), 0.45)
	assert.Greater(t, bandLevel(z, 100, 1000), bandLevel(z, 1000, 11000))
}

func TestAStatementStaysHighThenPlunges(t *testing.T) {
	pitches := tune(t, "LAA5 LAA LAA LAA.")
	assert.Greater(t, slices.Min(pitches[3:24]), 110.0)
	assert.InDelta(t, 75, pitches[len(pitches)-1], 5)
}

func TestLoudVoicesClipAndDoNotWrap(t *testing.T) {
	quiet := speak(t, "AA5", voice())
	loud := speak(t, "AA5", voice(func(v *Voice) { v.VoicingBias, v.FormantLevel = maxLevel, [3]int{maxLevel, 0, 0} }))
	for i, s := range quiet {
		if s > 90 || s < -90 {
			require.Positive(t, int(loud[i])*int(s), i)
		}
	}
	assert.Contains(t, loud, int8(127))
}
