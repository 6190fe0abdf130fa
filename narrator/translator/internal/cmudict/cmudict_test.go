package cmudict

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/narrator/translator/internal/lexicon"
)

const sample = `MNCL
("Hanging" nil (((hh ae ng) 1) ((ih ng) 0)))
("b-52" nil (((b iy) 1)))
`

func TestRead(t *testing.T) {
	entries, err := Read(strings.NewReader(sample))
	require.NoError(t, err)
	want, err := lexicon.Parse("/HAE1NXIHNX")
	require.NoError(t, err)
	assert.Equal(t, []Entry{{"hanging", want}}, entries)

	_, err = Read(strings.NewReader(sample + `("x" nil (((q) 1)))`))
	assert.EqualError(t, err, `cmudict: line 4: unknown phone "q"`)
}

func FuzzRead(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, text string) {
		entries, _ := Read(strings.NewReader(text)) // a refusal is as good an answer
		for _, e := range entries {
			assert.Regexp(t, `^[a-z]+$`, e.Word)
		}
	})
}
