// Package apps is the Machine that ports run on: a clock, random numbers, files,
// Intuition, Paula and the narrator, and programs that share them.
//
// A Machine is a value that is stepped one video field at a time, with input
// events in and a picture and sound out. It reads no clock and no file of its
// host, so its Config and its input decide every pixel and sample.
package apps

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/narrator"
	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
)

// Config is all that a Machine starts from. Its zero value is a PAL machine
// with the default preferences and an empty disk.
type Config struct {
	Standard intuition.Standard
	Seed     uint64
	Prefs    Prefs
	Disk     saved.Disk
	// HotKeys start programs, or bring them forward, whatever is running.
	HotKeys map[input.Key]Program
	// Programs are in SYS:, for the Shell and the Workbench to start.
	Programs []Program
	// Date is what the clock shows at first, whatever its zone. Zero is a fixed date.
	Date time.Time
	// Drives are the disks in DF0: and up. One with no name and no data is no disk.
	Drives [dos.Drives]DiskImage
	// Kiosk says that the user may not switch the machine off.
	Kiosk bool
}

// A Machine is one small Amiga. It is not safe for concurrent use.
type Machine struct {
	config    Config
	kernel    exec.Kernel
	intuition *intuition.Intuition
	audio     *audio.Device
	narrator  *narrator.Device
	sound     []paula.Frame
	hadSound  bool // in the last field, so an audio request may have finished since the tasks were polled
	dos       *dos.System
	output    bytes.Buffer // of the first program
	held      heldInput

	program   Program   // that the machine started with
	programs  []Program // in SYS:
	first     *Process
	processes []*Process
	launches  map[string]uint64 // by program, so that each gets a fresh seed
	failures  []error
	off       bool // a request to quit was granted
}

// New switches a machine on and runs a program until it first waits.
func New(config Config, program Program) *Machine {
	if config.Prefs == (Prefs{}) {
		config.Prefs = DefaultPrefs()
	}
	if config.Disk == nil {
		config.Disk = saved.RAMDisk{}
	}
	m := &Machine{
		config:    config,
		program:   program,
		intuition: intuition.New(config.Standard, config.Prefs.look()),
		audio:     audio.New(paula.New(TimingOf(config.Standard).Clock)),
		launches:  map[string]uint64{},
	}
	m.narrator = narrator.NewDevice(m.audio)
	m.setPrefs(config.Prefs)
	m.startDOS()
	m.startFirst(program)
	m.kernel.Run()
	m.reap()
	return m
}

// Step lets one field pass, in which the events happen, and returns its sound.
// The next Step reuses the slice.
func (m *Machine) Step(events ...input.Event) []paula.Frame {
	m.intuition.Tick()
	for _, e := range events {
		m.input(e)
	}
	m.kernel.Step()
	m.reap()
	m.hadSound = !m.Quiet() || m.narrator.Speaking()
	m.sound = m.audio.Run(m.Timing().ticks(m.Field()), m.sound[:0])
	m.narrator.Update()
	return m.sound
}

func (m *Machine) input(e input.Event) {
	m.held.track(e)
	program, hot := m.config.HotKeys[e.Key]
	switch {
	case e.Kind == input.CloseRequest:
		m.requestQuit()
	case e.Kind == input.Fullscreen || e.Kind == input.Windowed:
		m.config.Prefs.Fullscreen = e.Kind == input.Fullscreen
	case e.Kind == input.KeyDown && e.Key.IsModifier() && m.held.resetKeysDown():
		m.reset()
	case e.Kind == input.KeyDown && hot && !m.first.booting:
		m.launch(program)
	default:
		m.intuition.Input(e)
	}
}

// Close ends every program where it stands.
func (m *Machine) Close() { m.kernel.Close() }

// Field returns how many fields have passed.
func (m *Machine) Field() int { return m.kernel.Field() }

// Timing returns the machine's rates.
func (m *Machine) Timing() Timing { return TimingOf(m.config.Standard) }

// Intuition returns the machine's display, for a host to look at.
func (m *Machine) Intuition() *intuition.Intuition { return m.intuition }

// Picture returns what the display shows. Once the machine is Done, it is the
// last picture in which the program showed.
func (m *Machine) Picture() *intuition.Picture {
	if m.first.Done() && m.Done() {
		return m.intuition.PartingPicture()
	}
	return m.intuition.Picture()
}

// SetOutput changes how the machine is heard, without its programs knowing.
func (m *Machine) SetOutput(o paula.Output) { m.audio.Chip().SetOutput(o) }

// SetDeaf turns the making of sound off or on, without the programs knowing. While
// deaf, Step makes no sound and takes far less time.
func (m *Machine) SetDeaf(deaf bool) { m.audio.Chip().SetDeaf(deaf) }

// SoundSum returns a checksum of all that has gone into Paula, which recordings keep.
func (m *Machine) SoundSum() uint32 { return m.audio.Sum() }

// Quiet reports whether there is no sound, and none on its way.
func (m *Machine) Quiet() bool { return m.audio.Quiet() }

// Done reports whether a request to quit was granted, or the program that the
// machine started with has ended and the user has seen any alert about it.
func (m *Machine) Done() bool { return m.off || m.first.Done() && !m.intuition.Alerting() }

// Title returns what the host's window should call the program that the machine
// started with. It may be empty.
func (m *Machine) Title() string { return m.first.title }

// Err returns why the program that the machine started with failed, or nil.
func (m *Machine) Err() error { return m.first.failure() }

// TakeFailures returns an error for each program that has failed since the last
// call. That of a panic wraps an *exec.Crash.
func (m *Machine) TakeFailures() []error {
	failures := m.failures
	m.failures = nil
	return failures
}

// Idle reports whether no input waits for its program, nothing is being spoken,
// and no program says that it is busy.
func (m *Machine) Idle() bool {
	return !m.intuition.Pending() && !m.narrator.Speaking() &&
		!slices.ContainsFunc(m.processes, (*Process).isBusy)
}

// A Dump describes the machine at one moment, for scripts.
type Dump struct {
	Frame int `json:"frame"`
	intuition.Dump
	// State has an object for each running program, by its name.
	State map[string]json.RawMessage `json:"state"`
}

// Dump describes the machine as it is now.
func (m *Machine) Dump() (Dump, error) {
	d := Dump{Frame: m.Field(), Dump: m.intuition.Dump(), State: map[string]json.RawMessage{}}
	for _, p := range m.processes {
		d.State[p.Name()] = json.RawMessage("{}")
	}
	for _, p := range m.processes {
		for _, r := range p.reports {
			state, err := r.marshal()
			if err != nil {
				return Dump{}, fmt.Errorf("the state of %s: %w", r.name, err)
			}
			d.State[r.name] = state
		}
	}
	return d, nil
}
