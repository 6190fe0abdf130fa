// Package console is P.B.Switch's main window: the board, the displays and the
// tallies. It shows a View, and knows nothing of play.
package console

import (
	"fmt"
	"image"
	"slices"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/art"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/match"
	"github.com/lorraine/lorraine/apps/pbswitch/othello"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// A Console is the main window: it has the buttons, and draws a view.
type Console struct {
	layout
	window   *intuition.Window
	Gadgets  [Buttons + 1]*intuition.Gadget // by square, so Pass is the last
	pictures map[art.Face]*gfx.Bitmap
	Shown    View
	cover    func(gfx.RastPort, image.Rectangle) // draws in place of the board
}

// New puts the buttons in a window.
func New(w *intuition.Window) *Console {
	c := &Console{layout: newLayout(w.Inner()), window: w, pictures: map[art.Face]*gfx.Bitmap{}}
	kind := intuition.Boolean{Highlight: intuition.HighlightImage}
	for sq := range EveryButton.All() {
		c.Gadgets[sq] = &intuition.Gadget{Name: sq.String(), Box: c.button(sq.Column(), sq.Row()), Kind: kind}
	}
	c.Gadgets[othello.Pass] = &intuition.Gadget{Name: "Pass", Box: c.Pass, Kind: kind}
	w.SetGadgets(c.Gadgets[:]...)
	return c
}

// SquareOf returns the move that a gadget stands for, if it is the console's.
func (c *Console) SquareOf(g *intuition.Gadget) (othello.Square, bool) {
	i := slices.Index(c.Gadgets[:], g)
	return othello.Square(i), i >= 0
}

// SquareAt returns the button or Pass at a pixel, or else the nearest button and false.
func (c *Console) SquareAt(at image.Point) (othello.Square, bool) {
	if at.In(c.Pass) {
		return othello.Pass, true
	}
	offset := at.Sub(c.Board.Min).Mul(Side)
	return NearestSquare(offset.X/c.Board.Dx(), offset.Y/c.Board.Dy()), at.In(c.Board)
}

// NearestSquare returns the square of the board that is nearest to a column and a row.
func NearestSquare(column, row int) othello.Square {
	return othello.SquareAt(max(0, min(column, Side-1)), max(0, min(row, Side-1)))
}

// Draw paints what differs from the view before.
func (c *Console) Draw(v View) { c.paint(v, v.Colours != c.Shown.Colours || c.Shown == View{}) }

// DrawAll paints the whole window afresh.
func (c *Console) DrawAll() { c.paint(c.Shown, true) }

// Cover has something else drawn in the board's place, or with nil the board
// again. The buttons can be clicked all the while.
func (c *Console) Cover(draw func(gfx.RastPort, image.Rectangle)) {
	if draw != nil || c.cover != nil {
		c.cover = draw
		c.DrawAll()
	}
}

func (c *Console) paint(v View, all bool) {
	rp, old := c.window.Canvas().RastPort, c.Shown
	c.Shown = v
	if all {
		c.window.Screen().SetPalette(v.Colours.Palette())
		c.drawCabinet(rp)
	}
	for sq, f := range v.Faces {
		if all || f != old.Faces[sq] {
			c.setFace(c.Gadgets[sq], f)
		}
	}
	if all || v.Progress != old.Progress || v.Eligible != old.Eligible {
		art.Display(rp, c.progress, v.Progress, !v.Eligible)
	}
	if all || v.Message != old.Message {
		art.Display(rp, c.message, v.Message, false)
	}
	if all || v.Level != old.Level {
		drawLevel(rp, c.level, v.Level)
	}
	if all || v.PassPen != old.PassPen {
		pass := c.Gadgets[othello.Pass]
		pass.Image, pass.SelectImage = c.passPicture(false), c.passPicture(true)
	}
	c.paintPlayer(rp, match.Me, &old, all)
	c.paintPlayer(rp, match.You, &old, all)
}

// paintPlayer paints what has changed of a side's score display and its tally.
func (c *Console) paintPlayer(rp gfx.RastPort, s match.Side, old *View, all bool) {
	v, display, tally := &c.Shown, c.me, c.myTally
	if s == match.You {
		display, tally = c.you, c.yourTally
	}
	pen, score, before := v.Pen(s), v.score(s), old.score(s)
	all = all || pen != old.Pen(s)
	if all || score != before {
		art.BigText(rp, art.Well(rp, display, pen), fmt.Sprintf("%s %02d", SideName(s), score), art.Wide, v.Colours.LegibleOn(pen))
	}
	if all || v.Turn != old.Turn {
		text, ground := art.PenKey, art.PenInk
		if v.Turn == s {
			text, ground = v.Colours.LegibleOn(pen), pen
		}
		art.BigText(rp, art.Well(rp, tally.sign, ground), SideName(s), art.Wide, text)
	}
	for n := range Buttons {
		switch {
		case n < score && (all || n >= before):
			art.Lamp(rp, tally.lamp(n), pen)
		case n >= score && (all || n < before):
			art.Lamp(rp, tally.lamp(n), 0)
		}
	}
}

func (c *Console) drawCabinet(rp gfx.RastPort) {
	rp.Fill(c.window.Inner(), art.PenInk)
	art.Backdrop(rp, c.Room)
	for _, plate := range [...]image.Rectangle{c.cabinet, c.badge, c.level, c.myTally.plate, c.yourTally.plate} {
		art.Plate(rp, plate)
	}
	for _, well := range [...]image.Rectangle{c.Well, c.myTally.well, c.yourTally.well} {
		art.Well(rp, well, art.PenInk)
	}
	if c.cover != nil {
		c.cover(rp, c.Well)
	}
	c.Shown.Colours.DrawLogo(rp, art.Well(rp, gfx.Inset(c.badge, 4, 3), art.PenInk), 1)
}

// setFace gives a button its pictures. Only one that is not switched can go down.
func (c *Console) setFace(g *intuition.Gadget, f art.Face) {
	g.Image, g.SelectImage, g.Value = c.picture(f), nil, int(f.Pen)
	if c.cover != nil {
		g.Image = nil
	} else if f.Pen == 0 {
		g.SelectImage = c.picture(art.Face{Held: true})
	}
}

// picture returns a face's bitmap, drawing it the first time.
func (c *Console) picture(f art.Face) *gfx.Bitmap {
	if c.pictures[f] == nil {
		size := c.button(0, 0).Size()
		b := c.window.Screen().NewBitmap(size.X, size.Y)
		f.Draw(b.RastPort(nil), b.Bounds())
		c.pictures[f] = b
	}
	return c.pictures[f]
}

// passPicture draws the Pass button. A label in a player's colour gets a contrasting
// plate behind it.
func (c *Console) passPicture(down bool) *gfx.Bitmap {
	b, pen := c.window.Screen().NewBitmap(c.Pass.Dx(), c.Pass.Dy()), c.Shown.PassPen
	rp := b.RastPort(c.window.Canvas().Font)
	rp.Fill(b.Bounds(), art.PenInk)
	top := art.Key(rp, image.Rect(1, 1, c.Pass.Dx()-1, c.Pass.Dy()), down)
	if pen != art.PenShine {
		rp.Fill(gfx.Inset(top, 8, 0), c.Shown.Colours.LegibleOn(pen))
	}
	art.BigText(rp, top, "Pass", art.Wide, pen)
	return b
}

// drawLevel shows the level on a plate. For level 0 the plate has a
// loudspeaker's slots there instead.
func drawLevel(rp gfx.RastPort, plate image.Rectangle, level othello.Level) {
	box := gfx.Inset(plate, 4, 3)
	if level == 0 {
		rp.Fill(box, art.PenPanel)
		for y := box.Min.Y + 3; y+4 < box.Max.Y; y += 4 {
			art.Well(rp, gfx.Box(box.Min.X+10, y, box.Dx()-20, 3), art.PenInk)
		}
		return
	}
	upper, lower := art.Halves(gfx.Inset(art.Well(rp, box, art.PenInk), 0, 3))
	rp.TextIn(upper, fmt.Sprint("Level ", level), art.PenGlow)
	for l := othello.Frivolous; l <= othello.Strong; l++ {
		pen := art.PenGlow
		if l > level {
			pen = 0
		}
		art.Lamp(rp, gfx.Centre(image.Pt(18, 7), lower).Add(image.Pt(24*int(l-othello.Average), 0)), pen)
	}
}

// SideName returns what a score display calls a side.
func SideName(s match.Side) string {
	if s == match.Me {
		return "Me"
	}
	return "You"
}
