package shell_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/shell"
	"github.com/lorraine/lorraine/cmd/host/hosttest"
)

// programs are the Shell's, and some that use what a Shell gives them.
func programs() []apps.Program {
	return append(shell.Programs(),
		apps.Program{Name: "upper", Title: "Upper Case", Multiple: true, Main: func(p *apps.Process) error {
			args, err := p.ReadArgs("CODE/N")
			if err != nil {
				return err
			}
			text, err := io.ReadAll(p.In)
			if err != nil {
				return err
			}
			if _, err := fmt.Fprint(p.Out, strings.ToUpper(string(text))); err != nil || !args.Has("CODE") {
				return err
			}
			return apps.ReturnCode(args.Int("CODE", 0))
		}},
		apps.Program{Name: "patient", Main: func(p *apps.Process) error {
			if p.Args == "detach" {
				p.Detach()
			}
			p.Wait(p.Break)
			return nil
		}},
	)
}

// runScript returns what a script prints, and why it failed.
func runScript(t testing.TB, config apps.Config, raw bool, lines ...string) (string, error) {
	t.Helper()
	config.Programs = programs()
	m := apps.New(config, shell.Script(lines, raw))
	defer m.Close()
	for !m.Done() {
		require.Less(t, m.Field(), 20_000, "the script does not end")
		m.Step()
	}
	if m.Err() == nil {
		require.Empty(t, m.TakeFailures())
	}
	return string(m.TakeOutput()), m.Err()
}

type rig struct {
	*hosttest.Rig
	t testing.TB
}

func start(t testing.TB, config apps.Config, program apps.Program) rig {
	config.Programs = programs()
	return rig{hosttest.Start(t, config, program), t}
}

// send types lines, and does not wait for them.
func (r rig) send(lines ...string) {
	r.t.Helper()
	for _, line := range lines {
		r.Run(`type "`+strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(line)+`"`, "key return")
	}
}

// enter types lines, each at the prompt.
func (r rig) enter(lines ...string) {
	r.t.Helper()
	for _, line := range lines {
		r.send(line)
		r.Run("wait idle")
	}
}

// text returns the lines of the front window, without its title.
func (r rig) text() []string { return r.Dump().Screens[0].Windows[0].Text[1:] }

func (r rig) tail(n int) []string {
	text := r.text()
	return text[max(len(text)-n, 0):]
}

func (r rig) titles() (titles []string) {
	for _, w := range r.Dump().Screens[0].Windows {
		titles = append(titles, w.Title)
	}
	return titles
}

type state struct {
	Directory string
	Code      int
	Busy      bool
}

func (r rig) state() state { return hosttest.State[state](r.Rig, "shell") }
