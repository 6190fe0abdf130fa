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
	romsfree "github.com/lorraine/lorraine/roms-free"
)

// showroom returns every kind of gadget, in each of its states, for 600 by 170 pixels.
func showroom(s *intuition.Screen) []*intuition.Gadget {
	plate := func(pen gfx.Pen) *gfx.Bitmap {
		b := s.NewBitmap(88, 14)
		b.RastPort(nil).Ellipse(b.Bounds(), pen)
		return b
	}
	var all []*intuition.Gadget
	for row, state := range []intuition.Gadget{{}, {Selected: true, Value: 2}, {Disabled: true, Value: 1}} {
		add := func(label string, kind intuition.Kind, box image.Rectangle) *intuition.Gadget {
			g := state
			g.Label, g.Kind, g.Box = label, kind, box.Add(image.Pt(0, 17*row))
			all = append(all, &g)
			return &g
		}
		add("_Button", intuition.Button{}, gfx.Box(12, 16, 80, 14))
		add("C_heck", intuition.Checkbox{}, gfx.Box(152, 17, 26, 11))
		add("C_ycle", intuition.Cycle{Choices: []string{"One", "Two", "Three"}}, gfx.Box(240, 16, 96, 14))
		add("_Level", intuition.Slider{Max: 3, Number: true}, gfx.Box(396, 17, 100, 11))
		for i, name := range []string{"Invert", "Box", "Image", "None"} {
			g := add(name, intuition.Boolean{Highlight: intuition.Highlight(i), Toggle: i%2 == 0}, gfx.Box(12+96*i, 70, 88, 14))
			if intuition.Highlight(i) == intuition.HighlightImage {
				g.Image, g.SelectImage = plate(3), plate(2)
			}
		}
		prop := add("", intuition.Prop{}, gfx.Box(396, 71, 120, 11))
		prop.Value, prop.Body = intuition.PotOf(state.Value, 3), intuition.BodyOf(1, 3)
		add("Na_me", intuition.String{}, gfx.Box(52, 124, 140, 14)).Text = []string{"", "Zoë", "far too long for its box"}[row]
	}
	icon := intuition.Icon{Art: romsfree.DiskIcon()}
	return append(all,
		&intuition.Gadget{Kind: intuition.Prop{Vertical: true}, Box: gfx.Box(540, 16, 18, 100), Value: 20000, Body: 20000},
		&intuition.Gadget{Label: "Icon", Kind: icon, Box: gfx.Box(240, 128, icon.Size().X, icon.Size().Y)},
		&intuition.Gadget{Label: "Chosen", Kind: icon, Box: gfx.Box(320, 128, icon.Size().X, icon.Size().Y), Selected: true},
	)
}

func TestEveryGadgetsPicture(t *testing.T) {
	inBothLooks(t, func(_ *testing.T, r *rig) {
		r.open(intuition.NewWindow{Title: "Gadgets", Box: gfx.Box(20, 14, 600, 180), Gadgets: showroom(r.Workbench())})
		r.click("Name")
		r.write("Typing")
		r.match("gadgets", 200)
	})
}

func TestAButtonActsOnlyIfReleasedOnIt(t *testing.T) {
	r := newRig(t, look.V20())
	w := r.openWith(&intuition.Gadget{Label: "Go", Box: gfx.Box(10, 20, 60, 14)})
	resting := r.Picture().Paletted()

	r.step(r.on("Go"), leftDown)
	held := r.Picture().Paletted()
	assert.NotEqual(t, resting.Pix, held.Pix)
	r.step(r.at(200, 90))
	assert.Equal(t, resting.Pix, r.Picture().Pix, "it goes out when the pointer leaves")
	r.step(r.on("Go"))
	assert.Equal(t, held.Pix, r.Picture().Pix, "and lights again")
	r.step(leftUp)
	assert.Equal(t, []intuition.Class{intuition.GadgetDown, intuition.GadgetUp}, classes(w))

	r.step(leftDown, r.at(200, 90), leftUp)
	assert.Equal(t, []intuition.Class{intuition.GadgetDown, intuition.MouseButtons}, classes(w))
	r.step(r.on("Go"), leftDown, input.Event{Kind: input.FocusLost}, leftUp)
	assert.Equal(t, []intuition.Class{intuition.GadgetDown}, classes(w))
}

func TestADisabledGadgetIsDeaf(t *testing.T) {
	r := newRig(t, look.V20())
	w := r.openWith(&intuition.Gadget{Label: "_Go", Box: gfx.Box(10, 20, 60, 14), Disabled: true})
	r.click("Go")
	assert.Empty(t, drain(w))
	r.write("g")
	assert.Equal(t, intuition.VanillaKey, w.Shortcut(w.Next()).Class)
}

func TestTogglesAndCycles(t *testing.T) {
	r := newRig(t, look.V20())
	toggle := &intuition.Gadget{Label: "_Toggle", Kind: intuition.Boolean{Toggle: true}, Box: gfx.Box(90, 20, 60, 14)}
	check := &intuition.Gadget{Label: "_Check", Kind: intuition.Checkbox{}, Box: gfx.Box(90, 40, 26, 11)}
	cycle := &intuition.Gadget{Label: "C_ycle", Kind: intuition.Cycle{Choices: []string{"a", "b", "c"}}, Box: gfx.Box(90, 60, 60, 14)}
	w := r.openWith(toggle, check, cycle)
	for _, name := range []string{"Toggle", "Check", "Cycle"} {
		r.click(name)
	}
	assert.True(t, toggle.Selected)
	assert.True(t, check.Selected)
	assert.Equal(t, 1, cycle.Value)
	r.holding(func() { r.click("Cycle"); r.click("Cycle") }, input.KeyLeftShift)
	assert.Equal(t, 2, cycle.Value, "Shift steps back, and around")

	drain(w)
	r.write("tcy")
	for _, g := range []*intuition.Gadget{toggle, check, cycle} {
		m := w.Shortcut(w.Next())
		assert.Equal(t, intuition.GadgetUp, m.Class)
		assert.Same(t, g, m.Gadget)
	}
	assert.False(t, toggle.Selected)
	assert.False(t, check.Selected)
	assert.Equal(t, 0, cycle.Value)
}

func TestPotArithmetic(t *testing.T) {
	assert.Equal(t, 4095, intuition.BodyOf(1, 16))
	assert.Equal(t, intuition.MaxPot, intuition.BodyOf(20, 10))
	for level := range 16 {
		assert.Equal(t, 4369*level, intuition.PotOf(level, 16))
	}
	for _, levels := range []int{1, 2, 7, 361, 65536} {
		for level := 0; level < levels; level += 1 + levels/100 {
			require.Equal(t, level, intuition.LevelOf(intuition.PotOf(level, levels), levels))
		}
	}
}

func TestAPropPagesAndDrags(t *testing.T) {
	r := newRig(t, look.V20())
	prop := &intuition.Gadget{Name: "red", Kind: intuition.Prop{}, Box: gfx.Box(10, 20, 168, 11), Body: 4095}
	w := r.openWith(prop)
	for level := 1; level <= 3; level++ {
		r.step(r.at(190, 45), leftDown, leftUp)
		assert.Equal(t, level, intuition.LevelOf(prop.Value, 16), "a click beside the knob is one level")
	}
	drain(w)
	r.step(r.at(68, 45), leftDown, r.at(118, 100))
	assert.Equal(t, 8, intuition.LevelOf(prop.Value, 16))
	r.step(r.at(600, 200), leftUp)
	messages := drain(w)
	require.Len(t, messages, 3, "moves that wait are merged")
	assert.Equal(t, intuition.MouseMove, messages[1].Class)
	assert.Equal(t, intuition.GadgetUp, messages[2].Class, "wherever it is released")
	assert.Equal(t, intuition.MaxPot, messages[2].Value)
}

func TestASliderKeepsToItsRange(t *testing.T) {
	r := newRig(t, look.V20())
	rate := &intuition.Gadget{
		Label: "_Rate", Box: gfx.Box(60, 20, 120, 11), Value: 395,
		Kind: intuition.Slider{Min: 40, Max: 400, Step: 10, Number: true},
	}
	w := r.openWith(rate)
	r.write("r")
	assert.Equal(t, 400, w.Shortcut(w.Next()).Value)
	r.click("Rate")
	assert.Contains(t, r.text(), "|390")
	r.step(r.at(190, 45), leftDown, r.at(0, 45), leftUp)
	assert.Equal(t, 40, rate.Value)
}

func TestStringEditing(t *testing.T) {
	const shift, ctrl, amiga = input.KeyLeftShift, input.KeyCtrl, input.KeyRightAmiga
	const left, right = input.KeyLeftArrow, input.KeyRightArrow
	letter := input.KeyFor
	for name, c := range map[string]struct {
		keys [][]input.Key
		want string // with a | typed at the cursor
	}{
		"left":              {[][]input.Key{{left}}, "one t|wo"},
		"right":             {[][]input.Key{{right}}, "one two|"},
		"to the start":      {[][]input.Key{{shift, left}}, "|one two"},
		"to the end":        {[][]input.Key{{left}, {shift, right}}, "one two|"},
		"backspace":         {[][]input.Key{{input.KeyBackspace}}, "one t|o"},
		"del":               {[][]input.Key{{input.KeyDel}}, "one tw|"},
		"rub out the start": {[][]input.Key{{shift, input.KeyBackspace}}, "|o"},
		"rub out the end":   {[][]input.Key{{left}, {shift, input.KeyDel}}, "one t|"},
		"clear":             {[][]input.Key{{amiga, letter('x')}}, "|"},
		"undo":              {[][]input.Key{{amiga, letter('x')}, {letter('z')}, {amiga, letter('q')}}, "one two|"},
		"ctrl-a":            {[][]input.Key{{ctrl, letter('a')}}, "|one two"},
		"ctrl-z":            {[][]input.Key{{ctrl, letter('z')}}, "one two|"},
		"ctrl-k":            {[][]input.Key{{left}, {ctrl, letter('k')}}, "one t|"},
		"ctrl-u":            {[][]input.Key{{ctrl, letter('u')}}, "|o"},
		"ctrl-w":            {[][]input.Key{{ctrl, letter('w')}}, "one |o"},
		"ctrl-x":            {[][]input.Key{{ctrl, letter('x')}}, "|"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, look.V20())
			g := &intuition.Gadget{Kind: intuition.String{}, Box: gfx.Box(10, 20, 200, 14), Text: "one two"}
			r.openWith(g)
			r.step(r.at(20+10+6+6*8+3, 45), leftDown, leftUp) // on the last letter
			for _, keys := range c.keys {
				r.keys(keys...)
			}
			r.write("|")
			assert.Equal(t, c.want, g.Text)
		})
	}
}

func TestAStringEndsWithReturnOrSilently(t *testing.T) {
	r := newRig(t, look.V20())
	first := &intuition.Gadget{Name: "first", Kind: intuition.String{MaxChars: 4}, Box: gfx.Box(10, 20, 200, 14)}
	second := &intuition.Gadget{Name: "second", Kind: intuition.String{}, Box: gfx.Box(10, 40, 60, 14)}
	w := r.openWith(first, second)
	w.ActivateGadget(first)
	r.write("Zo€ëlle")
	assert.Equal(t, "Zoël", first.Text, "Latin-1 only, up to its limit")
	r.keys(input.KeyTab)
	r.write("scrolls along")
	assert.Contains(t, r.text(), "|along")
	r.keys(input.KeyReturn)
	m := w.Next()
	assert.Equal(t, intuition.GadgetUp, m.Class)
	assert.Same(t, second, m.Gadget)

	r.click("second")
	r.step(r.at(250, 100), leftDown, leftUp)
	r.write("x")
	assert.Equal(t, "scrolls along", second.Text)
	assert.Equal(t, []intuition.Class{
		intuition.GadgetDown, intuition.MouseButtons, intuition.MouseButtons, intuition.VanillaKey,
	}, classes(w))
}

func TestAnIconIsDraggedAndDoubleClicked(t *testing.T) {
	r := newRig(t, look.V20())
	kind := intuition.Icon{Art: romsfree.DiskIcon()}
	icon := &intuition.Gadget{Label: "Disk", Kind: kind, Box: gfx.Box(30, 20, kind.Size().X, kind.Size().Y)}
	w := r.openWith(icon)
	r.dragBy("Disk", 2, 2)
	assert.Equal(t, image.Pt(30, 20), icon.Box.Min, "a shaky click is no drag")
	r.step(leftUp)
	r.dragBy("Disk", 40, 20)
	assert.Equal(t, image.Pt(70, 30), icon.Box.Min)
	r.step(to(image.Pt(639, 511)), leftUp)
	assert.True(t, icon.Box.In(w.Inner()))

	again := input.Event{Kind: input.ButtonDown, Double: true}
	r.step(r.at(30, 100), leftDown, leftUp)
	drain(w)
	r.step(r.on("Disk"), again, leftUp)
	assert.False(t, drain(w)[0].Double, "both clicks must be on the icon")
	r.step(again, leftUp)
	assert.True(t, drain(w)[0].Double)
}
