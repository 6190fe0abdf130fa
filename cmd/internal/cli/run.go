package cli

import (
	"errors"
	"math"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host"
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/script"
	"github.com/lorraine/lorraine/cmd/host/sdl"
	"github.com/lorraine/lorraine/cmd/internal/command"
	"github.com/lorraine/lorraine/intuition/exec"
)

// runFlags say where a machine shows, what works it, and what is kept of it.
type runFlags struct {
	cmd   *cobra.Command
	sound *command.Sound

	fullscreen, window, crt, headless bool
	scale                             apps.Scale
	script                            string
	until                             *int
	outputs                           host.Outputs
}

func addRunFlags(cmd *cobra.Command) *runFlags {
	f, flags := &runFlags{cmd: cmd}, cmd.Flags()
	flags.SortFlags = false
	flags.BoolVar(&f.fullscreen, "fullscreen", false, "fill the display; F11 or Alt+Enter goes back")
	flags.BoolVar(&f.window, "window", false, "show in a window, whatever the preferences say")
	command.Flag(cmd, "scale", "fit|integer|N", "", "how the picture is enlarged (default fit)", func(text string) (err error) {
		f.scale, err = apps.ParseScale(text)
		return err
	})
	flags.BoolVar(&f.crt, "crt", false, "show scanlines, glow and a shadow mask")
	flags.BoolVar(&f.headless, "headless", false, "run with no window or sound card, at full speed")
	flags.StringVar(&f.script, "script", "", "play the script in `FILE`; - runs lines as they arrive")
	command.Flag(cmd, "frames", "N", "", "end after so many video fields", func(text string) error {
		f.until = new(int)
		return command.Within(f.until, 0, math.MaxInt32)(text)
	})
	flags.StringVar(&f.outputs.Screenshot, "screenshot", "", "save the last picture to `FILE`, a .png or .iff")
	command.Flag(cmd, "screenshot-style", "raw|aspect|crt", "raw", "for --screenshot and F12", f.outputs.View.Style.Set)
	flags.BoolVar(&f.outputs.View.Pointer, "pointer", false, "show the pointer in screenshots and films")
	flags.BoolVar(&f.outputs.Bare, "bare", false, "leave the recording out of screenshots")
	flags.StringVar(&f.outputs.WAV, "wav", "", "save the sound to `FILE`")
	flags.StringVar(&f.outputs.Video, "video", "", "film to `FILE`: a .gif, or anything that ffmpeg writes")
	flags.StringVar(&f.outputs.Record, "record", "", "record the run to `FILE`, for lorraine replay")
	f.sound = command.AddSound(cmd)
	return f
}

// overWindow lays the flags that concern the window over preferences.
func (f *runFlags) overWindow(prefs apps.Prefs) apps.Prefs {
	given := f.cmd.Flags().Changed
	if given("fullscreen") || f.window {
		prefs.Fullscreen = f.fullscreen
	}
	if given("scale") {
		prefs.Scale = f.scale
	}
	if given("crt") {
		prefs.CRT = f.crt
	}
	return prefs
}

func (f *runFlags) check() error {
	if f.fullscreen && f.window {
		return errors.New("--fullscreen and --window exclude each other; give one")
	}
	if shot := f.outputs.Screenshot; shot != "" {
		if err := capture.CheckScreenshot(shot, f.outputs.View.Style); err != nil {
			return err
		}
	}
	if f.script == "" && f.cmd.Flags().Changed("script") {
		return errors.New("--script needs the name of a file")
	}
	return checkOutputs(f.cmd, []string{f.script, flagText(f.cmd, "instrument")}, "screenshot", "wav", "video", "record")
}

// start completes a run from the flags and starts it, in a window that begins
// with the given preferences unless it is headless.
func (f *runFlags) start(run host.Run, window apps.Prefs) (err error) {
	if err := f.check(); err != nil {
		return command.Usage(err)
	}
	if err := f.loadScript(&run); err != nil {
		return f.explain(err)
	}
	run.Setup.Release, run.HotKeys = command.Release, hotKeys()
	run.Outputs, run.Until, run.Stdout = f.outputs, f.until, f.cmd.OutOrStdout()
	bar := newProgress(f.cmd, "fields", f.length(run))
	defer bar.clear()
	if f.script != "-" {
		run.Progress = func(field int) { bar.set(int64(field)) }
	}
	if isTerminal(run.Stdout) {
		run.Stdout = overBar{bar, run.Stdout}
	}
	run.Warn = func(err error) {
		bar.clear()
		command.Warn(f.cmd, f.explain(err))
	}
	if !f.headless {
		var w *sdl.Window
		defer func() {
			if w != nil {
				err = errors.Join(err, w.Close())
			}
		}()
		run.OpenConsole = func() (_ host.Console, err error) {
			w, err = sdl.OpenWindow(sdl.Config{
				Title: windowTitle(run.Program), Standard: run.Setup.Standard, Prefs: window,
				Latency: f.sound.Latency, Mute: f.sound.Mute, Warn: run.Warn,
			})
			return w, err
		}
	}
	return f.explain(run.Start(f.cmd.Context()))
}

func windowTitle(p apps.Program) string {
	if p.Name == workbenchName {
		return "Lorraine"
	}
	return "Lorraine: " + p.Title
}

// length returns how many fields a run will have, or unknownLength.
func (f *runFlags) length(run host.Run) int64 {
	switch {
	case run.Script != nil:
	case run.Until != nil:
		return int64(*run.Until)
	case run.Replay != nil:
		return int64(run.Replay.Fields)
	}
	return unknownLength
}

func (f *runFlags) loadScript(run *host.Run) error {
	switch f.script {
	case "":
		return nil
	case "-":
		run.Pipe = f.cmd.InOrStdin()
		return nil
	}
	in, err := openInput(f.cmd, f.script)
	if err != nil {
		return err
	}
	defer in.close()
	commands, err := script.Parse(in)
	run.Script = append([]script.Command{}, commands...) // not nil, even if it is empty
	return err
}

// explain prints the stack of a panic, and marks a bad script as wrong usage.
func (f *runFlags) explain(err error) error {
	if crash := (*exec.Crash)(nil); errors.As(err, &crash) {
		f.cmd.PrintErrf("%s\n", crash.Stack)
	}
	if syntax := (*script.SyntaxError)(nil); errors.As(err, &syntax) {
		return command.Usagef("%s: %w", inputName(f.script), err)
	}
	return err
}
