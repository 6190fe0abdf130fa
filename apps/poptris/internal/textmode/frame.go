package textmode

import (
	"image"

	"github.com/lorraine/lorraine/intuition/gfx"
)

// A Border is the characters of a frame: horizontal, vertical, and the four corners in
// reading order.
type Border string

// FoxPro's borders.
const (
	Single Border = "─│┌┐└┘"
	Double Border = "═║╔╗╚╝"
)

// Frame clears r and draws a border in its outermost cells.
func (p *Page) Frame(r image.Rectangle, border Border, pair Pair) {
	chars, last := []rune(border), r.Max.Sub(image.Pt(1, 1))
	p.Fill(r, chars[0], pair)
	p.Fill(gfx.Inset(r, 0, 1), chars[1], pair)
	p.Fill(gfx.Inset(r, 1, 1), ' ', pair)
	for i, corner := range []image.Point{r.Min, {last.X, r.Min.Y}, {r.Min.X, last.Y}, last} {
		p.Set(corner, Cell{Char: chars[2+i], Pair: pair})
	}
}

// Across rules a single line along a row of cells, and joins it to the lines at its ends.
func (p *Page) Across(r image.Rectangle, pair Pair) {
	p.Fill(r, '─', pair)
	p.join(image.Pt(r.Min.X-1, r.Min.Y), "│├║╟┤┼")
	p.join(image.Pt(r.Max.X, r.Min.Y), "│┤║╢├┼")
}

// Down rules a single line down a column of cells, and joins it to the lines at its ends.
func (p *Page) Down(r image.Rectangle, pair Pair) {
	p.Fill(r, '│', pair)
	p.join(image.Pt(r.Min.X, r.Min.Y-1), "─┬═╤┴┼")
	p.join(image.Pt(r.Min.X, r.Max.Y), "─┴═╧┬┼")
}

// join replaces the character in a cell by the table changes, which is pairs of an old
// character and its replacement.
func (p *Page) join(at image.Point, changes string) {
	cell, chars := p.At(at), []rune(changes)
	for i := 0; i < len(chars); i += 2 {
		if cell.Char == chars[i] {
			cell.Char = chars[i+1]
			p.Set(at, cell)
			return
		}
	}
}

// Shadow darkens two columns to the right of r and one row below it. The
// characters there stay, dimly.
func (p *Page) Shadow(r image.Rectangle) {
	dark := Pair{DarkGrey, Black}
	p.Tint(gfx.Box(r.Max.X, r.Min.Y+1, 2, r.Dy()), dark)
	p.Tint(gfx.Box(r.Min.X+2, r.Max.Y, r.Dx(), 1), dark)
}
