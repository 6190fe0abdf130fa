package staff

import (
	"image"
	"sync"

	"github.com/lorraine/lorraine/intuition/gfx"
)

// A size is the dimensions and the glyphs of one scale of engraving.
type size struct {
	glyphs
	label func(rp gfx.RastPort, at image.Point, text string, pen gfx.Pen)

	// In rows.
	step         int // from a line to the space beside it
	line         int // the thickness of a line
	treble, bass int // the middle lines
	height       int // of a system, enough for the tallest bar
	volta        int // the bracket over an ending
	stem         int // of a note on its own
	stemInset    int // from the middle of a head to where its stem joins it
	beamedStem   int // the shortest under one beam; a second beam adds to it
	beam         int // the thickness of a beam
	beamDistance int // from the first beam to the second
	beamRise     int // the most that a beam leans

	// In columns.
	width     int // of a bar that stands alone
	space     int // as wide as two lines are apart
	stroke    int // the width of an upright line
	headWidth int
	voltaText int // from the hook of a volta to its number
	barWidth  int // the least that a score gives its bars, on average
}

// The two sizes for a high-resolution screen, whose pixels are twice as tall as
// they are wide.
var (
	large = sync.OnceValue(func() *size {
		return &size{
			glyphs: loadGlyphs(textArt("large")), label: gfx.RastPort.Text,
			step: 3, line: 1, treble: 38, bass: 102, height: Height, volta: 4,
			stem: 20, beamedStem: 15, beam: 3, beamDistance: 4, beamRise: 6,
			width: Width, space: 12, stroke: 2, headWidth: 14, voltaText: 6,
		}
	})
	small = sync.OnceValue(func() *size {
		return &size{
			glyphs: loadGlyphs(textArt("small")), label: gfx.RastPort.Text,
			step: 2, line: 1, treble: 20, bass: 57, height: SmallHeight,
			stem: 12, beamedStem: 9, beam: 2, beamDistance: 3, // beams lie flat, as a slope this small is all steps
			width: SmallWidth, space: 8, stroke: 1, headWidth: 9, voltaText: 16, barWidth: 90,
		}
	})
)

// scaleX converts a width in twelfths of a space to columns.
func (z *size) scaleX(twelfths int) int { return twelfths * z.space / 12 }

// scaleY converts a height in sixths of a space to rows.
func (z *size) scaleY(sixths int) int { return sixths * z.step / 3 }

// hLine draws a horizontal line along a row.
func (z *size) hLine(rp gfx.RastPort, left, right, row int, pen gfx.Pen) {
	rp.Fill(gfx.Box(left, row-z.line/2, right-left, z.line), pen)
}

// vLine draws a vertical line through both staves.
func (z *size) vLine(rp gfx.RastPort, x, width int, pen gfx.Pen) {
	top := z.treble - outerLine*z.step - z.line/2
	rp.Fill(gfx.Box(x, top, width, z.bass-z.treble+2*outerLine*z.step+z.line), pen)
}
