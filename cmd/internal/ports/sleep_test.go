package ports_test

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/internal/ports"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/paula"
)

func bootToSleep(t *testing.T, setup machine.Setup) machine.Machine {
	setup.Prefs = apps.DefaultPrefs()
	m, err := machine.BootOf(ports.All()...)(setup, saved.RAMDisk{})
	require.NoError(t, err)
	t.Cleanup(m.Close)
	return m
}

// stepAwake lets fields pass, and checks that nothing is seen or heard in those
// that a host could have slept through. It returns how many those were.
func stepAwake(t *testing.T, m machine.Machine, fields int) (asleep int) {
	for range fields {
		before, serial, pointer := m.Status(), m.Picture().Serial, m.Picture().Pointer
		sound, _ := m.Step(machine.Input{})
		before.Field++
		if before.Field < before.WakeAt {
			asleep++
			before.Output = ""
			require.Equal(t, before, m.Status())
			require.Equal(t, serial, m.Picture().Serial, "in field %d", before.Field)
			require.True(t, pointer.Equal(m.Picture().Pointer))
			require.False(t, slices.ContainsFunc(sound, func(f paula.Frame) bool { return f != paula.Frame{} }))
		}
	}
	return asleep
}

func TestNothingHappensWhileTheMachineSleeps(t *testing.T) {
	for _, program := range []string{"workbench", "pbswitch", "dice", "poptris", "say", "shell"} {
		t.Run(program, func(t *testing.T) {
			m, chance, asleep := bootToSleep(t, machine.Setup{Program: program}), rand.New(rand.NewPCG(1, 2)), 0
			for range 40 {
				char := rune("npxs? a"[chance.IntN(7)])
				key, button := input.KeyFor(char), input.Button(chance.IntN(2))
				acts := [][]input.Event{
					{{Kind: input.KeyDown, Key: key, Char: char}, {Kind: input.KeyUp, Key: key}},
					{{Kind: input.KeyDown, Key: key, Char: char}}, // and so repeats
					{{Kind: input.MouseMove, To: image.Pt(chance.IntN(640), chance.IntN(512))}, {Kind: input.ButtonDown, Button: button}},
					{{Kind: input.ButtonUp, Button: button}},
					{{Kind: input.FocusLost}, {Kind: input.FocusGained}},
				}
				m.Step(machine.Input{Events: acts[chance.IntN(len(acts))]})
				asleep += stepAwake(t, m, 45)
			}
			assert.Greater(t, asleep, 100)
		})
	}
}

func TestAWorkbenchSleepsUntilThereIsInput(t *testing.T) {
	m := bootToSleep(t, machine.Setup{Program: "workbench"})
	stepAwake(t, m, 200)
	assert.Equal(t, math.MaxInt32, m.Status().WakeAt)
}

func TestAKioskWakesForItsDemonstration(t *testing.T) {
	m := bootToSleep(t, machine.Setup{Program: "workbench", Kiosk: machine.Kiosk{Idle: 5}})
	stepAwake(t, m, 200)
	assert.Equal(t, 251, m.Status().WakeAt)
	stepAwake(t, m, 60)
	assert.Zero(t, m.Status().WakeAt)
}
