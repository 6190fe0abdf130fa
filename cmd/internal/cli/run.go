package cli

import (
	"errors"
	"math"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host"
	"github.com/lorraine/lorraine/cmd/host/infile"
	"github.com/lorraine/lorraine/cmd/host/script"
	"github.com/lorraine/lorraine/cmd/host/sdl"
	"github.com/lorraine/lorraine/cmd/internal/command"
	"github.com/lorraine/lorraine/cmd/internal/facts"
	"github.com/lorraine/lorraine/intuition/exec"
)

// A Runner has the flags for a run's display, input and outputs. Most go straight into its Run.
type Runner struct {
	*Launcher
	Cmd              *cobra.Command
	Run              host.Run
	Sound            *command.Sound
	Disks            []string
	Inputs           []string // files that no output may overwrite
	Headless, Window bool

	fullscreen, crt bool
	scale           apps.Scale
	script          string
	saved           *savedFiles // nil in a replay
}

func (l *Launcher) addRunner(cmd *cobra.Command) *Runner {
	r, flags := &Runner{Launcher: l, Cmd: cmd}, cmd.Flags()
	run := &r.Run
	flags.SortFlags = false
	flags.BoolVar(&r.fullscreen, "fullscreen", false, "fill the display; F11 or Alt+Enter goes back")
	flags.BoolVar(&r.Window, "window", false, "show in a window, whatever the preferences say")
	command.Flag(cmd, "scale", "fit|integer|N", "", "how the picture is enlarged (default fit)", command.Parsed(&r.scale, apps.ParseScale))
	flags.BoolVar(&r.crt, "crt", false, "show scanlines, glow and a shadow mask")
	flags.BoolVar(&r.Headless, "headless", false, "run with no window or sound card, at full speed")
	flags.StringVar(&r.script, "script", "", "play the script in `FILE`; - runs lines as they arrive")
	flags.BoolVar(&run.Strict, "strict", false, "fail if the run ends before one of the script's checks")
	flags.BoolVar(&run.KeepGoing, "keep-going", false, "with --script -, report a line that fails and go on")
	command.Flag(cmd, "frames", "N", "", "end after so many video fields", func(text string) error {
		run.Until = new(int)
		return command.Within(run.Until, 0, math.MaxInt32)(text)
	})
	flags.StringArrayVar(&r.Disks, "disk", nil, "use the ADF, LhA, zip or folder `FILE` as a disk; up to four")
	flags.BoolVar(&run.Setup.EmbedDisks, "embed-disks", false, "put disks whole into recordings and screenshots")
	command.OutputFlag(cmd, &run.Screenshot, "screenshot", "save the last picture to FILE, a .png or .iff")
	command.Flag(cmd, "screenshot-style", "raw|aspect|crt", "raw", "for --screenshot and F12", run.View.Style.Set)
	flags.BoolVar(&run.View.Pointer, "pointer", false, "show the pointer in screenshots and films")
	flags.BoolVar(&run.Bare, "bare", false, "leave the recording out of screenshots")
	command.OutputFlag(cmd, &run.WAV, "wav", "save the sound to FILE")
	command.OutputFlag(cmd, &run.Video, "video", "film to FILE: a .gif, .mp4, .webm or .mkv")
	command.OutputFlag(cmd, &run.Record, "record", "record the run to FILE, for replay")
	r.Sound = command.AddSound(cmd)
	return r
}

// windowPrefs returns preferences with the window's flags applied to them.
func (r *Runner) windowPrefs(prefs apps.Prefs) apps.Prefs {
	command.Override(r.Cmd, "fullscreen", &prefs.Fullscreen, r.fullscreen)
	command.Override(r.Cmd, "scale", &prefs.Scale, r.scale)
	command.Override(r.Cmd, "crt", &prefs.CRT, r.crt)
	prefs.Fullscreen = prefs.Fullscreen && !r.Window
	return prefs
}

// start runs the machine, in a window that begins with the given preferences
// unless it is headless.
func (r *Runner) start(window apps.Prefs) (err error) {
	run := &r.Run
	if err := r.loadScript(); err != nil {
		return r.explain(err)
	}
	run.Boot, err = r.Boot(r.Cmd, run.Setup.Edition)
	if err != nil {
		return err
	}
	run.Setup.Release, run.Setup.Build, run.Allow = command.Release, command.Build(), r.allowScreenshot
	run.CRT, run.Credit = r.crt, facts.Credit(r.Ports, run.Setup.Program)
	bar := command.NewProgress(r.Cmd, "fields", r.length())
	defer bar.Clear()
	if r.script != "-" && run.Output == nil {
		run.Progress = func(field int) { bar.Set(int64(field)) }
	}
	run.Stdout = bar.Wrap(r.Cmd.OutOrStdout())
	run.Warn = func(err error) {
		bar.Clear()
		command.Warn(r.Cmd, r.explain(err))
	}
	if !r.Headless {
		var w *sdl.Window
		defer func() {
			if w != nil {
				err = errors.Join(err, w.Close())
			}
		}()
		run.OpenConsole = func() (_ host.Console, err error) {
			w, err = sdl.OpenWindow(sdl.Config{
				Title: "Lorraine", Standard: run.Setup.Standard, Prefs: window, Latency: r.Sound.Latency(), Mute: r.Sound.Mute, Warn: run.Warn,
				Kiosk: run.Setup.Kiosk.Idle > 0 && run.Replay == nil, // a recording must not lock its viewer in
			})
			return w, err
		}
	}
	return r.explain(run.Start(r.Cmd.Context()))
}

// length returns how many fields the run will have, or -1 if that is not known.
func (r *Runner) length() int64 {
	switch {
	case r.script != "":
	case r.Run.Until != nil:
		return int64(*r.Run.Until)
	case r.Run.Replay != nil:
		return int64(r.Run.Replay.Fields)
	}
	return -1
}

func (r *Runner) loadScript() error {
	switch r.script {
	case "":
		return nil
	case "-":
		r.Run.Pipe = r.Cmd.InOrStdin()
		return nil
	}
	in, err := infile.Open(r.Cmd.Context(), r.script, nil)
	if err != nil {
		return err
	}
	defer in.Close()
	r.Run.Commands, err = script.Check(in)
	return err
}

// explain prints the stack of a panic, and marks a bad script as wrong usage.
func (r *Runner) explain(err error) error {
	if crash, ok := errors.AsType[*exec.Crash](err); ok {
		r.Cmd.PrintErrf("%s\n", crash.Stack)
	}
	if _, ok := errors.AsType[*script.SyntaxError](err); ok {
		return command.Usage(command.Named(r.script, err))
	}
	return err
}
