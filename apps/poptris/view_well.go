package poptris

import (
	"image"

	"github.com/lorraine/lorraine/apps/poptris/internal/rules"
	"github.com/lorraine/lorraine/apps/poptris/internal/scheme"
	tm "github.com/lorraine/lorraine/apps/poptris/internal/textmode"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// place returns the corner of a block, given that of the block in row 0 and column 0.
func (v *view) place(origin image.Point, c rules.Cell) image.Point {
	return origin.Add(image.Pt(c.Column*v.layout.block.X, c.Row*v.layout.block.Y))
}

func (v *view) drawPiece(origin image.Point, p rules.Piece, t scheme.Tile) {
	for _, c := range p.Cells() {
		t.Draw(v.page, v.place(origin, c), v.layout.block)
	}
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
			v.scheme.Blocks[block].Draw(v.page, v.place(origin, rules.Cell{Row: row, Column: column}), v.layout.block)
		}
		if well[row].Full() {
			v.drawFlash(row)
		}
	}
	if v.files.Settings().Landing && g.Flash == 0 && !g.Over {
		v.drawPiece(origin, g.Landing(), v.scheme.Landings[g.Piece.Shape])
	}
	v.drawPiece(origin, g.Piece, v.scheme.Blocks[g.Piece.Shape.Block()])
	v.buttons = append(v.buttons, button{wellArea, v.layout.well})
}

// drawFlash shows a full row turn white and fade away through the shades.
func (v *view) drawFlash(row int) {
	l, shades := v.layout, []rune("░▒▓██")
	shade := shades[int((v.game.Flash-1)*5/rules.FlashTime)]
	v.page.Fill(gfx.Box(l.well.Min.X, l.well.Min.Y+row*l.block.Y, l.well.Dx(), l.block.Y), shade, v.scheme.Flash)
}

func (v *view) drawNext() {
	if !v.files.Settings().Next {
		return
	}
	v.heading(v.layout.next, "Next")
	v.page.Fill(v.layout.next, ' ', v.scheme.Flash)
	piece := rules.Piece{Shape: v.game.Next}
	first, last := piece.Extent()
	from, to := v.place(image.Point{}, first), v.place(v.layout.block, last)
	v.drawPiece(gfx.Centre(to.Sub(from), v.layout.next).Min.Sub(from), piece, v.scheme.Blocks[piece.Shape.Block()])
}

func (v *view) drawPaused() {
	in, pitch := v.scheme.Dialog, v.layout.pitch
	box := gfx.Centre(image.Pt(min(14, v.layout.well.Dx()+2), 3*pitch+1), v.layout.well)
	v.page.Frame(box, tm.Single, in.Frame)
	v.page.Centre(v.layout.line(box, 0, 2), "PAUSED", in.Value)
	v.hotLetter(v.page.Centre(v.layout.line(box, 1, 2), "P resumes", in.Text), 'P', in)
}
