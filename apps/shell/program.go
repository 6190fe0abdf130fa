// Package shell is AmigaDOS's command line: the Shell, its commands and scripts,
// and the start-up that comes before the Workbench.
//
// The commands are listed in commands.go, and written in the files cmd_*.go. The
// other files are the interpreter.
package shell

import (
	_ "embed"
	"fmt"
	"io"
	"strings"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/shell/internal/ed"
	"github.com/lorraine/lorraine/intuition/console"
	"github.com/lorraine/lorraine/intuition/exec"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

var (
	//go:embed sys/Shell.guide
	guide string
	//go:embed sys/Startup-Sequence
	startupSequence string
	//go:embed sys/Shell-Startup
	shellStartup string
)

// Programs returns the Shell and Ed, for a machine's Config.Programs.
func Programs() []apps.Program { return []apps.Program{Program(), ed.Program()} }

// Program returns the Shell, with its commands and scripts as its Support. It
// opens a window, and ends when no Shell has one.
func Program() apps.Program {
	support := map[string]string{"S/Startup-Sequence": startupSequence, "S/Shell-Startup": shellStartup}
	for _, c := range fileCommands() {
		support["C/"+c.name] = fmt.Sprintf("%s%s\n$VER: %[2]s %s\n", commandMark, c.name, apps.Release())
	}
	return apps.Program{
		Name: "shell", Title: "Shell", Icon: romsfree.ShellIcon, File: "System/Shell",
		Guide: guide, Support: support, Multiple: true, Main: openShell,
	}
}

func openShell(p *apps.Process) error {
	args, err := p.ReadArgs("WINDOW,FROM,COMMAND/K/F")
	if err != nil {
		return err
	}
	if s := newShell(p); args.Has("COMMAND") {
		_, err = s.spawn(func(s *shell) error { return s.runInOutputWindow(args.String("COMMAND")) })
	} else {
		err = s.newWindow(args)
	}
	if err != nil && p.Detached() {
		p.Intuition.Alert("No new Shell: "+err.Error(), "Press left mouse button to continue.")
		return nil
	}
	// A machine ends with its first program, so the first Shell waits for the others.
	if err == nil && !p.FromShell && apps.Publish(p, "first Shell", p) {
		p.Wait(exec.When(func() bool { return frontShell(p) == nil }))
	}
	return err
}

// runInOutputWindow is the Workbench's Execute Command.
func (s *shell) runInOutputWindow(line string) error {
	s.attach(outputWindow)
	s.foreground = true
	s.runLine(line)
	s.foreground, s.busy = false, false
	if c := s.window.console; c != nil {
		s.Wait(exec.When(c.Closed))
	}
	return nil
}

// Script returns a program that runs lines as one script with no window, and
// prints to its Out: as UTF-8, or if raw, the bytes as they are. It fails with
// the return code that reaches the fail limit.
func Script(lines []string, raw bool) apps.Program {
	return apps.Program{Name: "shell", Title: "Shell", Main: func(p *apps.Process) error {
		s := newShell(p)
		if err := s.claimNumber(); err != nil {
			return err
		}
		s.foreground, s.noDisplay, s.stdout = true, true, p.Out
		if !raw {
			s.stdout = textWriter{p.Out}
		}
		s.register()
		if s.runScript(newScript(strings.Join(lines, "\n"), "")) {
			return apps.ReturnCode(s.code)
		}
		return nil
	}}
}

// A textWriter turns the console's bytes into those of a host's terminal.
type textWriter struct{ io.Writer }

func (w textWriter) Write(data []byte) (int, error) {
	_, err := io.WriteString(w.Writer, strings.ReplaceAll(console.Decode(data), "\u009B", "\x1B["))
	return len(data), err
}
