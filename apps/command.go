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

// A ReturnCode is the error of a program that ends with that code and has no
// more to say: 5 is a warning, 10 an error and 20 a failure. Any other error
// counts as 20, and the Shell prints it.
type ReturnCode int

func (c ReturnCode) Error() string { return "return code " + strconv.Itoa(int(c)) }

// A Command is what a command line gives to a program. All of it may be left out.
type Command struct {
	Args string
	In   io.Reader
	Out  io.Writer
	Dir  *dos.DOS // in whose directory it starts
}

// Start runs a program as a Shell does. The caller should wait until the process
// is Done, and tell of its Err, or until it is Detached. If the program is
// running and is not Multiple, it comes forward, and the process is nil.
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
	child.Args, child.FromShell, child.attended = c.Args, true, true
	child.DOS = cmp.Or(c.Dir, p.DOS).Clone()
	if c.In != nil {
		child.In = c.In
	}
	if c.Out != nil {
		child.Out = c.Out
	}
	return child, nil
}

// Detach lets the Shell that waits for the program go on, and gives its streams back.
func (p *Process) Detach() {
	if p.attended {
		p.attended, p.In, p.Out = false, strings.NewReader(""), io.Discard
	}
}

// Detached reports whether no Shell waits for the program.
func (p *Process) Detached() bool { return !p.attended }

// Interactive reports whether the program has opened a window or a screen, so
// that its end is up to the user.
func (p *Process) Interactive() bool { return p.interactive }

// SendBreak sends the program Ctrl-C.
func (p *Process) SendBreak() { p.broken = true }

// ReadArgs matches Args with a template, as dos.ParseArgs does. For a last
// argument of "?" it shows the template and reads the rest of them.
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

// TakeOutput returns what the program that the machine started with has written
// to its Out since the last call.
func (m *Machine) TakeOutput() []byte {
	defer m.output.Reset()
	return bytes.Clone(m.output.Bytes())
}

// Publish lets other programs Find something, such as an exec.Port, by a name
// until this one ends. It reports false if the name is taken.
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
