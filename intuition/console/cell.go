package console

import (
	"image"

	"github.com/lorraine/lorraine/intuition/gfx"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

// A Cell is one character of a text display, 8 pixels square.
type Cell struct {
	Char                    rune
	Ink, Paper              gfx.Pen
	Bold, Italic, Underline bool
	Ornament                bool // it is decoration, which a dump does not read as text
}

// Plain returns a cell as a console starts to write them: pen 1 on pen 0.
func Plain(char rune) Cell { return Cell{Char: char, Ink: 1} }

// Cursor returns the cell as it looks under the cursor.
func (c Cell) Cursor() Cell {
	c.Ink, c.Paper = c.Ink^3, c.Paper^3
	return c
}

// Draw draws the cell with its top left corner at a point, in the port's font.
func (c Cell) Draw(port gfx.RastPort, at image.Point) {
	if !c.Bold && !c.Italic && !c.Underline && !c.Ornament {
		port.TextOn(at, string(c.Char), c.Ink, c.Paper)
		return
	}
	port.Fill(gfx.Box(at.X, at.Y, gfx.CellSize, gfx.CellSize), c.Paper)
	if !c.Ornament {
		port.Text(at, string(c.Char), c.Paper) // invisible, but lets a dump read the character
	}
	var pix [gfx.CellSize * gfx.CellSize]uint8
	for y, bits := range port.Font.Glyph(c.Char) {
		if c.Bold {
			bits |= bits >> 1
		}
		switch {
		case c.Underline && y == gfx.CellSize-1:
			bits = 0xFF
		case c.Italic && y < 3:
			bits >>= 1
		case c.Italic && y > 4:
			bits = bits<<1 | bits&0x80
		}
		for x := range gfx.CellSize {
			pix[y*gfx.CellSize+x] = bits << x >> 7
		}
	}
	port.Art(at, romsfree.Art{Width: gfx.CellSize, Height: gfx.CellSize, Pix: pix[:]}, [4]gfx.Pen{gfx.Clear, c.Ink})
}

// A Grid draws rows of cells, and redraws only the cells that have changed. Its
// zero value has drawn nothing.
type Grid struct {
	box   image.Rectangle
	font  *romsfree.Font
	shown []Cell
}

// Size returns the columns and the rows that fit in a box: at least one of each.
func Size(box image.Rectangle) image.Point {
	return image.Pt(max(box.Dx()/gfx.CellSize, 1), max(box.Dy()/gfx.CellSize, 1))
}

// Show fills a port with the cells that a function gives for each column and row.
func (g *Grid) Show(port gfx.RastPort, cell func(x, y int) Cell) {
	box := port.Bounds()
	size := Size(box)
	if box != g.box || port.Font != g.font {
		*g = Grid{box: box, font: port.Font, shown: make([]Cell, size.X*size.Y)}
		port.Fill(box, 0)
	}
	for i, old := range g.shown {
		at := image.Pt(i%size.X, i/size.X)
		if c := cell(at.X, at.Y); c != old {
			g.shown[i] = c
			c.Draw(port, box.Min.Add(at.Mul(gfx.CellSize)))
		}
	}
}

// forget makes the next Show draw a cell, which something else has drawn over.
func (g *Grid) forget(at image.Point) {
	if size := Size(g.box); g.shown != nil && at.In(image.Rectangle{Max: size}) {
		g.shown[at.Y*size.X+at.X] = Cell{}
	}
}
