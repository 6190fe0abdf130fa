package pbswitch

import (
	"image"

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

func (a *app) showNotice() {
	a.showPage("notice", "Notice", func(rp gfx.RastPort, body image.Rectangle) {
		columns := thirds(body)
		a.drawEmblem(rp, drawWell(rp, columns[0], penInk))
		original, port := halves(columns[1].Union(columns[2]))
		original.Max.Y += body.Dy() / 16
		port.Min.Y = original.Max.Y + 3
		drawParagraph(rp, original, "The Original", noticeOriginal)
		drawParagraph(rp, port, "This Port", noticePort)
	})
}

// drawEmblem draws the name over a piece of the board.
func (a *app) drawEmblem(rp gfx.RastPort, box image.Rectangle) {
	pens := [...][4]gfx.Pen{{0, penColor5, penColor4, 0}, {0, penColor4, penColor5, 0}}
	size := a.console.button(0, 0).Size()
	upper, lower := halves(gfx.Inset(box, 0, box.Dy()/10))
	a.colours.drawLogo(rp, upper, 2)
	board := gfx.Centre(image.Pt(len(pens[0])*size.X, len(pens)*size.Y), lower)
	for row := range pens {
		for column, pen := range pens[row] {
			face{pen: pen}.draw(rp, gfx.Box(column*size.X, row*size.Y, size.X, size.Y).Add(board.Min))
		}
	}
}
