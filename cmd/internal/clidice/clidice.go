// Package clidice is CLIDice, the Musical Dice Game without a window. It plays in
// the background and takes its commands from a port.
package clidice

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/lorraine/lorraine/apps/dice/player"
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/cmd/diceport"
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/sdl"
	"github.com/lorraine/lorraine/cmd/internal/command"
	"github.com/lorraine/lorraine/cmd/internal/facts"
	"github.com/lorraine/lorraine/cmd/internal/ports"
	"github.com/lorraine/lorraine/paula/wav"
)

const name = "clidice"

type flags struct {
	quiet, foreground, detached bool

	seed  uint64
	wav   string
	music *command.Options
	sound *command.Sound
}

// Command returns the clidice command.
func Command() *cobra.Command {
	var f flags
	cmd := &cobra.Command{
		Use:   name,
		Short: "Play dice waltzes in the background",
		Long: `Compose a waltz with two dice, and play it in the background until told to stop.

The command returns once it can take orders from dicecommand. It needs no display,
and while it is not playing it uses no processor time and no sound device.
LORRAINE_PORT names another place for its socket.`,
		Example:           "  clidice\n  make\n  dicecommand quit",
		ValidArgsFunction: cobra.NoFileCompletions,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return fmt.Errorf("%.20q is no flag, and commands are sent with dicecommand", args[0])
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	cmd.Flags().BoolVarP(&f.quiet, "quiet", "q", false, "do not play until 'dicecommand play'")
	cmd.Flags().BoolVar(&f.foreground, "foreground", false, "do not detach")
	cmd.Flags().Uint64Var(&f.seed, "seed", 0, "throw the dice that follow from `N`; by default they differ each time")
	command.OutputFlag(cmd, &f.wav, "wav", "also record what is played in FILE")
	cmd.Flags().BoolVar(&f.detached, "detached", false, "be the process that is left behind")
	cobra.CheckErr(cmd.Flags().MarkHidden("detached"))
	f.music, f.sound = command.AddOptions(cmd, ports.MusicOptions()), command.AddSound(cmd)
	return cmd
}

func (f *flags) run(cmd *cobra.Command) error {
	if !f.foreground && (f.wav == "-" || f.wav == "/dev/stdout") {
		return command.Usagef("a detached CLIDice has no standard output for --wav; add --foreground")
	}
	if err := command.CheckOutputs(cmd, f.music.Files()...); err != nil {
		return err
	}
	given, err := f.music.Load()
	if err != nil {
		return err
	}
	instrument := given["instrument"]
	if !f.foreground && !f.detached {
		return f.detach(cmd, instrument)
	}
	options, err := ports.Music(given)
	if err != nil {
		return err
	}
	s, err := f.newServer(cmd, options)
	if err != nil {
		return err
	}
	if !f.quiet {
		s.execute(diceport.Play)
	}
	// Go collects garbage every two minutes, even when idle, unless only a memory limit triggers it.
	debug.SetGCPercent(-1)
	debug.SetMemoryLimit(12<<20 + 8*int64(len(instrument)))
	if f.detached {
		_ = os.Chdir("/") // so as not to keep a disk busy; a failure is harmless
		if _, err := io.WriteString(cmd.ErrOrStderr(), ready); err != nil {
			return cmp.Or(s.quit(), err) // the caller was interrupted
		}
	}
	// SDL locks the main goroutine to its thread, and waking it there needs a second
	// thread. So serve on another goroutine.
	done := make(chan error)
	go func() { done <- s.serve(cmd.Context()) }()
	return <-done
}

// detach hands the flags on to a second process. The instrument goes through its
// standard input, as it may have come from a pipe.
func (f *flags) detach(cmd *cobra.Command, instrument string) error {
	replaced := map[string]string{}
	if instrument != "" {
		replaced["instrument"] = "-"
	}
	if f.wav != "" {
		path, err := filepath.Abs(f.wav)
		if err != nil {
			return err
		}
		replaced["wav"] = path
	}
	args := []string{"--detached"}
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		args = append(args, "--"+flag.Name+"="+cmp.Or(replaced[flag.Name], flag.Value.String()))
	})
	return detach(args, instrument, cmd.ErrOrStderr())
}

func (f *flags) newServer(cmd *cobra.Command, options player.Options) (*server, error) {
	port, err := diceport.Listen("")
	if errors.Unwrap(err) == diceport.ErrRunning { //nolint:errorlint // one that has lost its socket cannot be told to quit
		return nil, fmt.Errorf("%w; 'dicecommand quit' ends it", err)
	} else if err != nil {
		return nil, err
	}
	s := &server{port: port, detached: f.detached}
	if !cmd.Flags().Changed("seed") {
		f.seed = rand.Uint64()
	}
	if f.wav != "" {
		label := facts.Label(capture.Credit{Title: "CLIDice", Author: "Marzio De Biasi"}, name, fmt.Sprint("seed ", f.seed))
		s.wav, err = capture.CreateLabelledWAV(f.wav, cmd.OutOrStdout(), wav.Int16, label)
	}
	if err != nil {
		return nil, errors.Join(err, port.Close())
	}
	s.composer, s.device = waltz.NewComposer(f.seed), f.sound.NewDevice()
	s.player = player.New(s.device, s.composer.Compose(), options)
	s.speaker = f.sound.NewPlayer(sdl.OpenDevice, "going on in silence")
	return s, nil
}
