package narrator

import (
	"crypto/sha256"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func digest(x []int8) [32]byte {
	b := make([]byte, len(x))
	for i, s := range x {
		b[i] = byte(s)
	}
	return sha256.Sum256(b)
}

// The sound must be the same on every processor. These sums change whenever
// the voice is retuned, and no other test pins it.
func TestSoundIsPinned(t *testing.T) {
	odd := Voice{
		Rate: 213, Pitch: 171, Mode: Manual, Sex: Female, Volume: 1, Frequency: 9000,
		Enthusiasm: 50, Perturbation: 90, FormantShift: [3]int{2, -1, 3}, FormantLevel: [3]int{-4, 3, 6},
		Articulation: 140, Centralize: 30, CentralVowel: "ER", VoicingBias: -2, FricationBias: 3,
	}
	text := passage + " (" + strings.Join(alphabet, "AA3 ") + ")"
	sum := func(v Voice, timbre Timbre) string {
		v.Timbre = timbre
		return fmt.Sprintf("%.8x", digest(speak(t, text, v)))
	}
	assert.Equal(t, "d90d2a463ee32cd1", sum(voice(), Amiga))
	assert.Equal(t, "c8632c6acb94247a", sum(odd, Amiga))
	assert.Equal(t, "f7b96a62ffa14dbd", sum(voice(), Clear))
	assert.Equal(t, "61728bb83b9aa694", sum(odd, Clear))
}

func TestReadsOfAnySizeAgree(t *testing.T) {
	inBothVoices(t, func(t *testing.T, timbre func(*Voice)) {
		const phonemes = "WAH5N, TUW5 THRIY5."
		want, wantEvents := record(t, phonemes, voice(timbre), 1<<16)
		for _, chunk := range []int{1, 47, tractFrame, buzzFrame, 512} {
			got, events := record(t, phonemes, voice(timbre), chunk)
			assert.Equal(t, want, got)
			assert.Equal(t, wantEvents, events)
		}
	})
}

func TestReadAfterTheEnd(t *testing.T) {
	s, err := NewSynthesizer("AA", voice())
	require.NoError(t, err)
	buf := make([]int8, SampleRate)
	require.Less(t, s.Read(buf), len(buf))
	assert.Zero(t, s.Read(buf))
	assert.Empty(t, s.Events())
}

func TestWhatLeavesTheSamplesAlone(t *testing.T) {
	inBothVoices(t, func(t *testing.T, timbre func(*Voice)) {
		const phonemes = "DHIHS IHZ AX TEH5ST."
		want := speak(t, phonemes, voice(timbre))
		assert.Equal(t, want, speak(t, phonemes, voice(timbre, func(v *Voice) { v.Volume, v.Frequency = 3, 9000 })))
		assert.Len(t, speak(t, phonemes, voice(timbre, robotic, func(v *Voice) { v.Pitch, v.Sex = 300, Female })), len(want))
	})
}

func TestWordsAndSyllables(t *testing.T) {
	inBothVoices(t, func(t *testing.T, timbre func(*Voice)) {
		const phonemes = "DHIY AH1NDERSTAE4NDIHNX, EH5KSTRAX AE5TLAXS."
		for _, rate := range []int{150, MaxRate} {
			_, events := record(t, phonemes, voice(timbre, func(v *Voice) { v.Rate = rate }), 512)
			var marked strings.Builder
			from := 0
			for _, e := range events {
				if e.Sync&SyllableStart != 0 {
					marked.WriteString(phonemes[from:e.Pos] + map[Sync]string{0: "'", WordStart: "|"}[e.Sync&WordStart])
					from = e.Pos
				}
			}
			assert.Equal(t, "|DHIY |AH1N'DER'STAE4N'DIHNX, |EH5K'STRAX |AE5T'LAXS.", marked.String()+phonemes[from:])
		}
	})
}

func TestMouthFollowsTheSound(t *testing.T) {
	inBothVoices(t, func(t *testing.T, timbre func(*Voice)) {
		const phonemes = "AA5MIY5 UW5."
		_, events := record(t, phonemes, voice(timbre), 512)
		reached := map[int]Mouth{}
		for _, e := range events {
			reached[e.Pos] = e.Mouth
		}
		open, shut, spread, round := reached[0], reached[3], reached[4], reached[8]
		assert.Equal(t, MaxMouth, open.Height)
		assert.LessOrEqual(t, shut.Height, 1)
		assert.Greater(t, spread.Width, 2*round.Width)
	})
}

// checkUtterance checks what must hold for any good phonemes and voice.
func checkUtterance(t *testing.T, phonemes string, v Voice) {
	t.Helper()
	samples, events := record(t, phonemes, v, 512)
	last := Event{Sample: -1}
	for _, e := range events {
		require.Greater(t, e.Sample, last.Sample)
		require.Less(t, e.Sample, int64(len(samples)))
		require.True(t, last.Pos <= e.Pos && e.Pos <= len(phonemes))
		require.Equal(t, e.Mouth != last.Mouth, e.Sync&NewMouth != 0)
		require.True(t, min(e.Mouth.Width, e.Mouth.Height) >= 0 && max(e.Mouth.Width, e.Mouth.Height) <= MaxMouth)
		last = e
	}
	require.Zero(t, last.Mouth, "the mouth ends at rest")
	if len(samples) > 0 {
		require.InDelta(t, 0, samples[len(samples)-1], 1, "%q ends in silence with %+v", phonemes, v)
	}
}

func TestAnyPhonemesInAnyVoice(t *testing.T) {
	r := rand.New(rand.NewPCG(19, 85))
	pieces := append(strings.Fields("AA9 IY1 UN5 AY4 . ? , - ( )"), " ", " ", " ")
	pieces = append(pieces, alphabet...)
	rounds := 400
	if testing.Short() {
		rounds = 40
	}
	for range rounds {
		v := voice(func(v *Voice) { v.CentralVowel = "UW" })
		for _, f := range fields {
			choices := []int{*f.of(&v), f.min, f.max, f.min + r.IntN(f.max-f.min)}
			*f.of(&v) = choices[r.IntN(len(choices))]
		}
		var phonemes strings.Builder
		for range r.IntN(12) {
			phonemes.WriteString(pieces[r.IntN(len(pieces))])
		}
		checkUtterance(t, phonemes.String(), v)
	}
}

func TestMemoryIsFlat(t *testing.T) {
	inBothVoices(t, func(t *testing.T, timbre func(*Voice)) {
		for name, unit := range map[string]string{"prose": passage, "no marks": "WAH5N MOH5R ", "one word": "/HAA"} {
			s, err := NewSynthesizer(strings.Repeat(unit, 1<<18/len(unit)), voice(timbre, func(v *Voice) { v.Rate = MaxRate }))
			require.NoError(t, err)
			buf := make([]int8, SampleRate)
			allocations := testing.AllocsPerRun(40, func() { s.Read(buf) })
			assert.Zero(t, allocations, name)
			assert.LessOrEqual(t, len(s.phrase.phones), 2*maxPhrase, name)
			assert.NotEmpty(t, trimmed(buf), name)
		}
	})
}

func TestCosine(t *testing.T) {
	for x := 0.0; x < math.Pi; x += 0.01 {
		require.InDelta(t, math.Cos(x), cosine(x), 1e-5)
	}
}
