package cli

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host"
	"github.com/lorraine/lorraine/cmd/host/script"
	"github.com/lorraine/lorraine/cmd/internal/command"
	"github.com/lorraine/lorraine/intuition"
)

func (l *Launcher) replayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Run a recording again, or go on from a screenshot",
		Long: `Run a recording again on the edition that made it, and name the first field that
differs from it.

Given a PNG screenshot, run straight to its moment. In a window the controls are
then yours, or those of --script. Your saved files are neither read nor written.

While a window plays, Space pauses, comma and full stop step a field, the cursor
keys, the digits and the mouse seek, and Return takes over. To watch how a
screenshot came about, give --from 0.`,
		Args: command.Takes(1, 1, "one recording or PNG screenshot"),
	}
	r := l.addRunner(cmd)
	loader := addLoader(cmd, &r.Disks)
	var from, to string
	timeFlag(cmd, &from, "from", "begin the window, sound and film at TIME: fields, or like 1m30s")
	timeFlag(cmd, &to, "to", "end the recording at TIME")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		run, name := &r.Run, args[0]
		// --screenshot may overwrite the screenshot that is being replayed.
		if !command.SameFile(run.Screenshot, name) {
			r.Inputs = args
		}
		if err := r.check(); err != nil {
			return command.Usage(err)
		}
		f, err := loader.load(name)
		if err != nil {
			return err
		}
		rec := f.Recording
		rec.EmbedDisks = rec.EmbedDisks || run.Setup.EmbedDisks
		run.Replay, run.Setup, run.Rush = rec, rec.Setup, f.Shot != nil && from == ""
		if err := r.trim(from, to); err != nil {
			return command.Usage(err)
		}
		if output := r.Sound.Apply(rec.Sound()); output != rec.Sound() {
			run.Setup.Heard = &output
		}
		// The recording's own preferences are ignored, so that it cannot ask for fullscreen.
		err = r.start(r.windowPrefs(apps.DefaultPrefs()))
		if _, ok := errors.AsType[*host.DivergedError](err); ok {
			return f.explain(err)
		}
		return err
	}
	return cmd
}

// timeFlag adds a flag that takes a time. It only checks the syntax, since the number
// of fields depends on the recording.
func timeFlag(cmd *cobra.Command, time *string, name, help string) {
	command.Flag(cmd, name, "TIME", "", help, func(text string) error {
		_, err := script.Fields(text, apps.TimingOf(intuition.PAL))
		*time = text
		return err
	})
}

// trim narrows the replay to the times of --from and --to.
func (r *Runner) trim(from, to string) error {
	rec, timing := r.Run.Replay, apps.TimingOf(r.Run.Setup.Standard)
	first, errFrom := script.Fields(cmp.Or(from, "0"), timing)
	last, errTo := rec.Fields, error(nil)
	if to != "" {
		last, errTo = script.Fields(to, timing)
	}
	switch {
	case max(first, last) > rec.Fields:
		return fmt.Errorf("the recording ends at field %d, after %v", rec.Fields, timing.Duration(rec.Fields).Truncate(time.Millisecond))
	case first > last:
		return fmt.Errorf("--from %s is after --to %s", from, to)
	case r.Headless && r.Run.WAV == "" && r.Run.Video == "":
		command.WarnUnused(r.Cmd, "without a window, a sound file or a film", "from")
	}
	r.Run.From, rec.Fields = first, last
	return cmp.Or(errFrom, errTo)
}
