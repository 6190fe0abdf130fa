package command

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
)

// NoUnknownCommand refuses arguments, with a guess at the command that was meant.
func NoUnknownCommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	cmd.SuggestionsMinimumDistance = 2
	if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
		return fmt.Errorf("unknown command %q (did you mean %s?)", args[0], strings.Join(near, " or "))
	}
	return fmt.Errorf("unknown command %q", args[0])
}

// Takes checks the number of a command's arguments. A negative most means no limit.
func Takes(least, most int, what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || most >= 0 && len(args) > most {
			return fmt.Errorf("%s takes %s", cmd.Name(), what)
		}
		return nil
	}
}

// NoArguments is for a command that takes only flags.
var NoArguments = Takes(0, 0, "no arguments, only flags")
