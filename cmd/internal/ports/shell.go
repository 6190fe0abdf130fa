package ports

import (
	"strings"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/shell"
	"github.com/lorraine/lorraine/cmd/host/machine"
)

func shellPort() machine.Port {
	return machine.Port{
		Program: shell.Program(), Tools: shell.Programs(),
		Summary: "Open an AmigaDOS Shell, or run its commands",
		Help: `Open a Shell window. With -c, run the lines as one script with no display, and
print their output. The status is then 1 if a return code reaches the fail limit.`,
		Options: []machine.Option{
			{Name: "lines"},
			{Name: "bytes", Switch: true, Help: "with -c, print the machine's own bytes and not UTF-8"},
		},
		With: func(o machine.Options) (apps.Program, error) {
			if lines, given := o["lines"]; given {
				return shell.Script(strings.Split(lines, "\n"), o.On("bytes")), nil
			}
			return shell.Program(), nil
		},
	}
}
