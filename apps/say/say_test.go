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
	Text, Voice, Phonemes string
	Speaking              bool
	Mouth                 [2]int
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
			`type "Good day"`, "key return", "wait idle", `type "And"`, "screenshot say-"+look+".png")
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
	for _, control := range []string{"click Pitch", "click Sex", "click Mode", "click Voice"} {
		changed := speak(control)
		assert.NotEqual(t, peak(plain), peak(changed), control)
		assert.InEpsilon(t, len(plain), len(changed), 0.1, control)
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

func TestEachLineIsFreshAndUpRecallsIt(t *testing.T) {
	r := start(t, "zero")
	r.Run("type one", "key return", "type two", "key return", "key return", "type thr")
	for _, step := range [][2]string{
		{"up", "two"}, {"up", "one"}, {"up", "zero"}, {"up", "zero"}, {"down down", "two"}, {"down", "thr"}, {"down", "thr"},
	} {
		r.Run("key " + step[0])
		require.Equal(t, step[1], r.Gadget("text").Text)
	}
	r.Run("key up up", `type " more"`, "key return")
	assert.Empty(t, r.Gadget("text").Text)
	got := hosttest.State[state](r, "say")
	assert.Equal(t, "one more", got.Text)
	assert.Equal(t, translator.Translate("one more"), got.Phonemes)
}

func TestWaitIdleOutlastsTheSpeech(t *testing.T) {
	r := start(t, "Hello.")
	r.Run("wait idle")
	assert.False(t, hosttest.State[state](r, "say").Speaking)
}

func TestTheGadgetStartsAtThePreferenceAndOverrulesIt(t *testing.T) {
	listen := func(prefer bool, lines ...string) (string, []paula.Frame) {
		config := apps.Config{Prefs: apps.DefaultPrefs()}
		config.Prefs.ClearVoice = prefer
		r := hosttest.Start(t, config, say.Program(narrator.DefaultVoice(), ""))
		r.Run(append(lines, "type hello")...)
		return hosttest.State[state](r, "say").Voice, r.Listen("key return", "wait idle")
	}
	_, amiga := listen(false)
	name, preferred := listen(true)
	assert.Equal(t, "clear", name)
	assert.NotEqual(t, len(amiga), len(preferred))
	name, overruled := listen(true, "click Voice")
	assert.Equal(t, "amiga", name)
	assert.InEpsilon(t, peak(amiga), peak(overruled), 0.02)
}
