package textmode

import (
	"image"

	"github.com/lorraine/lorraine/intuition/gfx"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

// Pixels converts a rectangle of cells.
func Pixels(r image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: r.Min.Mul(gfx.CellSize), Max: r.Max.Mul(gfx.CellSize)}
}

// CellAt returns the cell that a pixel is in, also to the left of a page and above it.
func CellAt(pixel image.Point) image.Point { return image.Pt(pixel.X>>3, pixel.Y>>3) }

// Show draws the cells that have changed since it was last called, which must
// have been with the same bitmap.
func (p *Page) Show(port gfx.RastPort) {
	port.Font = romsfree.TextMode()
	for i, cell := range p.cells {
		if cell != p.shown[i] {
			p.shown[i] = cell
			cell.draw(port, image.Pt(i%p.size.X, i/p.size.X).Mul(gfx.CellSize))
		}
	}
}

func (c Cell) draw(port gfx.RastPort, at image.Point) {
	port.Fill(gfx.Box(at.X, at.Y, gfx.CellSize, gfx.CellSize), c.Paper)
	if !c.Ornament {
		port.Text(at, string(c.Char), c.Ink)
		return
	}
	var pix [gfx.CellSize * gfx.CellSize]uint8
	for y, bits := range port.Font.Glyph(c.Char) {
		for x := range gfx.CellSize {
			pix[y*gfx.CellSize+x] = bits << x >> 7
		}
	}
	port.Art(at, romsfree.Art{Width: gfx.CellSize, Height: gfx.CellSize, Pix: pix[:]}, [4]gfx.Pen{gfx.Clear, c.Ink})
}
