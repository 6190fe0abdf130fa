package plaintext_test

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	wide "golang.org/x/text/encoding/unicode"

	"github.com/lorraine/lorraine/apps/plaintext"
)

func ExampleWords() {
	words, err := plaintext.Words(`menu Preferences “First Move” "Always Color4"  # for testing`)
	fmt.Printf("%q %v\n", words, err)
	// Output: ["menu" "Preferences" "First Move" "Always Color4"] <nil>
}

func TestEveryWayOfSavingReadsAlike(t *testing.T) {
	const text = "type “Zoë”\n\nquit\n"
	for name, e := range map[string]encoding.Encoding{
		"UTF-8": wide.UTF8, "UTF-8 with a mark": wide.UTF8BOM, "Windows": charmap.Windows1252,
		"UTF-16LE": wide.UTF16(wide.LittleEndian, wide.UseBOM), "UTF-16BE": wide.UTF16(wide.BigEndian, wide.UseBOM),
		"bare UTF-16LE": wide.UTF16(wide.LittleEndian, wide.IgnoreBOM), "bare UTF-16BE": wide.UTF16(wide.BigEndian, wide.IgnoreBOM),
	} {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			saved, err := e.NewEncoder().String(strings.ReplaceAll(text, "\n", end))
			require.NoError(t, err)
			got, err := io.ReadAll(plaintext.NewReader(iotest.OneByteReader(strings.NewReader(saved))))
			require.NoError(t, err)
			assert.Equal(t, text, string(got), "%s, %q", name, end)
		}
	}
}

func TestALineIsReadWithoutWaitingForTheNext(t *testing.T) {
	r, w := io.Pipe()
	lines := bufio.NewScanner(plaintext.NewReader(r))
	for _, line := range []string{"dump\r", "\ncaf\xE9\n"} {
		go func() { _, _ = io.WriteString(w, line) }() // a failure shows as a missing line
		require.True(t, lines.Scan())
	}
	assert.Equal(t, "café", lines.Text())
}

func TestColourCodesAreDropped(t *testing.T) {
	text, err := plaintext.Decode([]byte("\x1b[1;32mpassed\x1b[0m [1]\x1b[3\nnext"))
	require.NoError(t, err)
	assert.Equal(t, "passed [1]\nnext", text)
}

func decodeSlowly(raw string) (string, error) {
	text, err := io.ReadAll(plaintext.NewReader(iotest.OneByteReader(strings.NewReader(raw))))
	return string(text), err
}

func decodesAs(t *testing.T, table map[string]string) {
	t.Helper()
	for raw, want := range table {
		text, err := plaintext.Decode([]byte(raw))
		require.NoError(t, err, "%q", raw)
		assert.Equal(t, want, text, "%q", raw)
		text, err = decodeSlowly(raw)
		require.NoError(t, err, "%q", raw)
		assert.Equal(t, want, text, "%q, a byte at a time", raw)
	}
}

func TestTheOneByteControlSequenceIsToldFromWindowsAngleQuote(t *testing.T) {
	decodesAs(t, map[string]string{
		"\x9b1;33mNAME\x9b0m x":           "NAME x",
		"\x9b0 p\x9bH\x9bJTop\x9b p\x9bm": "Top",
		"\u009b4mline\u009bmend":          "lineend",
		"\x9bHaus\x8b \x9b3 pears\x8b":    "›Haus‹ ›3 pears‹",
		"File \x9b print \x9b":            "File › print ›",
		"Û›1m":                            "Û›1m",
	})
}

func TestAFinalCtrlZIsDropped(t *testing.T) {
	decodesAs(t, map[string]string{
		"quit\r\n\x1a":          "quit\n",
		"quit\x1a\x1a\x1a":      "quit",
		"quit\r\n\x1a\r\n":      "quit\n\n",
		"\xFF\xFEq\x00\x1a\x00": "q",
		"\x1a":                  "",
		"in the\x1amiddle\x1a":  "in the\x1amiddle",
	})
}

func TestNULsNameTheirCause(t *testing.T) {
	for _, order := range []wide.Endianness{wide.LittleEndian, wide.BigEndian} {
		for _, text := range []string{"“Hello”\n", "— and so on", "Привет, мир"} {
			raw, err := wide.UTF16(order, wide.IgnoreBOM).NewEncoder().String(text)
			require.NoError(t, err)
			got, err := plaintext.Decode([]byte(raw))
			require.ErrorContains(t, err, "UTF-16 with no byte-order mark", text)
			assert.Empty(t, got)
			_, err = decodeSlowly(raw)
			require.ErrorContains(t, err, "NUL", text)
		}
	}
	text, err := plaintext.Decode([]byte("one\r\ntwo\x00three"))
	require.ErrorContains(t, err, "NUL")
	assert.Equal(t, "one\n", text, "no part of the bad line is given")
	_, err = plaintext.Decode(make([]byte, 512))
	require.ErrorContains(t, err, "NUL")

	// Padding does no harm to prose, but in a file of commands it may stand for lost lines.
	decodesAs(t, map[string]string{"Hello\n\x00\x00": "Hello\n\x00\x00"})
	_, err = plaintext.Words("\x00\x00")
	require.ErrorContains(t, err, "NUL")
}

func TestWords(t *testing.T) {
	for line, want := range map[string][]string{
		"  a\tb\u00A0c  ":          {"a", "b", "c"},
		`a#b # c`:                  {"a#b"},
		`"a # b"# c`:               {"a # b"},
		`"" x`:                     {"", "x"},
		`'it's here' ‘so’ „zwei“`:  {"it's here", "so", "zwei"},
		`key ' "say \"hi\" \\"`:    {"key", "'", `say "hi" \`},
		`"C:\new shots\title.png"`: {`C:\new shots\title.png`},
	} {
		got, err := plaintext.Words(line)
		require.NoError(t, err, line)
		assert.Equal(t, want, got, line)
	}
	_, err := plaintext.Words(`type "Ann`)
	require.EqualError(t, err, "a quote is opened and not closed")

	words, err := plaintext.Words(strings.Repeat("a ", 65536))
	require.NoError(t, err)
	assert.Len(t, words, 65536)
	_, err = plaintext.Words(strings.Repeat("a ", 65537))
	require.EqualError(t, err, "a line may have at most 65536 words")
}

func BenchmarkDecode(b *testing.B) {
	text := []byte(strings.Repeat("1234 key down a\n", 1<<16))
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		_, err := io.Copy(io.Discard, plaintext.NewReader(bytes.NewReader(text)))
		require.NoError(b, err)
	}
}

// Any word survives being written and read, but for its control characters.
func FuzzWords(f *testing.F) {
	for _, seed := range []string{"", "plain", "two words", `"`, `a\`, "#1", "“x”", "new\nline", "' ", `\" x`, "\xFF\xFEa\x00"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, raw string) {
		word, err := plaintext.Decode([]byte(raw))
		if err != nil {
			require.Contains(t, raw, "\x00")
		}
		require.True(t, utf8.ValidString(word))
		if words, err := plaintext.Words(word); err != nil {
			require.Empty(t, words)
		}
		line := plaintext.Line("key", word, word)
		require.NotContains(t, line, "\n")
		words, err := plaintext.Words(line)
		require.NoError(t, err)
		require.Len(t, words, 3)
		if !strings.ContainsFunc(word, unicode.IsControl) {
			require.Equal(t, word, words[2])
		}
	})
}
