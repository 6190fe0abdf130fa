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
	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/paula"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

// standIn is a program that only opens a window.
func standIn(name, title string, icon func() romsfree.Art) apps.Program {
	return apps.Program{Name: name, Title: title, Icon: icon, Main: func(p *apps.Process) error {
		_, err := p.OpenWindow(intuition.NewWindow{Title: name + " runs", Box: gfx.Box(400, 150, 200, 40), Flags: intuition.Activate})
		p.Wait(exec.Timer{})
		return err
	}}
}

func start(t *testing.T, config apps.Config) *hosttest.Rig {
	return hosttest.Start(t, config, workbench.Program(
		standIn("pbswitch", "P.B.Switch", romsfree.PBSwitchIcon), standIn("dice", "Dice Game", romsfree.DiceIcon),
		standIn("poptris", "PopTris", romsfree.PopTrisIcon), standIn("say", "Say", romsfree.SayIcon),
	))
}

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
	assert.True(t, r.Dump().Menus[1].Items[0].Disabled, "there is nothing to open")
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
