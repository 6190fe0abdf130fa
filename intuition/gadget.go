package intuition

import (
	"image"
	"slices"

	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/look"
)

// A Gadget is something in a window to click on. A program may change any
// field but Kind at any time, and the next picture shows it.
type Gadget struct {
	Name string // for scripts; it never shows
	// Label goes on a button, under an icon, and to the left of the other
	// kinds. An underscore underlines the next letter, as a shortcut.
	Label string
	Box   image.Rectangle
	Kind  Kind // nil is a Button

	Selected bool
	Disabled bool   // ghosted, and ignores clicks
	Value    int    // a Cycle's choice, a Slider's level, a Prop's pot, a Scroller's top
	Body     int    // a Prop's knob, as a share of MaxPot
	Text     string // of a String

	Total, Visible int // of a Scroller

	// Image is the picture of a Boolean, and SelectImage the one that
	// HighlightImage swaps in. To change a picture, assign another bitmap.
	Image, SelectImage *gfx.Bitmap

	InBorder bool // it lies in the window's border, so is not clipped to the inside

	window    *Window
	origin    image.Point // of the requester that holds it, in the window
	pressed   bool
	heldArrow image.Rectangle // of a Scroller, while it is pressed
	caret     caret
	shown     appearance
}

// A Kind gives a gadget its picture and its behaviour. It is one of Boolean,
// Button, Checkbox, Cycle, Slider, Prop, Scroller, String, Icon and FileIcon.
type Kind interface {
	// labelBox returns where the label's text goes.
	labelBox(g *Gadget, size image.Point) image.Rectangle
	// draw paints the gadget's box and returns the pen for its label.
	draw(c look.Canvas, g *Gadget) gfx.Pen
	// press starts what the left button does.
	press(g *Gadget)
}

// SetGadgets replaces the window's gadgets. Where they overlap, the first is on top.
func (w *Window) SetGadgets(gadgets ...*Gadget) {
	for _, g := range w.gadgets {
		if g.inUse() && !slices.Contains(gadgets, g) {
			g.cancelInput()
		}
	}
	w.gadgets = w.adopt(gadgets, image.Point{})
	w.placeScrollers()
	w.damageAll()
}

func (w *Window) adopt(gadgets []*Gadget, origin image.Point) []*Gadget {
	for _, g := range gadgets {
		g.window, g.origin = w, origin
		if g.Kind == nil {
			g.Kind = Button{}
		}
	}
	return slices.Clone(gadgets)
}

// inUse reports whether the user holds the gadget or types in it.
func (g *Gadget) inUse() bool {
	held := g.window.in.grab
	return g.caret.on || held != nil && held.gadget == g
}

// cancelInput ends the user's hold on a gadget that is going away.
func (g *Gadget) cancelInput() {
	in := g.window.in
	if in.grab != nil && in.grab.gadget == g {
		in.releaseGrab()
	}
	if in.editing != nil && in.editing.gadget == g {
		in.stopEditing()
	}
}

// liveGadgets returns the gadgets that take input now. A requester blocks all but its own.
func (w *Window) liveGadgets() []*Gadget {
	switch {
	case w.blocked > 0:
		return nil
	case len(w.requesters) > 0:
		return w.requesters[len(w.requesters)-1].gadgets
	}
	return w.gadgets
}

func (w *Window) gadgetAt(at image.Point) *Gadget {
	for _, g := range w.liveGadgets() {
		if at.In(g.hitBox()) {
			return g
		}
	}
	return nil
}

// hitBox returns the part of the gadget that can be clicked, in the window.
func (g *Gadget) hitBox() image.Rectangle { return g.Box.Add(g.origin).Intersect(g.clipBox()) }

// clipBox returns the part of the window that the gadget may show in.
func (g *Gadget) clipBox() image.Rectangle {
	if g.InBorder {
		return image.Rectangle{Max: g.window.box.Size()}
	}
	return g.window.Inner()
}

// mouse returns where the pointer is, in the coordinates of Box.
func (g *Gadget) mouse() image.Point { return g.window.Mouse().Sub(g.origin) }

func (g *Gadget) send(class Class) { g.window.send(Message{Class: class, Gadget: g}) }

func (g *Gadget) press(double bool) {
	if g.Disabled {
		return
	}
	g.Kind.press(g)
	g.window.send(Message{Class: GadgetDown, Gadget: g, Double: double})
}

// hold gives the gadget the mouse until the button is released.
func (g *Gadget) hold(move, release func()) {
	g.pressed = true
	g.window.in.grab = &grab{
		window: g.window, gadget: g, move: move, release: release,
		undo: func() { g.pressed = false },
	}
}

// trackClick highlights the gadget while the pointer is on it. If the button is
// released there, it calls action and sends GadgetUp, like the Amiga's RELVERIFY.
func (g *Gadget) trackClick(action func()) {
	on := func() bool { return g.window.Mouse().In(g.hitBox()) && !g.Disabled }
	g.hold(func() { g.pressed = on() }, func() {
		if !on() {
			g.window.send(Message{Class: MouseButtons, Released: true})
			return
		}
		call(action)
		g.send(GadgetUp)
	})
}
