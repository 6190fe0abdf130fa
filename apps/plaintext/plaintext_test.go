package plaintext_test

import (
	"bufio"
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
	assert.EqualError(t, err, "a quote is opened and not closed")
}

// Any word survives being written and read, but for its control characters.
func FuzzWords(f *testing.F) {
	for _, seed := range []string{"", "plain", "two words", `"`, `a\`, "#1", "“x”", "new\nline", "' ", `\" x`, "\xFF\xFEa\x00"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, raw string) {
		word, err := plaintext.Decode([]byte(raw))
		require.NoError(t, err)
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
