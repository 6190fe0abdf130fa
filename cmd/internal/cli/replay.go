package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host"
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/recording"
	"github.com/lorraine/lorraine/cmd/internal/command"
)

func replayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Run a recording again, or go on from a screenshot",
		Long: `Run a recording again, and name the first field that differs from it.

Given a PNG screenshot, run straight to its moment. In a window the controls are
then yours, or those of --script. Your saved files are neither read nor written.`,
		Example: `  lorraine replay lorraine-0001.png
  lorraine replay game.rec --headless --video game.mp4`,
		Args: takes(1, 1, "one recording or PNG screenshot"),
	}
	f := addRunFlags(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		// A screenshot may take the place of the one that it goes on from.
		if err := checkOutputs(cmd, args, "wav", "video", "record"); err != nil {
			return err
		}
		run, shot, err := loadReplay(cmd, args[0])
		if err != nil {
			return err
		}
		run.Rush = shot != nil
		if output := f.sound.Over(run.Setup.Sound()); output != run.Setup.Sound() {
			run.Setup.Heard = &output
		}
		// A stranger's recording does not get to fill the display.
		err = f.start(run, f.overWindow(apps.DefaultPrefs()))
		if diverged := (*host.DivergedError)(nil); errors.As(err, &diverged) {
			return fmt.Errorf("%s: %w%s", inputName(args[0]), err, releases(run.Replay))
		}
		return err
	}
	return cmd
}

// loadReplay reads a recording, or a screenshot that holds one.
func loadReplay(cmd *cobra.Command, name string) (run host.Run, shot *capture.Shot, err error) {
	data, err := readAll(cmd, name, 2*recording.MaxSize) // it may have been saved as UTF-16
	if err != nil {
		return run, nil, err
	}
	var text io.Reader = bytes.NewReader(data)
	if capture.IsPNG(data) {
		if shot, err = capture.ReadPNG(data); err == nil {
			text = shot.Recording
		}
	}
	if err == nil {
		run.Replay, err = recording.Read(text)
	}
	if err == nil {
		run.Setup, run.Disk = run.Replay.Setup, run.Replay.Disk()
		run.Program, err = build(run.Setup.Program, run.Setup.Options)
	}
	if err != nil {
		return run, nil, fmt.Errorf("%s: %w", inputName(name), err)
	}
	return run, shot, nil
}

// releases names both, if a recording is from another than this.
func releases(r *recording.Recording) string {
	if r.Release == command.Release {
		return ""
	}
	return fmt.Sprintf("; it was made by release %.20s, and this is release %s", r.Release, command.Release)
}

func verifyCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "verify FILE.png...",
		Short: "Prove screenshots by making them again",
		Long: `Make each screenshot again from the recording that it holds, and compare the
pixels. The status is 1 if any differs, or holds no recording.`,
		Args: takes(1, -1, "one or more PNG screenshots"),
		RunE: func(cmd *cobra.Command, names []string) error {
			var last error
			for _, name := range names {
				if err := verify(cmd, name); cmd.Context().Err() != nil {
					return cmd.Context().Err()
				} else if err != nil {
					if last != nil {
						command.Warn(cmd, last)
					}
					last = err
				}
			}
			return last
		},
	}
}

func verify(cmd *cobra.Command, name string) error {
	run, shot, err := loadReplay(cmd, name)
	if err != nil {
		return err
	}
	if name = inputName(name); shot == nil {
		return fmt.Errorf("%s is a recording, not a screenshot; check it with lorraine replay --headless", name)
	}
	bar := newProgress(cmd, "fields", int64(run.Replay.Fields))
	run.HotKeys, run.Bare = hotKeys(), true
	run.Progress = func(field int) { bar.set(int64(field)) }
	agrees := false
	run.Inspect = func(m *apps.Machine) error {
		err := shot.Compare(m.Picture())
		agrees = err == nil
		return err
	}
	err = run.Start(cmd.Context())
	bar.clear()
	// A screenshot claims only its pixels, not the sound on the way to them.
	if !agrees {
		return fmt.Errorf("%s: %w%s", name, err, releases(run.Replay))
	}
	if err := cmd.Context().Err(); err != nil {
		return err
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s: OK (%s, seed %d, field %d)\n",
		command.Printable(name), run.Setup.Program, run.Setup.Seed, run.Replay.Fields)
	return err
}
