package intuition_test

import (
	"image"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/intuition/look"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

// pair opens two windows that overlap, the second in front and active.
func pair(r *rig) (back, front *intuition.Window) {
	back = r.open(intuition.NewWindow{Title: "Back", Box: gfx.Box(20, 20, 280, 70)})
	front = r.open(intuition.NewWindow{Title: "Front", Box: gfx.Box(120, 50, 280, 70)})
	back.Canvas().Text(image.Pt(12, 45), "Some of this line is covered", back.Canvas().Pens.Text)
	front.Canvas().Text(image.Pt(12, 20), "In front", front.Canvas().Pens.Highlight)
	return back, front
}

func titles(r *rig) (list []string) {
	for _, w := range r.Dump().Screens[0].Windows {
		list = append(list, w.Title)
	}
	return list
}

func TestWindowsPicture(t *testing.T) {
	inBothLooks(t, func(_ *testing.T, r *rig) {
		r.open(intuition.NewWindow{Title: "A title too long for it", Box: gfx.Box(450, 20, 170, 40), Flags: intuition.DragBar})
		pair(r)
		r.dragBy("Front", 150, 20)
		r.match("windows", 136)
	})
}

func TestWhatWasCoveredComesBack(t *testing.T) {
	inBothLooks(t, func(t *testing.T, r *rig) {
		back, front := pair(r)
		assert.Contains(t, r.Dump().Text(), "Some of thi")
		back.Canvas().Text(image.Pt(150, 56), "drawn unseen", 1)
		front.Close()
		assert.Subset(t, r.Dump().Text(), []string{"Some of this line is covered", "drawn unseen"})
		assert.True(t, back.Active())
	})
}

func TestAClickActivatesAndDoesNotRaise(t *testing.T) {
	r := newRig(t, look.V20())
	back, front := pair(r)
	r.step(r.at(40, 50), leftDown, leftUp)
	r.write("k")
	assert.Equal(t, []string{"Front", "Back"}, titles(r))
	assert.Empty(t, drain(front))
	messages := drain(back)
	require.Len(t, messages, 3)
	assert.Equal(t, image.Pt(20, 30), messages[0].Mouse)
	assert.Equal(t, 'k', messages[2].Char)
}

func TestDepthGadgets(t *testing.T) {
	r := newRig(t, look.V20())
	pair(r)
	r.click("Depth")
	assert.Equal(t, []string{"Back", "Front"}, titles(r))
	r.holding(func() { r.step(leftDown, leftUp) }, input.KeyLeftShift)
	assert.Equal(t, []string{"Back", "Front"}, titles(r), "Shift always sends it back")
	r.step(leftDown, leftUp)
	assert.Equal(t, []string{"Front", "Back"}, titles(r))

	r.SetLook(look.V13())
	r.click("ToBack")
	assert.Equal(t, []string{"Back", "Front"}, titles(r))
	r.step(r.at(385, 55), leftDown, leftUp)
	assert.Equal(t, []string{"Front", "Back"}, titles(r))
}

func TestMovingAndSizingByOutline(t *testing.T) {
	inBothLooks(t, func(t *testing.T, r *rig) {
		w := r.open(intuition.NewWindow{Title: "W", Box: gfx.Box(20, 20, 280, 100), MinSize: image.Pt(150, 50)})
		r.dragBy("W", 30, 20)
		assert.Equal(t, gfx.Box(20, 20, 280, 100), w.Box(), "only the outline has moved")
		r.step(leftUp)
		assert.Equal(t, gfx.Box(50, 30, 280, 100), w.Box())

		r.dragBy("W", 30, 20)
		r.step(rightDown, rightUp, leftUp)
		assert.Equal(t, gfx.Box(50, 30, 280, 100), w.Box(), "the right button cancels")

		r.dragBy("Size", -500, -500)
		r.step(leftUp)
		assert.Equal(t, gfx.Box(50, 30, 150, 50), w.Box())
		assert.Equal(t, []intuition.Class{intuition.NewSize}, classes(w))

		r.dragBy("W", 900, 900)
		r.step(leftUp)
		assert.Equal(t, image.Pt(640, 256), w.Box().Max, "it cannot leave the screen")
	})
}

func TestZoomFlipsBetweenTwoBoxes(t *testing.T) {
	r := newRig(t, look.V20())
	small, large := gfx.Box(0, 11, 200, 24), gfx.Box(20, 20, 280, 100)
	w := r.open(intuition.NewWindow{Box: large, Zoom: small})
	r.click("Zoom")
	assert.Equal(t, small, w.Box())
	r.click("Zoom")
	assert.Equal(t, large, w.Box())
}

func TestTheCloseGadgetOnlyAsks(t *testing.T) {
	inBothLooks(t, func(t *testing.T, r *rig) {
		w := r.openWith()
		r.step(r.on("Close"), leftDown, r.at(300, 200), leftUp)
		assert.Empty(t, drain(w))
		r.click("Close")
		assert.Equal(t, []intuition.Class{intuition.CloseWindow}, classes(w))
		assert.Equal(t, []string{"Test"}, titles(r))
	})
}

func TestEachWindowHasItsPointer(t *testing.T) {
	r := newRig(t, look.V20())
	back, front := pair(r)
	front.SetPointer(romsfree.Hand())
	assert.Equal(t, romsfree.Hand(), r.Picture().Pointer.Art)
	front.SetBusy(true)
	assert.Equal(t, romsfree.Busy20(), r.Picture().Pointer.Art)
	back.Activate()
	assert.Equal(t, romsfree.Arrow20(), r.Picture().Pointer.Art)

	back.MoveMouse(image.Pt(80, 30))
	var pointed intuition.Picture
	r.Picture().WithPointer(&pointed)
	tip := romsfree.Arrow20().Pix[0] + 3
	assert.Equal(t, []uint8{0, tip, tip}, pointed.Pix[50*640+99:][:3], "its tip is one lores pixel")
}

func TestATaskTakesItsWindowsAndScreensWithIt(t *testing.T) {
	r := newRig(t, look.V20())
	pair(r)
	before := r.Picture().Paletted()
	r.kernel.Start("visitor", func(task *exec.Task) error {
		s, err := r.OpenScreen(task, intuition.NewScreen{Depth: 3})
		require.NoError(t, err)
		for _, on := range []*intuition.Screen{nil, s} {
			_, err = r.OpenWindow(task, intuition.NewWindow{Screen: on, Title: "Visitor", Box: gfx.Box(0, 20, 200, 50), Flags: furnished})
			require.NoError(t, err)
		}
		task.Delay(2)
		panic("oops")
	})
	r.step()
	assert.Contains(t, r.text(), "Visitor")
	r.wait(2)
	assert.Equal(t, before, r.Picture().Paletted())
	assert.Equal(t, 320, r.PartingPicture().Size.X)
}

func TestAWindowThatCannotOpenSaysWhy(t *testing.T) {
	r := newRig(t, look.V20())
	_, err := r.OpenWindow(r.task, intuition.NewWindow{Title: "Wide", Box: gfx.Box(0, 0, 700, 50)})
	assert.EqualError(t, err, `window "Wide" is 700x50, but must be from 88x24 to 640x256`)
}

func TestKeyClasses(t *testing.T) {
	press := func(idcmp intuition.Class) []intuition.Message {
		r := newRig(t, look.V20())
		w := r.open(intuition.NewWindow{IDCMP: idcmp})
		r.keys(input.KeyFor('a'))
		r.keys(input.KeyHelp)
		return drain(w)
	}
	raw, vanilla, both := press(intuition.RawKey), press(intuition.VanillaKey), press(intuition.RawKey|intuition.VanillaKey)
	require.Len(t, raw, 4)
	assert.True(t, raw[1].Released)
	require.Len(t, vanilla, 1)
	require.Len(t, both, 2)
	assert.Equal(t, 'a', both[0].Char)
	assert.Equal(t, input.KeyHelp, both[1].Key)
}

func TestAFrenchTopRowGivesDigitShortcuts(t *testing.T) {
	r := newRig(t, look.V20())
	w := r.openWith()
	r.step(input.Event{Kind: input.KeyDown, Key: input.KeyFor('1'), Char: '&'})
	r.step(input.Event{Kind: input.KeyDown, Key: input.KeyFor('q'), Char: 'A'})
	assert.Equal(t, '1', w.Next().Shortcut())
	assert.Equal(t, 'a', w.Next().Shortcut())
}

func TestKeysRepeatAndAreRemembered(t *testing.T) {
	r := newRig(t, look.V20())
	w := r.openWith()
	repeats := 0
	r.holding(func() {
		for range 60 {
			r.step()
			for _, m := range drain(w) {
				if m.Qualifier.Has(input.Repeat) {
					repeats++
				}
			}
		}
	}, input.KeySpace)
	assert.Equal(t, 11, repeats, "after 30 fields, one in every 3")
	drain(w)

	r.holding(func() { r.wait(200) }, input.KeySpace)
	assert.Len(t, drain(w), 1, "repeats do not pile up")
	r.write(strings.Repeat("x", 200))
	assert.True(t, r.Pending())
	assert.Len(t, drain(w), 128)
	assert.False(t, r.Pending())
}

func TestLosingTheFocusLetsGoOfKeys(t *testing.T) {
	r := newRig(t, look.V20())
	w := r.open(intuition.NewWindow{IDCMP: intuition.RawKey | intuition.InactiveWindow})
	r.step(input.Event{Kind: input.KeyDown, Key: input.KeyLeftArrow}, input.Event{Kind: input.FocusLost})
	r.wait(60)
	messages := drain(w)
	require.Len(t, messages, 3)
	assert.True(t, messages[1].Released)
	assert.Equal(t, intuition.InactiveWindow, messages[2].Class)
}

func TestOnlyOneTickWaits(t *testing.T) {
	r := newRig(t, look.V20())
	w := r.open(intuition.NewWindow{IDCMP: intuition.IntuiTicks})
	r.wait(50)
	assert.Len(t, drain(w), 1)
}
