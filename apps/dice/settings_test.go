package dice_test

import (
	"bytes"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dice"
	"github.com/lorraine/lorraine/apps/dice/player"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host/hosttest"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/paula/svx"
)

// startOn starts the game from another program, which has put files in place.
func startOn(t *testing.T, disk saved.RAMDisk, options dice.Options, files map[string]string) (r *hosttest.Rig, launcher *apps.Process) {
	t.Helper()
	r = hosttest.Start(t, apps.Config{Seed: 1, Disk: disk}, apps.Program{Name: "launcher", Main: func(p *apps.Process) error {
		launcher = p
		for path, data := range files {
			require.NoError(t, p.DOS.WriteFile(path, []byte(data)))
		}
		p.Launch(dice.Program(options))
		p.Delay(math.MaxInt32)
		return nil
	}})
	return r, launcher
}

// ticks returns the menu items that are checked.
func ticks(r *hosttest.Rig) (labels []string) {
	var walk func(items []intuition.MenuDump)
	walk = func(items []intuition.MenuDump) {
		for _, item := range items {
			if item.Checked {
				labels = append(labels, item.Label)
			}
			walk(item.Items)
		}
	}
	walk(r.Dump().Menus)
	return labels
}

// organ returns an 8SVX file of a square wave.
func organ(t *testing.T) string {
	t.Helper()
	var file bytes.Buffer
	cycle := []int8{90, 90, 90, 90, 90, 90, 90, 90, -90, -90, -90, -90, -90, -90, -90, -90}
	require.NoError(t, svx.Write(&file, &svx.Voice{Rate: 8000, SamplesPerCycle: len(cycle), Volume: svx.Unity, Tracks: []svx.Track{{{Repeat: cycle}}}}))
	return file.String()
}

// opening returns the sound of the first second, as numbers that are quick to compare.
func opening(r *hosttest.Rig) (energy float64) {
	r.Run("key s", "wait 20")
	for _, f := range r.Listen("key p", "wait 1s") {
		energy += float64(f.Right * f.Right)
	}
	return energy
}

func TestSettingsLast(t *testing.T) {
	disk := saved.RAMDisk{}
	r, launcher := startOn(t, disk, dice.Options{}, map[string]string{"Home:My Organ": organ(t)})
	piano := opening(r)
	r.Run("menu Settings Instrument Sample", `doubleclick "My Organ"`)
	assert.Greater(t, opening(r), 2*piano)
	r.Run("menu Settings Tempo Presto", `menu Settings "LED Filter"`)
	chosen := opening(r)
	assert.True(t, launcher.Audio.Chip().LED())
	r.Run("menu Project Quit")
	assert.False(t, launcher.Audio.Chip().LED())
	assert.Contains(t, disk, dice.Files()[0])

	r, _ = startOn(t, disk, dice.Options{}, nil)
	assert.Equal(t, []string{"Presto", "Sample...", "LED Filter"}, ticks(r))
	assert.InEpsilon(t, chosen, opening(r), 0.02)
	r.Run("menu Settings Instrument Fortepiano", "menu Settings Tempo Allegretto", "key ramiga+l")
	assert.InEpsilon(t, piano, opening(r), 0.02)
}

func TestOptionsOverrideTheSettingsAndAreNotSaved(t *testing.T) {
	disk := saved.RAMDisk{"Dice.prefs": []byte("\uFEFFlorraine dicesettings 1\r\nTempo 80\r\ninstrument DF0:gone\r\n")}
	instrument, err := player.ReadInstrument(bytes.NewBufferString(organ(t)))
	require.NoError(t, err)
	r, _ := startOn(t, disk, dice.Options{Tempo: 190, Instrument: instrument}, nil)
	r.Run("key ramiga+l")
	assert.Equal(t, []string{"Allegro", "Sample...", "LED Filter"}, ticks(r))
	assert.Contains(t, string(disk["Dice.prefs"]), "\ntempo 80\nfilter on\ninstrument DF0:gone\n")

	r, _ = startOn(t, disk, dice.Options{}, nil)
	r.Run(`expect "DF0:gone cannot be the instrument"`, "key return")
	assert.Equal(t, []string{"Adagio", "Fortepiano", "LED Filter"}, ticks(r))
}

func TestAnyTempoFromTheSlider(t *testing.T) {
	disk := saved.RAMDisk{}
	r, _ := startOn(t, disk, dice.Options{}, nil)
	r.Run("key p", "menu Settings Tempo Other", "drag tempo 639 130", "drag tempo 639 130", "key t t esc")
	assert.Equal(t, []string{"Allegretto", "Fortepiano"}, ticks(r))
	assert.NotContains(t, disk, "Dice.prefs")
	r.Run("menu Settings Tempo Other", "key t t return")
	assert.Equal(t, []string{"Other...", "Fortepiano"}, ticks(r))
	assert.Contains(t, string(disk["Dice.prefs"]), "\ntempo 160\n")
}

func TestSettingsThatCannotBeReadAreLeftAlone(t *testing.T) {
	for text, message := range map[string]string{
		"Lorraine DiceSettings 1\ntempo 9\n": "Dice.prefs is damaged", "Lorraine DiceSettings 2\n": "later version",
	} {
		disk := saved.RAMDisk{"Dice.prefs": []byte(text)}
		r, _ := startOn(t, disk, dice.Options{}, nil)
		r.Run(`expect "`+message+`"`, "key return", "menu Settings Tempo Presto", `expect "`+message+`"`, "key return")
		assert.Equal(t, []string{"Presto", "Fortepiano"}, ticks(r))
		assert.Equal(t, text, string(disk["Dice.prefs"]))
	}
}
