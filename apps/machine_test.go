package apps_test

import (
	"errors"
	"image"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/narrator"
	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
)

// windowed returns a program that opens a window, and does something at each key.
func windowed(name string, onKey func(*apps.Process) error) apps.Program {
	return apps.Program{Name: name, Main: func(p *apps.Process) error {
		w, err := p.OpenWindow(intuition.NewWindow{
			Title: name, Box: gfx.Box(50, 50, 200, 60), Flags: intuition.Activate, IDCMP: intuition.VanillaKey,
		})
		for err == nil {
			w.Next()
			err = onKey(p)
		}
		return err
	}}
}

func start(t *testing.T, config apps.Config, program apps.Program) *apps.Machine {
	m := apps.New(config, program)
	t.Cleanup(m.Close)
	return m
}

func tap(m *apps.Machine, key input.Key) {
	m.Step(input.Event{Kind: input.KeyDown, Key: key, Char: key.Char(false)}, input.Event{Kind: input.KeyUp, Key: key})
}

func text(m *apps.Machine) string { return strings.Join(m.Intuition().Dump().Text(), "|") }

func nothing(*apps.Process) error { return nil }

func TestFieldsAndSamplesKeepTheRealRates(t *testing.T) {
	for standard, hertz := range map[intuition.Standard]float64{intuition.PAL: 49.9204, intuition.NTSC: 59.8261} {
		m := start(t, apps.Config{Standard: standard}, windowed("idle", nothing))
		frames := 0
		for range 5000 {
			frames += len(m.Step())
		}
		assert.InDelta(t, hertz, 5000/m.Timing().Duration(5000).Seconds(), 0.0001)
		assert.InDelta(t, m.Timing().Duration(5000).Seconds()*paula.FrameRate, frames, 1)
		assert.InDelta(t, 86400*hertz, m.Timing().Fields(24*time.Hour), 10)
	}
}

func TestAPanicTakesOnlyItsOwnProgramDown(t *testing.T) {
	crasher := windowed("crasher", func(p *apps.Process) error {
		client := p.OpenAudio()
		channels, err := client.Allocate(audio.Unstoppable, audio.Left)
		require.NoError(t, err)
		_, err = client.Write(channels, audio.Write{Data: []int8{100, -100}, Period: 2000, Volume: 64})
		require.NoError(t, err)
		_, err = p.Say("This sentence is much too long to be finished.", narrator.DefaultVoice())
		require.NoError(t, err)
		p.Delay(5)
		panic("oops")
	})
	keys := 0
	m := start(t, apps.Config{HotKeys: map[input.Key]apps.Program{input.KeyF9: crasher}},
		windowed("survivor", func(*apps.Process) error { keys++; return nil }))
	tap(m, input.KeyF9)
	tap(m, input.KeySpace)
	assert.False(t, m.Quiet())
	for range 50 {
		m.Step()
	}
	failures := m.TakeFailures()
	require.Len(t, failures, 1)
	var crash *exec.Crash
	require.ErrorAs(t, failures[0], &crash)
	assert.Contains(t, string(crash.Stack), "machine_test.go")
	assert.Regexp(t, `Guru Meditation #[0-9A-F]{8}\.[0-9A-F]{8}`, text(m))
	assert.NotContains(t, text(m), "crasher")
	assert.True(t, m.Quiet(), "its channels and its speech are freed")

	m.Step(input.Event{Kind: input.ButtonDown}, input.Event{Kind: input.ButtonUp})
	tap(m, input.KeySpace)
	assert.Equal(t, 1, keys)
	assert.False(t, m.Done())
}

func TestTheMachineIsDoneWithItsFirstProgram(t *testing.T) {
	m := start(t, apps.Config{}, windowed("first", func(*apps.Process) error { return errors.New("no disk") }))
	showing := m.Picture().Paletted()
	tap(m, input.KeySpace)
	assert.True(t, m.Done())
	require.EqualError(t, m.Err(), "first: no disk")
	assert.Equal(t, showing, m.Picture().Paletted(), "the last picture in which it showed")
}

func TestLaunchingARunningProgramBringsItForward(t *testing.T) {
	first := windowed("first", nothing)
	second := windowed("second", func(p *apps.Process) error { p.Launch(first); return nil })
	m := start(t, apps.Config{HotKeys: map[input.Key]apps.Program{input.KeyF1: second}}, first)
	for _, step := range []struct {
		key   input.Key
		front string
	}{{input.KeyF1, "second"}, {input.KeySpace, "first"}, {input.KeyF1, "second"}} {
		tap(m, step.key)
		d, err := m.Dump()
		require.NoError(t, err)
		require.Len(t, d.Screens[0].Windows, 2)
		assert.Len(t, d.State, 2)
		assert.Equal(t, step.front, d.Screens[0].Windows[0].Title)
		assert.True(t, d.Screens[0].Windows[0].Active)
	}
}

func TestRandomNumbersDependOnTheSeedAndTheProgramAlone(t *testing.T) {
	draw := func(seed uint64, name string, rivalFirst bool) (n uint64) {
		program := apps.Program{Name: name, Main: func(p *apps.Process) error { n = p.Rand.Uint64(); return nil }}
		if subject := program; rivalFirst {
			program = apps.Program{Name: "rival", Main: func(p *apps.Process) error { p.Rand.Uint64(); p.Launch(subject); return nil }}
		}
		start(t, apps.Config{Seed: seed}, program)
		return n
	}
	assert.Equal(t, draw(1, "a", false), draw(1, "a", true))
	assert.NotEqual(t, draw(1, "a", false), draw(2, "a", false))
	assert.NotEqual(t, draw(1, "a", false), draw(1, "b", false))
}

func TestAProgramThatRunsAgainHasAFreshSeed(t *testing.T) {
	var seeds, draws []uint64
	again := apps.Program{Name: "again", Main: func(p *apps.Process) error {
		seeds, draws = append(seeds, p.Seed), append(draws, p.Rand.Uint64())
		return nil
	}}
	m := start(t, apps.Config{Seed: 7, HotKeys: map[input.Key]apps.Program{input.KeyF1: again}}, windowed("first", nothing))
	tap(m, input.KeyF1)
	tap(m, input.KeyF1)
	require.Len(t, seeds, 2)
	assert.Equal(t, uint64(7), seeds[0])
	assert.NotEqual(t, seeds[0], seeds[1])
	assert.NotEqual(t, draws[0], draws[1])
}

func TestIdleWaitsForThoughtAndSpeech(t *testing.T) {
	m := start(t, apps.Config{}, windowed("talker", func(p *apps.Process) error {
		apps.Report(p, "talker", func() image.Point { return image.Pt(1, 2) })
		thinking := p.After(100)
		p.BusyWhile(func() bool { return !thinking.Ready() })
		p.Wait(thinking)
		_, err := p.Say("Hello there.", narrator.DefaultVoice())
		return err
	}))
	assert.True(t, m.Idle())
	for tap(m, input.KeySpace); !m.Idle() && m.Field() < 1000; {
		m.Step()
	}
	assert.InDelta(t, 170, m.Field(), 50)
	d, err := m.Dump()
	require.NoError(t, err)
	assert.JSONEq(t, `{"X":1,"Y":2}`, string(d.State["talker"]))
}

// prefsVersion1 is as the first release wrote it, and must always open.
const prefsVersion1 = `Lorraine Prefs 1
# Written by the Prefs window. A flag on the command line overrides its line.
look 1.3
crt on
scale integer
fullscreen on
model a1200
separation 100
volume 50
`

func TestPrefsOfVersion1Open(t *testing.T) {
	prefs, _, err := apps.PrefsFile().Load(saved.RAMDisk{"Lorraine.prefs": []byte(prefsVersion1)})
	require.NoError(t, err)
	assert.Equal(t, apps.Prefs{
		Look: "1.3", CRT: true, Scale: apps.ScaleInteger, Fullscreen: true,
		Sound: paula.Output{Model: paula.A1200, Separation: 100, Volume: 50},
	}, prefs)
}

func FuzzPrefs(f *testing.F) {
	f.Add([]byte(prefsVersion1))
	f.Add([]byte("lorraine prefs 1\r\nSCALE 3\r\nlook\r\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, disk := apps.PrefsFile(), saved.RAMDisk{}
		prefs, _, _ := file.Load(saved.RAMDisk{file.Name: data}) // on an error they are the defaults
		require.NoError(t, file.Save(disk, prefs))
		again, _, err := file.Load(disk)
		require.NoError(t, err)
		require.Equal(t, prefs, again)
	})
}
