package narrator

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// vowelFormants measures a vowel said slowly and low, for close harmonics.
func vowelFormants(t *testing.T, code string, changes ...func(*Voice)) formants {
	t.Helper()
	return formantsAt(t, code, 0.3, changes...)
}

// formantsAt is vowelFormants at any share of the way through the vowel.
func formantsAt(t *testing.T, code string, share float64, changes ...func(*Voice)) formants {
	t.Helper()
	v := voice(append(changes, robotic, slow)...)
	v.Pitch = 80
	if v.Timbre == Clear {
		return formantsOf(window(speak(t, code+"5", v), share))
	}
	// A weak F3 is lost in the roughness of F1, so hear each alone.
	var peaks formants
	for i := range peaks {
		v.FormantLevel = [3]int{minLevel, minLevel, minLevel}
		v.FormantLevel[i] = 0
		peaks[i] = peakOf(window(speak(t, code+"5", v), share))
	}
	return peaks
}

func TestVowelsHaveTheirFormants(t *testing.T) {
	inBothVoices(t, func(t *testing.T, timbre func(*Voice)) {
		// Peterson and Barney's averages for men.
		published := map[sound]formants{
			iy: {270, 2290, 3010}, ih: {390, 1990, 2550}, eh: {530, 1840, 2480}, ae: {660, 1720, 2410},
			aa: {730, 1090, 2440}, ao: {570, 840, 2410}, uh: {440, 1020, 2240}, ah: {640, 1190, 2390},
			er: {490, 1350, 1690},
		}
		for s, natural := range published {
			code, p := inventory[s].name, voice(timbre).Timbre.speaker().Sounds[inventory[s].name]
			got := vowelFormants(t, code, timbre)
			for i := range got {
				asked := (2*p.Freq[i] + p.Glide[i]) / 3
				assert.InDelta(t, asked, got[i], 30+0.05*asked, "%s F%d against the inventory", code, i+1)
				assert.InEpsilon(t, natural[i], got[i], 0.2, "%s F%d against natural speech", code, i+1)
			}
		}
	})
}

func TestDiphthongsGlide(t *testing.T) {
	inBothVoices(t, func(t *testing.T, timbre func(*Voice)) {
		for code, rise := range map[string]float64{"AY": 400, "OY": 600, "EY": 150, "AW": -300, "OW": -120} {
			early, late := formantsAt(t, code, 0.1, timbre), formantsAt(t, code, 0.85, timbre)
			assert.Greater(t, (late[1]-early[1])/rise, 1.0, "%s F2", code)
			assert.Less(t, late[0], early[0], "%s F1", code)
		}
	})
}

func TestFemaleMovesOnlyTheFormants(t *testing.T) {
	inBothVoices(t, func(t *testing.T, timbre func(*Voice)) {
		female := func(v *Voice) { v.Sex = Female }
		m, f := vowelFormants(t, "EH", timbre), vowelFormants(t, "EH", timbre, female)
		for i := range m {
			assert.InDelta(t, 1.15, f[i]/m[i], 0.05, "F%d", i+1)
		}
		assert.InDelta(t, 110, pitchOf(window(speak(t, "EH5", voice(timbre, female, robotic)), 0.5)), 1)
	})
}

func TestFormantShift(t *testing.T) {
	inBothVoices(t, func(t *testing.T, timbre func(*Voice)) {
		plain := vowelFormants(t, "EH", timbre)
		for shifted := range plain {
			got := vowelFormants(t, "EH", timbre, func(v *Voice) { v.FormantShift[shifted] = -3 })
			for i := range got {
				want := plain[i]
				if i == shifted {
					want /= 1.05 * 1.05 * 1.05
				}
				assert.InEpsilon(t, want, got[i], 0.04, "F%d with F%d shifted", i+1, shifted+1)
			}
		}
	})
}

func TestFormantLevel(t *testing.T) {
	inBothVoices(t, func(t *testing.T, timbre func(*Voice)) {
		peaks := vowelFormants(t, "EH", timbre)
		levels := func(formant, db int) (out formants) {
			x := window(speak(t, "EH5", voice(timbre, robotic, slow, func(v *Voice) {
				v.FormantLevel[formant], v.VoicingBias = db, -6
			})), 0.3)
			for i, freq := range peaks {
				out[i] = bandLevel(x, freq-60, freq+60)
			}
			return out
		}
		plain := levels(0, 0)
		for i := range peaks {
			raised, other := levels(i, 6), (i+1)%3
			assert.InDelta(t, 6, raised[i]-plain[i], 1.5, "F%d raised", i+1)
			assert.InDelta(t, 0, raised[other]-plain[other], 3, "F%d with F%d raised", other+1, i+1)
			assert.Less(t, levels(i, minLevel)[i]-plain[i], -10.0, "F%d muted", i+1)
		}
	})
}

func TestCentralize(t *testing.T) {
	inBothVoices(t, func(t *testing.T, timbre func(*Voice)) {
		from, to := vowelFormants(t, "IY", timbre), vowelFormants(t, "AH", timbre)
		for _, percent := range []int{0, 50, 100} {
			got := vowelFormants(t, "IY", timbre, func(v *Voice) { v.Centralize, v.CentralVowel = percent, "AH" })
			want := blend(from, to, float64(percent)/100)
			assert.InEpsilonSlice(t, want[:2], got[:2], 0.08, "%d%%", percent)
		}
	})
}

func TestArticulationStretchesTransitions(t *testing.T) {
	inBothVoices(t, func(t *testing.T, timbre func(*Voice)) {
		// F2 is low in W, and the slower the transition, the longer it stays so.
		var f2 []float64
		for _, percent := range []int{0, 100, 200} {
			x, events := record(t, "WEH5", voice(timbre, robotic, slow, func(v *Voice) { v.Articulation = percent }), 512)
			vowel := events[slices.IndexFunc(events, func(e Event) bool { return e.Pos == 1 })].Sample
			f2 = append(f2, formantsOf(x[vowel:][:SampleRate/20])[1])
		}
		assert.Greater(t, f2[0], f2[1]+50)
		assert.Greater(t, f2[1], f2[2]+50)
	})
}

func TestSourceBiases(t *testing.T) {
	inBothVoices(t, func(t *testing.T, timbre func(*Voice)) {
		change := func(phoneme string, voicing, frication int) float64 {
			v := voice(timbre, slow, func(v *Voice) { v.VoicingBias, v.FricationBias = voicing, frication })
			return level(speak(t, phoneme, v)) - level(speak(t, phoneme, voice(timbre, slow)))
		}
		assert.InDelta(t, -10, change("AA5", -10, 0), 0.5)
		assert.InDelta(t, 0, change("AA5", 0, -10), 0.01)
		assert.InDelta(t, -10, change("S", 0, -10), 0.5)
		assert.InDelta(t, 0, change("S", -10, 0), 0.01)
		assert.Empty(t, trimmed(speak(t, "MAA5", voice(timbre, func(v *Voice) { v.VoicingBias = minLevel }))))
	})
}

func TestFricatives(t *testing.T) {
	inBothVoices(t, func(t *testing.T, timbre func(*Voice)) {
		between := func(code string) []int8 {
			return window(speak(t, "AA"+code+code+code+"AA", voice(timbre, slow, robotic)), 0.4)
		}
		vowel := level(window(speak(t, "AA5", voice(timbre, slow)), 0.3))
		s, sh, f := between("S"), between("SH"), between("F")

		assert.Greater(t, bandLevel(s, 4000, 8000), bandLevel(s, 2000, 4000)+5, "S is high")
		assert.Greater(t, bandLevel(sh, 2000, 4000), bandLevel(sh, 4500, 8000), "SH is lower")
		want := map[Timbre]float64{Amiga: -15, Clear: -9}[voice(timbre).Timbre]
		assert.InDelta(t, want, level(s)-vowel, 5)
		assert.InDelta(t, want-9, level(f)-vowel, 6)
		assert.Zero(t, pitchOf(s))
		assert.InDelta(t, 0, math.Remainder(pitchOf(between("V")), 110), 3, "V has the pitch, or rings at twice it")
		assert.NotZero(t, pitchOf(between("V")))
	})
}

func TestPitchIsAsAsked(t *testing.T) {
	inBothVoices(t, func(t *testing.T, timbre func(*Voice)) {
		for _, pitch := range []int{MinPitch, 110, 200, MaxPitch} {
			x := speak(t, "MAA9 LAA1 NAA5?", voice(timbre, robotic, func(v *Voice) { v.Pitch = pitch }))
			for _, share := range []float64{0.15, 0.5, 0.85} {
				assert.InEpsilon(t, pitch, pitchOf(window(x, share)), 0.015)
			}
			x = speak(t, "MAA LAA NAA LAA MAA,", voice(timbre, func(v *Voice) { v.Pitch = pitch }))
			assert.InEpsilon(t, pitch, pitchOf(window(x, 0.3)), 0.05, "the baseline")
		}
	})
}

// tune returns the pitch at even steps through a slow utterance.
func tune(t *testing.T, phonemes string, changes ...func(*Voice)) (pitches []float64) {
	t.Helper()
	x := speak(t, phonemes, voice(append(changes, slow)...))
	for i := 1; i < 40; i++ {
		pitches = append(pitches, pitchOf(window(x, float64(i)/40)))
	}
	return pitches
}

func TestMarksShapeTheEnd(t *testing.T) {
	inBothVoices(t, func(t *testing.T, timbre func(*Voice)) {
		end := func(mark string) float64 { return slices.Max(tune(t, "YUW MAA5"+mark, timbre)[38:]) }
		assert.Less(t, end("."), 95.0)
		assert.Greater(t, end("-"), 108.0)
		assert.Greater(t, end(","), end("-")+4)
		assert.Greater(t, end("?"), 145.0)
		assert.Equal(t, speak(t, "YUW MAA5-", voice(timbre)), speak(t, "YUW MAA5", voice(timbre)))
	})
}

func TestAccents(t *testing.T) {
	inBothVoices(t, func(t *testing.T, timbre func(*Voice)) {
		height := func(digit string, enthusiasm int) float64 {
			return slices.Max(tune(t, "LAA"+digit+" LAA LAA LAA3.", timbre, func(v *Voice) { v.Enthusiasm = enthusiasm })[:20]) - 110
		}
		assert.Greater(t, height("9", 32), height("5", 32)+15)
		assert.Greater(t, height("5", 32), height("1", 32)+15)
		assert.InEpsilon(t, 2*height("4", 32), height("4", 64), 0.15)
		assert.InDelta(t, 0, height("9", 0), 4)

		const twice = "LAA6 LAA LAA LAA LAA6 LAA LAA3."
		natural, manual := tune(t, twice, timbre), tune(t, twice, timbre, func(v *Voice) { v.Mode = Manual })
		assert.Greater(t, slices.Max(natural[:15]), slices.Max(natural[15:])+10, "late accents are weaker")
		assert.InDelta(t, slices.Max(manual[:15]), slices.Max(manual[15:]), 4)

		loose, grouped := tune(t, "LAA5 LAA LAA9 LAA LAA3.", timbre), tune(t, "(LAA5 LAA LAA9) LAA LAA3.", timbre)
		assert.Greater(t, slices.Max(loose[12:]), slices.Max(grouped[12:])+4, "brackets subdue later accents")
	})
}

func TestPerturbation(t *testing.T) {
	inBothVoices(t, func(t *testing.T, timbre func(*Voice)) {
		spread := func(amount int) float64 {
			pitches := tune(t, "AA AA AA", timbre, robotic, func(v *Voice) { v.Perturbation = amount })
			return slices.Max(pitches) - slices.Min(pitches)
		}
		assert.Less(t, spread(0), 3.0)
		assert.Greater(t, spread(128), 10.0)
	})
}

func TestRateIsAsAsked(t *testing.T) {
	inBothVoices(t, func(t *testing.T, timbre func(*Voice)) {
		words := float64(len(strings.Fields(passage)))
		rates := []int{150, MaxRate, 250, 100, MinRate}
		if testing.Short() {
			rates = rates[:2]
		}
		for _, rate := range rates {
			minutes := float64(len(speak(t, passage, voice(timbre, func(v *Voice) { v.Rate = rate })))) / SampleRate / 60
			assert.InEpsilon(t, rate, words/minutes, 0.07)
		}
	})
}

func TestDurationRules(t *testing.T) {
	inBothVoices(t, func(t *testing.T, timbre func(*Voice)) {
		length := func(phonemes string) int { return len(speak(t, phonemes, voice(timbre))) }
		assert.Greater(t, length("BAA1 BAA"), length("BAA BAA"), "any digit lengthens")
		assert.Greater(t, length("BAA."), length("BAA,"))
		assert.Greater(t, length("BAA,"), length("BAA-"))
	})
}

func TestLevelFillsEightBits(t *testing.T) {
	inBothVoices(t, func(t *testing.T, timbre func(*Voice)) {
		x := speak(t, passage, voice(timbre))
		// Clear squeezes its peaks, while Amiga is true until it clips.
		peaks, limit := 0, map[Timbre]int8{Amiga: 126, Clear: 110}[voice(timbre).Timbre]
		for _, s := range x {
			if s > limit || s < -limit {
				peaks++
			}
		}
		assert.Less(t, peaks, len(x)/2000)
		assert.Greater(t, level(x), 22.0)
	})
}
