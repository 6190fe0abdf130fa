package capture

import (
	"image"
	"image/color"

	"github.com/lorraine/lorraine/apps/plaintext"
	"github.com/lorraine/lorraine/cmd/host/tube"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

// crtScale is the smallest scale at which scanlines show on a screen of any mode.
const crtScale = 2

// A format is the shape of a film's frames.
type format struct {
	standard     intuition.Standard
	size, aspect image.Point // of a frame, and of one of its dots
	crt          bool
}

func formatOf(standard intuition.Standard, crt bool) format {
	size, aspect := standard.Display(), standard.DotAspect()
	if crt { // the tube gives the picture its shape, and encoders want an even height
		size, aspect = image.Pt(size.X, (size.Y*aspect.Y+aspect.X-1)/aspect.X).Mul(crtScale), image.Pt(1, 1)
	}
	return format{standard, size, aspect, crt}
}

// A frame is the colour of each dot, row by row.
type frame struct {
	size image.Point
	dots []color.RGBA
}

func newFrame(size image.Point) frame { return frame{size, make([]color.RGBA, size.X*size.Y)} }

// paint puts a picture in the middle of the frame, with its border around it.
func (f frame) paint(p *intuition.Picture) {
	height := p.Size.Y * p.Dot.Y
	colors, border := p.PenColors()
	top := (f.size.Y - height) / 2
	for y := range f.size.Y {
		row := f.dots[y*f.size.X:][:f.size.X]
		if y < top || y >= top+height {
			for x := range row {
				row[x] = border
			}
			continue
		}
		start, doubled := (y-top)/p.Dot.Y*p.Size.X, uint(p.Dot.X-1)
		for x := range row {
			if len(p.RGB) > 0 {
				row[x] = p.RGB[start+x>>doubled]
			} else {
				row[x] = colors[p.Pix[start+x>>doubled]]
			}
		}
	}
}

// paintCRT is paint with the look of a CRT.
func (f frame) paintCRT(t *tube.Tube, p *intuition.Picture) {
	t.Show(p, tube.Place(p, f.size, crtScale), true)
	for i, pixel := range t.Pix {
		f.dots[i] = color.RGBA{uint8(pixel >> 16), uint8(pixel >> 8), uint8(pixel), 0xFF}
	}
}

// caption sets a text in a dark band at the foot of the frame, in the pixels of a hires
// screen. The band is as wide as the frame, so that it does not look like a gadget.
func (f frame) caption(text string) {
	const width, margin, leading, dimming = 640, 2, gfx.CellSize + 2, 5
	lines := gfx.Wrap(plaintext.Straighten(text), width/gfx.CellSize-4)
	ink := gfx.NewBitmap(width, len(lines)*leading+2*margin, 1)
	for i, line := range lines {
		ink.RastPort(romsfree.TextMode()).TextIn(gfx.Box(0, margin+i*leading, width, leading), line, 1)
	}
	zoom := image.Pt(1, 2).Mul(f.size.X / width)
	height := min(ink.Bounds().Dy()*zoom.Y, f.size.Y)
	for y := range height {
		row, pens := f.dots[(f.size.Y-height+y)*f.size.X:][:f.size.X], ink.Row(y/zoom.Y)
		for x, c := range row {
			row[x] = color.RGBA{c.R / dimming, c.G / dimming, c.B / dimming, 0xFF}
			if pens[x/zoom.X] != 0 {
				row[x] = color.RGBA{0xFF, 0xFF, 0xFF, 0xFF}
			}
		}
	}
}
