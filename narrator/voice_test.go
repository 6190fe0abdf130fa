package narrator

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var fields = []struct {
	name     string
	of       func(*Voice) *int
	min, max int
	err      error
}{
	{"rate", func(v *Voice) *int { return &v.Rate }, 40, 400, ErrRate},
	{"pitch", func(v *Voice) *int { return &v.Pitch }, 65, 320, ErrPitch},
	{"mode", func(v *Voice) *int { return (*int)(&v.Mode) }, 0, 2, ErrMode},
	{"sex", func(v *Voice) *int { return (*int)(&v.Sex) }, 0, 1, ErrSex},
	{"volume", func(v *Voice) *int { return &v.Volume }, 0, 64, ErrVolume},
	{"sampling frequency", func(v *Voice) *int { return &v.Frequency }, 5000, 28000, ErrFrequency},
	{"enthusiasm", func(v *Voice) *int { return &v.Enthusiasm }, 0, 255, ErrControl},
	{"perturbation", func(v *Voice) *int { return &v.Perturbation }, 0, 255, ErrControl},
	{"F1 shift", func(v *Voice) *int { return &v.FormantShift[0] }, -128, 127, ErrControl},
	{"F2 shift", func(v *Voice) *int { return &v.FormantShift[1] }, -128, 127, ErrControl},
	{"F3 shift", func(v *Voice) *int { return &v.FormantShift[2] }, -128, 127, ErrControl},
	{"F1 level", func(v *Voice) *int { return &v.FormantLevel[0] }, -32, 31, ErrControl},
	{"F2 level", func(v *Voice) *int { return &v.FormantLevel[1] }, -32, 31, ErrControl},
	{"F3 level", func(v *Voice) *int { return &v.FormantLevel[2] }, -32, 31, ErrControl},
	{"articulation", func(v *Voice) *int { return &v.Articulation }, 0, 255, ErrControl},
	{"centralization", func(v *Voice) *int { return &v.Centralize }, 0, 100, ErrCentralize},
	{"voicing bias", func(v *Voice) *int { return &v.VoicingBias }, -32, 31, ErrControl},
	{"frication bias", func(v *Voice) *int { return &v.FricationBias }, -32, 31, ErrControl},
	{"timbre", func(v *Voice) *int { return (*int)(&v.Timbre) }, 0, 1, ErrControl},
}

func TestRangesAreRefusedNotClamped(t *testing.T) {
	for _, f := range fields {
		with := func(value int) Voice { return voice(func(v *Voice) { *f.of(v) = value }) }
		require.NoError(t, with(f.min).Validate(), f.name)
		require.NoError(t, with(f.max).Validate(), f.name)
		for _, value := range []int{f.min - 1, f.max + 1} {
			_, err := NewSynthesizer("AA", with(value))
			require.ErrorIs(t, err, f.err, f.name)
			var bad *RangeError
			require.ErrorAs(t, err, &bad)
			assert.Equal(t, RangeError{f.name, value, f.min, f.max, f.err}, *bad)
		}
	}
}

func TestCentralVowel(t *testing.T) {
	with := func(code string) Voice { return voice(func(v *Voice) { v.CentralVowel = code }) }
	for _, code := range []string{"", "IY", "ow", "ER"} {
		require.NoError(t, with(code).Validate(), code)
	}
	for _, code := range []string{"AY", "S", "AAA", " "} {
		require.ErrorIs(t, with(code).Validate(), ErrCentralVowel, code)
	}
}

func TestTimbreNames(t *testing.T) {
	assert.Equal(t, Amiga, DefaultVoice().Timbre)
	for name, want := range map[string]Timbre{"amiga": Amiga, "Clear": Clear} {
		got, err := ParseTimbre(name)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
	_, err := ParseTimbre("paul")
	assert.EqualError(t, err, `unknown voice "paul": use amiga or clear`)
}
