package shell_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/apps/shell"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
)

// desk stands in for the Workbench. Its title is what RAM:mark holds.
func desk() apps.Program {
	return shell.Startup(apps.Program{Name: "workbench", Main: func(p *apps.Process) error {
		mark, _ := p.DOS.ReadFile("RAM:mark")
		_, err := p.OpenWindow(intuition.NewWindow{Title: "Desk" + string(mark), Box: gfx.Box(0, 20, 200, 50)})
		p.Wait(p.Break)
		return err
	}})
}

// withScript returns a machine in whose S: a script has been saved.
func withScript(t *testing.T, name, text string) apps.Config {
	config := apps.Config{Disk: saved.RAMDisk{}}
	_, err := runScript(t, config, false, `Echo >S:`+name+` "`+text+`"`)
	require.NoError(t, err)
	return config
}

func TestWithNoUserStartupTheDeskIsThereAtOnce(t *testing.T) {
	disk := saved.RAMDisk{}
	r := start(t, apps.Config{Disk: disk}, desk())
	assert.Equal(t, []string{"Desk"}, r.titles())
	assert.Len(t, r.Dump().State, 1)
	assert.True(t, r.Machine().Idle())
	assert.Empty(t, disk)
}

func TestTheUserStartupRunsInTheAmigaDOSWindow(t *testing.T) {
	r := start(t, withScript(t, "User-Startup", "Echo Good morning*Npatient detach*NFrob*NEcho >RAM:mark ! NOLINE"), desk())
	r.Run("wait 50", "screenshot startup.png")
	assert.Equal(t, []string{"AmigaDOS"}, r.titles())
	assert.Equal(t, []string{"Good morning", "Frob: Unknown command"}, r.tail(2))
	r.Run("wait idle")
	assert.Equal(t, []string{"Desk!"}, r.titles())
	assert.Contains(t, r.Dump().State, "patient")
}

func TestAStartupSequenceWithoutLoadWBLeavesAPrompt(t *testing.T) {
	r := start(t, withScript(t, "Startup-Sequence", "Echo mine"), desk())
	r.Run("wait idle")
	assert.Equal(t, []string{"mine", "1>"}, r.tail(2))
	r.enter("LoadWB")
	assert.ElementsMatch(t, []string{"Desk", "AmigaDOS"}, r.titles())
}

func TestBothButtonsSkipAUserStartupThatHangs(t *testing.T) {
	both := []input.Event{{Kind: input.ButtonDown, Button: input.LeftButton}, {Kind: input.ButtonDown, Button: input.RightButton}}
	for _, hang := range []string{"Lab a*NSkip a BACK", "Wait 1000", "patient", "Ask Well?"} {
		r := start(t, withScript(t, "User-Startup", "Echo >RAM:mark ! NOLINE*N"+hang), desk())
		r.Run("wait 20")
		require.Equal(t, []string{"AmigaDOS"}, r.titles(), hang)
		require.NoError(t, r.Step(both...))
		assert.Equal(t, []string{"Desk!"}, r.titles(), hang)

		// They are still held through a reset, so none of it runs.
		r.Run("key ctrl+lamiga+ramiga", "wait idle")
		assert.Equal(t, []string{"Desk"}, r.titles(), hang)
	}
}

func TestAResetGoesThroughTheGreysAndKeepsOnlyHome(t *testing.T) {
	r := start(t, apps.Config{}, shell.Program())
	r.enter("Echo gone >RAM:a", "Echo kept >Home:a", "Assign X: RAM:", "NewShell", "Run patient")
	r.Run("key ctrl+lamiga+ramiga")
	var greys []gfx.Color
	for !r.Machine().Idle() {
		p := r.Machine().Picture()
		if color := p.Palette[p.Pix[len(p.Pix)/2]]; len(greys) == 0 || color != greys[len(greys)-1] {
			greys = append(greys, color)
		}
		require.NoError(t, r.Step())
	}
	assert.Equal(t, []gfx.Color{0x444, 0x888, 0xFFF}, greys)
	assert.Equal(t, []string{"AmigaShell"}, r.titles())
	assert.NotContains(t, r.Dump().State, "patient")
	r.enter("Type Home:a RAM:a", "Assign X: EXISTS")
	assert.Equal(t, []string{"kept", "TYPE can't open RAM:a", "object not found", "1.Lorraine:> Assign X: EXISTS", "X: not assigned"}, r.tail(6)[:5])
}

func BenchmarkStart(b *testing.B) {
	bare := apps.Program{Name: "workbench", Main: func(*apps.Process) error { return nil }}
	for name, program := range map[string]apps.Program{"bare": bare, "with the start-up": shell.Startup(bare)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				apps.New(apps.Config{}, program).Close()
			}
		})
	}
}
