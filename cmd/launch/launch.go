// Package launch is the whole command line for a list of ports: a window or
// none, scripts, screenshots, films, recordings, replay and verify.
//
//	func main() { launch.Main(launch.Port{Program: program}) }
package launch

import (
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/internal/cli"
	"github.com/lorraine/lorraine/cmd/internal/command"
)

// A Port describes a program once, with its flags and its saved files. Package
// machine has the members of these three.
type (
	Port    = machine.Port
	Option  = machine.Option
	Options = machine.Options
)

// Main runs the command line and exits. With one port, no command starts that
// port. With several, each is a command, and no command shows them on a Workbench.
func Main(ports ...Port) { command.Main(cli.Command(ports...)) }
