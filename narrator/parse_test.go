package narrator

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var alphabet = strings.Fields(`IY IH EH AE AA AH AO UH ER OH AX IX EY AY OY AW OW UW R L W Y WH M N NX
	S SH F TH Z ZH V DH /H /C P T K B D G CH J DX Q QX RX LX`)

func TestEveryCodeHasItsOwnSound(t *testing.T) {
	inBothVoices(t, func(t *testing.T, timbre func(*Voice)) {
		heard := map[[32]byte]string{}
		for _, code := range alphabet {
			sum := digest(speak(t, "AA5 "+code+"EH", voice(timbre)))
			assert.NotContains(t, heard, sum, "%s sounds like %s", code, heard[sum])
			heard[sum] = code
		}
		assert.Empty(t, trimmed(speak(t, "QX5", voice(timbre))), "the silent vowel")
	})
}

func TestEquivalentSpellings(t *testing.T) {
	for a, b := range map[string]string{
		"BAA5TUL":               "BAA5TAXL",
		"KUMPYUW5TER UN5":       "KAXMPYUW5TER AX5N",
		"IL IM IN":              "IXL IXM IXN",
		"/hehlow5 Wer4ld.":      "/HEHLOW5 WER4LD.",
		" \tAY5\r\n  SIY4 . \n": "AY5 SIY4.",
		"AY5.#not phonemes":     "AY5.",
		"AY5.\x00\xff":          "AY5.",
		"/HAX0LOW1":             "/HAXLOW1",
		"KXUX5 KHAA GXAA GHAA":  "KUW5 KAA GAA GAA",
		"/BAH /MAA /RUW":        "/HAH /HAA /HUW",
		" ( ) ":                 "",
	} {
		assert.Equal(t, speak(t, b, voice()), speak(t, a, voice()), "%q", a)
	}
}

func TestFaults(t *testing.T) {
	for _, c := range []struct {
		phonemes string
		pos      int
		message  string
	}{
		{"HEHLOW", 0, `bad phoneme "H" at position 1`},
		{"AA /WAA", 3, `bad phoneme "/" at position 4`},
		{"SIY A", 4, `bad phoneme "A" at position 5`},
		{"AA. AA. AA!", 10, `bad phoneme "!" at position 11`},
		{"KAEFÉ", 4, `bad phoneme "É" at position 5`},
		{"AA\xff", 2, `bad phoneme "\xff" at position 3`},
		{"AAT0", 3, "stress digit 0 at position 4 does not follow a vowel"},
		{"KAET5", 4, "stress digit 5 at position 5 does not follow a vowel"},
		{"AA.5", 3, "stress digit 5 at position 4 does not follow a vowel"},
		{"AA55", 3, "stress digit 5 at position 4 does not follow a vowel"},
	} {
		_, err := NewSynthesizer(c.phonemes, voice())
		require.ErrorIs(t, err, ErrPhoneme, c.phonemes)
		require.EqualError(t, err, c.message)
		var bad *PhonemeError
		require.ErrorAs(t, err, &bad)
		assert.Equal(t, c.pos, bad.Pos)
	}
}

func TestAllophones(t *testing.T) {
	for phonemes, want := range map[string][]sound{
		"SIH5TIY":  {ss, ih, dx, iy},
		"AXTAE5K":  {ax, tt, ae, kk},
		"BAH5TUN":  {bb, ah, tt, ix, nn},
		"AET AX":   {ae, tt, ax},
		"LIH5LT":   {ll, ih, lx, tt},
		"RAO5R":    {rr, oh, rx},
		"TRAY5":    {tr, rr, ay},
		"KUH5KER":  {kw, uh, kw, axr},
		"GIY5 IY5": {gg, iy, qq, iy},
	} {
		p, err := newParser(phonemes)
		require.NoError(t, err)
		f := phrase{speaker: Amiga.speaker()}
		require.True(t, p.read(&f))
		f.syllabify()
		f.chooseAllophones()
		var got []sound
		for _, p := range f.phones[:len(f.phones)-1] {
			got = append(got, p.sound)
		}
		assert.Equal(t, want, got, phonemes)
	}
}

func FuzzPhonemes(f *testing.F) {
	for _, seed := range []string{"/HEHLOW5 WER4LD.", "(QX9)?-,", "STR", "ul5 Q/C#H", "T.", "AA55", "P(AA)K"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, phonemes string) {
		v := voice(func(v *Voice) { v.Rate = MaxRate })
		if _, err := NewSynthesizer(phonemes, v); err != nil {
			var bad *PhonemeError
			require.ErrorAs(t, err, &bad)
			require.True(t, strings.HasPrefix(phonemes[bad.Pos:], bad.Text))
			phonemes = phonemes[:bad.Pos] // must be good up to the fault
		}
		checkUtterance(t, phonemes, v)
	})
}
