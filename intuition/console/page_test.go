package console

import (
	"image"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func textOf(rows []row) string {
	lines := make([]string, len(rows))
	for i, r := range rows {
		for _, c := range r.cells {
			lines[i] += string(c.Char)
		}
		lines[i] = strings.TrimRight(lines[i], " ")
	}
	return strings.Join(lines, "|")
}

func TestSequences(t *testing.T) {
	const full = "one\ntwo\nthree"
	for text, want := range map[string]string{
		"0123456789\nx":               "0123456789|x|",
		"0123456789ab\rX":             "0123456789|Xb|",
		"a\tb\bc\n1\n2\n3":            "1|2|3",
		"a\tb\bc":                     "a       c||",
		full + "\fx":                  "x||",
		full + "\vx":                  "one|two  x|three",
		full + "^2;2H!":               "one|t!o|three",
		full + "^H^9B^99C!":           "one|two|three    !",
		full + "^2A^3D!":              "on!|two|three",
		full + "^2F!^E?":              "!ne|?wo|three",
		full + "^;2H^2@":              "o  ne|two|three",
		full + "\r^2P":                "one|two|ree",
		full + "^2;2H^K":              "one|t|three",
		full + "^1;2H^J":              "o||",
		full + "^2H^L":                "one||two",
		full + "^H^2M":                "three||",
		full + "^S":                   "two|three|",
		full + "^2T":                  "||one",
		"a\x1BDb\x1BEc":               "a| b|c",
		"a\x1BMb":                     " b|a|",
		full + "\x1Bcx":               "x||",
		"a^0 p^ p^>1m^12t^99999999Zb": "ab||",
	} {
		for _, introducer := range []string{"\x1B[", "\x9B", "\u009B"} {
			p := newPage(image.Pt(10, 3), 0)
			p.write(Decode([]byte(strings.ReplaceAll(text, "^", introducer))))
			assert.Equal(t, want, textOf(p.visible()), "%q", text)
		}
	}
}

func TestLinesHaveStyles(t *testing.T) {
	assert.Equal(t, [][]Cell{
		{{Char: 'é', Ink: 3, Bold: true}, {Char: 'é', Ink: 2, Paper: 3, Italic: true, Underline: true}},
		{Plain('x')}, nil,
	}, Lines([]byte("\x9B1;33m\xE9\x1B[22;3;4;7;42mé\x9Bmx\n\n"), 2))
}

func TestLinesStopsAtItsLimit(t *testing.T) {
	lines := Lines([]byte(strings.Repeat("\x9B999Cx\n", 100_000)), 1000)
	assert.Less(t, len(lines), 5000)
	assert.Equal(t, "(cut short: too long)", textOf([]row{{cells: lines[len(lines)-1]}}))
}

func TestAResizeBreaksTheLinesAnew(t *testing.T) {
	p := newPage(image.Pt(10, 3), 9)
	p.write("first\n0123456789ab\n> ")
	assert.Equal(t, "0123456789|ab|>", textOf(p.visible()))
	p.resize(image.Pt(4, 2))
	assert.Equal(t, "89ab|>", textOf(p.visible()))
	p.resize(image.Pt(20, 4))
	p.write("x")
	assert.Equal(t, "first|0123456789ab|> x|", textOf(p.visible()))
}

func TestNoTextOrSizeTakesTheCursorOffThePage(t *testing.T) {
	sizes := rapid.Custom(func(t *rapid.T) image.Point {
		return image.Pt(rapid.IntRange(1, 12).Draw(t, "x"), rapid.IntRange(1, 5).Draw(t, "y"))
	})
	texts := rapid.StringMatching(`(\x{9B}[0-9;]{0,3}[@A-MPST]|[abc\n\t\v\x08\r]{1,9}|\x1B[DEM]){0,9}`)
	rapid.Check(t, func(t *rapid.T) {
		p := newPage(sizes.Draw(t, "size"), 4)
		for range 10 {
			p.write(texts.Draw(t, "text"))
			p.resize(sizes.Draw(t, "size"))
			require.True(t, p.cursor.In(image.Rect(0, 0, p.size.X+1, p.size.Y)))
			require.LessOrEqual(t, len(p.rows), p.size.Y+4)
			for _, r := range p.rows {
				require.LessOrEqual(t, len(r.cells), p.size.X)
			}
		}
	})
}
