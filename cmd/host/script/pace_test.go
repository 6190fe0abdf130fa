package script_test

import (
	"errors"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host/hosttest"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/script"
	"github.com/lorraine/lorraine/cmd/internal/ports"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/input"
)

// watch plays a script, and calls a function after each field.
func watch(t *testing.T, m machine.Machine, text string, look func(machine.Input)) {
	in := script.Interpreter{Machine: m, Step: func(in machine.Input) error {
		m.Step(in)
		look(in)
		return nil
	}}
	for c, err := range script.Commands(strings.NewReader(text)) {
		require.NoError(t, err)
		require.NoError(t, in.Run(c))
	}
}

func TestAPersonDoesTheSameMoreSlowly(t *testing.T) {
	for _, line := range []string{
		"key a shift+left", `type "I'm here"`, "click one", "doubleclick two", "drag 120 120 two", "move two\nmousedown\nmouseup",
		"menu Action Quit", `menu Action "First Move" "Always Color4"`,
	} {
		var instant, human []string
		quick, slow := hosttest.Start(t, apps.Config{}, witness(&instant)), hosttest.Start(t, apps.Config{}, witness(&human))
		quick.Run("pace human", "pace instant", line)
		slow.Run("pace human", line)
		assert.Equal(t, instant, human, line)
		assert.Greater(t, slow.Machine().Field(), 3*quick.Machine().Field(), line)
	}
}

func TestAGlideStartsAndStopsGently(t *testing.T) {
	m := machine.Native(hosttest.Start(t, apps.Config{}, witness(new([]string))).Machine())
	watch(t, m, "move 20 100", func(machine.Input) {})
	var strides []int
	last := image.Pt(20, 200)
	watch(t, m, "glide 620 100 1s", func(machine.Input) {
		now := m.Picture().Pointer.At
		strides, last = append(strides, now.X-last.X), now
	})
	require.Len(t, strides, 50)
	assert.Equal(t, image.Pt(620, 200), last)
	assert.GreaterOrEqual(t, slices.Min(strides), 0)
	assert.LessOrEqual(t, max(strides[0], strides[1], strides[48], strides[49]), 1)
	assert.InDelta(t, 1.875*600/50, strides[25], 1, "the peak of a movement with the least jerk")
}

func leaves(path []string, menus []intuition.MenuDump) (paths [][]string) {
	for _, m := range menus {
		below := append(slices.Clone(path), m.Label)
		if len(m.Items) == 0 {
			paths = append(paths, below)
		}
		paths = append(paths, leaves(below, m.Items)...)
	}
	return paths
}

func TestAPersonsWayThroughAMenuOpensNoOther(t *testing.T) {
	for _, program := range []string{"workbench", "pbswitch", "dice"} {
		r := hosttest.Start(t, apps.Config{}, ports.All()[slices.IndexFunc(ports.All(), func(p machine.Port) bool {
			return p.Program.Name == program
		})].Program)
		r.Run("wait 5")
		m, paths := machine.Native(r.Machine()), leaves(nil, r.Dump().Menus)
		require.NotEmpty(t, paths)
		// Each pick is called off, once the menus have been noted.
		open := func(pace string, path []string) (text []string) {
			in := script.Interpreter{Machine: m, Step: func(in machine.Input) error {
				if len(in.Events) > 0 && in.Events[0].Kind == input.ButtonUp {
					text = r.Dump().Screens[0].Text
					in.Events = []input.Event{{Kind: input.KeyDown, Key: input.KeyEsc}, {Kind: input.FocusLost}, {Kind: input.FocusGained}}
				}
				m.Step(in)
				return nil
			}}
			for c, err := range script.Commands(strings.NewReader("pace " + pace + "\nmenu \"" + strings.Join(path, `" "`) + `"`)) {
				require.NoError(t, err)
				require.NoError(t, in.Run(c))
			}
			return text
		}
		for _, path := range paths {
			assert.Equal(t, open("instant", path), open("human", path), "%s: %q", program, path)
		}
	}
}

func TestAnErrorEndsAGestureAtOnceAndNotTheNext(t *testing.T) {
	stop := errors.New("stop")
	for _, line := range []string{
		"wait 9", "wait text never", "key a b", `type "ab"`, "click one", "doubleclick two", "drag one two", "glide two 1s", "menu Action Quit",
	} {
		commands, err := script.Parse(strings.NewReader("pace human\n" + line + "\nwait 2"))
		require.NoError(t, err)
		m, steps := machine.Native(hosttest.Start(t, apps.Config{}, witness(new([]string))).Machine()), 0
		in := script.Interpreter{Machine: m, Step: func(in machine.Input) error {
			m.Step(in)
			steps++
			if steps == 3 {
				return stop
			}
			return nil
		}}
		require.NoError(t, in.Run(commands[0]))
		require.ErrorIs(t, in.Run(commands[1]), stop, line)
		assert.Equal(t, 3, steps, line)
		require.NoError(t, in.Run(commands[2]))
		assert.Equal(t, 5, steps, line)
	}
}

func TestInputPutsEventsIntoOneField(t *testing.T) {
	var log []string
	r := hosttest.Start(t, apps.Config{}, witness(&log))
	r.Run(`input "move 120 241" "mousedown left" "mouseup left" "keydown 15 7A"`)
	assert.Equal(t, []string{"(20,70) false", "(20,70) true", "z"}, log)
	assert.Equal(t, 1, r.Machine().Field())
}

func TestBadDirections(t *testing.T) {
	for line, want := range map[string]string{
		"glide Save As":                       "put quotes around a name",
		"glide d3 1s 2s":                      "may take a time",
		"glide d3 -1s":                        "cannot glide for",
		"pace slow":                           `unknown pace "slow"`,
		"caption Two words":                   "caption is written like this",
		"caption " + strings.Repeat("x", 201): "at most 200 characters",
		`input "move 1"`:                      "move",
		`input ""`:                            "an event is empty",
	} {
		_, err := script.Parse(strings.NewReader(line))
		assert.ErrorContains(t, err, want, line)
	}
}
