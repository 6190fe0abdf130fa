package apps

import (
	"bytes"
	"cmp"
	"io"
	"strconv"
	"strings"

	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/intuition/exec"
)

// A ReturnCode is an error that only sets a program's return code, with no message: 5
// is a warning, 10 an error and 20 a failure. Any other error counts as 20, and the
// Shell prints it.
type ReturnCode int

func (c ReturnCode) Error() string { return "return code " + strconv.Itoa(int(c)) }

// A Command is what a command line gives to a program. Every field is optional.
type Command struct {
	Args string
	In   io.Reader
	Out  io.Writer
	Dir  *dos.DOS // the program starts in its current directory
}

// Start runs a program as a Shell does. The caller should wait until the process is
// Detached, or until it is Done and then report its Err. If the program is already
// running and is not Multiple, it comes forward, and Start returns nil.
func (p *Process) Start(program Program, c Command) (*Process, error) {
	m := p.machine
	if !program.Multiple && m.find(program) != nil {
		m.launch(program)
		return nil, nil
	}
	child := m.start(program)
	if child == nil {
		return nil, dos.ErrTooManyTasks
	}
	child.Args, child.FromShell, child.shellWaits = c.Args, true, true
	child.DOS = cmp.Or(c.Dir, p.DOS).Clone()
	if c.In != nil {
		child.In = c.In
	}
	if c.Out != nil {
		child.Out = c.Out
	}
	return child, nil
}

// Detach releases the Shell that is waiting for the program, and disconnects the
// program from the Shell's streams.
func (p *Process) Detach() {
	if p.shellWaits {
		p.shellWaits, p.In, p.Out = false, strings.NewReader(""), io.Discard
	}
}

// Detached reports whether no Shell waits for the program.
func (p *Process) Detached() bool { return !p.shellWaits }

// Interactive reports whether the program has opened a window or a screen, so
// that its end is up to the user.
func (p *Process) Interactive() bool { return p.interactive }

// SendBreak sends the program Ctrl-C.
func (p *Process) SendBreak() { p.breakSent = true }

// ReadArgs matches Args with a template, as dos.ParseArgs does. If the last argument
// is "?", it shows the template and reads more arguments from In.
func (p *Process) ReadArgs(template string) (dos.Args, error) {
	return dos.ReadArgs(template, p.Args, p.In, p.Out)
}

// Drop gives files to the program that a task belongs to, and reports whether it TakesFiles.
func (p *Process) Drop(task *exec.Task, files ...string) bool {
	for _, target := range p.machine.processes {
		if target.Task == task && target.takesFiles {
			for _, file := range files {
				target.Files.Put(file)
			}
			return true
		}
	}
	return false
}

// TakeOutput returns what the machine's first program has written to its Out since the last call.
func (m *Machine) TakeOutput() []byte {
	defer m.output.Reset()
	return bytes.Clone(m.output.Bytes())
}

// Publish gives a name to a value, such as an exec.Port, so that other programs can
// Find it until p ends. It reports false if the name is taken.
func Publish[T any](p *Process, name string, value *T) bool {
	if p.machine.published(name) != nil {
		return false
	}
	if p.public == nil {
		p.public = map[string]any{}
	}
	p.public[name] = value
	return true
}

// Find returns what a running program has published under a name, or nil.
func Find[T any](p *Process, name string) *T {
	value, _ := p.machine.published(name).(*T)
	return value
}

func (m *Machine) published(name string) any {
	for _, p := range m.processes {
		if value := p.public[name]; value != nil && !p.Done() {
			return value
		}
	}
	return nil
}
