// Package dicecommand is the command line of DiceCommand. Package clidice has the
// tests of the two together.
package dicecommand

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/cmd/diceport"
	"github.com/lorraine/lorraine/cmd/internal/command"
)

// timeout is for a CLIDice that is suspended. One that runs answers at once.
const timeout = 10 * time.Second

// Command returns the dicecommand command.
func Command() *cobra.Command {
	return &cobra.Command{
		Use:   "dicecommand play|stop|continue|new|quit|status",
		Short: "Tell a running clidice what to do",
		Long: `Send a command to a running clidice, and return once it has acted.

  play      play the waltz from its first bar
  stop      stop playing
  continue  play from the start of the bar that was played last
  new       compose another waltz, which starts at once if one was playing
  quit      end clidice, completing its WAV file if it has one
  status    print the dice, the measures and the bar as JSON

Letter case is ignored. LORRAINE_PORT names the socket, if clidice was given one.`,
		ValidArgs: []string{"play", "stop", "continue", "new", "quit", "status"},
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("give one command: play, stop, continue, new, quit or status")
			}
			return nil
		},
		RunE: run,
	}
}

func run(cmd *cobra.Command, args []string) error {
	order, err := diceport.ParseCommand(args[0])
	if err != nil {
		return command.Usage(err)
	}
	ctx, cancel := context.WithTimeoutCause(cmd.Context(), timeout, fmt.Errorf("%v have passed; is it suspended?", timeout))
	defer cancel()
	state, err := diceport.Client{}.Do(ctx, order)
	switch {
	case errors.Is(err, diceport.ErrNotRunning):
		return fmt.Errorf("%w; start it with clidice", err)
	case err != nil || order != diceport.Status:
		return err
	}
	return json.NewEncoder(cmd.OutOrStdout()).Encode(state)
}
