package pages

import (
	"image"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/art"
	"github.com/lorraine/lorraine/intuition/gfx"
)

var (
	noticeOriginal = []string{
		"P.B.Switch Version 1.50, 9th July 1993",
		"Design and programming: Les E. Lamb",
		"Copyright © 1991-93 Les E. Lamb",
		"Freeware, and not public domain",
	}
	noticePort = []string{
		"This is a new port, made for Lorraine",
		"from the Player's Guide alone. It has none",
		"of the original's code, pictures or sounds.",
	}
)

// Notice gives the version and the copyright. The size is that of a button of the board.
func Notice(rp gfx.RastPort, body image.Rectangle, c art.Colours, size image.Point) {
	columns := thirds(body)
	drawEmblem(rp, art.Well(rp, columns[0], art.PenInk), c, size)
	original, port := art.Halves(columns[1].Union(columns[2]))
	original.Max.Y += body.Dy() / 16
	port.Min.Y = original.Max.Y + 3
	drawParagraph(rp, original, "The Original", noticeOriginal)
	drawParagraph(rp, port, "This Port", noticePort)
}

// drawEmblem draws the name over a piece of the board.
func drawEmblem(rp gfx.RastPort, box image.Rectangle, c art.Colours, size image.Point) {
	pens := [...][4]gfx.Pen{{0, art.PenColor5, art.PenColor4, 0}, {0, art.PenColor4, art.PenColor5, 0}}
	upper, lower := art.Halves(gfx.Inset(box, 0, box.Dy()/10))
	c.DrawLogo(rp, upper, 2)
	board := gfx.Centre(image.Pt(len(pens[0])*size.X, len(pens)*size.Y), lower)
	for row := range pens {
		for column, pen := range pens[row] {
			art.Face{Pen: pen}.Draw(rp, gfx.Box(column*size.X, row*size.Y, size.X, size.Y).Add(board.Min))
		}
	}
}
