// Package staff engraves a waltz on two staves: one bar or the whole score for
// the screen, and a page to print. One set of rules serves every size.
package staff

import (
	"image"

	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// The room that any bar needs, in pixels.
const (
	Width       = 300
	Height      = 138
	SmallWidth  = 200 // for DrawSmall
	SmallHeight = 77  // and for each system of a Score
)

// Where things stand at the start of a system, in twelfths of a space.
const (
	linesLeft     = 11 // after the brace
	clefLeft      = linesLeft + 7
	signatureLeft = linesLeft + 48
	firstNote     = 99 // after the time signature and room for a sharp
)

// Pens are the colours of the engraving. The caller fills the background with Paper.
type Pens struct {
	Paper, Ink gfx.Pen
	Lines      gfx.Pen // of the staves, and ledger lines
	Sounding   gfx.Pen // the heads of the notes that are being played
}

// Silent is a time in the bar at which nothing sounds.
const Silent waltz.Pulses = -1

// A placedBar is a bar with its place on a system.
type placedBar struct {
	waltz.Bar
	left, right int
	columns     [waltz.BarLength / waltz.Sixteenth]int // the left edge of the heads at each sixteenth
}

// Draw engraves a bar with its top left corner at the port's origin, and marks
// the notes that sound at a time in it.
func Draw(rp gfx.RastPort, bar waltz.Bar, now waltz.Pulses, pens Pens) {
	large().drawAlone(rp, bar, now, pens)
}

// DrawSmall is Draw for less room.
func DrawSmall(rp gfx.RastPort, bar waltz.Bar, now waltz.Pulses, pens Pens) {
	small().drawAlone(rp, bar, now, pens)
}

// Mark updates which notes are shown as sounding, in a bar that Draw has engraved.
func Mark(rp gfx.RastPort, bar waltz.Bar, now waltz.Pulses, pens Pens) {
	large().markBar(rp, large().placeAlone(bar), now, pens)
}

// MarkSmall is Mark for DrawSmall.
func MarkSmall(rp gfx.RastPort, bar waltz.Bar, now waltz.Pulses, pens Pens) {
	small().markBar(rp, small().placeAlone(bar), now, pens)
}

func (z *size) drawAlone(rp gfx.RastPort, bar waltz.Bar, now waltz.Pulses, pens Pens) {
	z.drawLines(rp, z.width, pens.Lines)
	z.drawOpening(rp, true, pens.Ink)
	z.drawBar(rp, z.placeAlone(bar), now, pens)
}

// placeAlone spaces a bar by time alone, so that its beats stay where the last bar's were.
func (z *size) placeAlone(bar waltz.Bar) placedBar {
	first := z.scaleX(firstNote)
	b := placedBar{Bar: bar, left: first + z.scaleX(30), right: z.width} // a volta clears the first chord
	for i := range b.columns {
		b.columns[i] = first + i*(z.width-z.space-first)/len(b.columns)
	}
	return b
}

func (z *size) drawLines(rp gfx.RastPort, right int, pen gfx.Pen) {
	left := z.scaleX(linesLeft)
	for line := -outerLine; line <= outerLine; line += 2 {
		z.hLine(rp, left, right, z.treble+line*z.step, pen)
		z.hLine(rp, left, right, z.bass+line*z.step, pen)
	}
}

// drawOpening begins a system with its brace and clefs, and the time signature if wanted.
func (z *size) drawOpening(rp gfx.RastPort, signature bool, ink gfx.Pen) {
	z.brace.draw(rp, 0, (z.treble+z.bass)/2, ink)
	z.vLine(rp, z.scaleX(linesLeft), z.stroke, ink)
	z.trebleClef.draw(rp, z.scaleX(clefLeft), z.treble+2*z.step, ink)
	z.bassClef.draw(rp, z.scaleX(clefLeft), z.bass-2*z.step, ink)
	if !signature {
		return
	}
	for _, middle := range []int{z.treble, z.bass} {
		z.three.draw(rp, z.scaleX(signatureLeft), middle-outerLine*z.step+1, ink)
		z.eight.draw(rp, z.scaleX(signatureLeft), middle+1, ink)
	}
}

func (z *size) drawBar(rp gfx.RastPort, bar placedBar, now waltz.Pulses, pens Pens) {
	z.drawBarLine(rp, bar, pens.Ink)
	for _, s := range z.staves(bar) {
		s.rp, s.pens = rp, pens
		s.draw()
	}
	z.markBar(rp, bar, now, pens)
}

// markBar draws the heads, which lie over all else.
func (z *size) markBar(rp gfx.RastPort, bar placedBar, now waltz.Pulses, pens Pens) {
	for _, s := range z.staves(bar) {
		s.rp, s.pens = rp, pens
		s.drawHeads(now)
	}
}

func (z *size) staves(bar placedBar) []stave {
	return []stave{
		{size: z, bar: bar, hand: waltz.Right, row: z.treble, middle: 71}, // B4
		{size: z, bar: bar, hand: waltz.Left, row: z.bass, middle: 50},    // D3
	}
}

func isEnding(bar waltz.Bar) bool { return bar.Number == waltz.Bars/2 }

// drawBarLine closes the bar, with the signs of the repeat and of the end.
func (z *size) drawBarLine(rp gfx.RastPort, bar placedBar, ink gfx.Pen) {
	final := func() {
		z.vLine(rp, bar.right-z.scaleX(10), z.stroke, ink)
		z.vLine(rp, bar.right-z.scaleX(5), z.scaleX(5), ink)
	}
	z.vLine(rp, bar.right-z.stroke, z.stroke, ink)
	switch {
	case isEnding(bar.Bar) && bar.Repeat:
		z.vLine(rp, bar.right-z.scaleX(7), z.stroke, ink)
		z.drawVolta(rp, bar, "2.", ink)
	case isEnding(bar.Bar):
		final()
		for _, y := range []int{z.treble - z.step, z.treble + z.step, z.bass - z.step, z.bass + z.step} {
			z.dot.draw(rp, bar.right-z.scaleX(17), y, ink)
		}
		z.drawVolta(rp, bar, "1.", ink)
	case bar.Number == waltz.Bars:
		final()
	}
}

// drawVolta draws the bracket over an ending. The second ending's bracket is open on the right.
func (z *size) drawVolta(rp gfx.RastPort, bar placedBar, label string, ink gfx.Pen) {
	hook := func(x int) { rp.Fill(gfx.Box(x, z.volta, z.stroke, z.scaleY(11)), ink) }
	left := bar.left + z.scaleX(3)
	z.hLine(rp, left, bar.right, z.volta, ink)
	hook(left)
	if !bar.Repeat {
		hook(bar.right - z.stroke)
	}
	z.label(rp, image.Pt(left+z.voltaText, z.volta+z.scaleY(3)), label, ink)
}
