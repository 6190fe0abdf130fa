package say_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/say"
	"github.com/lorraine/lorraine/cmd/host/hosttest"
	"github.com/lorraine/lorraine/narrator"
	"github.com/lorraine/lorraine/narrator/translator"
	"github.com/lorraine/lorraine/paula"
)

type state struct {
	Phonemes string
	Speaking bool
	Mouth    [2]int
}

func start(t *testing.T, text string) *hosttest.Rig {
	return hosttest.Start(t, apps.Config{}, say.Program(narrator.DefaultVoice(), text))
}

func peak(sound []paula.Frame) (level float32) {
	for _, f := range sound {
		level = max(level, f.Left)
	}
	return level
}

func TestPictures(t *testing.T) {
	for _, look := range []string{"1.3", "2.0"} {
		config := apps.Config{Prefs: apps.DefaultPrefs()}
		config.Prefs.Look = look
		hosttest.Start(t, config, say.Program(narrator.DefaultVoice(), "")).Run(
			`type "Good day"`, "key return", "wait idle", "wait 1", "screenshot say-"+look+".png")
	}
}

func TestALineIsSpokenWithAMovingMouth(t *testing.T) {
	r := start(t, "")
	r.Run(`type "How are you?"`, "key return", `expect "`+translator.Translate("How are you?")+`"`)
	mouths, pictures := map[[2]int]bool{}, map[string]bool{}
	var sound []paula.Frame
	for hosttest.State[state](r, "say").Speaking {
		sound = append(sound, r.Listen("wait 1")...)
		mouths[hosttest.State[state](r, "say").Mouth] = true
		pictures[string(r.Machine().Picture().Pix)] = true
		require.Less(t, r.Machine().Field(), 500)
	}
	assert.Greater(t, peak(sound), float32(0.05))
	assert.Greater(t, len(mouths), 3)
	assert.Greater(t, len(pictures), 3)
	assert.Zero(t, hosttest.State[state](r, "say").Mouth)
}

func TestTheControlsChangeTheVoice(t *testing.T) {
	speak := func(controls ...string) []paula.Frame {
		r := start(t, "A line to be spoken.")
		r.Run(append([]string{"wait idle", "key esc"}, controls...)...)
		r.Run("wait 1s")
		return r.Listen("click Speak", "wait idle")
	}
	plain := speak()
	assert.Less(t, len(speak("key r r r r r r r r r r")), len(plain)*3/4)
	for _, control := range []string{"click Pitch", "click Sex", "click Mode"} {
		changed := speak(control)
		assert.NotEqual(t, peak(plain), peak(changed), control)
		assert.InEpsilon(t, len(plain), len(changed), 0.05, control)
	}
}

func TestTypingAlwaysGoesToTheText(t *testing.T) {
	r := start(t, "")
	r.Run("type a", "drag Drag 300 90", "type q", "click Sex", "type r", "click 80 150", "type s")
	assert.Equal(t, "aqrs", r.Gadget("text").Text)
}

func TestStopAndQuit(t *testing.T) {
	r := start(t, "This line is long enough to be stopped well before it is over.")
	r.Run("wait 20", "click Stop", "wait 1s")
	assert.Less(t, peak(r.Listen("wait 1s")), float32(0.001))
	r.Run("click Quit")
	assert.True(t, r.Machine().Done())
}
