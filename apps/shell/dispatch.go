package shell

import (
	"errors"
	"iter"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/apps/dos/filetype"
	"github.com/lorraine/lorraine/intuition/exec"
)

// commandMark begins a command's file, followed by the command's name.
const commandMark = "Lorraine command "

// dispatch finds what a name stands for, and runs it.
func (s *shell) dispatch(name, args string) error {
	if c, ok := findCommand(internalCommands(), name); ok {
		return s.runCommand(c, args)
	}
	var other []dos.Info
	for file := range s.filesNamed(name) {
		if run := s.load(file); run != nil {
			return run(args)
		}
		other = append(other, file)
	}
	if program, ok := s.Program(name); ok {
		return s.runProgram(program, args)
	}
	if len(other) == 0 {
		s.printMessage("%s: Unknown command", name)
		return failure{codeError, dos.ErrNotFound}
	}
	if other[0].Dir {
		return s.DOS.SetDir(other[0].Path)
	}
	if data, _ := s.readFile(other[0].Path); filetype.Of(data) == filetype.Binary {
		return s.failf(codeError, "%s: %w\nLorraine runs no Amiga binaries.", name, dos.ErrNotExecutable)
	}
	return s.failf(codeError, "%s: %w", name, dos.ErrNotExecutable)
}

// filesNamed yields the file or directory of that name in the current directory, then
// the files of that name on the path and in C:.
func (s *shell) filesNamed(name string) iter.Seq[dos.Info] {
	dirs, files := []string{""}, s.DOS
	if !strings.ContainsAny(name, ":/") {
		dirs, files = slices.Concat(dirs, s.path, []string{"C:"}), files.Clone() // a clone opens no "insert volume" requester
	}
	return func(yield func(dos.Info) bool) {
		for _, dir := range dirs {
			if info, err := files.Stat(dos.Join(dir, name)); err == nil && (dir == "" || !info.Dir) && !yield(info) {
				return
			}
		}
	}
}

// load returns a function that runs a file, or nil if the file cannot be run.
func (s *shell) load(file dos.Info) func(args string) error {
	const longest = 200 // so that no large file is read
	switch {
	case file.Dir || s.inDrive(file):
		return nil
	case file.Protection&dos.Script != 0:
		return func(args string) error { return s.executeFile(file.Path, args) }
	case file.Protection&dos.NoExecute != 0 || file.Size > longest:
		return nil
	}
	if program, ok := s.ProgramAt(file.Path); ok {
		return func(args string) error { return s.runProgram(program, args) }
	}
	data, _ := s.DOS.ReadFile(file.Path) // what cannot be read is no command
	first, _, _ := strings.Cut(string(data), "\n")
	name, marked := strings.CutPrefix(first, commandMark)
	if c, ok := findCommand(fileCommands(), name); ok && marked {
		return func(args string) error { return s.runCommand(c, args) }
	}
	return nil
}

// inDrive reports whether a file is on a disk image, from which nothing is run.
func (s *shell) inDrive(file dos.Info) bool {
	volume, _, _ := strings.Cut(file.Path, ":")
	return !slices.Contains([]string{"Lorraine", "Ram Disk", "Home"}, volume)
}

func (s *shell) runProgram(program apps.Program, args string) error {
	child, err := s.Start(program, apps.Command{Args: args, In: s.in, Out: s.out})
	if child == nil {
		return err
	}
	defer func() {
		if !child.Done() { // it goes on without the Shell
			child.Detach()
		}
	}()
	s.child = child
	stuck := exec.When(func() bool { return s.noDisplay && child.Interactive() && !child.Done() })
	s.Wait(exec.When(func() bool { return child.Done() || child.Detached() || s.finished() }), stuck)
	s.child = nil
	if stuck() {
		return s.failf(codeFail, "%s: it opens a window, and this script has no display", s.running)
	}
	err = child.Err()
	if s.ctrlC && child.Done() && !child.Interactive() && err == nil {
		err = dos.ErrBreak
	}
	s.ctrlC = s.ctrlD
	if _, silent := errors.AsType[apps.ReturnCode](err); err == nil || silent {
		return err
	}
	return s.failf(codeFail, "%s: %w", s.running, err)
}
