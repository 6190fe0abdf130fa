package dice_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dice"
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/apps/workbench"
	"github.com/lorraine/lorraine/cmd/host/hosttest"
)

func TestASavedWaltzOpensInALaterRun(t *testing.T) {
	disk := saved.RAMDisk{}
	r, _ := startOn(t, disk, dice.Options{}, nil)
	r.Run("key n n", "menu Project Save", "key return")
	want := state(r)

	r, _ = startOn(t, disk, dice.Options{}, nil)
	require.NotEqual(t, want, state(r))
	r.Run("menu Project Open", "doubleclick Untitled.waltz")
	assert.Equal(t, want, state(r))
}

func TestSaveAsMIDI(t *testing.T) {
	r, launcher := startOn(t, saved.RAMDisk{}, dice.Options{Tempo: 200}, nil)
	r.Run("menu Project Save", "key ctrl+x", `type "RAM:Tune.waltz"`, "key return", `menu Project "Save as MIDI"`, "key return")
	w := waltz.NewComposer(1).Compose()
	want, err := w.LabelledMIDI(200, "Lorraine "+apps.Release()+": dice, dice "+w.Dice()+", tempo 200")
	require.NoError(t, err)
	got, err := launcher.DOS.ReadFile("RAM:Tune.mid")
	require.NoError(t, err)
	assert.Equal(t, want, got)

	r.Run("menu Project Save", "key ctrl+x", `type "SYS:Tune"`, "key return", `expect "cannot be saved"`, `expect "protected"`)
}

func twelves(bars int) string {
	text := "Lorraine Waltz 1\n"
	for bar := range bars {
		text += fmt.Sprintf("bar %d 6 6\n", bar+1)
	}
	return text
}

func TestFilesDroppedOnTheGame(t *testing.T) {
	r, launcher := startOn(t, saved.RAMDisk{}, dice.Options{}, map[string]string{
		"RAM:organ": organ(t), "RAM:twelves": "\uFEFF" + strings.ToUpper(strings.ReplaceAll(twelves(16), "\n", " \r\n")),
	})
	launcher.Open(dice.Program(dice.Options{}), "RAM:twelves", "RAM:organ")
	assert.Greater(t, peak(r.Listen("wait 1s")), 0.1, "a bar is played on the new instrument")
	assert.Contains(t, ticks(r), "Sample...")
	r.Run(`expect "Bar 1, measure 54"`)
}

func TestAFileThatWillNotDoChangesNothing(t *testing.T) {
	for message, data := range map[string]string{
		"bar 1 has no dice":        "",
		"bar 16 has no dice":       twelves(15),
		"bar 3 comes twice":        twelves(16) + "bar 3 1 1",
		"from 1 to 6":              twelves(15) + "bar 16 7 1",
		"later version":            "Lorraine Waltz 2",
		"waltzes and 8SVX samples": "RIFF\x00\x01",
		"cannot be the instrument": "FORM\x00\x00\x00\x04ILBM",
	} {
		r, launcher := startOn(t, saved.RAMDisk{}, dice.Options{}, map[string]string{"RAM:x": data})
		before := state(r)
		launcher.Open(dice.Program(dice.Options{}), "RAM:x")
		r.Run("wait 1")
		assert.Contains(t, strings.Join(r.Dump().Screens[0].Windows[0].Text, " "), message)
		r.Run("key return")
		assert.Equal(t, before, state(r))
		assert.Contains(t, ticks(r), "Fortepiano")
	}
}

func TestDraggingASampleOnTheWorkbench(t *testing.T) {
	for _, script := range [][]string{
		{"drag Organ dice"},
		{"doubleclick dice", "drag Organ 320 200"},
	} {
		disk := diskWith(t, "Home:Organ", organ(t))
		r := hosttest.Start(t, apps.Config{Disk: disk}, workbench.Program(dice.Program(dice.Options{})))
		r.Run("doubleclick Home", "drag Drag 630 15")
		assert.Greater(t, peak(r.Listen(append(script, "wait 1s")...)), 0.1)
		assert.Contains(t, string(disk["Dice.prefs"]), "instrument Home:Organ")
	}
}
