package lexicon

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func parse(t *testing.T, s string) []Phone {
	t.Helper()
	phones, err := Parse(s)
	require.NoError(t, err)
	return phones
}

func TestDataFitsItsBudget(t *testing.T) {
	assert.Less(t, len(english), 390_000, "400 KB, less the translator's own word lists")
}

func TestParse(t *testing.T) {
	assert.Equal(t, []Phone{H, AE | Primary, NX, K, S, H, OW | Secondary}, parse(t, "/HAE1NXKS/HOW2"))
	for _, bad := range []string{"H", "K1", "AE3", "/", "ae"} {
		_, err := Parse(bad)
		require.Error(t, err, bad)
	}
}

func TestPronounce(t *testing.T) {
	for word, want := range map[string]string{
		"yacht":       "YAA1T",    // an exception
		"yachted":     "YAA1TAXD", // its regular forms
		"yachtless":   "YAA1TLAXS",
		"yachtmaster": "YAA1TMAE2STER", // a compound
		"rethought":   "RIYTHAO1T",     // a prefix
		"blick":       "BLIH1K",        // the rules
		"engineer":    "EH2NJAXNIH1R",  // the last stress
		"telephone":   "TEH1LAXFOW2N",  // the first
		"represented": "REH2PRAXZEH1NTAXD",
	} {
		assert.Equal(t, parse(t, want), English().Pronounce(word), word)
	}
}

func TestPackedWordsAreFoundAgain(t *testing.T) {
	list := List{}
	for n := range 3 * blockSize {
		word := "b" + strings.Repeat(byFrequency[n%26:n%26+1], 1+n/7)
		list[word] = []Fix{{At: len(word) - 1, Sound: n}, {At: 0, Sound: MaxSounds - 1}}[:n%3]
	}
	l, err := Open(Encode([26]Rules{}, list))
	require.NoError(t, err)
	for word, want := range list {
		got, ok := l.Words.Find(word)
		assert.True(t, ok, word)
		assert.Equal(t, want, got, word)
	}
	for _, word := range []string{"", "a", "b", "bez", "zoo"} {
		_, ok := l.Words.Find(word)
		assert.False(t, ok, word)
	}
}

func TestOpenRefusesOtherFiles(t *testing.T) {
	_, err := Open([]byte("Lorraine lexicon 2\n"))
	require.ErrorContains(t, err, "version 1")
	_, err = Open(english[:len(english)-1])
	require.ErrorContains(t, err, "cut short")
}

func FuzzParse(f *testing.F) {
	f.Add("/HEH2LOW1")
	f.Fuzz(func(t *testing.T, s string) {
		phones, err := Parse(s)
		if err != nil {
			return
		}
		var again strings.Builder
		for _, p := range phones {
			again.WriteString(p.Code() + [...]string{"", "1", "2"}[p/Primary])
		}
		assert.Equal(t, s, again.String())
	})
}
