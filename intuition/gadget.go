package intuition

import (
	"image"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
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
	Disabled bool   // ghosted, and deaf to clicks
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

// appearance is all that a gadget's picture depends on.
type appearance struct {
	label, text                 string
	extent, box                 image.Rectangle
	value, body, total, visible int
	selected, disabled, pressed bool
	image, selectImage          *gfx.Bitmap
	caret                       caret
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
		in.letGo()
	}
	if in.editing != nil && in.editing.gadget == g {
		in.stopEditing()
	}
}

// liveGadgets returns those that work now: a requester blocks all but its own.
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
func (g *Gadget) hitBox() image.Rectangle { return g.Box.Add(g.origin).Intersect(g.room()) }

// room returns the part of the window that the gadget may show in.
func (g *Gadget) room() image.Rectangle {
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

// verify lights the gadget while the pointer is on it. If the button is released
// there, it calls action and sends GadgetUp.
func (g *Gadget) verify(action func()) {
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

// damageIfChanged damages the gadget's old and new places if it looks different.
func (g *Gadget) damageIfChanged() {
	now := appearance{
		g.Label, g.Text, g.shown.extent, g.Box, g.Value, g.Body, g.Total, g.Visible,
		g.Selected, g.Disabled, g.pressed, g.Image, g.SelectImage, g.caret,
	}
	if now != g.shown {
		now.extent = g.extent()
		g.window.damage(g.shown.extent.Add(g.origin))
		g.window.damage(now.extent.Add(g.origin))
		g.shown = now
	}
}

// extent returns a rectangle around all that the gadget draws.
func (g *Gadget) extent() image.Rectangle {
	extent := g.Box
	if g.Label != "" {
		label := g.Kind.labelBox(g, labelSize(g.Label))
		label.Max.Y++ // for the underline
		extent = extent.Union(label)
	}
	if slider, ok := g.Kind.(Slider); ok {
		extent = extent.Union(slider.numberBox(g))
	}
	return extent
}

// draw paints the gadget on its window's canvas.
func (g *Gadget) draw(c look.Canvas) {
	c.RastPort = c.Clip(g.room()).Offset(g.origin).Clip(g.shown.extent)
	if c.Bounds().Empty() {
		return
	}
	pen := g.Kind.draw(c, g)
	if _, own := g.Kind.(FileIcon); !own {
		drawLabel(c, g.Kind.labelBox(g, labelSize(g.Label)).Min, g.Label, pen)
	}
	if b, ok := g.Kind.(Boolean); ok {
		b.highlight(c, g)
	}
	if g.Disabled {
		c.Stipple(g.Box, gfx.Ghost, c.Pens.Text)
	}
}

func drawLabel(c look.Canvas, at image.Point, label string, pen gfx.Pen) {
	before, after, underlined := strings.Cut(label, "_")
	c.Text(at, before, pen)
	if underlined {
		at.X += gfx.TextSize(before).X
		c.Text(at, after, pen)
		c.Fill(gfx.Box(at.X, at.Y+gfx.CellSize, gfx.CellSize-1, 1), pen)
	}
}

func labelSize(label string) image.Point {
	before, after, _ := strings.Cut(label, "_")
	return image.Pt(gfx.TextSize(before).X+gfx.TextSize(after).X, gfx.CellSize)
}

// plainLabel returns the label as it reads, without its underscore.
func (g *Gadget) plainLabel() string {
	if _, asItIs := g.Kind.(FileIcon); asItIs {
		return g.Label
	}
	return strings.Replace(g.Label, "_", "", 1)
}

// onFace and toLeft place a label for the kinds that embed them.
type (
	onFace struct{}
	toLeft struct{}
)

func (onFace) labelBox(g *Gadget, size image.Point) image.Rectangle { return gfx.Centre(size, g.Box) }

func (toLeft) labelBox(g *Gadget, size image.Point) image.Rectangle {
	return gfx.Centre(size, gfx.Box(g.Box.Min.X-size.X-gfx.CellSize, g.Box.Min.Y, size.X, g.Box.Dy()))
}

// A stepper is a kind whose shortcut changes its value.
type stepper interface {
	step(g *Gadget, by int)
}

// Shortcut works the gadget whose underlined letter a message has typed, and
// returns the GadgetUp that a click would have sent; Shift steps backwards. Any
// other message comes back as it was. A program that wants shortcuts passes its
// messages through here.
func (w *Window) Shortcut(m Message) Message {
	char := m.Shortcut()
	for _, g := range w.liveGadgets() {
		_, after, _ := strings.Cut(g.Label, "_")
		if letter, _ := utf8.DecodeRuneInString(after); after == "" || unicode.ToLower(letter) != char || g.Disabled {
			continue
		}
		switch kind := g.Kind.(type) {
		case String:
			w.ActivateGadget(g)
			return m
		case stepper:
			kind.step(g, direction(m.Qualifier))
		}
		m.Class, m.Gadget, m.Value, m.Char = GadgetUp, g, g.Value, 0
		break
	}
	return m
}

func direction(q input.Qualifier) int {
	if q.Has(input.Shift) {
		return -1
	}
	return 1
}
