package apps

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/apps/dos"
)

// programMark begins a program's file, followed by the program's Name. The content
// identifies the program, so a copy of the file runs too.
const programMark = "Lorraine program "

// Install puts programs into SYS:, skipping any whose Name is installed already.
func (p *Process) Install(programs ...Program) { p.machine.install(programs) }

func (m *Machine) install(programs []Program) {
	for _, program := range programs {
		if slices.ContainsFunc(m.programs, func(other Program) bool { return other.Name == program.Name }) {
			continue
		}
		program.File = cmp.Or(program.File, strings.NewReplacer("/", "-", ":", "-").Replace(cmp.Or(program.Title, program.Name)))
		m.programs = append(m.programs, program)
		m.dos.Install(program.File, fmt.Sprintf("%s%s\n$VER: %[2]s %s\n", programMark, program.Name, Release()), 0)
		if program.Guide != "" {
			m.dos.Install(program.File+".guide", program.Guide, dos.NoExecute)
		}
		for _, path := range slices.Sorted(maps.Keys(program.Support)) {
			m.dos.Install(path, program.Support[path], 0)
		}
	}
}

// Programs returns the programs in SYS:, each with its File.
func (p *Process) Programs() []Program { return slices.Clone(p.machine.programs) }

// Program returns the program in SYS: that has a Name, in any case.
func (p *Process) Program(name string) (Program, bool) {
	for _, program := range p.machine.programs {
		if strings.EqualFold(program.Name, name) {
			return program, true
		}
	}
	return Program{}, false
}

// ProgramAt returns the program whose file is at path, if there is one.
func (p *Process) ProgramAt(path string) (Program, bool) {
	const longest = 200 // so that no large file is read
	if info, err := p.DOS.Stat(path); err != nil || info.Size > longest {
		return Program{}, false
	}
	data, _ := p.DOS.ReadFile(path) // what cannot be read is no program
	first, _, _ := strings.Cut(string(data), "\n")
	if name, ok := strings.CutPrefix(first, programMark); ok {
		return p.Program(name)
	}
	return Program{}, false
}

// Open is Launch, and gives the program files if it TakesFiles.
func (p *Process) Open(program Program, files ...string) {
	if target := p.machine.launch(program); target != nil {
		p.Drop(target.Task, files...)
	}
}

// Execute runs a command line in the background, in a window if it prints anything.
func (p *Process) Execute(line string) error {
	shell, ok := p.Program("shell")
	if !ok {
		return errors.New("this machine has no Shell")
	}
	child, err := p.Start(shell, Command{Args: "COMMAND " + dos.Quote(line)})
	if child != nil {
		child.Detach()
	}
	return err
}
