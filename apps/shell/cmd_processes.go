package shell

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/intuition"
)

func (s *shell) runInBackground(args dos.Args) error {
	lines, err := s.continuedLines(args.Rest())
	if err != nil {
		return err
	}
	// Redirections before the command apply to the command too, and an output
	// redirection silences Run.
	command := lines[0]
	for err == nil && strings.IndexAny(command, "<>") == 0 {
		_, command, err = dos.Cut(strings.TrimLeft(command, "<>"))
	}
	if command == "" {
		return dos.ErrArgMissing
	}
	redirections := strings.TrimSuffix(lines[0], command)
	lines[0] = command + " " + redirections
	next, err := s.spawn(func(s *shell) error {
		for _, line := range lines {
			if s.runExpanded(line) != "" && s.code >= s.failAt {
				break
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	if !strings.Contains(redirections, ">") {
		s.printf("[CLI %d]\n", next.number)
	}
	s.Delay(1) // for it to start
	return nil
}

// continuedLines returns a line, and those that follow it while each ends in a plus.
func (s *shell) continuedLines(line string) (lines []string, err error) {
	for more := true; more && err == nil; {
		line, more = strings.CutSuffix(strings.TrimSpace(line), "+")
		lines = append(lines, line)
		switch sc := s.script; {
		case !more:
			return lines, nil
		case sc == nil:
			line, err = dos.ReadLine(s.in)
		case sc.next == len(sc.lines):
			return lines, nil
		default:
			line = sc.substitute(sc.lines[sc.next], s.number)
			sc.next++
		}
		if err == nil {
			line, err = s.expand(line)
		}
	}
	return nil, err
}

func (s *shell) endCLI(dos.Args) error {
	if s.window == nil {
		s.printf("Process %d ending\n", s.number)
	}
	s.ended = true
	return nil
}

func (s *shell) status(args dos.Args) error {
	listed := slices.DeleteFunc(shells(s.Process), func(other *shell) bool {
		_, name := dos.Split(other.running)
		return other.number != args.Int("PROCESS", other.number) || args.Has("COM") && !strings.EqualFold(name, args.String("COM"))
	})
	switch {
	case args.Has("COM") && len(listed) == 0:
		return apps.ReturnCode(codeWarn)
	case args.Has("COM"):
		s.printf("%d\n", listed[0].number)
		return nil
	case len(listed) == 0:
		return s.failf(codeFail, "Process %s does not exist", args.String("PROCESS"))
	}
	for _, other := range listed {
		s.printf("Process %2d: ", other.number)
		if args.Has("FULL") || args.Has("TCB") {
			s.printf("stk 4096, gv 150, pri  0 ")
		}
		if other.running == "" {
			s.printf("No command loaded\n")
		} else {
			s.printf("Loaded as command: %s\n", other.running)
		}
	}
	return nil
}

func (s *shell) sendBreak(args dos.Args) error {
	other := apps.Find[shell](s.Process, publicName(args.Int("PROCESS", 0)))
	if other == nil {
		return s.failf(codeFail, "Process %s does not exist", args.String("PROCESS"))
	}
	if args.Has("ALL") || args.Has("D") {
		other.signal('d')
	}
	if args.Has("ALL") || args.Has("C") || !args.Has("D") && !args.Has("E") && !args.Has("F") {
		other.signal('c')
	}
	s.Delay(1) // for it to stop
	return nil
}

// newWindow is NewShell.
func (s *shell) newWindow(args dos.Args) error {
	spec := shellWindow
	spec.closeGadget = s.Intuition.Look().Style().Name != "1.3"
	// Each window opens a little lower, so that it is not mistaken for the one before.
	for _, other := range shells(s.Process) {
		if other.window != nil && other.window.spec.box == spec.box {
			spec.box = spec.box.Add(image.Pt(0, intuition.BorderTop))
		}
	}
	if args.Has("WINDOW") {
		if err := spec.parse(args.String("WINDOW")); err != nil {
			return err
		}
	}
	next, err := s.spawn(func(s *shell) error {
		s.printf("New Shell process %d\n", s.number)
		s.runLine("Execute " + dos.Quote(cmp.Or(args.String("FROM"), "S:Shell-Startup")))
		return s.interact()
	})
	if err == nil {
		next.attach(spec)
		next.foreground = true
	}
	return err
}
