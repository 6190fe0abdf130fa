package intuition

import (
	"image"

	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/look"
)

// A FileIcon is an icon that its program draws, and that the user can drag to
// any window, together with the program's other FileIcons that are Selected. It
// sends GadgetDown as an Icon does, and then GadgetUp, or IconDrop where a drag
// ends. Its Label shows just as it is, underscores too.
type FileIcon struct {
	Draw    func(c look.Canvas, g *Gadget) // paints the Box, but not the label
	NoLabel bool                           // the Label is only for scripts
}

func (k FileIcon) labelBox(g *Gadget, _ image.Point) image.Rectangle {
	if k.NoLabel {
		return image.Rectangle{}
	}
	return Icon{}.labelBox(g, gfx.TextSize(g.Label))
}

func (k FileIcon) draw(c look.Canvas, g *Gadget) gfx.Pen {
	k.Draw(c, g)
	if !k.NoLabel {
		c.TextOn(k.labelBox(g, image.Point{}).Min, g.Label, c.Pens.Text, c.Pens.Background)
	}
	return c.Pens.Text
}

func (FileIcon) press(g *Gadget) {
	w, s := g.window, g.window.screen
	start, held := s.mouse(), &grab{screen: s, window: w, gadget: g}
	var by image.Point
	dragging := false
	held.move = func() {
		by = s.mouse().Sub(start)
		dragging = dragging || max(by.X, -by.X, by.Y, -by.Y) > dragThreshold
		if dragging {
			held.draw = func(c look.Canvas) { drawDragged(c, g, by) }
			s.damageAll()
		}
	}
	held.undo = func() {
		if dragging {
			s.damageAll()
		}
	}
	held.release = func() {
		if dragging {
			w.send(Message{Class: IconDrop, Gadget: g, Target: w.in.windowUnderPointer(), Moved: by})
		} else {
			g.send(GadgetUp)
		}
	}
	w.in.grab = held
}

// drawDragged draws the icon that is held and those that go with it, moved from their places.
func drawDragged(screen look.Canvas, held *Gadget, by image.Point) {
	for _, w := range held.window.screen.windows {
		c := screen
		c.RastPort = c.Offset(w.box.Min.Add(by))
		for _, g := range w.gadgets {
			k, ok := g.Kind.(FileIcon)
			if ok && (g == held || g.Selected && w.task == held.window.task) && g.Box.Overlaps(c.Bounds()) {
				k.Draw(c, g)
			}
		}
	}
}
