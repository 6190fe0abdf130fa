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

// A Port describes a program once, with its flags and its saved files.
type Port = machine.Port

// An Option is a flag or an argument of a Port.
type Option = machine.Option

// Options are the values that a Port was given.
type Options = machine.Options

// Main runs the command line and exits. With one port, the program starts that port.
// With several, each is a subcommand, and with no subcommand they show on a Workbench.
func Main(ports ...Port) {
	delayFirstGC()
	command.Main(cli.Command(ports...))
}
