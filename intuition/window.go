package intuition

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/look"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

// Flags choose a window's system gadgets and behaviour.
type Flags uint16

// The flags of a window.
const (
	CloseGadget Flags = 1 << iota
	DragBar
	DepthGadget
	SizeGadget  // widens the right border
	Backdrop    // stays behind the other windows and the screen's bar
	Borderless  // has no frame, title or system gadgets
	Activate    // becomes the active window as it opens
	ReportMouse // gets MouseMove while it is active
	RMBTrap     // gets the right button as MouseButtons, and has no menus
	SizeBottom  // the size gadget widens the bottom border too
	SelectBox   // a drag that starts on no gadget draws a box, which its release reports
)

// The room that a window's border takes, in both looks.
const (
	BorderLeft   = 4
	BorderTop    = look.TitleHeight
	BorderRight  = 4
	BorderBottom = 2
)

// NewWindow describes a window to open.
type NewWindow struct {
	Screen      *Screen // nil for the Workbench screen
	Title       string
	ScreenTitle string          // shows in the screen's bar while the window is active
	Box         image.Rectangle // border included; moved if it sticks out of the screen
	Flags       Flags
	MinSize     image.Point     // for the size gadget
	Zoom        image.Rectangle // the other box that the zoom gadget flips to

	IDCMP   Class               // the messages wanted
	Port    *exec.Port[Message] // another window's port, to share it
	Gadgets []*Gadget
	Menus   []*Menu
}

// A Window is a part of a screen that one task draws in and gets input from. Its
// coordinates start at its outer top left corner, border included.
type Window struct {
	// Port receives the window's messages.
	Port *exec.Port[Message]

	in           *Intuition
	task         *exec.Task
	screen       *Screen
	title        string
	screenTitle  string
	box          image.Rectangle
	zoom         image.Rectangle
	minSize      image.Point
	flags        Flags
	idcmp        Class
	bitmap       *gfx.Bitmap
	gadgets      []*Gadget
	menus        []*Menu
	requesters   []*Requester // the last is on top
	pointer      romsfree.Art
	busy         bool
	blocked      int  // how many system requesters block it
	asking       bool // a Question is up, so Left Amiga-V and B reach the window
	cancelAtExit func()
}

// OpenWindow opens a window in front of the others on its screen.
func (in *Intuition) OpenWindow(t *exec.Task, spec NewWindow) (*Window, error) {
	if spec.Screen == nil {
		spec.Screen = in.Workbench()
	}
	if spec.Port == nil {
		spec.Port = new(exec.Port[Message])
	}
	s := spec.Screen
	w := &Window{
		Port: spec.Port, in: in, task: t, screen: s, title: spec.Title, screenTitle: spec.ScreenTitle,
		zoom: spec.Zoom, minSize: spec.MinSize, flags: spec.Flags, idcmp: spec.IDCMP, menus: spec.Menus,
	}
	size, least, most := spec.Box.Size(), w.leastSize(), s.Bounds().Size()
	switch {
	case !slices.Contains(in.screens, s):
		return nil, errors.New("the window's screen is closed")
	case size.X < least.X || size.Y < least.Y || size.X > most.X || size.Y > most.Y:
		return nil, fmt.Errorf("window %q is %dx%d, but must be from %dx%d to %dx%d",
			spec.Title, size.X, size.Y, least.X, least.Y, most.X, most.Y)
	}
	w.box = keepInside(spec.Box, s.Bounds())
	w.bitmap = w.blankBitmap(size)
	if w.zoom.Empty() && w.has(SizeGadget) {
		w.zoom = s.Bounds()
		w.zoom.Min.Y = BorderTop
	}
	w.cancelAtExit = t.AtExit(w.Close)
	s.windows = append(s.windows, w)
	w.restack(toEnd)
	w.SetGadgets(spec.Gadgets...)
	if w.has(Activate) || in.active() == nil {
		w.Activate()
	} else {
		in.recent = toStart(in.recent, w)
	}
	return w, nil
}

// Close closes the window. The one that was active before it is active again.
func (w *Window) Close() {
	if w.closed() {
		return
	}
	in, wasActive := w.in, w.Active()
	in.saveBeforeClose()
	w.cancelInput()
	w.damageAll()
	w.screen.windows = without(w.screen.windows, w)
	in.recent = without(in.recent, w)
	w.Port.Drop(func(m Message) bool { return m.Window == w })
	w.cancelAtExit()
	if wasActive {
		w.screen.damageBar()
		in.active().notifyActivation(ActiveWindow)
	}
}

func (w *Window) closed() bool { return !slices.Contains(w.screen.windows, w) }

func (w *Window) has(f Flags) bool { return w.flags&f != 0 }

// cancelInput ends whatever the user is in the middle of in this window.
func (w *Window) cancelInput() {
	in := w.in
	if in.grab != nil && in.grab.window == w {
		in.releaseGrab()
	}
	if in.editing != nil && in.editing.gadget.window == w {
		in.stopEditing()
	}
	if in.menus != nil && in.menus.window == w {
		in.closeMenus()
	}
}

// Active reports whether the window is the one that gets the keys.
func (w *Window) Active() bool { return w.in.active() == w }

// Activate makes the window the one that gets the keys. It does not raise it.
func (w *Window) Activate() {
	old := w.in.active()
	if old == w || w.closed() {
		return
	}
	if old != nil {
		old.cancelInput()
	}
	w.in.recent = toEnd(w.in.recent, w)
	old.notifyActivation(InactiveWindow)
	w.notifyActivation(ActiveWindow)
}

// notifyActivation redraws a window that has become active or inactive, and sends it the
// message. It does nothing if w is nil.
func (w *Window) notifyActivation(class Class) {
	if w != nil {
		w.in.keyboard.repeatAt = 0 // a key that is still held was meant for another window
		w.damageAll()
		w.screen.damageBar()
		w.send(Message{Class: class})
	}
}

// Task returns the task that opened the window.
func (w *Window) Task() *exec.Task { return w.task }

// Screen returns the screen that the window is on.
func (w *Window) Screen() *Screen { return w.screen }

// SetScreenTitle changes what the screen's bar shows while the window is active.
func (w *Window) SetScreenTitle(title string) {
	if title != w.screenTitle {
		w.screenTitle = title
		w.screen.damageBar()
	}
}

// SetTitle changes the window's title.
func (w *Window) SetTitle(title string) {
	w.title = title
	w.damage(gfx.Box(0, 0, w.box.Dx(), BorderTop))
}

// Canvas returns a port on the inside of the window, with the current font and
// pens. Ask again after NewSize or RefreshWindow.
func (w *Window) Canvas() look.Canvas {
	c := w.screen.canvas(w.bitmap)
	c.RastPort = c.Clip(w.Inner())
	return c
}

// Look returns the look in use, for drawing panels that match it.
func (w *Window) Look() look.Look { return w.in.look }

// SetPointer chooses the pointer that shows while the window is active. The
// zero Art brings back the arrow.
func (w *Window) SetPointer(art romsfree.Art) { w.pointer = art }

// SetBusy shows the look's busy pointer while the window is active, or stops showing it.
func (w *Window) SetBusy(busy bool) { w.busy = busy }

// Mouse returns where the pointer is, in the window's coordinates.
func (w *Window) Mouse() image.Point { return w.screen.mouse().Sub(w.box.Min) }

// MoveMouse puts the pointer on a pixel of the window, as if the user had.
func (w *Window) MoveMouse(to image.Point) { w.in.movePointer(w.screen.dotAt(to.Add(w.box.Min))) }
