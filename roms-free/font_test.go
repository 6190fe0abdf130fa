package romsfree

import (
	"fmt"
	"math/bits"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/unicode/runenames"
)

const (
	boxLines = "─│┌┐└┘├┤┬┴┼═║╒╓╔╕╖╗╘╙╚╛╜╝╞╟╠╡╢╣╤╥╦╧╨╩╪╫╬"
	symbols  = "█▄▌▐▀░▒▓■≡↑↓→←▲▼►◄√•○◘◙♦▪"
)

func eachFont(t *testing.T, test func(*testing.T, *Font)) {
	t.Helper()
	t.Run("plain", func(t *testing.T) { test(t, Plain()) })
	t.Run("serif", func(t *testing.T) { test(t, Serif()) })
	t.Run("text mode", func(t *testing.T) { test(t, TextMode()) })
}

func printableLatin1() (runes []rune) {
	for r := range rune(0x100) {
		if !unicode.IsControl(r) {
			runes = append(runes, r)
		}
	}
	return runes
}

// inkRows returns the first and the last row that has ink.
func inkRows(g glyph) (rows [2]int) {
	rows[0] = -1
	for y, row := range g {
		if row != 0 {
			if rows[0] < 0 {
				rows[0] = y
			}
			rows[1] = y
		}
	}
	return rows
}

func TestFontsCoverLatin1(t *testing.T) {
	eachFont(t, func(t *testing.T, f *Font) {
		for _, r := range printableLatin1() {
			assert.True(t, f.Has(r), "%q is missing", r)
			assert.Equal(t, unicode.IsSpace(r), f.Glyph(r) == glyph{}, "only spaces are blank: %q", r)
		}
	})
}

func TestTextModeHasItsExtras(t *testing.T) {
	for _, r := range boxLines + symbols {
		assert.True(t, TextMode().Has(r), "%q is missing", r)
	}
}

func TestMissingRuneIsAHollowBox(t *testing.T) {
	eachFont(t, func(t *testing.T, f *Font) {
		for _, r := range []rune{-1, 0, '\n', 0x7F, 0x9F, 0x100, '語', unicode.MaxRune + 1} {
			assert.False(t, f.Has(r), "%U", r)
			assert.Equal(t, hollowBox, f.Glyph(r), "%U", r)
		}
	})
}

func TestGlyphsAreDistinct(t *testing.T) {
	eachFont(t, func(t *testing.T, f *Font) {
		seen := map[glyph]rune{hollowBox: unicode.ReplacementChar}
		for _, r := range string(printableLatin1()) + boxLines + symbols {
			if !f.Has(r) || r == '\u00A0' {
				continue
			}
			twin, taken := seen[f.Glyph(r)]
			assert.False(t, taken, "%q looks like %q", r, twin)
			seen[f.Glyph(r)] = r
		}
	})
}

func TestSerifRedrawsTheLetters(t *testing.T) {
	for _, r := range "ABCDEFGHJKLMNOPQRSTUVWXYZabcdefghjklmnopqrstuvwxyz" {
		assert.NotEqual(t, Plain().Glyph(r), Serif().Glyph(r), "%q", r)
	}
}

func TestMetrics(t *testing.T) {
	classes := []struct {
		runes string
		rows  [2]int
	}{
		{"ABCDEFGHIJKLMNOPRSTUVWXYZ0123456789bdfhiklt", [2]int{0, 6}},
		{"acemnorsuvwxz", [2]int{2, 6}},
		{"gpqyç", [2]int{2, 7}},
		{"QjÇ", [2]int{0, 7}},
	}
	eachFont(t, func(t *testing.T, f *Font) {
		for _, class := range classes {
			for _, r := range class.runes {
				assert.Equal(t, class.rows, inkRows(f.Glyph(r)), "%q", r)
			}
		}
	})
}

func TestAccentedLettersKeepTheBaseline(t *testing.T) {
	eachFont(t, func(t *testing.T, f *Font) {
		for _, r := range printableLatin1() {
			if parts := []rune(norm.NFD.String(string(r))); len(parts) == 2 && unicode.ToLower(r) != 'ç' {
				bottom := inkRows(f.Glyph(parts[0]))[1]
				assert.Equal(t, [2]int{0, bottom}, inkRows(f.Glyph(r)), "%q", r)
			}
		}
	})
}

func TestLettersNeverTouch(t *testing.T) {
	eachFont(t, func(t *testing.T, f *Font) {
		for _, r := range printableLatin1() {
			joins := r == '_' || r == '¯'
			assert.Equal(t, joins, column(f.Glyph(r), 7) != 0, "ink in the last column of %q", r)
		}
	})
}

// column returns column x of g, with the top pixel in the top bit.
func column(g glyph, x int) (pixels byte) {
	for _, row := range g {
		pixels = pixels<<1 | row>>(7-x)&1
	}
	return pixels
}

// edgeFromName reads what should cross an edge from a Unicode name such as
// "BOX DRAWINGS LIGHT UP AND LEFT" or "BOX DRAWINGS UP SINGLE AND LEFT DOUBLE".
func edgeFromName(r rune, side, axis string) byte {
	const single, double = 0b00011000, 0b01100110
	name := runenames.Name(r)
	for part := range strings.SplitSeq(name, " AND ") {
		if strings.Contains(part, side) || strings.Contains(part, axis) {
			if strings.Contains(part, "DOUBLE") || strings.HasPrefix(name, "BOX DRAWINGS DOUBLE") {
				return double
			}
			return single
		}
	}
	return 0
}

func TestBoxLinesJoin(t *testing.T) {
	for _, r := range boxLines {
		g := TextMode().Glyph(r)
		assert.Equal(t, edgeFromName(r, "UP", "VERTICAL"), g[0], "top of %q", r)
		assert.Equal(t, edgeFromName(r, "DOWN", "VERTICAL"), g[7], "bottom of %q", r)
		assert.Equal(t, edgeFromName(r, "LEFT", "HORIZONTAL"), column(g, 0), "left of %q", r)
		assert.Equal(t, edgeFromName(r, "RIGHT", "HORIZONTAL"), column(g, 7), "right of %q", r)
	}
}

func TestShadesAndBlocksCoverTheirShare(t *testing.T) {
	for r, want := range map[rune]int{'░': 16, '▒': 32, '▓': 48, '█': 64, '▀': 32, '▌': 32} {
		ink := 0
		for _, row := range TextMode().Glyph(r) {
			ink += bits.OnesCount8(row)
		}
		assert.Equal(t, want, ink, "%q", r)
	}
}

func TestOppositesFillTheCell(t *testing.T) {
	for a, b := range map[rune]rune{'▀': '▄', '▌': '▐', '░': '▓', '•': '◘', '○': '◙'} {
		inverse := TextMode().Glyph(a)
		for y := range inverse {
			inverse[y] ^= 0xFF
		}
		assert.Equal(t, inverse, TextMode().Glyph(b), "%q and %q", a, b)
	}
}

func BenchmarkGlyph(b *testing.B) {
	for _, r := range "A╬" {
		b.Run(fmt.Sprintf("%U", r), func(b *testing.B) {
			f := TextMode()
			for b.Loop() {
				f.Glyph(r)
			}
		})
	}
}
