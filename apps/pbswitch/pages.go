package pbswitch

import (
	"image"
	"strings"

	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/intuition/look"
)

// showPage covers the console with a page to read, until the user resumes.
func (a *app) showPage(name, heading string, drawBody func(gfx.RastPort, image.Rectangle)) {
	whole := image.Rectangle{Max: a.console.room.Size()}
	gap := whole.Dy() / 60
	sign := gfx.Box(8, gap, whole.Dx()-16, 16+2*gap)
	resume := &intuition.Gadget{Label: "_Resume", Box: gfx.Box((whole.Dx()-120)/2, whole.Max.Y-gap-14, 120, 14)}
	a.converse(&panel{
		name: name, box: a.console.room, gadgets: []*intuition.Gadget{resume},
		draw: func(c look.Canvas) {
			c.Fill(whole, penPanel)
			a.drawSign(c.RastPort, sign, heading)
			drawBody(c.RastPort, image.Rect(sign.Min.X, sign.Max.Y+gap-1, sign.Max.X, resume.Box.Min.Y-gap+1))
		},
	}, func(m intuition.Message) bool {
		leaves := isHelp(m) || m.Key == input.KeyEsc || strings.ContainsRune("cvr\r", m.Shortcut())
		return m.Gadget == resume || leaves && !m.Qualifier.Has(input.Repeat)
	})
}

// drawSign draws a heading between two rows of the players' colours.
func (a *app) drawSign(rp gfx.RastPort, box image.Rectangle, heading string) {
	floor := drawWell(rp, box, penInk)
	a.colours.drawTitle(rp, floor, heading)
	for i := range 3 {
		middle, out := gfx.Centre(image.Pt(28, 13), floor), image.Pt(floor.Dx()/2-24-34*i, 0)
		drawLens(rp, middle.Sub(out), penColor4+gfx.Pen(i%2))
		drawLens(rp, middle.Add(out), penColor4+gfx.Pen(i%2))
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
	floor := drawWell(rp, box, penBackdropDark)
	head, body := floor, floor
	head.Max.Y = floor.Min.Y + headingHeight
	body.Min.Y = head.Max.Y
	rp.Fill(head, penInk)
	drawBig(rp, head, heading, wide, penGlow)
	return rows(body, lines)
}

// drawParagraph draws a column of centred lines, closer together than a list's.
func drawParagraph(rp gfx.RastPort, box image.Rectangle, heading string, text []string) {
	lines := drawColumn(rp, box, heading, len(text))
	all := lines[0].Union(lines[len(lines)-1])
	for i, line := range rows(gfx.Inset(all, 0, all.Dy()/10), len(text)) {
		rp.TextIn(line, text[i], penShine)
	}
}
