package shell

import (
	"time"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/intuition/exec"
)

const (
	workbenchLoaded = "Workbench loaded" // the name of a published bool
	readingTime     = 2 * time.Second
)

// Startup returns the Workbench, changed to run S:Startup-Sequence first. The
// Workbench starts at LoadWB, or when the start-up's Shell ends. Holding both mouse
// buttons ends that Shell at once.
func Startup(workbench apps.Program) apps.Program {
	start := workbench.Main
	workbench.Main = func(p *apps.Process) error {
		p.Install(Programs()...)
		loaded := new(bool)
		apps.Publish(p, workbenchLoaded, loaded)
		boot, err := newShell(p).spawn(func(s *shell) error {
			if p.BothButtonsHeld() {
				return nil
			}
			task := s.Spawn(func(*exec.Task) error { return s.boot() })
			s.Wait(exec.When(func() bool { return task.Done() || !*loaded && p.BothButtonsHeld() }))
			return nil
		})
		if err != nil {
			return err
		}
		p.Wait(exec.When(func() bool { return *loaded || boot.Done() }))
		*loaded = true
		return start(p)
	}
	return workbench
}

func (s *shell) boot() error {
	s.attach(bootWindow)
	s.foreground, s.prompt = true, "%N> "
	for _, name := range []string{"Home:S/User-Startup", "Home:S/Startup-Sequence"} {
		if _, err := s.DOS.Stat(name); err == nil {
			s.window.open()
		}
	}
	s.runLine("Execute S:Startup-Sequence")
	return s.interact()
}

func (s *shell) loadWB(dos.Args) error {
	loaded := apps.Find[bool](s.Process, workbenchLoaded)
	switch {
	case loaded == nil:
		return s.failf(codeFail, "This machine was started without the Workbench")
	case *loaded:
		return s.failf(codeWarn, "Workbench is already started")
	}
	// What the start-up has printed stays long enough to be read.
	if s.window != nil && s.window.written {
		s.Wait(s.After(s.window.writtenAt+s.Timing().Fields(readingTime)-s.Field()), s.interrupted())
	}
	*loaded = true
	return nil
}
