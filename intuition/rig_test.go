package intuition_test

import (
	"image"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/gfx/gfxtest"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/intuition/look"
)

const (
	everything = ^intuition.Class(0) &^ (intuition.IntuiTicks | intuition.ActiveWindow | intuition.InactiveWindow)
	furnished  = intuition.CloseGadget | intuition.DragBar | intuition.DepthGadget | intuition.SizeGadget | intuition.Activate
)

// A rig is an Intuition with one task that owns everything and never wakes, so
// that the test can read its ports.
type rig struct {
	*intuition.Intuition
	t      testing.TB
	kernel exec.Kernel
	task   *exec.Task
}

func newRig(t testing.TB, l look.Look) *rig {
	r := &rig{Intuition: intuition.New(intuition.PAL, l), t: t}
	r.task = r.kernel.Start("owner", func(task *exec.Task) error { task.Wait(exec.Timer{}); return nil })
	r.kernel.Run()
	t.Cleanup(r.kernel.Close)
	return r
}

func inBothLooks(t *testing.T, test func(t *testing.T, r *rig)) {
	for _, l := range []look.Look{look.V13(), look.V20()} {
		t.Run(l.Style().Name, func(t *testing.T) { test(t, newRig(t, l)) })
	}
}

func (r *rig) open(spec intuition.NewWindow) *intuition.Window {
	r.t.Helper()
	if spec.IDCMP == 0 {
		spec.IDCMP = everything
	}
	if spec.Flags == 0 {
		spec.Flags = furnished
	}
	if spec.Box.Empty() {
		spec.Box = gfx.Box(20, 20, 280, 100)
	}
	w, err := r.OpenWindow(r.task, spec)
	require.NoError(r.t, err)
	return w
}

func (r *rig) openWith(gadgets ...*intuition.Gadget) *intuition.Window {
	return r.open(intuition.NewWindow{Title: "Test", Gadgets: gadgets})
}

func (r *rig) screen(spec intuition.NewScreen) *intuition.Screen {
	r.t.Helper()
	s, err := r.OpenScreen(r.task, spec)
	require.NoError(r.t, err)
	return s
}

func (r *rig) step(events ...input.Event) {
	r.Tick()
	for _, e := range events {
		r.Input(e)
	}
	r.kernel.Step()
}

func (r *rig) wait(fields int) {
	for range fields {
		r.step()
	}
}

var (
	leftDown  = input.Event{Kind: input.ButtonDown}
	leftUp    = input.Event{Kind: input.ButtonUp}
	rightDown = input.Event{Kind: input.ButtonDown, Button: input.RightButton}
	rightUp   = input.Event{Kind: input.ButtonUp, Button: input.RightButton}
)

func to(dot image.Point) input.Event { return input.Event{Kind: input.MouseMove, To: dot} }

// at moves to a pixel of the front screen.
func (r *rig) at(x, y int) input.Event {
	r.t.Helper()
	dot, err := r.LocatePixel(image.Pt(x, y))
	require.NoError(r.t, err)
	return to(dot)
}

// on moves to a gadget.
func (r *rig) on(name string) input.Event {
	r.t.Helper()
	dot, err := r.Locate(name)
	require.NoError(r.t, err)
	return to(dot)
}

// toItem moves to a menu item, by way of its title.
func (r *rig) toItem(path ...string) {
	r.t.Helper()
	dots, err := r.LocateMenu(path...)
	require.NoError(r.t, err)
	for _, dot := range dots {
		r.step(to(dot))
	}
}

func (r *rig) click(name string) { r.step(r.on(name), leftDown, leftUp) }

// dragBy drags from a gadget by so many dots, and keeps the button down.
func (r *rig) dragBy(name string, dx, dy int) {
	start := r.on(name)
	r.step(start, leftDown)
	r.step(to(start.To.Add(image.Pt(dx, dy))))
}

// keys presses keys together, and lets them go.
func (r *rig) keys(keys ...input.Key) {
	r.holding(func() {}, keys...)
}

func (r *rig) holding(meanwhile func(), keys ...input.Key) {
	for _, key := range keys {
		r.step(input.Event{Kind: input.KeyDown, Key: key, Char: key.Char(false)})
	}
	meanwhile()
	for _, key := range keys {
		r.step(input.Event{Kind: input.KeyUp, Key: key})
	}
}

func (r *rig) write(text string) {
	for _, char := range text {
		key := input.KeyFor(char)
		r.step(input.Event{Kind: input.KeyDown, Key: key, Char: char}, input.Event{Kind: input.KeyUp, Key: key})
	}
}

func (r *rig) text() string { return strings.Join(r.Dump().Text(), "|") }

// match compares the top of the display with a stored picture of the look.
func (r *rig) match(name string, lines int) {
	r.t.Helper()
	p := r.Picture().Paletted()
	gfxtest.Match(r.t, name+"-"+r.Look().Style().Name, p.SubImage(image.Rect(0, 0, p.Rect.Dx(), lines)))
}

// drain takes all of a window's messages.
func drain(w *intuition.Window) (messages []intuition.Message) {
	for m, ok := w.Port.Get(); ok; m, ok = w.Port.Get() {
		messages = append(messages, m)
	}
	return messages
}

func classes(w *intuition.Window) (list []intuition.Class) {
	for _, m := range drain(w) {
		list = append(list, m.Class)
	}
	return list
}
