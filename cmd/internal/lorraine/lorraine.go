// Package lorraine is what the lorraine command has beyond any launcher: its
// frozen editions, and the commands that need no screen.
package lorraine

import (
	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/internal/cli"
	"github.com/lorraine/lorraine/cmd/internal/ports"
)

// Ports returns Lorraine's own ports, with their commands.
func Ports() []machine.Port {
	extensions := map[string]cli.Extension{"workbench": extendRoot, "say": extendSay, "shell": extendShell, "viewer": extendViewer}
	all := ports.All()
	for i, port := range all {
		if extend, ok := extensions[port.Program.Name]; ok {
			all[i].Extension = extend
		}
	}
	return all
}

// Command returns the command that launch.Main makes of the Ports.
func Command() *cobra.Command { return cli.Command(Ports()...) }

func extendRoot(s *cli.Screen) {
	root := s.Root
	root.Use, root.Short = "lorraine", "A small Amiga that needs no ROM"
	root.Long = `Lorraine is a small Amiga that needs no ROM, with three programs of the early
1990s ported onto it. With no command it shows a Workbench with their icons.

Hold the right mouse button for the menus. F11 is fullscreen, F12 takes a
screenshot, and F9 pops PopTris up.`
	root.Example = `  lorraine --fullscreen --crt
  lorraine pbswitch --headless --script game.txt --screenshot end.png
  lorraine replay end.png
  lorraine say Hello, I am the Amiga.`
	root.AddCommand(translateCommand(), waltzCommand(), playCommand(), othelloCommand(), editionsCommand(), webCommand(), exhibitCommand(s.Launcher))
	s.Frozen = frozen
}
