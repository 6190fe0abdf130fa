// Package hosttest is the host for tests: it plays scripts on a Machine, and
// keeps its sound.
package hosttest

import (
	"encoding/json"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/script"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/intuition/gfx/gfxtest"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/paula"
)

// A Rig is a machine under test.
type Rig struct {
	t       testing.TB
	machine *apps.Machine
	runner  script.Runner
	sound   *[]paula.Frame // while listening
}

// Start runs a program on a machine that is closed when the test ends. If any
// program on it fails, so does the test.
func Start(t testing.TB, config apps.Config, program apps.Program) *Rig {
	t.Helper()
	r := &Rig{t: t, machine: apps.New(config, program)}
	r.runner = script.Runner{Stage: r, Dumps: io.Discard}
	t.Cleanup(r.machine.Close)
	require.NoError(t, r.failure())
	return r
}

// Machine returns the machine.
func (r *Rig) Machine() *apps.Machine { return r.machine }

// Step lets one field pass, and returns the error of any program that fails in it.
func (r *Rig) Step(events ...input.Event) error {
	sound := r.machine.Step(events...)
	if r.sound != nil {
		*r.sound = append(*r.sound, sound...)
	}
	return r.failure()
}

func (r *Rig) failure() error {
	err := errors.Join(r.machine.TakeFailures()...)
	if crash := (*exec.Crash)(nil); errors.As(err, &crash) {
		r.t.Logf("%s", crash.Stack)
	}
	return err
}

// Screenshot is what a script's "screenshot NAME" does here: it compares the
// picture with testdata/NAME.png, as gfxtest.Match does. Any style but raw
// stands for "with the pointer".
func (r *Rig) Screenshot(name string, style capture.Style) error {
	r.t.Helper()
	picture := r.machine.Picture()
	if style != capture.Raw {
		var pointed intuition.Picture
		picture.WithPointer(&pointed)
		picture = &pointed
	}
	gfxtest.Match(r.t, strings.TrimSuffix(name, ".png"), picture.Paletted())
	return nil
}

// Try plays a script, and returns its first error.
func (r *Rig) Try(text string) error {
	r.t.Helper()
	for c, err := range script.Commands(strings.NewReader(text)) {
		if err == nil {
			err = r.runner.Run(c)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Run plays the lines of a script, and fails the test at an error.
func (r *Rig) Run(lines ...string) {
	r.t.Helper()
	text := strings.Join(lines, "\n")
	require.NoError(r.t, r.Try(text), text)
}

// Listen is Run, and returns the sound that was made meanwhile.
func (r *Rig) Listen(lines ...string) (sound []paula.Frame) {
	r.t.Helper()
	r.sound = &sound
	defer func() { r.sound = nil }()
	r.Run(lines...)
	return sound
}

// Dump describes the machine.
func (r *Rig) Dump() apps.Dump {
	r.t.Helper()
	d, err := r.machine.Dump()
	require.NoError(r.t, err)
	return d
}

// Gadget returns the front-most gadget with a name.
func (r *Rig) Gadget(name string) intuition.GadgetDump {
	r.t.Helper()
	for _, s := range r.Dump().Screens {
		for _, w := range s.Windows {
			for _, g := range w.Gadgets {
				if strings.EqualFold(g.Name, name) {
					return g
				}
			}
		}
	}
	require.FailNow(r.t, "no gadget is called "+name)
	return intuition.GadgetDump{}
}

// State returns a running program's entry in the dump, read as a script would.
func State[T any](r *Rig, program string) (state T) {
	r.t.Helper()
	all := r.Dump().State
	require.Contains(r.t, all, program)
	require.NoError(r.t, json.Unmarshal(all[program], &state))
	return state
}
