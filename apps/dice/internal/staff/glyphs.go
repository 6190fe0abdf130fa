package staff

import (
	"embed"
	"image"
	"sync"

	"github.com/lorraine/lorraine/intuition/gfx"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

//go:embed glyphs
var glyphFiles embed.FS

// A glyph is a sign in text art, read on first use.
type glyph func() romsfree.Art

var (
	brace, trebleClef, bassClef = load("brace"), load("treble"), load("bass")
	three, eight                = load("three"), load("eight")
	head, eighthRest            = load("head"), load("rest")
	flagUp, flagDown            = load("flagup"), load("flagdown")
	sharp, natural              = load("sharp"), load("natural")
	trill, turn                 = load("trill"), load("turn")
)

func load(name string) glyph {
	return sync.OnceValue(func() romsfree.Art {
		text, err := glyphFiles.ReadFile("glyphs/" + name + ".txt")
		if err != nil {
			panic(err) // built in, and drawn by the tests
		}
		art, err := romsfree.ParseArt(string(text))
		if err != nil {
			panic(name + ": " + err.Error())
		}
		return art
	})
}

// draw puts the glyph's hot spot at x, y.
func (g glyph) draw(rp gfx.RastPort, x, y int, pen gfx.Pen) {
	art := g()
	rp.Art(image.Pt(x, y).Sub(art.Hot), art, [4]gfx.Pen{gfx.Clear, pen, gfx.Clear, gfx.Clear})
}
