// Package intuition is the Amiga's user interface, kept thin: screens, windows,
// gadgets, menus, requesters and the pointer. Input events go in, messages go
// to the tasks that own the windows, and a Picture comes out.
//
// A host calls, once a field:
//
//	in.Tick()
//	for _, e := range events { in.Input(e) }
//	kernel.Step()
//	show(in.Picture()) // only when somebody looks
//
// Three things differ from the original in a program's favour. Every
// window keeps its own pixels, so nothing need be redrawn when it is uncovered,
// and drawing goes on under an open menu. Gadgets are drawn over those pixels,
// from their fields, so a program changes a field and the picture follows. And
// whatever a task has opened is closed when the task ends.
//
// The files are named for what they are part of: screen, window, gadget, menu and
// requester; input, which comes in; and picture and dump, which go out.
package intuition

import (
	"image"
	"image/color"
	"slices"

	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/intuition/look"
)

// Standard is the television standard that the machine was built for.
type Standard uint8

// PAL shows 256 lines and NTSC 200, or twice that interlaced.
const (
	PAL Standard = iota
	NTSC
)

// Display returns the size of the display in dots, which are the pixels of a
// hires interlaced screen.
func (s Standard) Display() image.Point {
	if s == NTSC {
		return image.Pt(640, 400)
	}
	return image.Pt(640, 512)
}

// DotAspect returns the width and the height of a dot, in proportion.
func (s Standard) DotAspect() image.Point {
	if s == NTSC {
		return image.Pt(22, 26)
	}
	return image.Pt(22, 22)
}

const tickFields = 5 // between two IntuiTicks

// Intuition is one display with all that is on it.
type Intuition struct {
	standard Standard
	look     look.Look
	field    int

	screens   []*Screen // front first
	workbench *Screen
	colors    []color.RGBA // of the Workbench screen, if not the look's
	recent    []*Window    // in the order they were last active; the active window is last
	alerts    []*alert     // the first is showing

	pointer     image.Point // in dots
	keyboard    keyboard
	grab        *grab       // what the left button holds
	lastPressed *Gadget     // which a double-click must hit again
	editing     *editor     // the active string gadget
	menus       *menuChoice // while the menus show

	picture          Picture
	stale            bool // the picture no longer matches the screens
	bands            []band
	beforeClose      Picture
	beforeCloseField int // the field in which beforeClose was saved
}

// New returns an Intuition with no screens.
func New(standard Standard, l look.Look) *Intuition {
	pointer := image.Pt(2, 2*BorderTop+2) // in the corner, but under the screen's title
	return &Intuition{standard: standard, look: l, pointer: pointer, stale: true, beforeCloseField: -1}
}

// Standard returns the television standard.
func (in *Intuition) Standard() Standard { return in.standard }

// Look returns the look in use.
func (in *Intuition) Look() look.Look { return in.look }

// SetLook changes the look at once. Every window is sent RefreshWindow, since
// its font has changed, and on the Workbench screen its pens too.
func (in *Intuition) SetLook(l look.Look) {
	if l == in.look {
		return
	}
	in.releaseGrab()
	in.closeMenus()
	in.look = l
	in.recolorWorkbench()
	for _, s := range in.screens {
		s.damageAll()
		for _, w := range s.windows {
			w.placeScrollers()
			w.send(Message{Class: RefreshWindow})
		}
	}
}

// Input acts on one event.
func (in *Intuition) Input(e input.Event) {
	switch e.Kind {
	case input.MouseMove:
		in.movePointer(e.To)
	case input.ButtonDown:
		in.buttonDown(e)
	case input.ButtonUp:
		in.buttonUp(e)
	case input.Wheel:
		in.wheel(e.To)
	case input.KeyDown:
		in.keyDown(e.Key, e.Char)
	case input.KeyUp:
		in.keyUp(e.Key)
	case input.FocusLost:
		in.releaseGrab()
		in.closeMenus()
		in.releaseKeys()
		in.active().send(Message{Class: InactiveWindow})
	case input.FocusGained:
		in.active().send(Message{Class: ActiveWindow})
	}
}

// Tick lets one field pass, for whatever repeats, blinks or flashes.
func (in *Intuition) Tick() {
	in.field++
	in.repeatKey()
	if in.grab != nil {
		call(in.grab.tick)
	}
	if in.field%tickFields == 0 {
		in.active().send(Message{Class: IntuiTicks})
	}
	if len(in.alerts) > 0 {
		in.alerts[0].flash()
	}
	for _, s := range in.screens {
		s.tickBeep()
	}
}

// Pending reports whether a key, click or pick still waits for its program.
func (in *Intuition) Pending() bool {
	return slices.ContainsFunc(in.recent, func(w *Window) bool {
		// While Ask waits, clicks from before it stay in the port, so only key presses count.
		return w.Port.Count(func(m Message) bool { return m.Class&userActions != 0 && (!w.asking || m.isPress()) }) > 0
	})
}

// BringForward puts a task's screens and windows in front of the others, and
// activates the window that it used last.
func (in *Intuition) BringForward(t *exec.Task) {
	for _, w := range slices.Clone(in.recent) {
		if w.task == t {
			w.screen.ToFront()
			w.ToFront()
			w.Activate()
		}
	}
}

// active returns the active window, or nil.
func (in *Intuition) active() *Window {
	if len(in.recent) == 0 {
		return nil
	}
	return in.recent[len(in.recent)-1]
}

// toStart moves an element of a list to its start, adding it if need be.
func toStart[T comparable](list []T, element T) []T {
	return slices.Insert(without(list, element), 0, element)
}

// toEnd moves an element of a list to its end, adding it if need be.
func toEnd[T comparable](list []T, element T) []T { return append(without(list, element), element) }

func without[T comparable](list []T, element T) []T {
	return slices.DeleteFunc(list, func(e T) bool { return e == element })
}

// clampPoint returns the point of r that is nearest to p.
func clampPoint(p image.Point, r image.Rectangle) image.Point {
	return image.Pt(max(r.Min.X, min(p.X, r.Max.X-1)), max(r.Min.Y, min(p.Y, r.Max.Y-1)))
}

// keepInside returns r moved as little as will put it within bounds.
func keepInside(r, bounds image.Rectangle) image.Rectangle {
	room := image.Rectangle{Min: bounds.Min, Max: bounds.Max.Sub(r.Size()).Add(image.Pt(1, 1))}
	return r.Add(clampPoint(r.Min, room).Sub(r.Min))
}
