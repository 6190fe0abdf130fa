package shell

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/intuition/exec"
)

const (
	maxShells = 20
	// stepsPerField is how many lines or files a Shell gets through before it lets
	// a field pass, so that the pointer moves whatever it does.
	stepsPerField = 250
)

// settings are what a new Shell takes over from the one that starts it.
type settings struct {
	prompt    string
	path      []string
	aliases   table
	variables table
	failAt    int
}

// A shell is one of AmigaDOS's numbered processes: with a window, in the
// background, or running a host's script.
type shell struct {
	*apps.Process
	settings
	number int

	window  *window // nil if it has none of its own
	stdin   io.Reader
	stdout  io.Writer
	streams // of the command that runs

	code    int
	lastErr error // what made the last command fail
	running string
	child   *apps.Process
	script  *script // the innermost
	depth   int     // of scripts and backquotes

	foreground bool // a host's script waits for it
	noDisplay  bool // the user could not quit a program that opened a window
	noRequests bool // no "insert volume" requesters until the next command
	busy       bool // it is not at its prompt
	ctrlC      bool
	ctrlD      bool
	ended      bool

	steps, stepField int
}

func newShell(p *apps.Process) *shell {
	return &shell{Process: p, stdin: strings.NewReader(""), stdout: io.Discard, busy: true, settings: settings{
		prompt: "%N.%S> ", aliases: table{}, variables: table{}, failAt: codeError,
		path: []string{"Lorraine:C", "Lorraine:", "Lorraine:Utilities", "Lorraine:System", "Lorraine:Prefs", "S:"},
	}}
}

// spawn starts another Shell with this one's settings and output.
func (s *shell) spawn(main func(*shell) error) (*shell, error) {
	if len(shells(s.Process)) == maxShells {
		return nil, dos.ErrTooManyTasks
	}
	next := newShell(nil)
	next.settings = settings{s.prompt, slices.Clone(s.path), maps.Clone(s.aliases), maps.Clone(s.variables), codeError}
	next.stdout = s.stdout
	p, err := s.Start(apps.Program{Name: "shell", Multiple: true, Main: func(*apps.Process) error {
		next.register()
		return main(next)
	}}, apps.Command{})
	if err != nil {
		return nil, err
	}
	p.Detach()
	next.Process = p
	return next, next.claimNumber()
}

func publicName(number int) string { return "CLI " + strconv.Itoa(number) }

func (s *shell) claimNumber() error {
	for s.number = 1; s.number <= maxShells; s.number++ {
		if apps.Publish(s.Process, publicName(s.number), s) {
			return nil
		}
	}
	return dos.ErrTooManyTasks
}

// shells returns the running Shells, by number.
func shells(p *apps.Process) (all []*shell) {
	for number := 1; number <= maxShells; number++ {
		if s := apps.Find[shell](p, publicName(number)); s != nil {
			all = append(all, s)
		}
	}
	return all
}

// frontShell returns the Shell whose window was active last, or nil if none has one.
func frontShell(p *apps.Process) (front *shell) {
	for _, s := range shells(p) {
		if s.window != nil && s.window.console != nil &&
			(front == nil || s.window.console.ActiveAt() >= front.window.console.ActiveAt()) {
			front = s
		}
	}
	return front
}

// state is a Shell's entry in a dump.
type state struct {
	Directory string `json:"directory"`
	Code      int    `json:"code"`
	Busy      bool   `json:"busy"`
}

// register sets up the Shell's streams and disk requester, and reports its state to a
// host's scripts.
func (s *shell) register() {
	s.streams, s.DOS.OnMissing = s.standardStreams(), s.askForVolume
	s.BusyWhile(func() bool {
		return s.foreground && s.busy && !s.window.waitsForUser() && (s.child == nil || !s.child.Interactive())
	})
	apps.Report(s.Process, "shell", func() state {
		shown := frontShell(s.Process)
		if shown == nil {
			shown = shells(s.Process)[0]
		}
		return state{shown.DOS.Dir(), shown.code, shown.busy}
	})
}

// interact obeys what is typed, until the Shell is ended.
func (s *shell) interact() error {
	for !s.finished() {
		s.busy, s.ctrlC, s.ctrlD = false, false, false
		s.printf("%s", s.promptText())
		line, err := dos.ReadLine(s.stdin)
		s.busy, s.ctrlC, s.ctrlD = true, false, false
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			s.printf("\n")
		default:
			s.runLine(line)
		}
	}
	return nil
}

func (s *shell) promptText() string {
	number, code := strconv.Itoa(s.number), strconv.Itoa(s.code)
	return strings.NewReplacer("%N", number, "%n", number, "%S", s.DOS.Dir(), "%s", s.DOS.Dir(), "%R", code, "%r", code).Replace(s.prompt)
}

func (s *shell) finished() bool { return s.ended || s.window.closed() }

// signal is Ctrl-C, which breaks a command, or Ctrl-D, which breaks a script too.
func (s *shell) signal(letter rune) {
	s.ctrlD = s.ctrlD || letter == 'd' && s.script != nil
	s.ctrlC = s.ctrlC || letter == 'c' || s.ctrlD
	if s.ctrlC && s.child != nil {
		s.child.SendBreak()
	}
}

func (s *shell) interrupted() exec.Signal {
	return exec.When(func() bool { return s.ctrlC || s.finished() })
}

// step counts work done, and lets a field pass if there has been much. If it returns
// an error, the command must stop.
func (s *shell) step(work int) error {
	if s.stepField != s.Field() {
		s.steps, s.stepField = 0, s.Field()
	}
	s.steps += work
	if s.steps > stepsPerField {
		s.Delay(1)
	}
	if s.interrupted().Ready() {
		return dos.ErrBreak
	}
	return s.out.err
}

// printf prints a command's output. An error shows at the next step, or when the command ends.
func (s *shell) printf(format string, args ...any) { _, _ = fmt.Fprintf(s.out, format, args...) }
