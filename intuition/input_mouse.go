package intuition

import (
	"image"

	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/intuition/look"
)

// A grab captures the mouse from a press of the left button until its release. Any
// of its functions may be nil.
type grab struct {
	screen *Screen
	window *Window
	gadget *Gadget

	part    look.Part       // the system gadget that is held
	lit     bool            // whether it shows pressed
	outline image.Rectangle // of a window that is being moved or sized

	draw    func(look.Canvas) // paints over the screen what is being dragged
	tick    func()            // a field has passed
	move    func()            // the pointer has moved
	undo    func()            // put the picture back; runs however the grab ends
	release func()            // the button went up, so carry out the action
}

func call(f func()) {
	if f != nil {
		f()
	}
}

// releaseGrab ends the grab without its action.
func (in *Intuition) releaseGrab() {
	if g := in.grab; g != nil {
		in.grab = nil
		call(g.undo)
	}
}

func (in *Intuition) movePointer(to image.Point) {
	to = clampPoint(to, image.Rectangle{Max: in.standard.Display()})
	if to == in.pointer {
		return
	}
	in.pointer = to
	if in.menus != nil {
		in.menus.follow()
		return
	}
	if in.grab != nil && in.grab.move != nil {
		in.grab.move()
		return
	}
	if w := in.active(); w != nil && w.has(ReportMouse) && !w.modal() {
		w.send(Message{Class: MouseMove})
	}
}

func (in *Intuition) buttonDown(e input.Event) {
	left := e.Button == input.LeftButton
	switch {
	case len(in.alerts) > 0:
		if left {
			in.dismissAlert()
		}
	case in.menus != nil:
		in.menus.buttonDown(e.Button)
	case in.grab != nil:
		if !left {
			in.releaseGrab()
		}
	case !left:
		in.menuButton(false)
	case in.keyboard.qualifier.Has(input.Ctrl):
		in.menuButton(true)
	default:
		in.selectAt(e.Double)
	}
}

func (in *Intuition) buttonUp(e input.Event) {
	switch g, w := in.grab, in.active(); {
	case in.menus != nil:
		in.menus.buttonUp(e.Button)
	case e.Button == input.RightButton:
		if w != nil && w.has(RMBTrap) && !w.modal() {
			w.send(Message{Class: MouseButtons, Button: input.RightButton, Released: true})
		}
	case g != nil:
		in.releaseGrab()
		call(g.release)
	}
}

// menuButton acts on a press of the right button. Ctrl and the left button do the
// same with latched set, which keeps the menus open after the release.
func (in *Intuition) menuButton(latched bool) {
	switch w := in.active(); {
	case w == nil || w.modal():
	case w.has(RMBTrap):
		w.send(Message{Class: MouseButtons, Button: input.RightButton})
		if latched {
			in.grab = &grab{window: w, release: func() { in.buttonUp(input.Event{Button: input.RightButton}) }}
		}
	case len(w.menus) > 0:
		in.openMenus(w, latched)
	}
}

// selectAt acts on a press of the left button.
func (in *Intuition) selectAt(double bool) {
	s, before := in.screenAt(in.pointer), in.lastPressed
	in.lastPressed = nil
	if s == nil {
		return
	}
	w := s.windowAt(s.mouse())
	switch {
	case in.keyboard.qualifier.Has(input.LeftAmiga):
		in.dragScreen(s)
		return
	case w == nil:
		s.activateRecent()
		in.pressBar(s)
		return
	}
	w.Activate()
	if part, ok := partAt(w.parts(), w.Mouse()); ok {
		in.pressPart(w, part) // a system gadget leaves a string gadget active
		return
	}
	in.stopEditing()
	if g := w.gadgetAt(w.Mouse()); g != nil {
		in.lastPressed = g
		g.press(double && g == before)
	} else if !w.modal() {
		w.send(Message{Class: MouseButtons, Double: double})
		in.grab = &grab{window: w, release: func() { w.send(Message{Class: MouseButtons, Released: true}) }}
		if w.has(SelectBox) {
			in.dragBox(w)
		}
	}
}

func (in *Intuition) windowUnderPointer() *Window {
	if s := in.screenAt(in.pointer); s != nil {
		return s.windowAt(s.mouse())
	}
	return nil
}
