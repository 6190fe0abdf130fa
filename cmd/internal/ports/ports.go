// Package ports describes Lorraine's programs. It knows no command line, since
// it is also part of each frozen machine.
package ports

import (
	"strings"
	"time"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/pbswitch"
	"github.com/lorraine/lorraine/apps/shell"
	"github.com/lorraine/lorraine/apps/workbench"
	"github.com/lorraine/lorraine/cmd/host/machine"
)

// All returns the Workbench, and then the rest.
func All() []machine.Port {
	return WithWorkbench(pbswitchPort(), dicePort(), poptrisPort(), sayPort(), shellPort(), viewerPort())
}

// WithWorkbench puts a Workbench before some ports. Its window has an icon for each
// port that is not in a drawer.
func WithWorkbench(ports ...machine.Port) []machine.Port {
	var icons []apps.Program
	for _, p := range ports {
		if !strings.Contains(p.Program.File, "/") {
			icons = append(icons, p.Program)
		}
	}
	desk := machine.Port{
		Program: workbench.Program(icons...), Files: workbench.Files(),
		Options: []machine.Option{{Name: "open"}}, // a drawer, in place of its own window
		With: func(o machine.Options) (apps.Program, error) {
			if drawer, given := o["open"]; given {
				return shell.Startup(workbench.Show(drawer, icons...)), nil
			}
			return shell.Startup(workbench.Program(icons...)), nil
		},
	}
	return append([]machine.Port{desk}, ports...)
}

var demoOption = machine.Option{Name: "demo", Switch: true, Help: "let it play itself"}

func pbswitchPort() machine.Port {
	port := machine.Port{
		Program: pbswitch.Program(), Files: pbswitch.Files(),
		Author: "Les E. Lamb", Year: "1993",
		Summary: "Play P.B.Switch, an Othello of push-buttons",
		Help: `Play P.B.Switch, Les E. Lamb's Othello of 64 push-buttons.

Press N for a game and ? for the keys. The menus are on the right mouse button.`,
		Options: []machine.Option{demoOption},
		With: func(o machine.Options) (apps.Program, error) {
			if o.On("demo") {
				return pbswitch.Demo(), nil
			}
			return pbswitch.Program(), nil
		},
	}
	return withDemo(port, "P.B.Switch is a game of Othello, played on sixty-four push buttons. "+
		"Its author wrote it to learn the Amiga. Watch it play against itself.", pbswitch.Demo(), time.Minute)
}
