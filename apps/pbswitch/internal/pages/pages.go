// Package pages draws P.B.Switch's pages of text: the keys, the Notice and the Champions Table.
package pages

import (
	"image"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/art"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// Sign draws a heading between two rows of the players' colours.
func Sign(rp gfx.RastPort, box image.Rectangle, c art.Colours, heading string) {
	floor := art.Well(rp, box, art.PenInk)
	c.DrawTitle(rp, floor, heading)
	for i := range 3 {
		middle, out := gfx.Centre(image.Pt(28, 13), floor), image.Pt(floor.Dx()/2-24-34*i, 0)
		art.Lens(rp, middle.Sub(out), art.PenColor4+gfx.Pen(i%2))
		art.Lens(rp, middle.Add(out), art.PenColor4+gfx.Pen(i%2))
	}
}

// thirds splits a page's body into three columns.
func thirds(body image.Rectangle) (columns [3]image.Rectangle) {
	const gap = 6
	width := (body.Dx() - 2*gap) / 3
	for i := range columns {
		columns[i] = gfx.Box(body.Min.X+i*(width+gap), body.Min.Y, width, body.Dy())
	}
	return columns
}

// rows splits a box into so many lines of equal height.
func rows(box image.Rectangle, n int) []image.Rectangle {
	height := box.Dy() / n
	top, lines := box.Min.Y+(box.Dy()-n*height)/2, make([]image.Rectangle, n)
	for i := range lines {
		lines[i] = gfx.Box(box.Min.X, top+i*height, box.Dx(), height)
	}
	return lines
}

const headingHeight = 14

// drawColumn draws a well with a heading, and returns so many lines under that.
func drawColumn(rp gfx.RastPort, box image.Rectangle, heading string, lines int) []image.Rectangle {
	floor := art.Well(rp, box, art.PenBackdropDark)
	head, body := floor, floor
	head.Max.Y = floor.Min.Y + headingHeight
	body.Min.Y = head.Max.Y
	rp.Fill(head, art.PenInk)
	art.BigText(rp, head, heading, art.Wide, art.PenGlow)
	return rows(body, lines)
}

// drawParagraph draws a column of centred lines, closer together than a list's.
func drawParagraph(rp gfx.RastPort, box image.Rectangle, heading string, text []string) {
	lines := drawColumn(rp, box, heading, len(text))
	all := lines[0].Union(lines[len(lines)-1])
	for i, line := range rows(gfx.Inset(all, 0, all.Dy()/10), len(text)) {
		rp.TextIn(line, text[i], art.PenShine)
	}
}
