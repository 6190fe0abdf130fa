package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host"
	"github.com/lorraine/lorraine/cmd/host/infile"
	"github.com/lorraine/lorraine/cmd/internal/command"
)

func (l *Launcher) replayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Run a recording again, or go on from a screenshot",
		Long: `Run a recording again on the edition that made it, and name the first field that
differs from it.

Given a PNG screenshot, run straight to its moment. In a window the controls are
then yours, or those of --script. Your saved files are neither read nor written.`,
		Args: command.Takes(1, 1, "one recording or PNG screenshot"),
	}
	r := l.addRunner(cmd)
	loader := addLoader(cmd, &r.Disks)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		run, name := &r.Run, args[0]
		// A screenshot may take the place of the one that it goes on from.
		if !command.SameFile(run.Screenshot, name) {
			r.Inputs = args
		}
		if err := r.check(); err != nil {
			return command.Usage(err)
		}
		rec, shot, err := loader.load(name)
		if err != nil {
			return err
		}
		rec.EmbedDisks = rec.EmbedDisks || run.Setup.EmbedDisks
		run.Replay, run.Setup, run.Rush = rec, rec.Setup, shot != nil
		if output := r.Sound.Over(rec.Sound()); output != rec.Sound() {
			run.Setup.Heard = &output
		}
		// A stranger's recording does not get to fill the display.
		err = r.start(r.overWindow(apps.DefaultPrefs()))
		if _, ok := errors.AsType[*host.DivergedError](err); ok {
			return fmt.Errorf("%s: %w%s", infile.Name(name), err, madeBy(rec))
		}
		return err
	}
	return cmd
}
