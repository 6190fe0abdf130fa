package dice_test

import (
	"fmt"
	"image"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dice"
	"github.com/lorraine/lorraine/apps/workbench"
	"github.com/lorraine/lorraine/cmd/host/hosttest"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
)

func frontBox(r *hosttest.Rig) image.Rectangle {
	w := r.Dump().Screens[0].Windows[0]
	return gfx.Box(w.X, w.Y, w.Width, w.Height)
}

func TestItLeavesTheWorkbenchsIconsInSight(t *testing.T) {
	for _, standard := range []intuition.Standard{intuition.PAL, intuition.NTSC} {
		r := hosttest.Start(t, apps.Config{Seed: 1, Standard: standard}, workbench.Program(
			dice.Program(dice.Options{}), apps.Program{Name: "two", Title: "Two"}, apps.Program{Name: "three", Title: "Three"}))
		r.Run("doubleclick dice")
		for _, icon := range []string{"disk", "dice", "three", "prefs", "readme"} {
			g := r.Gadget(icon)
			assert.False(t, frontBox(r).Overlaps(gfx.Box(g.X, g.Y, g.Width, g.Height+10)), "%s and its name", icon)
		}
		small := frontBox(r)
		r.Run(`expect "First part, played twice"`, `expect "157"`, "click PLAY", `wait text "Bar 3, measure 171"`, "click Zoom")
		assert.Equal(t, 187, frontBox(r).Dy())
		assert.True(t, small.In(frontBox(r)), "what is backdrop around the large window stays so")
	}
}

func TestTheMenuShrinksTheWindowAndTheWaltzGoesOn(t *testing.T) {
	r := start(t)
	assert.Equal(t, gfx.Box(4, 40, 632, 187), frontBox(r))
	r.Run("key p", "menu Windows Small")
	assert.Equal(t, gfx.Box(4, 135, 632, 92), frontBox(r))
	assert.Equal(t, []string{"Allegretto", "Fortepiano", "Small"}, ticks(r))
	r.Run(`wait text "Bar 2,"`, "click Zoom", "click STOP")
	assert.Equal(t, gfx.Box(4, 40, 632, 187), frontBox(r))
	assert.False(t, state(r).Playing)
}

func TestAClickInTheScorePlaysFromThatBar(t *testing.T) {
	r := start(t)
	r.Run("menu Windows Score")
	for bar, next := range map[string]int{"bar3": 4, "bar8": 1, "bar8b": 9, "bar16": 1} {
		assert.Greater(t, peak(r.Listen("click "+bar, "wait 1500ms")), 0.1)
		assert.Equal(t, next, state(r).Bar, bar)
	}
	r.Run("key s", "click Close", `expect "Second part"`)
	assert.False(t, state(r).Playing)
}

func TestTheScoreFollowsTheMusic(t *testing.T) {
	r := hosttest.Start(t, apps.Config{Seed: 1}, dice.Program(dice.Options{Tempo: 390}))
	r.Run("menu Windows Score", "drag Size 320 140", "key p", "wait 200ms")
	assert.Less(t, frontBox(r).Dx(), 340)
	for range 26 {
		r.Run("wait 23") // a bar
		g := r.Gadget(fmt.Sprint("bar", state(r).Bar))
		if state(r).Bar != 8 { // whose endings may be on two systems
			assert.True(t, gfx.Box(g.X, g.Y, g.Width, g.Height).In(frontBox(r)), "bar %d", state(r).Bar)
			assert.Equal(t, 77, g.Height)
		}
	}
}

func TestTheMusicGoesOnBehindRequesters(t *testing.T) {
	for _, pick := range []string{"Project About", "Project Open", "Settings Tempo Other"} {
		r := start(t)
		r.Run("key p", "menu "+pick, "wait 2s")
		assert.Greater(t, peak(r.Listen("wait 1s")), 0.1, pick)
		assert.Equal(t, 3, state(r).Bar, pick)
		r.Run("click Zoom")
		assert.Equal(t, 209, r.Gadget("play").Y, "and so does the drawing")
	}
}

func TestPicturesOfTheOtherWindows(t *testing.T) {
	old := apps.DefaultPrefs()
	old.Look = "1.3"
	for name, config := range map[string]apps.Config{"pal": {Seed: 1}, "ntsc": {Seed: 4, Standard: intuition.NTSC, Prefs: old}} {
		hosttest.Start(t, config, dice.Program(dice.Options{Tempo: 400})).Run(
			"menu Windows Small", "key p", `wait text "Bar 4,"`, "menu Settings Tempo Other", "drag Drag 320 40", "screenshot small-"+name,
			"key esc", "menu Windows Score", "click bar10", "wait 10", "screenshot score-"+name)
	}
}
