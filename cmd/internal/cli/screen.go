package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/cmd/host/infile"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/recording"
	"github.com/lorraine/lorraine/cmd/internal/command"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/look"
)

// A Screen is the command of one port. It has the flags of any run, and those
// that set the machine up, which a replay takes from its recording.
type Screen struct {
	*Runner
	Options *command.Options
	// Adjust, if it is set, changes the setup just before the machine starts.
	Adjust func(*recording.Setup)

	port  machine.Port
	look  string
	ntsc  bool
	kiosk bool
	idle  int
	home  string
}

func (l *Launcher) addScreen(cmd *cobra.Command, port machine.Port) *Screen {
	s := &Screen{port: port, idle: 120, Options: command.AddOptions(cmd, port.Options), Runner: l.addRunner(cmd)}
	cmd.Short, cmd.Long, cmd.Args = cmp.Or(port.Summary, port.Program.Title), port.Help, command.NoArguments
	if names := s.Options.Arguments; len(names) > 0 {
		cmd.Use += " [" + strings.ToUpper(strings.Join(names, " [")) + strings.Repeat("]", len(names))
		cmd.Args = command.Takes(0, len(names), "at most a "+strings.Join(names, " and a "))
		cmd.SetFlagErrorFunc(s.explainNegative)
	} else if cmd == l.Root {
		cmd.Args = command.NoUnknownCommand
	}
	cmd.RunE = func(_ *cobra.Command, args []string) error { return s.Open(args...) }

	setup := &s.Run.Setup
	setup.Program, setup.Edition, setup.Seed = port.Program.Name, machine.Edition(), 1
	command.Flag(cmd, "look", "1.3|2.0", "", "the release whose look Intuition has (default 2.0)", func(text string) error {
		l, ok := look.Named(text)
		if !ok {
			return errors.New("the look is 1.3 or 2.0")
		}
		s.look = l.Style().Name
		return nil
	})
	cmd.Flags().BoolVar(&s.ntsc, "ntsc", false, "be an NTSC machine: 200 lines, 60 fields a second")
	command.Flag(cmd, "seed", "N", "", "decides all chance (default: random, and 1 when headless)", command.Seed(&setup.Seed))
	command.Flag(cmd, "date", "YYYY-MM-DD[THH:MM:SS]", "", "set the clock (default: now, and fixed when headless)",
		command.Parsed(&setup.Date, parseDate))
	command.Flag(cmd, "edition", "N", "", "run the machine of an earlier release", command.Within(&setup.Edition, 1, machine.Edition()))
	cmd.Flags().BoolVar(&s.kiosk, "kiosk", false, "run unattended, in fullscreen; Ctrl+Alt+Shift+Q ends it")
	command.Flag(cmd, "idle", "SECONDS", "120", "with --kiosk, the wait before the demonstration", command.Within(&s.idle, 1, 24*60*60))
	cmd.Flags().StringVar(&s.home, "home", "", "keep saved files in `DIR` (also $LORRAINE_HOME)")
	cobra.CheckErr(cmd.MarkFlagDirname("home"))
	return s
}

// dateLayout is the long form of --date.
const dateLayout = "2006-01-02T15:04:05"

func parseDate(text string) (time.Time, error) {
	for _, layout := range []string{time.DateOnly, dateLayout} {
		if date, err := time.Parse(layout, text); err == nil && date.Year() >= 1978 {
			return date, nil
		}
	}
	return time.Time{}, errors.New("a date is like 1993-05-17 or 1993-05-17T20:15:00, from 1978 on")
}

// explainNegative gives the port's own error for an argument such as -1, which cobra takes for a flag.
func (s *Screen) explainNegative(cmd *cobra.Command, err error) error {
	flag, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return err
	}
	if _, notNumber := strconv.Atoi(flag.GetSpecifiedShortnames()); notNumber != nil {
		return err
	}
	options, portErr := s.Options.Load(append(cmd.Flags().Args(), "-"+flag.GetSpecifiedShortnames())...)
	if portErr == nil {
		_, portErr = s.port.Build(options)
	}
	return cmp.Or(portErr, err)
}

// Open runs the port on a new machine.
func (s *Screen) Open(args ...string) (err error) {
	switch {
	case s.Headless && s.script == "" && s.Run.Until == nil:
		return command.Usagef("--headless needs --script FILE or --frames N, or it would never end")
	case s.script == "-" && slices.Contains(s.Options.Files(), "-"):
		return command.Usagef("--script and another flag both name standard input; give one a file")
	case s.kiosk && s.Run.Setup.Edition == 1:
		return command.Usagef("edition 1 has no kiosk")
	case !s.kiosk && s.Cmd.Flags().Changed("idle"):
		return command.Usagef("--idle needs --kiosk")
	case len(s.Disks)+len(s.Run.Setup.Disks) > dos.Drives:
		return command.Usagef("there are drives for %d disks", dos.Drives)
	}
	setup := &s.Run.Setup
	setup.Options, err = s.Options.Load(args...)
	if err != nil {
		return err
	}
	if _, err := s.port.Build(setup.Options); err != nil {
		return command.Usage(err)
	}
	for _, name := range s.Disks {
		disk, err := infile.Disk(s.Cmd.Context(), name)
		if err != nil {
			return err
		}
		setup.Disks = append(setup.Disks, disk)
	}
	files, err := s.openSavedFiles()
	if err != nil {
		return err
	}
	s.saved, s.Inputs = files, append(s.Inputs, s.Options.Files()...)
	if s.kiosk {
		setup.Kiosk = machine.Kiosk{Idle: s.idle, Saves: files.folder != ""}
	}
	if err := s.check(); err != nil {
		return command.Usage(err)
	}
	s.fillSetup(setup, files)
	return files.report(s.Cmd, s.start(setup.Prefs))
}

// fillSetup adds the saved files and the preferences to the setup, and applies the flags to the
// preferences.
func (s *Screen) fillSetup(setup *recording.Setup, files *savedFiles) {
	s.Run.Disk, setup.Files = files, files.snapshot()
	prefs, _, err := apps.PrefsFile().Load(files)
	if err != nil {
		command.Warn(s.Cmd, fmt.Errorf("%w; it is kept as it is, and the default preferences are used", err))
	}
	prefs.Look, prefs.Sound = cmp.Or(s.look, prefs.Look), s.Sound.Apply(prefs.Sound)
	command.Override(s.Cmd, "ntsc", &prefs.Video, intuition.PAL) // for --ntsc=false
	if s.ntsc {
		prefs.Video = intuition.NTSC
	}
	if s.kiosk {
		prefs.Fullscreen = true
		// A kiosk has no F12, so unless a screenshot is asked for it needs no recording.
		s.Run.Bare = s.Run.Bare || s.Run.Screenshot == "" && s.script == ""
	}
	setup.Prefs, setup.Standard = s.windowPrefs(prefs), prefs.Video
	given := s.Cmd.Flags().Changed
	if !s.Headless && !given("seed") {
		setup.Seed = uint64(rand.Uint32())
	}
	if !s.Headless && !given("date") {
		setup.Date = dos.WallClock(time.Now()).Truncate(time.Second)
	}
	if s.Adjust != nil {
		s.Adjust(setup)
	}
}
