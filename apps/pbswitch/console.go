package pbswitch

import (
	"fmt"
	"image"
	"slices"

	"github.com/lorraine/lorraine/apps/pbswitch/match"
	"github.com/lorraine/lorraine/apps/pbswitch/othello"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// A console is the main window: it has the buttons, and draws a view.
type console struct {
	layout
	window   *intuition.Window
	gadgets  [buttons + 1]*intuition.Gadget // by square, so Pass is the last
	pictures map[face]*gfx.Bitmap
	shown    view
}

func newConsole(w *intuition.Window) *console {
	c := &console{layout: newLayout(w.Inner()), window: w, pictures: map[face]*gfx.Bitmap{}}
	kind := intuition.Boolean{Highlight: intuition.HighlightImage}
	for sq := range everyButton.All() {
		c.gadgets[sq] = &intuition.Gadget{Name: sq.String(), Box: c.button(sq.Column(), sq.Row()), Kind: kind}
	}
	c.gadgets[othello.Pass] = &intuition.Gadget{Name: "Pass", Box: c.pass, Kind: kind}
	w.SetGadgets(c.gadgets[:]...)
	return c
}

// squareOf returns the move that a gadget stands for, if it is the console's.
func (c *console) squareOf(g *intuition.Gadget) (othello.Square, bool) {
	i := slices.Index(c.gadgets[:], g)
	return othello.Square(i), i >= 0
}

// squareAt returns the button or Pass at a pixel, or else the nearest button and false.
func (c *console) squareAt(at image.Point) (othello.Square, bool) {
	if at.In(c.pass) {
		return othello.Pass, true
	}
	offset := at.Sub(c.board.Min).Mul(side)
	return nearestSquare(offset.X/c.board.Dx(), offset.Y/c.board.Dy()), at.In(c.board)
}

func nearestSquare(column, row int) othello.Square {
	return othello.SquareAt(max(0, min(column, side-1)), max(0, min(row, side-1)))
}

// drawAll paints the whole window afresh.
func (c *console) drawAll() {
	v := c.shown
	c.shown = view{}
	c.draw(v)
}

// draw paints what differs from the view before.
func (c *console) draw(v view) {
	rp, old := c.window.Canvas().RastPort, c.shown
	c.shown = v
	all := old.yours == match.Random || v.colours != old.colours
	if all {
		c.window.Screen().SetPalette(v.colours.palette())
		c.drawCabinet(rp)
	}
	for sq := range everyButton.All() {
		f, g := v.faces[sq], c.gadgets[sq]
		f.marked = sq == v.latest
		g.Image, g.SelectImage, g.Value = c.picture(f), nil, int(f.pen)
		if f.pen == 0 {
			g.SelectImage = c.picture(face{held: true})
		}
	}
	if all || v.progress != old.progress || v.eligible != old.eligible {
		drawDisplay(rp, c.progress, v.progress, !v.eligible)
	}
	if all || v.message != old.message {
		drawDisplay(rp, c.message, v.message, false)
	}
	if all || v.level != old.level {
		drawLevel(rp, c.level, v.level)
	}
	sides := all || v.turn != old.turn || v.yours != old.yours || v.human != old.human
	if sides {
		pass := c.gadgets[othello.Pass]
		pass.Image, pass.SelectImage = c.passPicture(v, false), c.passPicture(v, true)
	}
	if sides || v.score(match.Me) != old.score(match.Me) || v.score(match.You) != old.score(match.You) {
		v.drawScore(rp, c.me, match.Me)
		v.drawScore(rp, c.you, match.You)
		v.drawTally(rp, c.myTally, match.Me)
		v.drawTally(rp, c.yourTally, match.You)
	}
}

func (c *console) drawCabinet(rp gfx.RastPort) {
	rp.Fill(c.window.Inner(), penInk)
	drawBackdrop(rp, c.room)
	for _, plate := range [...]image.Rectangle{c.cabinet, c.badge, c.level, c.myTally, c.yourTally} {
		drawPlate(rp, plate)
	}
	drawWell(rp, c.well, penInk)
	drawBadge(rp, c.badge)
}

// picture returns a face's bitmap, drawing it the first time.
func (c *console) picture(f face) *gfx.Bitmap {
	if c.pictures[f] == nil {
		size := c.button(0, 0).Size()
		b := c.window.Screen().NewBitmap(size.X, size.Y)
		f.draw(b.RastPort(nil), b.Bounds())
		c.pictures[f] = b
	}
	return c.pictures[f]
}

// passPicture draws Pass, whose word has the colour of the player to move when there are two.
func (c *console) passPicture(v view, down bool) *gfx.Bitmap {
	b := c.window.Screen().NewBitmap(c.pass.Dx(), c.pass.Dy())
	rp := b.RastPort(c.window.Canvas().Font)
	top, pen := drawKey(rp, gfx.Inset(b.Bounds(), 0, 0).Add(image.Pt(0, 0)), down), penShine
	if v.human && v.turn != match.Nobody {
		pen = v.pen(v.turn)
		rp.Fill(top, v.colours.legibleOn(pen))
	}
	drawBig(rp, top, "Pass", wide, pen)
	return b
}

// drawDisplay shows a line of glowing text, or the reverse.
func drawDisplay(rp gfx.RastPort, box image.Rectangle, text string, reversed bool) {
	pen, ground := penGlow, penInk
	if reversed {
		pen, ground = ground, pen
	}
	rp.TextIn(drawWell(rp, box, ground), text, pen)
}

func (v view) drawScore(rp gfx.RastPort, box image.Rectangle, s match.Side) {
	text := fmt.Sprintf("%s %02d", sideName(s), v.score(s))
	drawBig(rp, drawWell(rp, box, v.pen(s)), text, wide, v.colours.legibleOn(v.pen(s)))
}
