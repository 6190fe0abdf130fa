package intuition

import (
	"cmp"
	"image"
	"slices"

	"github.com/lorraine/lorraine/intuition/gfx"
)

// Box returns where the window is on its screen, border included.
func (w *Window) Box() image.Rectangle { return w.box }

// Inner returns what the border leaves of the window, in its own coordinates.
func (w *Window) Inner() image.Rectangle {
	if w.has(Borderless) {
		return image.Rectangle{Max: w.box.Size()}
	}
	return image.Rect(BorderLeft, BorderTop, w.box.Dx()-w.rightBorder(), w.box.Dy()-w.bottomBorder())
}

func (w *Window) bottomBorder() int {
	switch {
	case !w.has(SizeBottom):
		return BorderBottom
	case w.screen.lores():
		return 11
	}
	return 10
}

func (w *Window) rightBorder() int {
	switch {
	case !w.has(SizeGadget):
		return BorderRight
	case w.screen.lores():
		return 13
	}
	return 18
}

// leastSize leaves room for every system gadget of either look.
func (w *Window) leastSize() image.Point {
	least := image.Pt(88, 24)
	if w.has(Borderless) {
		least = image.Pt(1, 1)
	}
	return image.Pt(max(least.X, w.minSize.X), max(least.Y, w.minSize.Y))
}

// SetBox moves and sizes the window, as far as its limits and its screen allow.
// If the size changes, the window keeps its pixels and is sent NewSize.
func (w *Window) SetBox(box image.Rectangle) {
	bounds := w.screen.Bounds()
	size := clampPoint(box.Size(), image.Rectangle{Min: w.leastSize(), Max: bounds.Max.Add(image.Pt(1, 1))})
	before, oldInner := w.box, w.Inner()
	w.damageAll()
	w.box = keepInside(image.Rectangle{Min: box.Min, Max: box.Min.Add(size)}, bounds)
	w.damageAll()
	if size != before.Size() {
		old := w.bitmap
		w.bitmap = w.blankBitmap(size)
		w.Canvas().Clip(oldInner).Blit(image.Point{}, old)
		w.placeScrollers()
		w.send(Message{Class: NewSize})
	}
}

func (w *Window) blankBitmap(size image.Point) *gfx.Bitmap {
	b := w.screen.NewBitmap(size.X, size.Y)
	b.RastPort(nil).Fill(b.Bounds(), w.screen.Pens().Background)
	return b
}

func (w *Window) flipZoom() {
	other := w.zoom
	w.zoom = w.box
	w.SetBox(other)
}

// ToFront puts the window in front of the others on its screen.
func (w *Window) ToFront() { w.restack(toEnd) }

// ToBack puts the window behind the others, but in front of any backdrop.
func (w *Window) ToBack() { w.restack(toStart) }

func (w *Window) restack(move func([]*Window, *Window) []*Window) {
	if w.closed() {
		return
	}
	s := w.screen
	s.windows = move(s.windows, w)
	slices.SortStableFunc(s.windows, func(a, b *Window) int {
		return cmp.Compare(b.flags&Backdrop, a.flags&Backdrop)
	})
	w.damageAll()
}

// covered reports whether another window hides any of this one.
func (w *Window) covered() bool {
	above := w.screen.windows[slices.Index(w.screen.windows, w)+1:]
	return slices.ContainsFunc(above, func(other *Window) bool { return other.box.Overlaps(w.box) })
}
