// Package staff engraves one bar of a waltz on two staves, for a high-resolution
// screen whose pixels are twice as tall as they are wide.
package staff

import (
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// The room that any bar needs, in pixels.
const (
	Width  = 300
	Height = 138
)

const (
	step   = 3 // rows from a line to the space beside it
	space  = 2 * step
	stroke = 2 // the width of an upright line

	trebleMiddle = 38 // the rows of the middle lines
	bassMiddle   = 102
	top          = trebleMiddle - 2*space
	bottom       = bassMiddle + 2*space + 1

	left      = 11  // where the lines begin, after the brace
	firstNote = 96  // after the clef, the time signature and room for a sharp
	sixteenth = 32  // from one note to the next
	voltaRow  = 4   // of the bracket over an ending
	voltaLeft = 126 // clear of the chord that opens bar 8
)

// Pens are the colours of the engraving. The caller lays the paper.
type Pens struct {
	Paper, Ink gfx.Pen
	Sounding   gfx.Pen // the heads of the notes that are being played
}

// Silent is a time in the bar at which nothing sounds.
const Silent waltz.Pulses = -1

// Draw engraves a bar with its top left corner at the port's origin, and marks
// the notes that sound at a time in it.
func Draw(rp gfx.RastPort, bar waltz.Bar, now waltz.Pulses, pens Pens) {
	brace.draw(rp, 0, (trebleMiddle+bassMiddle)/2, pens.Ink)
	rp.Fill(gfx.Box(left, top, stroke, bottom-top), pens.Ink)
	trebleClef.draw(rp, left+7, trebleMiddle+space, pens.Ink)
	bassClef.draw(rp, left+7, bassMiddle-space, pens.Ink)
	drawBarLine(rp, bar, pens.Ink)
	for _, s := range []stave{
		{rp: rp, pens: pens, now: now, hand: waltz.Right, row: trebleMiddle, middle: 71}, // B4
		{rp: rp, pens: pens, now: now, hand: waltz.Left, row: bassMiddle, middle: 50},    // D3
	} {
		s.draw(bar.Notes)
	}
}

// drawBarLine closes the bar, with the signs of the repeat and of the end.
func drawBarLine(rp gfx.RastPort, bar waltz.Bar, ink gfx.Pen) {
	line := func(x, width int) { rp.Fill(gfx.Box(x, top, width, bottom-top), ink) }
	endsPart := bar.Number == waltz.Bars/2
	switch {
	case endsPart && bar.Repeat:
		line(Width-7, stroke)
		line(Width-stroke, stroke)
		drawVolta(rp, "2.", false, ink)
	case endsPart:
		line(Width-10, stroke)
		line(Width-5, 5)
		for _, y := range []int{trebleMiddle - step, trebleMiddle + step, bassMiddle - step, bassMiddle + step} {
			rp.Fill(gfx.Box(Width-17, y-1, 4, 3), ink)
		}
		drawVolta(rp, "1.", true, ink)
	case bar.Number == waltz.Bars:
		line(Width-10, stroke)
		line(Width-5, 5)
	default:
		line(Width-stroke, stroke)
	}
}

func drawVolta(rp gfx.RastPort, label string, closed bool, ink gfx.Pen) {
	const hook = 11
	rp.Fill(gfx.Box(voltaLeft, voltaRow, Width-voltaLeft, 1), ink)
	rp.Fill(gfx.Box(voltaLeft, voltaRow, stroke, hook), ink)
	if closed {
		rp.Fill(gfx.Box(Width-stroke, voltaRow, stroke, hook), ink)
	}
	rp.TextIn(gfx.Box(voltaLeft+6, voltaRow+3, 2*gfx.CellSize, gfx.CellSize), label, ink)
}
