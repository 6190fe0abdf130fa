// Package cli is the command line that package launch makes for a list of ports.
package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/internal/ports"
)

const workbench = "workbench"

// A Launcher is what the commands of one command line share.
type Launcher struct {
	Root  *cobra.Command
	Ports []machine.Port
	// Frozen returns the machine of an earlier edition. Only lorraine has any.
	Frozen func(cmd *cobra.Command, edition int) machine.Boot
}

// An Extension changes a port's command, or adds others beside it.
type Extension func(*Screen)

// Extension implements machine.Extension.
func (Extension) Extension() {}

// Command returns the command line for some ports.
func Command(list ...machine.Port) *cobra.Command {
	name := strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe")
	if len(list) == 1 {
		name = cmp.Or(list[0].Program.Name, name)
	} else if len(list) == 0 || list[0].Program.Name != workbench {
		list = ports.WithWorkbench(list...)
	}
	l := &Launcher{Ports: list}
	l.Root = &cobra.Command{Use: name}
	l.Root.AddCommand(l.replayCommand(), l.verifyCommand(), l.inspectCommand())
	for i, port := range list {
		cmd := l.Root
		if i > 0 {
			cmd = &cobra.Command{Use: port.Program.Name}
			l.Root.AddCommand(cmd)
		}
		s := l.addScreen(cmd, port)
		if extend, ok := port.Extension.(Extension); ok {
			extend(s)
		}
	}
	return l.Root
}

// Boot returns how to start the machine of an edition.
func (l *Launcher) Boot(cmd *cobra.Command, edition int) (machine.Boot, error) {
	switch {
	case edition == machine.Edition():
		return machine.BootOf(l.Ports...), nil
	case l.Frozen == nil:
		return nil, fmt.Errorf("%s has only edition %d of the machine, not %d", l.Root.Name(), machine.Edition(), edition)
	}
	return l.Frozen(cmd, edition), nil
}
