package lorraine

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/apps/pbswitch/othello"
	"github.com/lorraine/lorraine/cmd/host/infile"
	"github.com/lorraine/lorraine/cmd/internal/command"
	"github.com/lorraine/lorraine/cmd/internal/gtp"
	"github.com/lorraine/lorraine/cmd/internal/obf"
)

func othelloCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "othello",
		Short: "Use P.B.Switch's opponent without its screen",
		Args:  command.NoUnknownCommand,
		RunE: func(*cobra.Command, []string) error {
			return command.Usagef("othello takes gtp or solve; the game itself is lorraine pbswitch")
		},
	}
	cmd.AddCommand(gtpCommand(), solveCommand())
	return cmd
}

func gtpCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "gtp",
		Short: "Play over the Go Text Protocol, under a referee or in a board such as Quarry",
		Args:  command.NoArguments,
	}
	level, seed := 3, uint64(1)
	command.Flag(cmd, "level", "1|2|3", "3", "the level of play", command.Within(&level, 1, 3))
	command.Flag(cmd, "seed", "N", "1", "decides the engine's choices", command.Seed(&seed))
	cmd.RunE = func(*cobra.Command, []string) error {
		engine := gtp.Engine{Level: othello.Level(level), Seed: seed, Version: command.Release}
		err := engine.Serve(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout())
		if errors.Is(err, context.Canceled) { // which is how boards often end an engine
			return nil
		}
		return err
	}
	return cmd
}

func solveCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "solve FILE.obf",
		Short: "Solve endgame problems: a best move and its score for each",
		Args:  command.Takes(1, 1, "one .obf file, or - for standard input"),
		RunE: func(cmd *cobra.Command, args []string) error {
			in, err := infile.Open(cmd.Context(), args[0], cmd.InOrStdin())
			if err != nil {
				return err
			}
			defer in.Close()
			return command.Named(args[0], obf.Solve(cmd.Context(), in, cmd.OutOrStdout()))
		},
	}
}
