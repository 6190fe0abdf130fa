package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/internal/command"
)

// check refuses flags that contradict each other or would lose a file, and warns
// of those that would do nothing.
func (r *Runner) check() error {
	run := &r.Run
	if r.fullscreen && r.Window {
		return errors.New("--fullscreen and --window exclude each other; give one")
	}
	if run.Screenshot != "" {
		if err := capture.CheckScreenshot(run.Screenshot, run.View.Style); err != nil {
			return err
		}
	}
	if r.script == "" && r.Cmd.Flags().Changed("script") {
		return errors.New("--script needs the name of a file")
	}
	r.Inputs = slices.Concat(r.Inputs, r.Disks, []string{r.script})
	if err := command.CheckOutputs(r.Cmd, r.Inputs...); err != nil {
		return err
	}
	if i := slices.IndexFunc(command.Outputs(r.Cmd), r.saved.contains); i >= 0 {
		return fmt.Errorf("%s is one of the saved files; name another", command.Outputs(r.Cmd)[i])
	}

	unused := func(when bool, why string, flags ...string) {
		if when {
			command.WarnUnused(r.Cmd, why, flags...)
		}
	}
	noShots := r.Headless && r.script == "" && run.Screenshot == ""
	unused(r.Headless, "without a window", "fullscreen", "scale", "latency")
	unused(r.crt && run.Video == "" && (r.Headless || run.Screenshot != "") && run.View.Style != capture.CRT,
		"on screenshots; --screenshot-style crt is for those", "crt")
	unused(r.Headless && run.Screenshot == "", "without --screenshot", "screenshot-style")
	unused(noShots, "without a screenshot", "bare")
	unused(noShots && run.Video == "", "without a screenshot or a film", "pointer")
	unused(noShots && run.Record == "", "without a screenshot or a recording", "embed-disks")
	unused(run.Setup.Kiosk.Idle > 0 && !r.Headless, "on a kiosk, which fills the display", "window")
	unused(r.script != "-", "without --script -", "keep-going")
	unused(r.script == "" && r.saved != nil, "without --script", "strict")
	return nil
}

// allowScreenshot refuses a script's screenshot that would overwrite another file of the run.
func (r *Runner) allowScreenshot(name string) error {
	taken := func(output string) bool { return name != "-" && command.SameFile(name, output) }
	if r.saved.contains(name) || slices.ContainsFunc([]string{r.Run.WAV, r.Run.Video, r.Run.Record}, taken) {
		return command.Usagef("the screenshot would overwrite %s, which this run keeps; name another file", name)
	}
	return command.CheckNotInput("the screenshot", name, r.Inputs)
}
