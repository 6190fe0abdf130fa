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
)

var question = intuition.Question{
	Title: "Be Careful", Text: "This would end the round.\nDo you mean it?", Choices: []string{"_OK", "_Cancel"},
}

// asker starts a task with a window that asks, after a delay. It returns where the answer will go.
func asker(r *rig, delay int, ask func(*intuition.Window) int) *int {
	answer := -1
	r.kernel.Start("asker", func(task *exec.Task) error {
		w, err := r.OpenWindow(task, intuition.NewWindow{
			Title: "Asker", Box: gfx.Box(290, 14, 340, 116), Flags: furnished, IDCMP: everything,
		})
		require.NoError(r.t, err)
		task.Delay(delay)
		answer = ask(w)
		return nil
	})
	r.kernel.Run()
	return &answer
}

func inWindow(w *intuition.Window) int { return w.Ask(question) }

func system(t testing.TB, q intuition.Question) func(*intuition.Window) int {
	return func(w *intuition.Window) int {
		choice, err := w.SystemRequest(q)
		require.NoError(t, err)
		return choice
	}
}

func TestRequestersPicture(t *testing.T) {
	inBothLooks(t, func(t *testing.T, r *rig) {
		asker(r, 0, system(t, question))
		asker(r, 0, inWindow)
		w := r.open(intuition.NewWindow{Title: "Own requester", Box: gfx.Box(10, 76, 270, 64)})
		own := w.Request(intuition.NewRequester{
			Box: gfx.Box(20, 16, 210, 40), Gadgets: []*intuition.Gadget{{Label: "Done", Box: gfx.Box(75, 20, 60, 14)}},
		})
		own.Canvas().Text(image.Pt(17, 7), "Drawn by the program", own.Canvas().Pens.Highlight)
		r.step(r.on("Cancel"), leftDown)
		r.match("requesters", 144)
	})
}

func TestEveryWayToAnswer(t *testing.T) {
	for name, c := range map[string]struct {
		act  func(*rig)
		want int
	}{
		"click OK":     {func(r *rig) { r.click("OK") }, 0},
		"click Cancel": {func(r *rig) { r.click("Cancel") }, 1},
		"o":            {func(r *rig) { r.write("xo") }, 0},
		"C":            {func(r *rig) { r.write("C") }, 1},
		"return":       {func(r *rig) { r.keys(input.KeyReturn) }, 0},
		"esc":          {func(r *rig) { r.keys(input.KeyEsc) }, 1},
		"amiga-v":      {func(r *rig) { r.keys(input.KeyLeftAmiga, input.KeyFor('v')) }, 0},
		"amiga-b":      {func(r *rig) { r.keys(input.KeyLeftAmiga, input.KeyFor('b')) }, 1},
		"no answer":    {func(r *rig) { r.write("vb"); r.click("Close") }, -1},
	} {
		t.Run(name, func(t *testing.T) {
			for _, ask := range []func(*intuition.Window) int{inWindow, system(t, question)} {
				r := newRig(t, look.V20())
				answer := asker(r, 0, ask)
				c.act(r)
				assert.Equal(t, c.want, *answer)
			}
		})
	}
}

func TestAKeyTypedAheadAnswers(t *testing.T) {
	r := newRig(t, look.V20())
	answer := asker(r, 10, inWindow)
	r.write("c")
	r.wait(10)
	assert.Equal(t, 1, *answer)
}

func TestALongQuestionFitsItsScreen(t *testing.T) {
	r := newRig(t, look.V20())
	answer := asker(r, 0, system(t, intuition.Question{Text: strings.Repeat("so many words ", 500)}))
	r.click("OK")
	assert.Equal(t, 0, *answer)
}

func TestARequesterBlocksOnlyItsWindow(t *testing.T) {
	r := newRig(t, look.V20())
	other := r.open(intuition.NewWindow{Title: "Other", Box: gfx.Box(400, 150, 200, 50)})
	w := r.open(intuition.NewWindow{
		Title: "Blocked", Menus: menuStrip(r.Workbench()),
		Gadgets: []*intuition.Gadget{{Label: "Own", Box: gfx.Box(10, 14, 50, 14)}},
	})
	before := r.Picture().Paletted()
	request := w.Request(intuition.NewRequester{
		Box: gfx.Box(80, 30, 150, 50), Gadgets: []*intuition.Gadget{{Label: "Done", Box: gfx.Box(10, 10, 50, 14)}},
	})
	r.click("Own")
	r.click("Close")
	r.write("k")
	r.keys(input.KeyRightAmiga, input.KeyFor('n'))
	r.step(rightDown, rightUp)
	assert.Empty(t, drain(w))

	r.step(r.at(450, 180), leftDown, leftUp)
	assert.NotEmpty(t, drain(other))
	r.dragBy("Blocked", 10, 0)
	r.step(leftUp)
	assert.Equal(t, 30, w.Box().Min.X, "it can still be moved")
	r.click("Done")
	assert.Equal(t, []intuition.Class{intuition.GadgetDown, intuition.GadgetUp}, classes(w))

	request.End()
	w.SetBox(gfx.Box(20, 20, 280, 100))
	assert.Equal(t, before, r.Picture().Paletted())
}
