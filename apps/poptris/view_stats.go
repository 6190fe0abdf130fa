package poptris

import (
	"image"
	"slices"
	"strconv"

	"github.com/lorraine/lorraine/apps/poptris/internal/rules"
	tm "github.com/lorraine/lorraine/apps/poptris/internal/textmode"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// drawStats draws each shape small, with a bar and its count.
func (v *view) drawStats() {
	if !v.files.Settings().Stats {
		return
	}
	const shapeColumns, leastScale = 5, 7
	l, most := v.layout, max(slices.Max(v.game.Stats[:]), leastScale)
	v.heading(l.stats, "Stats")
	line := gfx.Centre(image.Pt(l.stats.Dx()-2, (rules.Shapes-1)*l.statsPitch+l.smallRows()), l.stats)
	line.Max.Y = line.Min.Y + l.smallRows()
	for shape, count := range v.game.Stats {
		v.drawSmall(line.Min, rules.Shape(shape))
		base := gfx.Box(line.Min.X+shapeColumns, line.Max.Y-1, line.Dx()-shapeColumns, 1)
		v.page.Right(base, strconv.Itoa(count), v.scheme.Window.Value)
		base.Max.X -= max(len(strconv.Itoa(most)), 3) + 1
		v.drawBar(base, count, most)
		line = line.Add(image.Pt(0, l.statsPitch))
	}
}

// drawBar fills a share of a row, to the next half cell.
func (v *view) drawBar(row image.Rectangle, part, whole int) {
	halves := (2*row.Dx()*part + whole - 1) / whole
	v.page.Fill(row, '░', v.scheme.Track)
	v.page.Fill(gfx.Box(row.Min.X, row.Min.Y, halves/2, 1), '█', v.scheme.Bar)
	v.page.Fill(gfx.Box(row.Min.X+halves/2, row.Min.Y, halves%2, 1), '▌', v.scheme.Bar)
}

// drawSmall draws a shape with a cell to a block, or half of one where cells are tall.
func (v *view) drawSmall(at image.Point, shape rules.Shape) {
	pair := tm.On(v.scheme.Inks[shape], v.scheme.Window.Text.Paper)
	for _, c := range (rules.Piece{Shape: shape}).Cells() {
		cell, char := at.Add(image.Pt(c.Column, c.Row)), '■'
		if v.layout.smallRows() == 1 {
			cell.Y, char = at.Y, []rune("▀▄")[c.Row]
			if v.page.At(cell).Char == '▀' {
				char = '█'
			}
		}
		v.page.Set(cell, tm.Cell{Char: char, Pair: pair, Ornament: true})
	}
}
