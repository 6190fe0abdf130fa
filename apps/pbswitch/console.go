package pbswitch

import (
	"fmt"
	"image"
	"slices"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/match"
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

// draw paints what differs from the view before.
func (c *console) draw(v view) { c.paint(v, v.colours != c.shown.colours || c.shown == view{}) }

// drawAll paints the whole window afresh.
func (c *console) drawAll() { c.paint(c.shown, true) }

func (c *console) paint(v view, all bool) {
	rp, old := c.window.Canvas().RastPort, c.shown
	c.shown = v
	if all {
		c.window.Screen().SetPalette(v.colours.palette())
		c.drawCabinet(rp)
	}
	for sq, f := range v.faces {
		if all || f != old.faces[sq] {
			c.setFace(c.gadgets[sq], f)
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
	if all || v.passPen != old.passPen {
		pass := c.gadgets[othello.Pass]
		pass.Image, pass.SelectImage = c.passPicture(false), c.passPicture(true)
	}
	c.paintPlayer(rp, match.Me, &old, all)
	c.paintPlayer(rp, match.You, &old, all)
}

// paintPlayer paints what has changed of a side's score display and its tally.
func (c *console) paintPlayer(rp gfx.RastPort, s match.Side, old *view, all bool) {
	v, display, tally := &c.shown, c.me, c.myTally
	if s == match.You {
		display, tally = c.you, c.yourTally
	}
	pen, score, before := v.pen(s), v.score(s), old.score(s)
	all = all || pen != old.pen(s)
	if all || score != before {
		drawBig(rp, drawWell(rp, display, pen), fmt.Sprintf("%s %02d", sideName(s), score), wide, v.colours.legibleOn(pen))
	}
	if all || v.turn != old.turn {
		text, ground := penKey, penInk
		if v.turn == s {
			text, ground = v.colours.legibleOn(pen), pen
		}
		drawBig(rp, drawWell(rp, tally.sign, ground), sideName(s), wide, text)
	}
	for n := range buttons {
		switch {
		case n < score && (all || n >= before):
			drawLamp(rp, tally.lamp(n), pen)
		case n >= score && (all || n < before):
			drawLamp(rp, tally.lamp(n), 0)
		}
	}
}

func (c *console) drawCabinet(rp gfx.RastPort) {
	rp.Fill(c.window.Inner(), penInk)
	drawBackdrop(rp, c.room)
	for _, plate := range [...]image.Rectangle{c.cabinet, c.badge, c.level, c.myTally.plate, c.yourTally.plate} {
		drawPlate(rp, plate)
	}
	for _, well := range [...]image.Rectangle{c.well, c.myTally.well, c.yourTally.well} {
		drawWell(rp, well, penInk)
	}
	c.shown.colours.drawLogo(rp, drawWell(rp, gfx.Inset(c.badge, 4, 3), penInk), 1)
}

// setFace gives a button its pictures. Only one that is not switched can go down.
func (c *console) setFace(g *intuition.Gadget, f face) {
	g.Image, g.SelectImage, g.Value = c.picture(f), nil, int(f.pen)
	if f.pen == 0 {
		g.SelectImage = c.picture(face{held: true})
	}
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

// passPicture draws Pass. A player's colour gets a plate that it shows well on.
func (c *console) passPicture(down bool) *gfx.Bitmap {
	b, pen := c.window.Screen().NewBitmap(c.pass.Dx(), c.pass.Dy()), c.shown.passPen
	rp := b.RastPort(c.window.Canvas().Font)
	rp.Fill(b.Bounds(), penInk)
	top := drawKey(rp, image.Rect(1, 1, c.pass.Dx()-1, c.pass.Dy()), down)
	if pen != penShine {
		rp.Fill(gfx.Inset(top, 8, 0), c.shown.colours.legibleOn(pen))
	}
	drawBig(rp, top, "Pass", wide, pen)
	return b
}

// drawLevel shows the level on a plate. For level 0 the plate has a
// loudspeaker's slots there instead.
func drawLevel(rp gfx.RastPort, plate image.Rectangle, level othello.Level) {
	box := gfx.Inset(plate, 4, 3)
	if level == 0 {
		rp.Fill(box, penPanel)
		for y := box.Min.Y + 3; y+4 < box.Max.Y; y += 4 {
			drawWell(rp, gfx.Box(box.Min.X+10, y, box.Dx()-20, 3), penInk)
		}
		return
	}
	upper, lower := halves(gfx.Inset(drawWell(rp, box, penInk), 0, 3))
	rp.TextIn(upper, fmt.Sprint("Level ", level), penGlow)
	for l := othello.Frivolous; l <= othello.Strong; l++ {
		pen := penGlow
		if l > level {
			pen = 0
		}
		drawLamp(rp, gfx.Centre(image.Pt(18, 7), lower).Add(image.Pt(24*int(l-othello.Average), 0)), pen)
	}
}
