package cli

import (
	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dice"
)

func diceCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "dice",
		Short: "Compose waltzes with the Musical Dice Game",
		Args:  noArguments,
	}
	screen := addScreenFlags(cmd)
	cmd.RunE = func(*cobra.Command, []string) error { return screen.run("dice", nil) }
	return cmd
}

// buildDice makes the program from options that a recording keeps, and so may
// come from a stranger. An instrument goes there as its bytes, never as a path.
func buildDice(options) (apps.Program, error) { return dice.Program(dice.Options{}), nil }
