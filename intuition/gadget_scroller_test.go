package intuition_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/intuition/look"
)

func (r *rig) openScrolled(left int) (w *intuition.Window, down, across *intuition.Gadget) {
	down = &intuition.Gadget{Name: "down", Kind: intuition.Scroller{}, InBorder: true, Total: 100, Visible: 10}
	across = &intuition.Gadget{
		Name: "across", Kind: intuition.Scroller{Horizontal: true, Step: 8}, InBorder: true, Total: 400, Visible: 200,
	}
	free := &intuition.Gadget{Kind: intuition.Scroller{}, Box: gfx.Box(20, 16, 18, 66), Total: 9, Visible: 3, Value: 2}
	return r.open(intuition.NewWindow{
		Title: "Scrolled", Box: gfx.Box(left, 20, 280, 100), Flags: furnished | intuition.SizeBottom,
		Gadgets: []*intuition.Gadget{down, across, free},
	}), down, across
}

func wheel(x, y int) input.Event { return input.Event{Kind: input.Wheel, To: image.Pt(x, y)} }

func TestScrollerPictures(t *testing.T) {
	inBothLooks(t, func(_ *testing.T, r *rig) {
		r.openScrolled(20)
		_, down, _ := r.openScrolled(320)
		down.ScrollTo(30)
		r.match("scrollers", 128)
	})
}

func TestScrollersPageRepeatAndFollowTheWindow(t *testing.T) {
	inBothLooks(t, func(t *testing.T, r *rig) {
		w, down, _ := r.openScrolled(20)
		r.click("down")
		assert.Equal(t, 9, down.Value, "a page keeps a line")

		w.SetBox(gfx.Box(20, 20, 300, 200))
		r.step(r.at(311, 205), leftDown) // the lower arrow
		assert.Equal(t, 10, down.Value)
		r.wait(21)
		assert.Equal(t, 13, down.Value)
		r.step(r.at(100, 100))
		r.wait(20)
		assert.Equal(t, 13, down.Value, "not while the pointer is off it")
		r.step(r.at(311, 205))
		r.wait(400)
		assert.Equal(t, 90, down.Value)
		assert.Equal(t, intuition.MaxPot, r.Dump().Screens[0].Windows[0].Gadgets[0].Value)
	})
}

func TestTheWheelTurnsWhatIsUnderThePointer(t *testing.T) {
	r := newRig(t, look.V20())
	scrolled, down, across := r.openScrolled(20)
	plain := r.open(intuition.NewWindow{Box: gfx.Box(320, 20, 200, 100)})
	r.step(r.at(100, 60), wheel(0, 2), wheel(0, -1))
	r.holding(func() { r.step(wheel(0, 1)) }, input.KeyLeftShift)
	assert.Equal(t, []int{3, 24}, []int{down.Value, across.Value})
	assert.Equal(t, []intuition.Class{intuition.MouseMove, intuition.MouseMove}, classes(scrolled))

	r.step(r.at(400, 60), wheel(0, -2))
	assert.Equal(t, image.Pt(0, -2), drain(plain)[0].Wheel)
}

func TestFileIconsAreDraggedToOtherWindows(t *testing.T) {
	r := newRig(t, look.V20())
	icon := &intuition.Gadget{Label: "a_b", Box: gfx.Box(40, 20, 32, 16), Kind: intuition.FileIcon{
		Draw: func(c look.Canvas, g *intuition.Gadget) { c.Fill(g.Box, 3) },
	}}
	from, target := r.openWith(icon), r.open(intuition.NewWindow{Box: gfx.Box(320, 20, 200, 100)})
	assert.Contains(t, r.text(), "a_b")
	pen := func() uint8 { return r.Picture().Pix[58*640+376] }

	r.dragBy("a_b", 300, 20)
	assert.EqualValues(t, 3, pen())
	r.step(leftUp)
	assert.Zero(t, pen())
	messages := drain(from)
	require.Len(t, messages, 2)
	assert.Same(t, target, messages[1].Target)
	assert.Equal(t, image.Pt(300, 10), messages[1].Moved)

	r.dragBy("a_b", 300, 20)
	r.step(rightDown, rightUp, leftUp)
	assert.Equal(t, []intuition.Class{intuition.GadgetDown}, classes(from), "the right button cancels")
}

func TestASelectBoxComesWithTheRelease(t *testing.T) {
	r := newRig(t, look.V20())
	w := r.open(intuition.NewWindow{Flags: furnished | intuition.SelectBox})
	r.step(r.at(120, 80), leftDown, r.at(0, 50), leftUp)
	assert.Equal(t, image.Rect(intuition.BorderLeft, 30, 100, 60), drain(w)[1].Box)
}

func TestMemoryFollowsWindowsAndColours(t *testing.T) {
	r := newRig(t, look.V20())
	assert.Zero(t, r.Memory())
	w := r.open(intuition.NewWindow{Box: gfx.Box(0, 0, 100, 50)})
	assert.Equal(t, 2*(80*256+14*50), r.Memory())
	r.SetWorkbenchColors(make([]color.RGBA, 8))
	assert.Equal(t, 3*(80*256+14*50), r.Memory())
	assert.Equal(t, []intuition.Class{intuition.RefreshWindow}, classes(w))
	w.Close()
	assert.Equal(t, 3*80*256, r.Memory())
}

func TestAStringWithHistoryPassesUpAndDown(t *testing.T) {
	r := newRig(t, look.V20())
	g := &intuition.Gadget{Box: gfx.Box(20, 20, 100, 14), Kind: intuition.String{History: true}}
	w := r.openWith(g)
	w.ActivateGadget(g)
	r.keys(input.KeyUpArrow)
	r.write("x")
	assert.Equal(t, input.KeyUpArrow, drain(w)[0].Key)
	assert.Equal(t, "x", g.Text)
}
