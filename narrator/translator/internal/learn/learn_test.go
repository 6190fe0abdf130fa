package learn

import (
	"bytes"
	"hash/crc32"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/narrator/translator/internal/cmudict"
	"github.com/lorraine/lorraine/narrator/translator/internal/lexicon"
)

// dictionary returns the first entry of each word.
func dictionary(tb testing.TB) []cmudict.Entry {
	tb.Helper()
	text, err := os.ReadFile(cmudict.Path)
	require.NoError(tb, err, "install festlex-cmu")
	entries, err := cmudict.Read(bytes.NewReader(text))
	require.NoError(tb, err)
	return slices.CompactFunc(entries, func(a, b cmudict.Entry) bool { return a.Word == b.Word })
}

// split takes one word in n, by its hash, away from the rest.
func split(entries []cmudict.Entry, n uint32) (taken, rest []cmudict.Entry) {
	for _, e := range entries {
		if crc32.ChecksumIEEE([]byte(e.Word))%n == 0 {
			taken = append(taken, e)
		} else {
			rest = append(rest, e)
		}
	}
	return taken, rest
}

func learned(tb testing.TB, entries []cmudict.Entry) *lexicon.Lexicon {
	tb.Helper()
	l, err := lexicon.Open(lexicon.Encode(Lexicon(entries)))
	require.NoError(tb, err)
	return l
}

// share returns the percentage of entries that pronounce gets right, comparing phones with same.
func share(entries []cmudict.Entry, pronounce func(string) []lexicon.Phone, same func(a, b lexicon.Phone) bool) float64 {
	right := 0
	for _, e := range entries {
		if slices.EqualFunc(pronounce(e.Word), e.Phones, same) {
			right++
		}
	}
	return 100 * float64(right) / float64(len(entries))
}

func exactly(a, b lexicon.Phone) bool { return a == b }

// stressAside takes AX for AH, since the dictionary tells them apart only by stress.
func stressAside(a, b lexicon.Phone) bool {
	central := func(p lexicon.Phone) bool { return p.Bare() == lexicon.AX || p.Bare() == lexicon.AH }
	return a.Bare() == b.Bare() || central(a) && central(b)
}

func lookup(l *lexicon.Lexicon) func(string) []lexicon.Phone {
	return func(word string) []lexicon.Phone {
		phones, _ := l.Lookup(word)
		return phones
	}
}

func TestLearning(t *testing.T) {
	sample, _ := split(dictionary(t), 21)
	if testing.Short() {
		sample = sample[:len(sample)/3]
	}
	unseen, seen := split(sample, 10)
	l := learned(t, seen)
	assert.Greater(t, share(seen, lookup(l), exactly), 99.8, "the words that it was shown")
	assert.Greater(t, share(unseen, l.Guess, stressAside), 35.0, "other words")
	assert.Greater(t, share(sample, lookup(lexicon.English()), exactly), 99.8, "the built-in data; run go generate")

	assert.Equal(t, lexicon.Encode(Lexicon(unseen)), lexicon.Encode(Lexicon(slices.Clone(unseen))), "map order must not show")
}

// BenchmarkHeldOut learns from nine tenths of the dictionary and pronounces the other tenth.
func BenchmarkHeldOut(b *testing.B) {
	all := dictionary(b)
	unseen, seen := split(all, 10)
	var l *lexicon.Lexicon
	for b.Loop() {
		l = learned(b, seen)
	}
	b.ReportMetric(share(unseen, l.Guess, stressAside), "%rules")
	b.ReportMetric(share(unseen, l.Guess, exactly), "%rules+stress")
	b.ReportMetric(share(unseen, l.Pronounce, stressAside), "%rules+stems")
	b.ReportMetric(share(all, lookup(lexicon.English()), exactly), "%built-in")
}
