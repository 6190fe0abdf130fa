package intuition

import (
	"image"
	"slices"

	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/look"
)

// NewRequester describes a requester to put up.
type NewRequester struct {
	Box     image.Rectangle // in the window
	Gadgets []*Gadget       // in the requester's own coordinates
	Noisy   bool            // keys still reach the window's port
}

// A Requester is a box inside a window that blocks the window's own gadgets,
// menus, keys and close gadget until it ends. Its gadgets' messages come to the
// window's port.
type Requester struct {
	window   *Window
	box      image.Rectangle
	gadgets  []*Gadget
	noisy    bool // keys still reach the window, as with the Amiga's NOISYREQ
	bitmap   *gfx.Bitmap
	question *layout // drawn by the look, in place of the bitmap
	framed   bool
}

// Request puts up a requester, on top of any other.
func (w *Window) Request(spec NewRequester) *Requester {
	w.cancelInput()
	r := &Requester{
		window: w, box: spec.Box, gadgets: w.adopt(spec.Gadgets, spec.Box.Min),
		noisy: spec.Noisy, bitmap: w.blankBitmap(spec.Box.Size()), framed: true,
	}
	w.requesters = append(w.requesters, r)
	w.damageAll()
	return r
}

// Canvas returns a port on the requester, in its own coordinates.
func (r *Requester) Canvas() look.Canvas { return r.window.screen.canvas(r.bitmap) }

// End takes the requester down. What it covered comes back.
func (r *Requester) End() {
	w := r.window
	for _, g := range r.gadgets {
		g.cancelInput()
	}
	w.requesters = without(w.requesters, r)
	w.damageAll()
}

func (r *Requester) draw(window look.Canvas) {
	c, l := window, r.window.Look()
	c.RastPort = c.Clip(r.window.Inner())
	c = within(c, r.box)
	if r.question != nil {
		r.question.draw(c, l)
	} else {
		c.Blit(image.Point{}, r.bitmap)
	}
	if r.framed {
		whole := r.bitmap.Bounds()
		c.Outline(whole, c.Stroke(), 1, c.Pens.Shadow)
		l.Panel(c, gfx.Inset(whole, c.Stroke(), 1), false)
	}
	for _, g := range slices.Backward(r.gadgets) {
		g.draw(window)
	}
}

// modal reports whether a requester blocks the window.
func (w *Window) modal() bool { return w.blocked > 0 || len(w.requesters) > 0 }

func (w *Window) acceptsKeys() bool {
	return !w.modal() || w.blocked == 0 && w.requesters[len(w.requesters)-1].noisy
}
