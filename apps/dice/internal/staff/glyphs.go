package staff

import (
	"embed"
	"image"

	"github.com/lorraine/lorraine/intuition/gfx"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

//go:embed glyphs
var glyphFiles embed.FS

// A glyph is a sign in one colour.
type glyph romsfree.Art

type glyphs struct {
	brace, trebleClef, bassClef, three, eight, dot glyph
	head, eighthRest, flagUp, flagDown             glyph
	sharp, natural, trill, turn                    glyph
}

func loadGlyphs(load func(name string) glyph) glyphs {
	return glyphs{
		load("brace"), load("treble"), load("bass"), load("three"), load("eight"), load("dot"),
		load("head"), load("rest"), load("flagup"), load("flagdown"),
		load("sharp"), load("natural"), load("trill"), load("turn"),
	}
}

// textArt returns a loader of the glyphs in one folder.
func textArt(folder string) func(name string) glyph {
	return func(name string) glyph {
		return glyph(must(romsfree.ParseArt(readGlyphFile(folder + "/" + name))))
	}
}

func readGlyphFile(name string) string {
	return string(must(glyphFiles.ReadFile("glyphs/" + name + ".txt")))
}

// must is for the glyphs, which are built in and all drawn by the tests.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// draw puts the glyph's hot spot at x, y.
func (g glyph) draw(rp gfx.RastPort, x, y int, pen gfx.Pen) {
	rp.Art(image.Pt(x, y).Sub(g.Hot), romsfree.Art(g), [4]gfx.Pen{gfx.Clear, pen, gfx.Clear, gfx.Clear})
}
