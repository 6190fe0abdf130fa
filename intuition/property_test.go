package intuition_test

import (
	"bytes"
	"fmt"
	"image"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/intuition/look"
)

// A vandal is a user and a program at once, and does anything at any time.
type vandal struct {
	*rig
	*rand.Rand
	screens    []*intuition.Screen
	windows    []*intuition.Window
	gadgets    []*intuition.Gadget
	requesters []*intuition.Requester
}

func oneOf[T any](v *vandal, list ...T) T { return list[v.IntN(len(list))] }

func (v *vandal) box() image.Rectangle {
	return gfx.Box(v.IntN(400)-20, v.IntN(200)-20, 90+v.IntN(230), 30+v.IntN(150))
}

func (v *vandal) openWindow() {
	s := oneOf(v, v.screens...)
	gadgets := showroom(s)
	w, err := v.OpenWindow(v.task, intuition.NewWindow{
		Screen: s, Title: fmt.Sprint("Window ", v.IntN(1000)), ScreenTitle: oneOf(v, "", "Mine"), Box: v.box(),
		Flags: oneOf(v, furnished, furnished, intuition.Flags(v.Uint32())), IDCMP: everything, Gadgets: gadgets, Menus: menuStrip(s),
	})
	if err == nil { // its screen may have closed
		v.windows, v.gadgets = append(v.windows, w), append(v.gadgets, gadgets...)
	}
}

func (v *vandal) somewhere() input.Event {
	names := []string{"Close", "Zoom", "Depth", "ToBack", "Size", "Drag", "Button", "Check", "Cycle", "Level", "Name", "Icon", "Box"}
	if dot, err := v.Locate(oneOf(v, append(names, "ScreenDrag", "ScreenDepth")...)); err == nil && v.IntN(3) > 0 {
		return to(dot)
	}
	return to(oneOf(v, image.Pt(v.IntN(640), v.IntN(512)), image.Pt(v.IntN(300), v.IntN(140))))
}

func (v *vandal) beUser() {
	key := oneOf(v, input.Key(v.IntN(0x68)), input.KeyFor(oneOf(v, []rune("mnbx")...)))
	switch v.IntN(12) {
	case 0, 1, 2:
		v.step(v.somewhere(), leftDown)
	case 3, 4:
		v.step(leftUp)
	case 5:
		v.step(oneOf(v, rightDown, rightUp))
	case 6:
		v.step(input.Event{Kind: input.KeyDown, Key: key, Char: key.Char(false)})
	case 7:
		v.step(input.Event{Kind: oneOf(v, input.KeyUp, input.KeyUp, input.FocusLost), Key: key})
	case 8:
		v.wait(v.IntN(40))
	default:
		v.step(v.somewhere())
	}
}

func (v *vandal) beProgram() {
	w, g, s := oneOf(v, v.windows...), oneOf(v, v.gadgets...), oneOf(v, v.screens...)
	oneOf(v,
		v.openWindow, w.Close, w.ToFront, w.ToBack, w.Activate, s.ToFront, s.Beep,
		func() { w.SetBox(v.box()) },
		func() { w.SetTitle(fmt.Sprint(v.Int())) },
		func() { s.SetTitle(fmt.Sprint(v.Int())) },
		func() { w.SetMenus(menuStrip(s)...) },
		func() { w.SetGadgets(showroom(s)[v.IntN(30):]...) },
		func() { w.Canvas().Ellipse(v.box(), gfx.Pen(v.IntN(32))) },
		func() { w.Canvas().Text(v.box().Min, "Some words", gfx.Pen(v.IntN(4))) },
		func() { g.Selected, g.Disabled, g.Value = v.IntN(2) == 0, v.IntN(4) == 0, v.IntN(6)-1 },
		func() { g.Label, g.Text, g.Box = "_Moved", "new", g.Box.Add(image.Pt(v.IntN(21)-10, v.IntN(11)-5)) },
		func() { v.SetLook(oneOf(v, look.V13(), look.V20())) },
		func() {
			r := w.Request(intuition.NewRequester{Box: v.box(), Gadgets: showroom(s)[:8]})
			r.Canvas().Text(image.Pt(8, 4), "Asking", 1)
			v.requesters = append(v.requesters, r)
		},
		func() {
			for _, r := range v.requesters {
				r.End()
			}
			v.requesters = nil
		},
		func() {
			mode := oneOf(v, intuition.Lores, intuition.Hires) | oneOf(v, 0, intuition.Lace)
			if s, err := v.OpenScreen(v.task, intuition.NewScreen{Mode: mode, Depth: 1 + v.IntN(4), Height: 200}); err == nil {
				v.screens = append(v.screens, s)
			}
		},
		oneOf(v, s.Close, s.ToBack, func() { v.Alert("Alert") }),
	)()
}

func TestTheIncrementalPictureIsAlwaysThatOfAFullRedraw(t *testing.T) {
	seeds := uint64(25)
	if testing.Short() {
		seeds = 2
	}
	for seed := range seeds {
		v := &vandal{rig: newRig(t, look.V20()), Rand: rand.New(rand.NewPCG(seed, 0))}
		v.screens = []*intuition.Screen{v.Workbench()}
		for range 3 {
			v.openWindow()
		}
		for step := range 200 {
			for range 1 + v.IntN(2) {
				oneOf(v, v.beUser, v.beUser, v.beUser, v.beProgram)()
			}
			picture, text := v.Picture().Paletted(), v.Dump().Text()
			v.Scramble()
			full := v.Picture().Paletted()
			require.True(t, bytes.Equal(picture.Pix, full.Pix), "seed %d, step %d", seed, step)
			require.Equal(t, picture.Palette, full.Palette, "seed %d, step %d", seed, step)
			require.Equal(t, text, v.Dump().Text(), "seed %d, step %d", seed, step)
		}
	}
}

// busyField returns a function that changes a crowded Workbench all over, and composes it.
func busyField(t testing.TB) func() {
	r := newRig(t, look.V20())
	r.open(intuition.NewWindow{Title: "Gadgets", Box: gfx.Box(0, 11, 640, 245), Gadgets: showroom(r.Workbench())})
	pair(r)
	w := r.open(intuition.NewWindow{Title: "Text", Box: gfx.Box(300, 130, 330, 120), Menus: menuStrip(r.Workbench())})
	r.step(rightDown)
	r.toItem("Project", "Ink", "Bold")
	return func() {
		for line := range 12 {
			w.Canvas().TextOn(image.Pt(8, 14+8*line), "Every line of this is drawn anew", 1, 0)
		}
		r.Scramble()
		r.Picture()
	}
}

func TestComposingAllocatesNothing(t *testing.T) {
	require.Zero(t, testing.AllocsPerRun(5, busyField(t)))
}

func BenchmarkComposeBusyField(b *testing.B) {
	field := busyField(b)
	field()
	b.ReportAllocs()
	for b.Loop() {
		field()
	}
}
