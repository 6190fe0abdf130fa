package cli

import (
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/recording"
	"github.com/lorraine/lorraine/cmd/internal/command"
	"github.com/lorraine/lorraine/cmd/internal/transcript"
	"github.com/lorraine/lorraine/intuition"
)

// printScript prints a script whose first line says how to run it.
func (l *Launcher) printScript(loader *loader, name string) error {
	f, err := loader.load(name)
	if err != nil {
		return err
	}
	rec, view := f.Recording, capture.View{}
	if f.Shot != nil {
		view = f.Shot.View
	}
	args, plain := l.commandLine(rec.Setup)
	job := transcript.Job{Recording: rec, Pointer: view.Pointer, Plain: plain}
	job.Boot, err = l.Boot(loader.cmd, rec.Edition)
	if err != nil {
		return err
	}
	text, isPlain, err := job.Script(loader.cmd.Context())
	if err != nil {
		return f.explain(err)
	}

	notes := "# Run that with --headless --screenshot FILE.png, and this file as --script.\n"
	if !isPlain {
		args = []string{"replay", name, "--to", "0"}
		for _, disk := range *loader.disks {
			args = append(args, "--disk", disk)
		}
		notes += "# It starts as the recording does, since no flags give that start.\n"
	}
	if view.Pointer {
		args = append(args, "--pointer")
	}
	if view.Style != capture.Raw {
		args = append(args, "--screenshot-style", view.Style.String())
	}
	for _, disk := range rec.Needs {
		notes += "# " + command.Printable(fmt.Sprintf("It uses the disk %s, SHA-256 %s", disk.Name, disk.SHA256)) + "\n"
	}
	_, err = fmt.Fprintf(loader.cmd.OutOrStdout(), "# %s\n%s\n%s", shellLine(append([]string{l.Root.Name()}, args...)), notes, text)
	return err
}

// commandLine returns the arguments that come nearest to a setup, and the setup that
// they give. That setup is nil if they would have to leave out an option or a disk.
func (l *Launcher) commandLine(s recording.Setup) (args []string, plain *recording.Setup) {
	i := slices.IndexFunc(l.Ports, func(p machine.Port) bool { return p.Program.Name == s.Program })
	if i < 0 || s.EmbedDisks || s.Kiosk != (machine.Kiosk{}) {
		return nil, nil
	}
	if i > 0 {
		args = append(args, s.Program)
	}
	options, ok := optionArgs(l.Ports[i], s.Options)
	if !ok {
		return nil, nil
	}
	args = append(append(args, options...), "--seed", strconv.FormatUint(s.Seed, 10))
	flag := func(needed bool, words ...string) {
		if needed {
			args = append(args, words...)
		}
	}
	prefs, sound := apps.DefaultPrefs(), s.Sound()
	flag(s.Edition != machine.Edition(), "--edition", strconv.Itoa(s.Edition))
	flag(s.Prefs.Look != prefs.Look, "--look", s.Prefs.Look)
	flag(s.Standard == intuition.NTSC, "--ntsc")
	flag(!s.Date.IsZero(), "--date", s.Date.Format(dateLayout))
	flag(sound.Model != prefs.Sound.Model, "--model", sound.Model.String())
	flag(sound.Separation != prefs.Sound.Separation, "--separation", strconv.Itoa(sound.Separation))
	flag(sound.Volume != prefs.Sound.Volume, "--volume", strconv.Itoa(sound.Volume))
	for _, disk := range s.Disks {
		args = append(args, "--disk", filepath.Base(disk.Name))
	}
	prefs.Look, prefs.Video, prefs.Sound = s.Prefs.Look, s.Standard, sound
	s.Prefs, s.Files, s.Heard = prefs, nil, nil
	return args, &s
}

// optionArgs returns a port's options as arguments and flags, and reports whether all
// of them could be written so.
func optionArgs(port machine.Port, options machine.Options) (args []string, ok bool) {
	left, inOrder := maps.Clone(options), true
	maps.DeleteFunc(left, func(_, value string) bool { return value == "" })
	for _, o := range port.Options {
		value, given := left[o.Name]
		inOrder = inOrder && (given || !o.Argument)
		switch {
		case !given || o.File || value != command.Printable(value):
			continue
		case o.Argument && inOrder && !strings.HasPrefix(value, "-"):
			args = append(args, value)
		case !o.Argument && o.Help != "":
			args = append(args, "--"+o.Name+"="+value)
		default:
			continue
		}
		delete(left, o.Name)
	}
	return args, len(left) == 0
}

var needsNoQuotes = regexp.MustCompile(`^[\w./,:=+-]+$`)

// shellLine joins words into a command line, quoted so that even a hostile word is safe.
func shellLine(words []string) string {
	for i, word := range words {
		if !needsNoQuotes.MatchString(word) {
			words[i] = "'" + strings.ReplaceAll(command.Printable(word), "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}
