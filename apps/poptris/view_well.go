package poptris

import (
	"image"
	"slices"
	"strconv"

	tm "github.com/lorraine/lorraine/apps/poptris/internal/textmode"
	"github.com/lorraine/lorraine/apps/poptris/rules"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// place returns the corner of a block, given that of the block in row 0 and column 0.
func (v *view) place(origin image.Point, c rules.Cell) image.Point {
	return origin.Add(image.Pt(c.Column*v.layout.block.X, c.Row*v.layout.block.Y))
}

func (v *view) drawPiece(origin image.Point, p rules.Piece, t tile) {
	for _, c := range p.Cells() {
		t.draw(v.page, v.place(origin, c), v.layout.block)
	}
}

// ink returns the colour that stands for a shape on black.
func (v *view) ink(s rules.Shape) tm.Pair {
	if v.display == Mono {
		return v.scheme.inset.text
	}
	return tm.On(hues[s.Block()-1].Ink, tm.Black)
}

func (v *view) drawWell() {
	g, origin, well := v.game, v.layout.well.Min, &v.game.Well
	if g.Flash > 0 {
		well = &g.Flashing
	}
	for row := range well {
		for column, block := range well[row] {
			if g.Over && block != rules.Empty {
				block = rules.Rubble
			}
			v.scheme.blocks[block].draw(v.page, v.place(origin, rules.Cell{Row: row, Column: column}), v.layout.block)
		}
		if well[row].Full() {
			v.drawFlash(row)
		}
	}
	if v.settings.landing && g.Flash == 0 && !g.Over {
		v.drawPiece(origin, g.Landing(), tile{v.scheme.landing, v.ink(g.Piece.Shape)})
	}
	v.drawPiece(origin, g.Piece, v.scheme.blocks[g.Piece.Shape.Block()])
	v.buttons = append(v.buttons, button{wellArea, v.layout.well})
}

// drawFlash shows a full row turn white and fade away through the shades.
func (v *view) drawFlash(row int) {
	l, shades := v.layout, []rune("░▒▓██")
	shade := shades[int((v.game.Flash-1)*5/rules.FlashTime)]
	v.page.Fill(gfx.Box(l.well.Min.X, l.well.Min.Y+row*l.block.Y, l.well.Dx(), l.block.Y), shade, v.scheme.inset.value)
}

// inset starts one of the two panels that can be switched off, and reports whether it is on.
func (v *view) inset(panel image.Rectangle, heading string, on bool) bool {
	if on {
		v.page.Fill(panel, ' ', v.scheme.inset.text)
		v.page.Centre(above(panel), " "+heading+" ", v.scheme.window.value)
	}
	return on
}

func (v *view) drawNext() {
	if !v.inset(v.layout.next, "Next", v.settings.next) {
		return
	}
	piece := rules.Piece{Shape: v.game.Next}
	first, last := piece.Extent()
	from, to := v.place(image.Point{}, first), v.place(v.layout.block, last)
	v.drawPiece(gfx.Centre(to.Sub(from), v.layout.next).Min.Sub(from), piece, v.scheme.blocks[piece.Shape.Block()])
}

// drawStats draws each shape small, with its count and a bar to compare them by.
func (v *view) drawStats() {
	l := v.layout
	if !v.inset(l.stats, "Stats", v.settings.stats) {
		return
	}
	const shapeRoom, leastScale = 6, 14
	most := max(slices.Max(v.game.Stats[:]), leastScale)
	halves := 2 * (l.stats.Dx() - shapeRoom - 2 - max(len(strconv.Itoa(most)), 3))
	top := l.stats.Min.Y + (l.stats.Dy()-(rules.Shapes-1)*l.statsPitch-1)/2
	for shape := range rules.Shape(rules.Shapes) {
		count, line := v.game.Stats[shape], gfx.Box(l.stats.Min.X+1, top+int(shape)*l.statsPitch, l.stats.Dx()-2, 1)
		v.drawSmall(line.Min, shape)
		line.Min.Y += v.smallRows() - 1
		length := (count*halves + most - 1) / most
		v.page.Fill(gfx.Box(l.stats.Min.X+shapeRoom, line.Min.Y, length/2, 1), '█', v.ink(shape))
		v.page.Fill(gfx.Box(l.stats.Min.X+shapeRoom+length/2, line.Min.Y, length%2, 1), '▌', v.ink(shape))
		v.page.Right(line, strconv.Itoa(count), v.scheme.inset.value)
	}
}

func (v *view) smallRows() int {
	if v.layout.mode&intuition.Lace != 0 {
		return 2
	}
	return 1
}

// drawSmall draws a shape with a cell to a block, or half of one where cells are tall.
func (v *view) drawSmall(at image.Point, shape rules.Shape) {
	for _, c := range (rules.Piece{Shape: shape}).Cells() {
		cell, char := at.Add(image.Pt(c.Column, c.Row)), '■'
		if v.smallRows() == 1 {
			cell.Y, char = at.Y, []rune("▀▄")[c.Row]
			if v.page.At(cell).Ornament {
				char = '█'
			}
		}
		v.page.Set(cell, tm.Cell{Char: char, Pair: v.ink(shape), Ornament: true})
	}
}
