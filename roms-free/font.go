package romsfree

import (
	_ "embed"
	"fmt"
	"sync"
)

// cellSize is the width and the height of every glyph.
const cellSize = 8

type glyph = [cellSize]byte

// hollowBox stands in for a character that a font lacks.
var hollowBox = glyph{0x7E, 0x42, 0x42, 0x42, 0x42, 0x42, 0x7E, 0x00}

var (
	//go:embed fonts/plain.txt
	plainSheet string
	//go:embed fonts/serif.txt
	serifSheet string
	//go:embed fonts/textmode.txt
	textModeSheet string

	plain    = fontOnFirstUse("plain", plainSheet)
	serif    = fontOnFirstUse("serif", serifSheet)
	textMode = fontOnFirstUse("text-mode", textModeSheet)
)

// Plain returns the font of the 2.0 look, which has all of Latin-1. Capitals
// fill rows 0 to 6, small letters start at row 2 and descenders get row 7.
// Stems are two pixels wide and bars one high, to suit hires pixels.
func Plain() *Font { return plain() }

// Serif returns the font of the 1.3 look: the characters and metrics of
// [Plain], with serifs.
func Serif() *Font { return serif() }

// TextMode returns a font for square pixels in the manner of a DOS text screen.
// Besides Latin-1 it has box-drawing lines, which join from cell to cell,
// blocks, shades, arrows and a few symbols.
func TextMode() *Font { return textMode() }

// A Font is a set of glyphs in cells of 8x8 pixels. It never changes, so
// goroutines may share it.
type Font struct {
	// Nearly all text is Latin-1, so that is looked up in an array, not the map.
	latin1 [256]*glyph
	others map[rune]*glyph
}

// Glyph returns the rows of r from the top down, with the leftmost pixel in the
// top bit. A rune that the font lacks is a hollow box.
func (f *Font) Glyph(r rune) [8]byte {
	if g := f.find(r); g != nil {
		return *g
	}
	return hollowBox
}

// Has reports whether the font has a glyph for r.
func (f *Font) Has(r rune) bool { return f.find(r) != nil }

func (f *Font) find(r rune) *glyph {
	if isLatin1(r) {
		return f.latin1[r]
	}
	return f.others[r]
}

func (f *Font) add(r rune, g *glyph) {
	if isLatin1(r) {
		f.latin1[r] = g
	} else {
		f.others[r] = g
	}
}

func isLatin1(r rune) bool { return 0 <= r && r <= 0xFF }

// fontOnFirstUse defers the parsing of an embedded sheet. A fault in one is a
// fault in this package's source, which its tests catch, hence the panic.
func fontOnFirstUse(name, sheet string) func() *Font {
	return sync.OnceValue(func() *Font {
		f, err := parseSheet(sheet)
		if err != nil {
			panic(fmt.Sprintf("romsfree: %s font: %v", name, err))
		}
		return f
	})
}
