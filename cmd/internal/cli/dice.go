package cli

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dice"
	"github.com/lorraine/lorraine/apps/dice/player"
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/cmd/internal/clidice"
	"github.com/lorraine/lorraine/cmd/internal/command"
)

func diceCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "dice",
		Short: "Compose waltzes with the Musical Dice Game",
		Long: `Play Marzio De Biasi's Musical Dice Game, which composes waltzes with two dice.

The buttons' keys are P to play, S to stop, C to continue, N for a new waltz and
Q to quit.`,
		Args: noArguments,
	}
	screen, music := addScreenFlags(cmd), clidice.AddMusic(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		if screen.script == "-" && cmd.Flag("instrument").Value.String() == "-" {
			return command.Usagef("--script and --instrument both name standard input; give one a file")
		}
		chosen, instrument, err := music.Load()
		if err != nil {
			return err
		}
		o := options{"tempo": strconv.Itoa(int(chosen.Tempo))}
		if instrument != nil {
			o["instrument"] = string(instrument)
		}
		return screen.run("dice", o)
	}
	return cmd
}

// buildDice makes the program from options that a recording keeps, and so may
// come from a stranger. An instrument goes there as its bytes, never as a path.
func buildDice(o options) (_ apps.Program, err error) {
	d := dice.Options{Tempo: waltz.DefaultTempo}
	if file, ok := o["instrument"]; ok {
		if d.Instrument, err = player.ReadInstrument(strings.NewReader(file)); err != nil {
			return apps.Program{}, fmt.Errorf("the instrument: %w", err)
		}
	}
	err = o.number("tempo", (*int)(&d.Tempo))
	return dice.Program(d), cmp.Or(err, d.Tempo.Check())
}
