package dice_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dice"
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/cmd/host/hosttest"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx/gfxtest"
	"github.com/lorraine/lorraine/intuition/look"
	"github.com/lorraine/lorraine/narrator"
	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
)

func start(t testing.TB) *hosttest.Rig {
	t.Helper()
	return hosttest.Start(t, apps.Config{Seed: 1}, dice.Program(dice.Options{}))
}

// beside starts the game from another program, as the Workbench does.
func beside(t testing.TB) (r *hosttest.Rig, launcher *apps.Process) {
	t.Helper()
	r = hosttest.Start(t, apps.Config{Seed: 1}, apps.Program{Name: "launcher", Main: func(p *apps.Process) error {
		launcher = p
		p.Launch(dice.Program(dice.Options{}))
		p.Delay(math.MaxInt32)
		return nil
	}})
	return r, launcher
}

func state(r *hosttest.Rig) waltz.State { return hosttest.State[waltz.State](r, "dice") }

func peak(sound []paula.Frame) (most float64) {
	for _, f := range sound {
		most = max(most, math.Abs(float64(f.Left)), math.Abs(float64(f.Right)))
	}
	return most
}

// eachWay runs a test with the buttons, and again with their keys.
func eachWay(t *testing.T, test func(t *testing.T, r *hosttest.Rig, press func(button string) string)) {
	t.Run("buttons", func(t *testing.T) { test(t, start(t), func(b string) string { return "click " + b }) })
	t.Run("keys", func(t *testing.T) { test(t, start(t), func(b string) string { return "key " + b[:1] }) })
}

func TestItOpensStoppedWithTheSeedsWaltz(t *testing.T) {
	r := start(t)
	assert.Zero(t, peak(r.Listen("wait 1s")))
	assert.Equal(t, waltz.NewComposer(1).Compose().State(), state(r))
	var labels []string
	for _, g := range r.Dump().Screens[0].Windows[0].Gadgets {
		labels = append(labels, g.Label)
	}
	assert.Equal(t, []string{"PLAY", "STOP", "CONTINUE", "NEW", "QUIT"}, labels)
	r.Run(`expect "Bar 1, measure 3"`, `expect "157"`)
}

func TestPlayStartsFromTheFirstMeasure(t *testing.T) {
	eachWay(t, func(t *testing.T, r *hosttest.Rig, press func(string) string) {
		assert.Greater(t, peak(r.Listen(press("Play"), "wait 3s", `expect "Bar 3, measure 171"`)), 0.1)
		r.Run(press("Play"), `expect "Bar 1,"`, "wait 2s", press("Stop"), press("Play"), `expect "Bar 1,"`)
		assert.True(t, state(r).Playing)
	})
}

func TestStopAndContinue(t *testing.T) {
	eachWay(t, func(t *testing.T, r *hosttest.Rig, press func(string) string) {
		r.Run(press("Play"), "wait 170", press("Stop"), "wait 15") // late in bar 3
		assert.Less(t, peak(r.Listen("wait 2s")), 0.001)
		assert.False(t, state(r).Playing)
		assert.Greater(t, peak(r.Listen(press("Continue"), "wait 1s")), 0.1)
		assert.Equal(t, 3, state(r).Bar, "the whole of the bar is played again")
		r.Run("wait 20", `expect "Bar 4,"`)
	})
}

func TestNewComposesAnotherWaltz(t *testing.T) {
	eachWay(t, func(t *testing.T, r *hosttest.Rig, press func(string) string) {
		composer := waltz.NewComposer(1)
		composer.Compose()
		assert.Zero(t, peak(r.Listen(press("New"), "wait 10")))
		assert.Equal(t, composer.Compose().State(), state(r))

		r.Run(press("Play"), "wait 2s", press("New"), "wait 10")
		want := composer.Compose().State()
		want.Playing = true
		assert.Equal(t, want, state(r))
	})
}

func TestQuitFreesTheChannels(t *testing.T) {
	for _, quit := range []string{"click Quit", "key q", "key shift+q", "click Close"} {
		r, launcher := beside(t)
		r.Run("key p", "wait 10", quit)
		assert.NotContains(t, r.Dump().State, "dice", quit)
		_, err := launcher.OpenAudio().Allocate(-128, audio.All)
		assert.NoError(t, err)
	}
}

func TestItRepeatsUntilStopped(t *testing.T) {
	r := hosttest.Start(t, apps.Config{Standard: intuition.NTSC}, dice.Program(dice.Options{Tempo: 360}))
	r.Run("key p", "wait 15")
	var bars []int
	for range waltz.Places + 2 {
		bars = append(bars, state(r).Bar)
		r.Run("wait 30")
	}
	assert.Equal(t, []int{1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 1, 2}, bars)
}

func TestTheWaltzOutlastsSpeech(t *testing.T) {
	plain := start(t)
	plain.Run("key p", "wait 5s")
	want := plain.Listen("wait 1s")

	r, launcher := beside(t)
	r.Run("key p", "wait 1s")
	speech, err := launcher.Say("Hello there.", narrator.DefaultVoice())
	require.NoError(t, err)
	r.Run("wait 4s")
	require.True(t, speech.Done())
	require.NoError(t, speech.Err())
	got := r.Listen("wait 1s")
	assert.Equal(t, state(plain), state(r))
	assert.InEpsilon(t, peak(want), peak(got), 0.05)
}

func TestPictures(t *testing.T) {
	start(t).Run("screenshot stopped.png", "key p", `wait text "Bar 8,"`, "wait 25", "screenshot first-ending.png")

	r := hosttest.Start(t, apps.Config{Seed: 4, Standard: intuition.NTSC}, dice.Program(dice.Options{Tempo: 400}))
	r.Run("key p", `wait text "Bar 11,"`, "wait 10")
	r.Machine().Intuition().SetLook(look.V13())
	r.Run("wait 1", "screenshot ntsc-old-look.png")
}

func TestDrawingChangesMatchesDrawingAfresh(t *testing.T) {
	r := start(t)
	r.Run("key p", "wait 2s", "key n", "wait 3s", "key s")
	patched := r.Machine().Picture().Paletted()
	for _, l := range []look.Look{look.V13(), look.V20()} {
		r.Machine().Intuition().SetLook(l)
		r.Run("wait 1")
	}
	assert.True(t, gfxtest.Equal(patched, r.Machine().Picture().Paletted()))
}

func TestMonkey(t *testing.T) {
	picks := []string{"Windows Score", "Windows Small", "Project Save", "Settings Tempo Other", "Settings Instrument Sample"}
	for seed, thrown := 0, 0; thrown < 4000 || seed < len(picks); seed++ {
		r := hosttest.Start(t, apps.Config{Standard: intuition.Standard(seed % 2)}, dice.Program(dice.Options{}))
		r.Run("menu " + picks[seed%len(picks)])
		thrown += r.Monkey(uint64(seed), 600)
	}
}

func BenchmarkWaltz(b *testing.B) {
	r := start(b)
	r.Run("key p")
	for b.Loop() {
		r.Run("wait 30s")
	}
	b.ReportMetric(30*float64(b.N)/b.Elapsed().Seconds(), "x-real-time")
}
