// Package textmode is a DOS text screen: a page of character cells in the 16
// EGA colours, with FoxPro's frames and shadows, shown through a RastPort.
//
// Points and rectangles count cells, with X the column and Y the row.
package textmode

import (
	"image"
	"unicode/utf8"

	"github.com/lorraine/lorraine/intuition/console"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// The colours of the EGA, as pens of a screen that has its Palette.
const (
	Black gfx.Pen = iota
	Blue
	Green
	Cyan
	Red
	Magenta
	Brown
	Grey
	DarkGrey
	LightBlue
	LightGreen
	LightCyan
	LightRed
	LightMagenta
	Yellow
	White
)

// Palette returns the colours of the EGA.
func Palette() gfx.Palette {
	return gfx.Palette{
		0x000, 0x00A, 0x0A0, 0x0AA, 0xA00, 0xA0A, 0xA50, 0xAAA,
		0x555, 0x55F, 0x5F5, 0x5FF, 0xF55, 0xF5F, 0xFF5, 0xFFF,
	}
}

// A Pair is the two colours of a cell.
type Pair struct{ Ink, Paper gfx.Pen }

// On returns the pair that FoxPro writes ink/paper.
func On(ink, paper gfx.Pen) Pair { return Pair{ink, paper} }

// Inverse returns the pair with its colours exchanged.
func (p Pair) Inverse() Pair { return Pair{p.Paper, p.Ink} }

// A Cell is one character in its colours.
type Cell struct {
	Char rune
	Pair
	Ornament bool // it is part of a picture, so a script does not read it
}

// A Page is a rectangle of cells. Whatever is put beyond its edges is dropped.
type Page struct {
	size  image.Point
	cells []Cell
	grid  console.Grid
}

// NewPage returns a page that has yet to be filled.
func NewPage(size image.Point) *Page {
	return &Page{size: size, cells: make([]Cell, size.X*size.Y)}
}

// Bounds returns all of the page's cells.
func (p *Page) Bounds() image.Rectangle { return image.Rectangle{Max: p.size} }

// At returns a cell, or the zero Cell beyond the edges.
func (p *Page) At(at image.Point) Cell {
	if !at.In(p.Bounds()) {
		return Cell{}
	}
	return p.cells[at.Y*p.size.X+at.X]
}

// Set changes one cell.
func (p *Page) Set(at image.Point, c Cell) {
	if at.In(p.Bounds()) {
		p.cells[at.Y*p.size.X+at.X] = c
	}
}

// Fill puts a character in every cell of r.
func (p *Page) Fill(r image.Rectangle, char rune, pair Pair) {
	r = r.Intersect(p.Bounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := p.row(r, y)
		for x := range row {
			row[x] = Cell{Char: char, Pair: pair}
		}
	}
}

// Tint changes the colours in r, and leaves the characters.
func (p *Page) Tint(r image.Rectangle, pair Pair) {
	r = r.Intersect(p.Bounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := p.row(r, y)
		for x := range row {
			row[x].Pair = pair
		}
	}
}

func (p *Page) row(r image.Rectangle, y int) []Cell { return p.cells[y*p.size.X:][r.Min.X:r.Max.X] }

// Print writes a line of text, and returns the cells that it took.
func (p *Page) Print(at image.Point, text string, pair Pair) image.Rectangle {
	r := gfx.Box(at.X, at.Y, 0, 1)
	for _, char := range text {
		p.Set(image.Pt(r.Max.X, at.Y), Cell{Char: char, Pair: pair})
		r.Max.X++
	}
	return r
}

// Centre is Print in the middle of the first row of r.
func (p *Page) Centre(r image.Rectangle, text string, pair Pair) image.Rectangle {
	return p.Print(r.Min.Add(image.Pt((r.Dx()-utf8.RuneCountInString(text))/2, 0)), text, pair)
}

// Right is Print at the right end of the first row of r.
func (p *Page) Right(r image.Rectangle, text string, pair Pair) image.Rectangle {
	return p.Print(image.Pt(r.Max.X-utf8.RuneCountInString(text), r.Min.Y), text, pair)
}
