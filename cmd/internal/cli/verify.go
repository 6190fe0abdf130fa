package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/cmd/host"
	"github.com/lorraine/lorraine/cmd/host/infile"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/internal/command"
)

func (l *Launcher) verifyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "verify FILE.png...",
		Short: "Prove screenshots by making them again",
		Long: `Make each screenshot again from the recording that it holds, on the edition that
made it, and compare the pixels. The status is 1 if any differs, or holds no recording.`,
		Args: command.Takes(1, -1, "one or more PNG screenshots"),
	}
	loader := addLoader(cmd, cmd.Flags().StringArray("disk", nil, "a disk that a screenshot names is in `FILE`"))
	cmd.RunE = func(_ *cobra.Command, names []string) error {
		var last error
		for _, name := range names {
			err := l.verify(cmd, loader, name)
			switch {
			case cmd.Context().Err() != nil:
				return cmd.Context().Err()
			case err == nil:
				continue
			case last != nil:
				command.Warn(cmd, last)
			}
			last = err
		}
		return last
	}
	return cmd
}

func (l *Launcher) verify(cmd *cobra.Command, loader *loader, name string) error {
	rec, shot, err := loader.load(name)
	if err != nil {
		return err
	}
	name = infile.Name(name)
	if shot == nil {
		return fmt.Errorf("%s is a recording, not a screenshot; check it with %s replay --headless", name, l.Root.Name())
	}
	bar := command.NewProgress(cmd, "fields", int64(rec.Fields))
	run := host.Run{Replay: rec, Strict: true, Outputs: host.Outputs{Bare: true}}
	run.Progress = func(field int) { bar.Set(int64(field)) }
	run.Finish = func(m machine.Machine) error { return shot.Compare(m.Picture()) }
	run.Boot, err = l.Boot(cmd, rec.Edition)
	if err == nil {
		err = run.Start(cmd.Context())
	}
	bar.Clear()
	if err != nil {
		return fmt.Errorf("%s: %w%s", name, err, madeBy(rec))
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s: OK (%s, seed %d, field %d)\n", command.Printable(name), rec.Program, rec.Seed, rec.Fields)
	return err
}
