package poptris_test

import (
	"image"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/poptris"
	"github.com/lorraine/lorraine/apps/saved"
)

func TestPictures(t *testing.T) {
	eachDisplay(t, func(t *testing.T, display poptris.Display) {
		disk := saved.RAMDisk{scoresName: []byte("Lorraine PopTrisScores 1\nscore 128460 112 11\nscore 9120 31 3\nscore 180 0 0\n")}
		d := startWith(t, apps.Config{Seed: 3, Disk: disk}, poptris.Options{Display: display})
		shoot := "screenshot " + display.String()
		d.Run("key o 2 down 5 return")
		for range 22 {
			d.place()
		}
		d.Run("wait 3s", shoot, "key o 4", shoot+"-options", "key c help", shoot+"-help", "key return p", shoot+"-paused")
		d.Run("key esc", shoot+"-database", "key f9 p")
		d.lose()
		d.Run(shoot+"-over", "key t", `type "Christabella"`, shoot+"-name", "key return", shoot+"-named", "key r space d", "wait 8s", shoot+"-demo")

		disk[scoresName] = []byte("Lorraine PopTrisScores 9\n")
		boot(t, apps.Config{Disk: disk}, poptris.Program(poptris.Options{Display: display})).Run(shoot + "-trouble")
	})
}

func TestScreenModes(t *testing.T) {
	ega := "000 00A 0A0 0AA A00 A0A A50 AAA 555 55F 5F5 5FF F55 F5F FF5 FFF"
	for display, height := range map[poptris.Display]int{poptris.VGA50: 400, poptris.EGA43: 344, poptris.CGA: 200, poptris.Mono: 200} {
		d := startOn(t, display)
		screen := d.Dump().Screens[0]
		assert.Equal(t, image.Pt(640, height), image.Pt(screen.Width, screen.Height))
		assert.Equal(t, height > 200, d.Machine().Picture().Dot.Y == 1, "interlaced")
		if display == poptris.Mono {
			assert.Subset(t, []string{"000", "555", "AAA", "FFF"}, screen.Palette)
		} else {
			assert.Equal(t, ega, strings.Join(screen.Palette, " "))
		}
	}
}

func TestKeysAreListed(t *testing.T) {
	eachDisplay(t, func(t *testing.T, display poptris.Display) {
		d := startOn(t, display)
		for _, text := range []string{
			"Left ←", "Right →", "Rotate ↑ 5", "Drop ↓ Space", "Enter", "Soft drop Z", "Next N", "Stats S",
			"Best scores B", "Pause P", "Quit Q", "Hide Esc", "? Help", "[O]ptions", "[R]estart",
		} {
			d.Run(`expect "` + text + `"`)
		}
		d.Run("click Help", `expect "Gerald F. Garcia, Jr."`, `expect "v0.91862437½"`, "click OK")
		assert.False(t, d.state().Paused)
	})
}
