package romsfree

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// band makes a band of a sheet whose rows are all the same.
func band(names, row string) string {
	return names + "\n" + strings.Repeat(row+"\n", cellSize)
}

func TestParseSheet(t *testing.T) {
	f, err := parseSheet("// comment\n\n" + band("/  U+0020", "#.......  ......##") + band("╬", "#.#.#.#.\r"))
	require.NoError(t, err)
	for r, row := range map[rune]byte{'/': 0x80, ' ': 0x03, '╬': 0xAA} {
		assert.Equal(t, glyph{row, row, row, row, row, row, row, row}, f.Glyph(r), "%q", r)
	}
}

var badSheets = []struct{ name, sheet, err string }{
	{"short band", "A\n########\n", "line 1: the band has 1 rows, want 8"},
	{"missing glyph", band("A B", "########"), "line 2: 1 glyphs under 2 names"},
	{"narrow glyph", band("A", "#######"), `line 2: "#######" is not 8 of`},
	{"wide glyph", band("A", "#########"), `line 2: "#########" is not 8 of`},
	{"strange ink", band("A", "###o####"), `line 2: "###o####" is not 8 of`},
	{"long name", band("AB", "########"), `line 1: "AB" is neither`},
	{"bad code", band("U+XYZ", "########"), `line 1: "U+XYZ" is neither`},
	{"code beyond Unicode", band("U+110000", "########"), `line 1: "U+110000" is neither`},
	{"not UTF-8", band("\xE9", "########"), `line 1: "\xe9" is neither`},
	{"twice", band("A", "########") + band("U+41", "########"), "line 10: 'A' is drawn twice"},
}

func TestParseSheetErrors(t *testing.T) {
	for _, c := range badSheets {
		t.Run(c.name, func(t *testing.T) {
			_, err := parseSheet(c.sheet)
			assert.ErrorContains(t, err, c.err)
		})
	}
}

func FuzzParseSheet(f *testing.F) {
	f.Add(band("A U+2550", "#......#  .######."))
	for _, c := range badSheets {
		f.Add(c.sheet)
	}
	f.Fuzz(func(t *testing.T, sheet string) {
		font, err := parseSheet(sheet)
		if err != nil {
			require.Regexp(t, `^line \d+: `, err.Error())
			return
		}
		for i, l := range contentLines(sheet) {
			if i%(1+cellSize) != 0 {
				continue
			}
			for name := range strings.FieldsSeq(l.text) {
				r, ok := parseName(name)
				require.True(t, ok && font.Has(r), "%q was lost", name)
			}
		}
	})
}

func BenchmarkParseSheet(b *testing.B) {
	for _, c := range []struct{ name, sheet string }{
		{"plain", plainSheet}, {"serif", serifSheet}, {"textmode", textModeSheet},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				_, err := parseSheet(c.sheet)
				require.NoError(b, err)
			}
		})
	}
}
