package apps

import (
	"errors"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"

	"github.com/lorraine/lorraine/intuition/exec"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

// A Program is something that a Machine can run.
type Program struct {
	Name  string // in lower case, as on the command line and in a dump's state
	Title string // under its icon
	Icon  func() romsfree.Art
	// Main runs as a task until the user quits. The screens, windows, channels
	// and speech that it got from its Process are freed when it ends.
	Main func(*Process) error
}

// find returns the process of a program that is running, or nil.
func (m *Machine) find(program Program) *Process {
	for _, p := range m.processes {
		if p.Name() == program.Name && !p.Done() {
			return p
		}
	}
	return nil
}

// launch starts a program, or brings it forward if it is running.
func (m *Machine) launch(program Program) *Process {
	if p := m.find(program); p != nil {
		if p.reopen != nil {
			p.reopen()
		} else {
			m.intuition.BringForward(p.Task)
		}
		return p
	}
	p := &Process{
		Intuition: m.intuition, Audio: m.audio, Narrator: m.narrator, Disk: m.config.Disk,
		Seed: m.config.Seed + m.launches[program.Name]<<32, machine: m, title: program.Title,
	}
	// Each program has chance of its own, so that it plays the same whatever else runs.
	p.Source = rand.NewPCG(p.Seed, uint64(checksum(program.Name))<<32)
	p.Rand = rand.New(p.Source)
	m.launches[program.Name]++
	p.Task = m.kernel.Start(program.Name, func(t *exec.Task) error {
		t.AtExit(p.hush)
		return program.Main(p)
	})
	m.processes = append(m.processes, p)
	return p
}

// reap forgets the programs that have ended, and tells of those that failed.
func (m *Machine) reap() {
	for _, p := range m.processes {
		if err := p.failure(); err != nil {
			m.failures = append(m.failures, err)
			m.alert(p)
		}
	}
	m.processes = slices.DeleteFunc(m.processes, (*Process).Done)
}

func (m *Machine) alert(p *Process) {
	const dismiss = "Press left mouse button to continue."
	var crash *exec.Crash
	switch {
	case errors.As(p.Err(), &crash):
		// In place of a trap number and a task's address, the same for the same fault.
		m.intuition.Alert("Software Failure.    "+dismiss,
			fmt.Sprintf("Guru Meditation #%08X.%08X", checksum(crash.Cause), checksum(p.Name())&0xFFFFFC))
	case p != m.first: // whose error is the host's to print
		m.intuition.Alert(fmt.Sprintf("%.76s", p.failure().Error()), dismiss)
	}
}

func (p *Process) failure() error {
	if !p.Done() || p.Err() == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", p.Name(), p.Err())
}

func checksum(text string) uint32 {
	h := fnv.New32a()
	h.Write([]byte(text))
	return h.Sum32()
}
