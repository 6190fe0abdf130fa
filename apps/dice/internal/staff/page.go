package staff

import (
	"image"
	"strconv"

	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// The page is A4 at ten pixels to the millimetre. It is engraved at a higher
// resolution, in dots, and each pixel is the mean of its dots.
const (
	oversample            = 3 // dots to the side of a pixel
	pageWidth, pageHeight = 2100, 2970

	// In dots.
	printSpace  = 18 * oversample
	pageMargin  = 160 * oversample
	titleRow    = 170 * oversample
	subtitleRow = 330 * oversample
	scoreRow    = 430 * oversample
)

const paper, ink gfx.Pen = 0, 1

func printSize() *size {
	const space = printSpace
	return &size{
		glyphs: loadGlyphs(func(name string) glyph { return strokedGlyph(space, name) }),
		label: func(rp gfx.RastPort, at image.Point, text string, pen gfx.Pen) {
			strokedText(space*2/3, text).draw(rp, at.X, at.Y, pen)
		},
		step: space / 2, line: 2 * oversample, treble: 11 * space, bass: 22 * space, height: 33 * space, volta: 5 * space,
		stem: space * 7 / 2, stemInset: space / 6, beamedStem: space * 3, beam: space / 2, beamDistance: space * 7 / 9, beamRise: space,
		space: space, stroke: 2 * oversample, headWidth: space * 128 / 100, voltaText: space / 2, barWidth: 16 * space,
	}
}

// Page engraves a waltz for print, with its dice and its measure over each bar.
func Page(w waltz.Waltz, tempo waltz.Tempo) *image.Gray {
	sheet := gfx.NewBitmap(pageWidth*oversample, pageHeight*oversample, 1)
	rp, width := sheet.RastPort(nil).Offset(image.Pt(pageMargin, 0)), pageWidth*oversample-2*pageMargin
	title, source := strokedText(printSpace*5/2, "Waltz"), strokedText(printSpace, "K. 516f")
	title.draw(rp, (width-title.Width)/2, titleRow, ink)
	source.draw(rp, width-source.Width, subtitleRow, ink)
	strokedGlyph(printSpace*3/4, "quaver").draw(rp, printSpace, subtitleRow+2*printSpace, ink)
	strokedText(printSpace, "= "+strconv.Itoa(int(tempo))).draw(rp, printSpace*7/2, subtitleRow, ink)

	rp = rp.Offset(image.Pt(0, scoreRow))
	score := printSize().layOutScore(w, width)
	score.Draw(rp, 0, Silent, Pens{Paper: paper, Lines: ink, Ink: ink})
	for place, box := range score.Boxes() {
		if bar := w.Bar(place); !box.Empty() && !bar.Repeat {
			printThrow(rp.Offset(box.Min.Add(image.Pt(printSpace, printSpace*2))), w[bar.Number-1], bar.Measure)
		}
	}
	return downsample(sheet)
}

func printThrow(rp gfx.RastPort, throw waltz.Throw, measure int) {
	const side, pitch = printSpace * 2, printSpace * 7 / 3
	const pip, grid = side / 5, side / 4
	for i, face := range throw {
		strokedGlyph(side, "die").draw(rp, i*pitch, 0, ink)
		for _, at := range Pips(face) {
			rp.Ellipse(gfx.Box(i*pitch+(at.X+1)*grid-pip/2, (at.Y+1)*grid-pip/2, pip, pip), ink)
		}
	}
	strokedText(printSpace*5/8, strconv.Itoa(measure)).draw(rp, 2*pitch+printSpace/3, printSpace*3/8, ink)
}

// Pips returns where the spots of a die's face lie, on a grid of three by three.
func Pips(face int) []image.Point {
	pips := []image.Point{{2, 0}, {0, 2}, {0, 0}, {2, 2}, {0, 1}, {2, 1}}[:face/2*2]
	if face%2 == 1 {
		pips = append(pips, image.Pt(1, 1))
	}
	return pips
}

// downsample turns dots of ink into shades of grey.
func downsample(sheet *gfx.Bitmap) *image.Gray {
	page := image.NewGray(image.Rect(0, 0, pageWidth, pageHeight))
	for y := range pageHeight * oversample {
		row := page.Pix[y/oversample*page.Stride:]
		for x, dot := range sheet.Row(y) {
			row[x/oversample] += dot
		}
	}
	for i, dots := range page.Pix {
		page.Pix[i] = uint8(255 - 255*int(dots)/(oversample*oversample))
	}
	return page
}
