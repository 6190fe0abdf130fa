package apps

import (
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/intuition/exec"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

// maxProcesses is how many programs may run at once.
const maxProcesses = 100

// A Program is something that a Machine can run.
type Program struct {
	Name  string // in lower case, as on the command line and in a dump's state
	Title string // under its icon
	Icon  func() romsfree.Art
	// Main runs as a task until the user quits. The screens, windows, channels
	// and speech that it got from its Process are freed when it ends.
	// Its result is its return code: see ReturnCode.
	Main func(*Process) error

	ColorIcon func() romsfree.Art // in MagicWB's eight pens; may be nil
	// File is its path in SYS:, as "C/CLIDice". If empty, it is the Title.
	File string
	// Guide is its manual in AmigaGuide, which stands beside it in SYS:.
	Guide string
	// Support is the text of its other files, by their paths in SYS:.
	Support map[string]string
	// Multiple makes each launch start a new process, instead of bringing the running one forward.
	Multiple bool
	// TakesFiles says that it reads its Process's Files.
	TakesFiles bool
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

// launch starts a program, or brings it forward if it is running. It returns
// nil if too many are.
func (m *Machine) launch(program Program) *Process {
	p := m.find(program)
	switch {
	case p == nil || program.Multiple:
		return m.start(program)
	case p.reopen != nil:
		p.reopen()
	default:
		m.intuition.BringForward(p.Task)
	}
	return p
}

// running counts the live processes. Ended ones stay in the list until the end of the field.
func (m *Machine) running() (n int) {
	for _, p := range m.processes {
		if !p.Done() {
			n++
		}
	}
	return n
}

func (m *Machine) startFirst(program Program) {
	m.first = m.start(program)
	m.first.Out = &m.output
}

func (m *Machine) start(program Program) *Process {
	if m.running() >= maxProcesses {
		return nil
	}
	p := &Process{
		Intuition: m.intuition, Audio: m.audio, Narrator: m.narrator, Disk: m.config.Disk,
		DOS: m.dos.Open(), In: strings.NewReader(""), Out: io.Discard,
		Seed:    m.config.Seed + m.launches[program.Name]<<32,
		machine: m, title: program.Title, takesFiles: program.TakesFiles,
	}
	p.Break = exec.When(func() bool { return p.breakSent })
	// Each program has a generator of its own, so that it plays the same whatever else runs.
	p.Source = rand.NewPCG(p.Seed, uint64(checksum(program.Name))<<32)
	p.Rand = rand.New(p.Source)
	m.launches[program.Name]++
	p.Task = m.kernel.Start(program.Name, func(t *exec.Task) error {
		t.AtExit(p.abortSpeech)
		return program.Main(p)
	})
	m.processes = append(m.processes, p)
	return p
}

// reap removes the programs that have ended, and reports those that failed. It also
// stores what they have changed in Home:.
func (m *Machine) reap() {
	for _, p := range m.processes {
		if err := p.failure(); err != nil {
			m.failures = append(m.failures, err)
			m.alert(p)
		}
	}
	m.processes = slices.DeleteFunc(m.processes, (*Process).Done)
	if err := m.dos.Sync(); err != nil {
		m.failures = append(m.failures, err)
	}
}

func (m *Machine) alert(p *Process) {
	const dismiss = "Press left mouse button to continue."
	var crash *exec.Crash
	switch {
	case errors.As(p.Err(), &crash):
		// Checksums stand in for the trap number and the task's address, so the same
		// fault always shows the same code.
		m.intuition.Alert("Software Failure.    "+dismiss,
			fmt.Sprintf("Guru Meditation #%08X.%08X", checksum(crash.Cause), checksum(p.Name())&0xFFFFFC))
	case p != m.first: // the host prints the first program's error
		m.intuition.Alert(fmt.Sprintf("%.76s", p.failure().Error()), dismiss)
	}
}

func (p *Process) failure() error {
	_, crashed := errors.AsType[*exec.Crash](p.Err())
	_, isCode := errors.AsType[ReturnCode](p.Err())
	if !p.Done() || p.Err() == nil || !crashed && (p.shellWaits || isCode && p != p.machine.first) {
		return nil
	}
	return fmt.Errorf("%s: %w", p.Name(), p.Err())
}

func checksum(text string) uint32 {
	h := fnv.New32a()
	h.Write([]byte(text))
	return h.Sum32()
}
