package intuition

import (
	"image"

	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/intuition/look"
)

// parts holds the box of each system gadget, empty for one that is absent.
type parts [look.Drag + 1]image.Rectangle

// place lays out the wanted system gadgets, and gives the rest of the title bar to Drag.
func (s *Screen) place(size image.Point, wanted func(look.Part) bool) parts {
	var p parts
	bar := gfx.Box(0, 0, size.X, s.in.look.Style().BarHeight)
	for part := range look.Drag {
		box := s.in.look.Place(part, size, s.lores())
		if !wanted(part) || box.Empty() {
			continue
		}
		p[part] = box
		if part == look.Close {
			bar.Min.X = box.Max.X
		} else if part != look.Size {
			bar.Max.X = min(bar.Max.X, box.Min.X)
		}
	}
	p[look.Drag] = bar
	return p
}

func (s *Screen) parts() parts {
	if s.noBar {
		return parts{}
	}
	return s.place(s.Bounds().Size(), func(part look.Part) bool {
		return part == look.Depth || part == look.ToBack || part == look.ToFront
	})
}

func (w *Window) parts() parts {
	if w.has(Borderless) {
		return parts{}
	}
	return w.screen.place(w.box.Size(), func(part look.Part) bool {
		switch part {
		case look.Close:
			return w.has(CloseGadget)
		case look.Zoom:
			return w.has(DepthGadget) && !w.zoom.Empty()
		case look.Size:
			return w.has(SizeGadget)
		}
		return w.has(DepthGadget)
	})
}

func partAt(p parts, at image.Point) (look.Part, bool) {
	for part, box := range p {
		if at.In(box) {
			return look.Part(part), true
		}
	}
	return 0, false
}

// stacked is a screen or a window.
type stacked interface {
	ToFront()
	ToBack()
}

// changeDepth carries out a click on any of the depth gadgets.
func (in *Intuition) changeDepth(what stacked, part look.Part, covered bool) {
	if part == look.ToFront || part == look.Depth && covered && !in.keyboard.qualifier.Has(input.Shift) {
		what.ToFront()
	} else {
		what.ToBack()
	}
}

func (in *Intuition) pressBar(s *Screen) {
	switch part, ok := partAt(s.parts(), s.mouse()); {
	case !ok:
	case part == look.Drag:
		in.dragScreen(s)
	default:
		in.holdPart(&grab{screen: s, part: part}, func() image.Rectangle { return s.parts()[part] },
			func() { in.changeDepth(s, part, in.screens[0] != s) })
	}
}

func (in *Intuition) pressPart(w *Window, part look.Part) {
	action := func() { in.changeDepth(w, part, w.covered()) }
	switch part {
	case look.Drag:
		if w.has(DragBar) {
			in.dragOutline(w, w.movedBy)
		}
		return
	case look.Size:
		in.dragOutline(w, w.sizedBy)
		return
	case look.Zoom:
		action = w.flipZoom
	case look.Close:
		if w.modal() {
			return
		}
		action = func() { w.send(Message{Class: CloseWindow}) }
	}
	in.holdPart(&grab{screen: w.screen, window: w, part: part},
		func() image.Rectangle { return w.parts()[part].Add(w.box.Min) }, action)
}

// holdPart lights a system gadget while the pointer is on it, and calls
// action if the button is released there.
func (in *Intuition) holdPart(g *grab, box func() image.Rectangle, action func()) {
	g.undo = func() { g.screen.damageRect(box()) }
	g.move = func() {
		if on := g.screen.mouse().In(box()); on != g.lit {
			g.lit = on
			g.undo()
		}
	}
	g.release = func() {
		if g.lit {
			action()
		}
	}
	in.grab = g
	g.move()
}

func (in *Intuition) dragScreen(s *Screen) {
	offset := s.top - in.pointer.Y
	in.grab = &grab{screen: s, move: func() { s.dragTo(in.pointer.Y + offset) }}
}

// dragOutline shows where the window would go, and puts it there on release.
func (in *Intuition) dragOutline(w *Window, reshape func(by image.Point) image.Rectangle) {
	s, start := w.screen, w.screen.mouse()
	g := &grab{screen: s, window: w}
	g.undo = func() { s.damageRect(g.outline) }
	g.move = func() {
		s.damageRect(g.outline)
		g.outline = reshape(s.mouse().Sub(start))
		s.damageRect(g.outline)
	}
	g.release = func() { w.SetBox(g.outline) }
	in.grab = g
	g.move()
}

func (w *Window) movedBy(by image.Point) image.Rectangle {
	return keepInside(w.box.Add(by), w.screen.Bounds())
}

func (w *Window) sizedBy(by image.Point) image.Rectangle {
	corners := image.Rectangle{Min: w.box.Min.Add(w.leastSize()), Max: w.screen.Bounds().Max.Add(image.Pt(1, 1))}
	return image.Rectangle{Min: w.box.Min, Max: clampPoint(w.box.Max.Add(by), corners)}
}

// dragBox shows a box from the press to the pointer, and sends it with the release.
func (in *Intuition) dragBox(w *Window) {
	start := w.Mouse()
	var box image.Rectangle
	in.dragOutline(w, func(by image.Point) image.Rectangle {
		box = image.Rectangle{Min: start, Max: start.Add(by)}.Canon().Intersect(w.Inner())
		if box.Dx() <= dragThreshold || box.Dy() < 2 {
			box = image.Rectangle{}
		}
		return box.Add(w.box.Min)
	})
	in.grab.release = func() { w.send(Message{Class: MouseButtons, Released: true, Box: box}) }
}
