package pbswitch_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/look"
)

const someChampions = `Lorraine PBSwitchChamp 1
champion 1 312 10 Ann
champion 1 200 10 "Christopher Wren"
champion 1 12 1 Zoë
champion 3 1200 40 Jay
`

// opening is a game of two players, so that no picture depends on the computer's style.
const opening = "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6 d8 c5 c6 c7 c8"

func startLooking(t *testing.T, standard intuition.Standard, look string) rig {
	prefs := apps.DefaultPrefs()
	prefs.Look = look
	return startWith(t, apps.Config{Standard: standard, Prefs: prefs, Disk: saved.RAMDisk{champFile: []byte(someChampions)}})
}

func TestPictures(t *testing.T) {
	for prefix, r := range map[string]rig{
		"pal-2.0-": startLooking(t, intuition.PAL, "2.0"), "ntsc-1.3-": startLooking(t, intuition.NTSC, "1.3"),
	} {
		shot := func(name string, lines ...string) { r.Run(append(lines, "screenshot "+prefix+name+".png")...) }
		shot("start")
		shot("help", "key help")
		shot("notice", "key help v")
		shot("champs", "key v c")
		r.do("key c h l", youFirst)
		r.clicks(opening)
		shot("game")
		shot("flip", "click b6", "wait 11")
		shot("modifier", "wait idle", "key m down")
		shot("menu", "key c", "mousedown right", "move 300 4", "move 300 16", "move 470 26")
		shot("hint", "move 630 100", "mouseup right", "key k i", "wait idle")
		r.do("key k a f4")
		r.getAhead()
		shot("quit", "key q")
		shot("review", "key c g", "wait idle", "key e")
		shot("champion", "key r e o", `type "Bo"`, "key return")
	}
}

func TestScoresShowInAnyColours(t *testing.T) {
	r := startOn(t, saved.RAMDisk{colourFile: []byte("Lorraine PBSwitchColor 1\ncolor 0 131\ncolor 4 111\ncolor 5 EEE\ncolor 6 394\n")})
	r.do("key h", youSecond)
	r.clicks(opening + " b6")
	r.Run("screenshot black-and-white.png")
}

func TestButtonsPressAndFlip(t *testing.T) {
	r := start(t)
	r.do("key h", youFirst)
	up := r.pens("d3")
	r.Run("move d3", "mousedown")
	assert.NotEqual(t, up, r.pens("d3"))
	r.Run("move a1")
	assert.Equal(t, up, r.pens("d3"))

	var old, fresh []int // pixels of each colour on the trapped button, field by field
	for r.Run("move d3", "mouseup"); !r.Machine().Idle(); r.Run("wait 1") {
		pens := r.pens("d4")
		old, fresh = append(old, -pens[5]), append(fresh, pens[4])
	}
	for _, pixels := range [][]int{old, fresh} {
		assert.True(t, slices.IsSorted(pixels), pixels)
		assert.GreaterOrEqual(t, len(slices.Compact(pixels)), 6)
	}
}

func TestLookChangesLive(t *testing.T) {
	for _, keys := range []string{"l", "c", "v", "help", "m"} {
		changed, fresh := startLooking(t, intuition.PAL, "2.0"), startLooking(t, intuition.PAL, "1.3")
		for _, r := range []rig{changed, fresh} {
			r.do("key h", youFirst, "click d3", "key "+keys)
		}
		changed.Machine().Intuition().SetLook(look.V13())
		for _, then := range []string{"wait 1", "key esc"} {
			changed.do(then)
			fresh.do(then)
			assert.True(t, slices.Equal(fresh.Machine().Picture().Pix, changed.Machine().Picture().Pix), "%s, %s", keys, then)
		}
	}
}
