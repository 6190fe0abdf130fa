package intuition_test

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/intuition/look"
)

var green = gfx.Palette{0x264, 0x000, 0xFFF, 0xDA3}

func TestEachModeHasItsSizeAndAspect(t *testing.T) {
	for _, c := range []struct {
		standard     intuition.Standard
		mode         intuition.Mode
		size, aspect image.Point
	}{
		{intuition.PAL, intuition.Lores, image.Pt(320, 256), image.Pt(44, 44)},
		{intuition.PAL, intuition.Hires, image.Pt(640, 256), image.Pt(22, 44)},
		{intuition.PAL, intuition.Lace, image.Pt(320, 512), image.Pt(44, 22)},
		{intuition.NTSC, intuition.Lores, image.Pt(320, 200), image.Pt(44, 52)},
		{intuition.NTSC, intuition.Hires | intuition.Lace, image.Pt(640, 400), image.Pt(22, 26)},
	} {
		r := newRig(t, look.V20())
		r.Intuition = intuition.New(c.standard, look.V20())
		r.Workbench()
		r.screen(intuition.NewScreen{Mode: c.mode, Depth: 2, Palette: green})
		p := r.Picture()
		assert.Equal(t, c.size, p.Size)
		assert.Equal(t, c.aspect, p.Aspect)
		assert.Equal(t, green, p.Palette)
		assert.Equal(t, green[0], p.Border)
	}
}

func TestAScreenThatCannotOpenSaysWhy(t *testing.T) {
	r := newRig(t, look.V20())
	_, err := r.OpenScreen(r.task, intuition.NewScreen{Mode: intuition.Hires, Depth: 5})
	require.EqualError(t, err, "a screen of this mode has 1 to 4 bitplanes, not 5")
	_, err = r.OpenScreen(r.task, intuition.NewScreen{Depth: 1, Height: 400})
	require.EqualError(t, err, "a screen of this mode has 16 to 256 lines, not 400")
	for range 6 {
		r.screen(intuition.NewScreen{Depth: 5})
	}
	_, err = r.OpenScreen(r.task, intuition.NewScreen{Depth: 5})
	assert.EqualError(t, err, "too many screens are open")
}

func TestDraggingAScreenShowsTheOneBehind(t *testing.T) {
	inBothLooks(t, func(t *testing.T, r *rig) {
		pair(r)
		s := r.screen(intuition.NewScreen{Title: "Lores", Depth: 2, Palette: green, Pens: look.V20().Style().Pens})
		r.open(intuition.NewWindow{Screen: s, Title: "Lores window", Box: gfx.Box(10, 16, 200, 50)})
		r.open(intuition.NewWindow{Screen: s, Title: "Two", Box: gfx.Box(170, 30, 140, 46)})
		assert.NotContains(t, r.text(), "Workbench")

		r.dragBy("ScreenDrag", 0, 160)
		r.step(leftUp)
		assert.Equal(t, 80, r.Dump().Screens[0].Top)
		assert.Contains(t, r.text(), "In front")
		assert.Len(t, r.Picture().Palette, 8)
		r.match("screens", 164)

		r.step(r.at(20, -40), leftDown, leftUp)
		assert.True(t, r.Dump().Screens[1].Windows[1].Active, "a click lands in the screen that shows there")

		r.holding(func() { r.step(r.at(5, 100), leftDown, to(image.Point{}), leftUp) }, input.KeyLeftAmiga)
		assert.Equal(t, 320, r.Picture().Size.X, "Left Amiga drags it from anywhere")
	})
}

func TestScreensChangePlaces(t *testing.T) {
	r := newRig(t, look.V20())
	_, desk := pair(r)
	var windows []*intuition.Window
	for _, title := range []string{"First", "Second"} {
		windows = append(windows, r.open(intuition.NewWindow{Screen: r.screen(intuition.NewScreen{Title: title, Depth: 2})}))
	}
	front := func() string { return r.Dump().Screens[0].Title }

	r.keys(input.KeyLeftAmiga, input.KeyFor('m'))
	assert.Equal(t, "First", front())
	assert.True(t, windows[0].Active(), "the keys go where the eyes do")
	r.keys(input.KeyLeftAmiga, input.KeyFor('n'))
	assert.Equal(t, "Workbench Screen", front())
	assert.True(t, desk.Active())
	r.click("ScreenDepth")
	assert.Equal(t, "First", front())
	for _, w := range append(windows, desk) {
		assert.Empty(t, drain(w), "programs never see these keys")
	}
}

func TestAnUnchangedPictureIsNotComposed(t *testing.T) {
	r := newRig(t, look.V20())
	_, front := pair(r)
	serial := r.Picture().Serial
	r.step(r.at(5, 200))
	r.wait(20)
	assert.Equal(t, serial, r.Picture().Serial)

	front.Screen().SetPalette(green)
	assert.Equal(t, serial+1, r.Picture().Serial)
	front.Screen().Beep()
	assert.NotEqual(t, green[0], r.Picture().Border)
	r.wait(5)
	assert.Equal(t, green[0], r.Picture().Border)
}

func TestAnAlertTakesAllInputUntilDismissed(t *testing.T) {
	inBothLooks(t, func(t *testing.T, r *rig) {
		_, w := pair(r)
		before := r.Picture().Paletted()
		r.Alert("Software Failure.    Press left mouse button to continue.", "Guru Meditation #00000003.00C01570")
		r.match("alert", 100)
		lit := r.Picture().Paletted()
		r.wait(25)
		assert.NotEqual(t, lit.Pix, r.Picture().Pix, "its frame flashes")
		assert.Contains(t, r.text(), "Guru Meditation")

		r.write("x")
		r.step(to(image.Pt(200, 260)), leftDown, leftUp)
		assert.Empty(t, drain(w))
		assert.Equal(t, before, r.Picture().Paletted())
	})
}
