// Package cli is the command line of lorraine.
package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
)

// Command returns the lorraine command, with all those under it.
func Command() *cobra.Command {
	root := &cobra.Command{
		Use:   "lorraine",
		Short: "A small Amiga that needs no ROM",
		Long: `Lorraine is a small Amiga that needs no ROM, with three programs of the early
1990s ported onto it. With no command it shows a Workbench with their icons.

Hold the right mouse button for the menus. F11 is fullscreen, F12 takes a
screenshot, and F9 pops PopTris up.`,
		Example: `  lorraine --fullscreen --crt
  lorraine pbswitch --headless --script game.txt --screenshot end.png
  lorraine say Hello, I am the Amiga.`,
		Args: noUnknownCommand,
	}
	screen := addScreenFlags(root)
	root.RunE = func(*cobra.Command, []string) error { return screen.run(workbenchName, nil) }
	root.AddCommand(
		pbswitchCommand(), diceCommand(), poptrisCommand(), sayCommand(), translateCommand(),
		waltzCommand(), playCommand(), othelloCommand(), replayCommand(), verifyCommand(),
	)
	return root
}

// noUnknownCommand refuses arguments, with a guess at the command that was meant.
func noUnknownCommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	cmd.SuggestionsMinimumDistance = 2
	if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
		return fmt.Errorf("unknown command %q (did you mean %s?)", args[0], strings.Join(near, " or "))
	}
	return fmt.Errorf("unknown command %q", args[0])
}

// takes checks the number of a command's arguments. A most below 0 is no limit.
func takes(least, most int, what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || most >= 0 && len(args) > most {
			return fmt.Errorf("%s takes %s", cmd.Name(), what)
		}
		return nil
	}
}

var noArguments = takes(0, 0, "no arguments, only flags")

func pbswitchCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "pbswitch",
		Short: "Play P.B.Switch, an Othello of push-buttons",
		Long: `Play P.B.Switch, Les E. Lamb's Othello of 64 push-buttons.

Press N for a game and ? for the keys. The menus are on the right mouse button.`,
		Args: noArguments,
	}
	screen := addScreenFlags(cmd)
	cmd.RunE = func(*cobra.Command, []string) error { return screen.run("pbswitch", nil) }
	return cmd
}
