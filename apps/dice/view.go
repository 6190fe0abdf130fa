package dice

import (
	"fmt"
	"image"

	"github.com/lorraine/lorraine/apps/dice/internal/staff"
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/look"
)

// The window has the throws on the left, the music on the right and the buttons
// beneath. It fits under the title bar of an NTSC screen.
const (
	marginX, marginY = 6, 3
	contentLeft      = intuition.BorderLeft + marginX
	contentTop       = intuition.BorderTop + marginY

	cellWidth, cellHeight = 70, 30 // a throw and its measure
	cellsAcross           = 4      // a row is a phrase
	headingHeight         = 14
	partHeight            = headingHeight + 2*cellHeight
	throwsWidth           = cellsAcross*cellWidth + 8
	paperWidth            = staff.Width + 20
	panelHeight           = 2*partHeight + 3

	buttonTop, buttonHeight = contentTop + panelHeight + marginY, 14

	contentWidth = throwsWidth + marginX + paperWidth
	windowWidth  = contentLeft + contentWidth + marginX + intuition.BorderRight
	windowHeight = buttonTop + buttonHeight + marginY + intuition.BorderBottom
)

var (
	windowSize = image.Pt(windowWidth, windowHeight)
	throwsBox  = gfx.Box(contentLeft, contentTop, throwsWidth, panelHeight)
	paperBox   = gfx.Box(throwsBox.Max.X+marginX, contentTop, paperWidth, panelHeight)
)

// A view is all that the window shows. Comparing two tells what to draw again.
type view struct {
	waltz waltz.Waltz
	place int
	now   waltz.Pulses // the sixteenth that is sounding, or staff.Silent
}

// draw paints the whole window.
func (v view) draw(w *intuition.Window) {
	c := w.Canvas()
	c.Fill(w.Inner(), c.Pens.Background)
	w.Look().Panel(c, throwsBox, true)
	w.Look().Panel(c, paperBox, true)
	for part, heading := range []string{"First part, played twice", "Second part"} {
		c.TextIn(gfx.Box(throwsBox.Min.X, throwsBox.Min.Y+2+part*partHeight, throwsWidth, headingHeight-1), heading, c.Pens.Text)
	}
	for number := 1; number <= waltz.Bars; number++ {
		v.drawThrow(c, number)
	}
	v.drawMusic(c)
}

// drawSince paints what differs from an older view.
func (v view) drawSince(old view, w *intuition.Window) {
	switch {
	case v == old:
	case v.waltz != old.waltz:
		v.draw(w)
	case v.place != old.place:
		v.drawThrow(w.Canvas(), old.waltz.Bar(old.place).Number)
		v.drawThrow(w.Canvas(), v.waltz.Bar(v.place).Number)
		fallthrough
	default:
		v.drawMusic(w.Canvas())
	}
}

// drawThrow shows the dice of a bar, over the measure that they picked.
func (v view) drawThrow(c look.Canvas, number int) {
	i := number - 1
	part, row := i/(waltz.Bars/2), i/cellsAcross%2
	cell := gfx.Box(4+i%cellsAcross*cellWidth, 1+part*partHeight+headingHeight+row*cellHeight, cellWidth, cellHeight).Add(throwsBox.Min)
	ground, text := c.Pens.Background, c.Pens.Text
	if number == v.waltz.Bar(v.place).Number {
		ground, text = c.Pens.Fill, c.Pens.FillText
	}
	c.Fill(cell, ground)
	for n, face := range v.waltz[i] {
		drawDie(c, cell.Min.Add(image.Pt(6+n*(dieWidth+2), 3)), face)
	}
	label := gfx.Box(cell.Min.X, cell.Min.Y+dieHeight+5, cellWidth, gfx.CellSize)
	c.TextIn(label, fmt.Sprint(v.waltz.State().Measures[i]), text)
}

func (v view) drawMusic(c look.Canvas) {
	bar, paper := v.waltz.Bar(v.place), gfx.Inset(paperBox, 2, 1)
	caption := fmt.Sprintf("Bar %d, measure %d", bar.Number, bar.Measure)
	if bar.Repeat {
		caption += ", second time"
	}
	c.Fill(paper, c.Pens.Shine)
	c.Text(paper.Min.Add(image.Pt(8, 3)), caption, c.Pens.Shadow)
	staff.Draw(c.Offset(paper.Min.Add(image.Pt(7, 11))), bar, v.now, staff.Pens{Paper: c.Pens.Shine, Lines: c.Pens.Shadow, Ink: c.Pens.Shadow, Sounding: c.Pens.Fill})
}
