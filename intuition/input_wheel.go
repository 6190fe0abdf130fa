package intuition

import (
	"image"

	"github.com/lorraine/lorraine/intuition/input"
)

const (
	wheelSteps = 3    // to a notch
	maxNotches = 1000 // in one event
)

// wheel scrolls the window under the pointer, active or not. Shift turns it sideways.
func (in *Intuition) wheel(notches image.Point) {
	w := in.windowUnderPointer()
	if w == nil || w.blocked > 0 || in.menus != nil || len(in.alerts) > 0 {
		return
	}
	notches = clampPoint(notches, image.Rect(-maxNotches, -maxNotches, maxNotches, maxNotches))
	if in.keyboard.qualifier.Has(input.Shift) {
		notches.X, notches.Y = notches.Y, notches.X
	}
	across, down := w.turnScroller(true, notches.X), w.turnScroller(false, notches.Y)
	if !across && !down && !w.modal() {
		w.send(Message{Class: MouseWheel, Wheel: notches})
	}
}

// turnScroller turns the window's first scroller of a direction, and reports whether it has one.
func (w *Window) turnScroller(horizontal bool, notches int) bool {
	for _, g := range w.liveGadgets() {
		if k, ok := g.Kind.(Scroller); ok && k.Horizontal == horizontal && !g.Disabled {
			g.scrollBy(notches * wheelSteps * k.step())
			return true
		}
	}
	return false
}
