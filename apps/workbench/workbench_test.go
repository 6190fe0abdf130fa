package workbench_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/apps/workbench"
	"github.com/lorraine/lorraine/cmd/host/hosttest"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/paula"
)

func TestPictures(t *testing.T) {
	for look, standard := range map[string]intuition.Standard{"2.0": intuition.PAL, "1.3": intuition.NTSC} {
		config := apps.Config{Standard: standard, Prefs: apps.DefaultPrefs()}
		config.Prefs.Look = look
		shot := func(name string) string { return "screenshot " + name + "-" + look + ".png" }
		start(t, config).Run(
			"click PopTris", shot("desk"),
			"doubleclick ReadMe", shot("readme"), "key esc",
			"menu Workbench Keys", shot("keys"), "click Close",
			"key ramiga+p", shot("prefs"), "key esc",
			"menu Workbench About", shot("about"),
		)
	}
}

func TestWaysToOpenAProgram(t *testing.T) {
	for _, script := range []string{
		"doubleclick PopTris", "click poptris\nkey return", "key right right right down up return",
		"click PopTris\nmenu Icons Open", "click PopTris\nkey ramiga+o", "menu Tools PopTris",
	} {
		r := start(t, apps.Config{})
		r.Run(script, `expect "poptris runs"`)
		assert.Len(t, r.Dump().State, 2, script)
	}
}

func TestSelection(t *testing.T) {
	r := start(t, apps.Config{})
	r.Run("click Say", "click Say", "keydown shift", "click dice", "keyup shift")
	assert.Len(t, r.Dump().State, 1, "two clicks are no double-click")
	assert.True(t, r.Gadget("say").Selected)
	r.Run("key return")
	assert.Len(t, r.Dump().State, 3)

	r.Run("doubleclick dice", `expect "dice runs"`)
	assert.Len(t, r.Dump().Screens[0].Windows, 4, "a running program only comes forward")
	r.Run("click 20 240")
	assert.False(t, r.Gadget("dice").Selected)
	assert.True(t, r.Dump().Menus[2].Items[0].Disabled, "there is nothing to open")
}

func TestIconsKeepTheirPlacesUntilCleanedUp(t *testing.T) {
	r := start(t, apps.Config{})
	home := r.Gadget("say")
	r.Run("drag Say 140 85")
	moved := r.Gadget("say")
	assert.Greater(t, moved.X, home.X)
	r.Run("click Close")
	require.Error(t, r.Try("expect PopTris"))
	r.Run("doubleclick Lorraine")
	assert.Equal(t, moved.BoxDump, r.Gadget("say").BoxDump)
	r.Run(`menu Icons "Clean Up"`)
	assert.Equal(t, home.BoxDump, r.Gadget("say").BoxDump)
}

func TestQuitAsksOnlyIfAProgramIsRunning(t *testing.T) {
	r := start(t, apps.Config{})
	r.Run("menu Workbench Quit")
	assert.True(t, r.Machine().Done())

	r = start(t, apps.Config{})
	r.Run("doubleclick Say", "click 20 240", "key ramiga+q", `expect "still running"`, "click Cancel")
	assert.False(t, r.Machine().Done())
	r.Run("key ramiga+q q")
	assert.True(t, r.Machine().Done())
}

func TestTheReadMeScrollsAndRewraps(t *testing.T) {
	r := start(t, apps.Config{})
	r.Run("key help", `expect "right mouse button"`, "key space space", `expect "Say speaks"`)
	assert.Equal(t, intuition.MaxPot, r.Gadget("scroller").Value)
	r.Run("drag scroller 588 20", "click 588 36", "key shift+up", "expect Welcome", "drag Size 260 120")
	for _, line := range r.Dump().Screens[0].Windows[0].Text {
		assert.LessOrEqual(t, len(line), 24)
	}
}

func TestPrefsActAtOnce(t *testing.T) {
	disk := saved.RAMDisk{}
	r := start(t, apps.Config{Disk: disk})
	changes := []string{"doubleclick Prefs", "click Look", "click CRT", "key n f m e shift+v"}
	want := apps.Prefs{
		Look: "1.3", CRT: true, Scale: apps.ScaleInteger, Fullscreen: true,
		Sound: paula.Output{Model: paula.A1200, Separation: paula.DefaultOutput().Separation + 5, Volume: 95},
	}
	r.Run(changes...)
	assert.Equal(t, want, r.Machine().Prefs())
	assert.Equal(t, "05A", r.Dump().Screens[0].Palette[0])
	r.Run("click Cancel")
	assert.Equal(t, apps.DefaultPrefs(), r.Machine().Prefs())

	r.Run(append(changes, "click Use")...)
	assert.Equal(t, want, r.Machine().Prefs())
	assert.Empty(t, disk)

	r.Run("doubleclick Prefs", "click Save")
	stored, _, err := apps.PrefsFile().Load(disk)
	require.NoError(t, err)
	assert.Equal(t, want, stored)
}

func TestThePaletteAndTheNewPrefs(t *testing.T) {
	disk := saved.RAMDisk{}
	r := start(t, apps.Config{Disk: disk})
	r.Run("doubleclick Prefs", "click MagicWB", "key p p")
	assert.Equal(t, []string{"999", "000", "FFF", "36A", "777", "AAA", "A97", "FA9"}, r.Dump().Screens[0].Palette)
	r.Run("screenshot magicwb.png", "click pen3", "click Red", "click colors", "key t o i i", "click Save")
	assert.Equal(t, []string{"999", "000", "FFF", "46A"}, r.Dump().Screens[0].Palette)

	want := apps.DefaultPrefs()
	want.Palette = [8]gfx.Color{0x999, 0x000, 0xFFF, 0x46A, 0x777, 0xAAA, 0xA97, 0xFA9}
	want.Pattern, want.Video, want.ClearVoice, want.PopTrisDisplay = 2, intuition.NTSC, true, "cga"
	stored, _, err := apps.PrefsFile().Load(disk)
	require.NoError(t, err)
	assert.Equal(t, want, stored)
	assert.Equal(t, "46A", start(t, apps.Config{Prefs: stored}).Dump().Screens[0].Palette[3])

	r.Run("doubleclick Prefs", "click Default")
	assert.Equal(t, []string{"AAA", "000", "FFF", "68B"}, r.Dump().Screens[0].Palette)
}

func TestBadPrefsNameTheirLine(t *testing.T) {
	for line, want := range map[string]string{
		"palette 000 FFF":                         "8 colours, not 2",
		"palette 000 111 222 333 444 555 666 GGG": `not "GGG"`,
		"pattern tartan":                          "None or Dots",
	} {
		_, _, err := apps.PrefsFile().Load(saved.RAMDisk{"Lorraine.prefs": []byte("Lorraine Prefs 2\n" + line)})
		require.ErrorContains(t, err, "line 2")
		require.ErrorContains(t, err, want)
	}
}

func TestPrefsFollowTheFullscreenKey(t *testing.T) {
	r := start(t, apps.Config{})
	r.Run("doubleclick Prefs")
	require.NoError(t, r.Step(input.Event{Kind: input.Fullscreen}))
	assert.True(t, r.Gadget("fullscreen").Selected)
	r.Run("click CRT", "click Cancel")
	assert.True(t, r.Machine().Prefs().Fullscreen)
}

func TestTheFirstWindowIsWhereScriptsExpectIt(t *testing.T) {
	r := start(t, apps.Config{})
	assert.Equal(t, "Lorraine", r.front().Title)
	assert.Equal(t, intuition.BoxDump{X: 32, Y: 26, Width: 358, Height: 119}, r.front().BoxDump)
	assert.Equal(t, intuition.BoxDump{X: 568, Y: 18, Width: 48, Height: 24}, r.Gadget("disk").BoxDump)
	for i, name := range []string{"pbswitch", "dice", "poptris", "say", "prefs", "readme"} {
		assert.Equal(t, intuition.BoxDump{X: 60 + i%3*112, Y: 45 + i/3*50, Width: 64, Height: 30}, r.Gadget(name).BoxDump)
	}
	r.Run(`expect "right mouse button"`, "click Say", "key ramiga+k", `expect "On your keyboard"`, "key esc ramiga+r", "expect Welcome")
}

func TestQuitLetsAProgramBeCareful(t *testing.T) {
	asked := false
	careful := apps.Program{Name: "careful", Title: "Careful", Main: func(p *apps.Process) error {
		p.CarefulWhile(func() bool { return true }, func() { asked = true })
		p.Delay(1000)
		return nil
	}}
	r := hosttest.Start(t, apps.Config{}, workbench.Program(careful))
	r.Run("menu Tools Careful", "key ramiga+q q")
	assert.True(t, asked)
	assert.False(t, r.Machine().Done())
}

func TestPrefsFromALaterVersionAreKept(t *testing.T) {
	disk := saved.RAMDisk{"Lorraine.prefs": []byte("Lorraine Prefs 3\n")}
	start(t, apps.Config{Disk: disk}).Run("doubleclick Prefs", "click Save", `expect "Lorraine.prefs is from a later version"`, "click OK")
	assert.Equal(t, "Lorraine Prefs 3\n", string(disk["Lorraine.prefs"]))
}

func TestADraggedDiskStaysThroughAChangeOfLook(t *testing.T) {
	r := start(t, apps.Config{})
	home := r.Gadget("disk").BoxDump
	r.Run("drag disk 600 220")
	moved := r.Gadget("disk").BoxDump
	require.NotEqual(t, home, moved)
	r.Run("doubleclick Prefs", "click Look", "click Use")
	assert.Equal(t, moved, r.Gadget("disk").BoxDump)
}

func TestTheReadMeHasTheMenusThatItTellsOf(t *testing.T) {
	r := start(t, apps.Config{})
	r.Run("key help", "menu ReadMe End", `expect "Say speaks"`, "menu ReadMe Start", "expect Welcome", "menu ReadMe Close")
	assert.NotContains(t, r.Dump().State, "readme")
}
