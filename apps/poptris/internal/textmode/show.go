package textmode

import (
	"image"

	"github.com/lorraine/lorraine/intuition/console"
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
	p.grid.Show(port, func(x, y int) console.Cell {
		c := p.At(image.Pt(x, y))
		return console.Cell{Char: c.Char, Ink: c.Ink, Paper: c.Paper, Ornament: c.Ornament}
	})
}
