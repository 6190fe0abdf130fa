package lorraine

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/internal/command"
	"github.com/lorraine/lorraine/cmd/internal/edition"
)

func editionsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "editions",
		Short: "List the machines on which screenshots and recordings run",
		Long:  "Print a line for each edition: its number, release, commit and SHA-256.",
		Args:  command.NoArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			all, err := edition.All()
			for _, e := range all {
				if _, err := fmt.Fprintln(cmd.OutOrStdout(), e.Number, e.Release, e.Commit, e.SHA256); err != nil {
					return err
				}
			}
			return err
		},
	}
}

// frozen returns how to start an earlier edition.
func frozen(cmd *cobra.Command, number int) machine.Boot {
	return func(setup machine.Setup, disk saved.Disk) (machine.Machine, error) {
		e, err := edition.Find(number)
		if err != nil {
			return nil, err
		}
		return e.Boot(cmd.Context(), setup, disk, func() {
			command.Warn(cmd, fmt.Errorf("compiling edition %d, which takes a few seconds the first time", number))
		})
	}
}
