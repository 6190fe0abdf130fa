package translator

import (
	"errors"
	"io"
	"math/rand/v2"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/narrator"
)

func scanAll(r io.Reader) ([]string, error) {
	var sentences []string
	s := NewScanner(r)
	for s.Scan() {
		sentences = append(sentences, s.Phonemes())
	}
	return sentences, s.Err()
}

func TestSentenceEnds(t *testing.T) {
	for text, want := range map[string]int{
		"":                              0,
		" \n ... *** \n\n ☃":            0,
		"one line\nand the next":        1,
		"one line\r\nand the next":      1,
		"a title\n\nthe text":           2,
		"a title\r\n \t\r\nthe text":    2,
		"a title\r\rthe text":           2,
		"it stopped. then it ran":       2,
		`"Go!" (He went.) Did he? Yes.`: 4,
		"Mr.\nDay paid 0.25 at 9 a.m.":  1,
	} {
		sentences, err := scanAll(strings.NewReader(text))
		require.NoError(t, err)
		assert.Len(t, sentences, want, "%q", text)
	}
}

func TestTextBeforeAnErrorIsKept(t *testing.T) {
	broken := errors.New("bad disk")
	sentences, err := scanAll(io.MultiReader(strings.NewReader("One. Two"), iotest.ErrReader(broken)))
	require.ErrorIs(t, err, broken)
	assert.Equal(t, []string{"WAH5N.", "TUW5."}, sentences)
}

func TestATypedLineIsTranslatedWithoutWaitingForTheNext(t *testing.T) {
	for _, line := range []string{"Hello there.\n", "Is it 5?\n", "I am 5.\n", "He came 2nd.\n", "1. Go!\n", "[Hello.\n", "Hello there. ", "hello\n\n"} {
		s := NewScanner(io.MultiReader(strings.NewReader(line), iotest.ErrReader(errors.New("read too far"))))
		require.True(t, s.Scan())
		require.NoError(t, s.Err(), line)
	}
}

func TestLongRunsAreSpokenToTheEnd(t *testing.T) {
	assert.Equal(t, 30, strings.Count(Translate(strings.Repeat("ha", 30)), "/HAA"))
	assert.Equal(t, 80, strings.Count(Translate(strings.Repeat("7", 80)), "SEH5VAXN"))
	assert.Equal(t, 2000, strings.Count(Translate(strings.Repeat("cat ¤ ~ ", 2000)), "KAE5T"))
	assert.Regexp(t, `^[^.]+,[^.]+\.$`, Translate(strings.Repeat("cat ", 300)), "a cut is no sentence end")
}

// endless repeats a pattern for ever.
type endless struct {
	pattern string
	at      int
}

func (e *endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = e.pattern[e.at]
		e.at = (e.at + 1) % len(e.pattern)
	}
	return len(p), nil
}

func liveBytes() int64 {
	var m runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&m)
	return int64(m.HeapAlloc)
}

func TestMemoryStaysFlat(t *testing.T) {
	const size = 100_000
	Translate("Load the tables first.")
	patterns := []string{"w", " ", "=", "\u0301", "\xff", "9", "go ", "1,000", "a.", "o'", "](", "*", "- \n", "\x9b"}
	if testing.Short() {
		patterns = patterns[:3]
	}
	for _, pattern := range patterns {
		before := liveBytes()
		s := NewScanner(io.LimitReader(&endless{pattern: pattern}, size))
		longest := 0
		for s.Scan() {
			longest = max(longest, len(s.Phonemes()))
		}
		assert.Less(t, longest, longestSentence*maxToken*12, "%q", pattern)
		assert.Less(t, liveBytes()-before, int64(size/2), "%q", pattern)
		runtime.KeepAlive(s)
	}
}

// wellFormed is stricter than the device: AX and IX take no stress, and marks never stand alone.
var wellFormed = func() *regexp.Regexp {
	const word = `((IY|IH|EH|AE|AA|AH|AO|UH|ER|OH|EY|AY|OY|AW|OW|UW)[1-9]?|AX|IX|/H|NX|[TDSZC]H|[PTKBDGFVSZJRLWYMN])+`
	return regexp.MustCompile(`^(` + word + `[.?,-]? )*` + word + `[.?,]$`)
}()

func checkSpeakable(t *testing.T, text string) {
	t.Helper()
	sentences, err := scanAll(iotest.OneByteReader(strings.NewReader(text)))
	require.NoError(t, err)
	require.Equal(t, Translate(text), strings.Join(sentences, " "), "%q", text)
	for _, s := range sentences {
		require.Regexp(t, wellFormed, s, "%q", text)
		_, err := narrator.NewSynthesizer(s, narrator.DefaultVoice())
		require.NoError(t, err, "%q", text)
	}
}

// jumble strings together pieces that the reader's patterns are made of.
func jumble(random *rand.Rand) string {
	pieces := strings.Split(`0|1|5|00|05|12|31|555|000|1985|0123|.|.|,|:|/|-|'|"|?|!|(|$|£|¥|%|°|+|=|#|&|é|½| | | | |`+"\n|"+
		`ii|*|_|[|]|](|)|@{|}|&lt;|©|c|DM|km|h|68020|Mar|box|up|`+"\x9b|"+
		`a|A|I|e|g|m|p|s|S|t|n|x|o|re|ll|th|st|in|pm|Mr|No|Jan|May|ft|VIII|Henry|the|why|is|read|CPU|Mc|hmmm|million`, "|")
	var text strings.Builder
	for range 1 + random.IntN(10) {
		text.WriteString(pieces[random.IntN(len(pieces))])
	}
	return text.String()
}

func TestJumblesAreSpeakable(t *testing.T) {
	rounds := 5000
	if testing.Short() {
		rounds = 500
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range rounds {
		checkSpeakable(t, jumble(random))
	}
}

func FuzzTranslate(f *testing.F) {
	for _, seed := range []string{
		"Dr. Lee's $1,200.50, at 9:05 p.m. on 7/23/1985?", "Henry VIII's x86 — 3½ ft., -7°C", "we’re naïve; résumé\r\n\r\nOK!",
		"1. [a](b) **c**\n- Key: 14-Mar-93 @{\"x\" link y}\n# $1.2T/h (c) 9th. July \x9b1m",
		"a'n't o'o'o 'em", "\x00\xff\u0301#", strings.Repeat("ha", 30), strings.Repeat("9", 80),
	} {
		f.Add(seed)
	}
	f.Fuzz(checkSpeakable)
}
