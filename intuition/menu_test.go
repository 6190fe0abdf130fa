package intuition_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/intuition/look"
)

func menuStrip(s *intuition.Screen) []*intuition.Menu {
	swatch := s.NewBitmap(32, 8)
	swatch.RastPort(nil).Fill(swatch.Bounds(), 3)
	return []*intuition.Menu{
		{Title: "Project", Items: []*intuition.Item{
			{Label: "New", Command: 'N'},
			{Label: "Save", Command: 'S', Disabled: true},
			{},
			{Label: "Grid", Toggle: true, Checked: true, Hint: "F1"},
			{Label: "Ink", Items: []*intuition.Item{
				{Label: "Plain", CheckIt: true, Checked: true, Exclude: intuition.Others},
				{Label: "Bold", CheckIt: true, Command: 'B', Exclude: 0b101},
				{Label: "Pen", Name: "Pen 3", Image: swatch, CheckIt: true, Exclude: intuition.Others},
			}},
			{Name: "Swatch", Image: swatch},
		}},
		{Title: "Edit", Disabled: true, Items: []*intuition.Item{{Label: "Cut", Command: 'X'}}},
	}
}

func withMenus(r *rig) *intuition.Window {
	return r.open(intuition.NewWindow{Title: "Menus", Menus: menuStrip(r.Workbench())})
}

// picks returns the labels of the one MenuPick that waits.
func picks(t *testing.T, w *intuition.Window) (labels []string) {
	t.Helper()
	messages := drain(w)
	require.Len(t, messages, 1)
	require.Equal(t, intuition.MenuPick, messages[0].Class)
	for _, item := range messages[0].Picks {
		labels = append(labels, item.Label)
	}
	return labels
}

func (r *rig) pick(path ...string) {
	r.step(r.at(300, 200), rightDown)
	r.toItem(path...)
	r.step(rightUp)
}

func inks(r *rig) (checked []bool) {
	for _, item := range r.Dump().Menus[0].Items[3].Items {
		checked = append(checked, item.Checked)
	}
	return checked
}

func TestMenusPicture(t *testing.T) {
	inBothLooks(t, func(t *testing.T, r *rig) {
		withMenus(r)
		before := r.Picture().Paletted()
		r.step(rightDown)
		r.toItem("Project", "Ink", "Bold")
		r.match("menus", 90)
		r.step(r.at(500, 200), rightUp)
		assert.Equal(t, before, r.Picture().Paletted())

		s := r.screen(intuition.NewScreen{Depth: 2, Palette: r.Look().Style().Palette})
		r.open(intuition.NewWindow{Screen: s, Menus: menuStrip(s), Box: gfx.Box(100, 90, 100, 30)})
		r.step(rightDown)
		r.toItem("Project", "Ink", "Pen 3")
		r.match("menus-lores", 90)
	})
}

func TestReleasingOverAnItemPicksIt(t *testing.T) {
	r := newRig(t, look.V20())
	w := withMenus(r)
	r.pick("Project", "New")
	assert.Equal(t, []string{"New"}, picks(t, w))
	for _, path := range [][]string{{"Project", "Save"}, {"Edit", "Cut"}} {
		r.pick(path...)
		assert.Empty(t, picks(t, w), "%v is ghosted", path)
	}
	_, err := r.LocateMenu("Project", "Ink")
	assert.EqualError(t, err, `"Ink" has items of its own, such as "Plain"; name one`)
}

func TestTicks(t *testing.T) {
	r := newRig(t, look.V20())
	withMenus(r)
	r.pick("Project", "Ink", "Pen 3")
	assert.Equal(t, []bool{false, false, true}, inks(r))
	r.pick("Project", "Ink", "Pen 3")
	assert.Equal(t, []bool{false, false, true}, inks(r), "only a toggle clears itself")
	r.pick("Project", "Grid")
	assert.False(t, r.Dump().Menus[0].Items[2].Checked)
}

func TestMultiSelectSendsOneMessage(t *testing.T) {
	r := newRig(t, look.V20())
	w := withMenus(r)
	r.step(rightDown)
	r.toItem("Project", "New")
	r.step(leftDown)
	r.toItem("Project", "Grid")
	r.step(leftUp)
	r.toItem("Project", "Ink", "Bold")
	r.step(leftDown, leftUp, rightUp)
	assert.Equal(t, []string{"New", "Grid", "Bold"}, picks(t, w))
}

func TestCommandKeys(t *testing.T) {
	r := newRig(t, look.V20())
	w := withMenus(r)
	r.holding(func() { r.wait(60) }, input.KeyRightAmiga, input.KeyFor('b'))
	assert.Equal(t, []string{"Bold"}, picks(t, w), "once, however long it is held")
	assert.Equal(t, []bool{false, true, false}, inks(r))
	for _, ghosted := range "sx" {
		r.keys(input.KeyRightAmiga, input.KeyFor(ghosted))
		assert.NotContains(t, classes(w), intuition.MenuPick)
	}
}

func TestMenusStayOpenForATrackpad(t *testing.T) {
	for name, open := range map[string]func(*rig){
		"short right click": func(r *rig) { r.step(rightDown); r.wait(5); r.step(rightUp) },
		"ctrl-click":        func(r *rig) { r.holding(func() { r.step(leftDown, leftUp) }, input.KeyCtrl) },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, look.V20())
			w := withMenus(r)
			open(r)
			r.step(r.at(30, 5), leftDown, leftUp)
			assert.Contains(t, r.text(), "Grid", "a click on a title leaves them open")
			r.toItem("Project", "New")
			r.step(leftDown, leftUp)
			assert.Equal(t, []string{"New"}, picks(t, w))

			for _, dismiss := range []func(){
				func() { r.keys(input.KeyEsc) }, func() { r.step(leftDown, leftUp) }, func() { r.step(rightDown, rightUp) },
			} {
				r.step(r.at(500, 200))
				open(r)
				dismiss()
				assert.Empty(t, picks(t, w))
				assert.NotContains(t, r.text(), "Project")
			}
		})
	}
}

func TestALongPressClosesOnRelease(t *testing.T) {
	r := newRig(t, look.V20())
	w := withMenus(r)
	r.step(r.at(500, 200), rightDown)
	r.wait(30)
	r.step(rightUp)
	assert.Empty(t, picks(t, w))
}

func TestRMBTrapGetsTheButton(t *testing.T) {
	r := newRig(t, look.V20())
	w := r.open(intuition.NewWindow{Flags: intuition.RMBTrap, Menus: menuStrip(r.Workbench())})
	r.step(rightDown, rightUp)
	messages := drain(w)
	require.Len(t, messages, 2)
	assert.Equal(t, input.RightButton, messages[1].Button)
	assert.True(t, messages[1].Released)
}
