package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host"
	"github.com/lorraine/lorraine/cmd/host/recording"
	"github.com/lorraine/lorraine/cmd/internal/command"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/look"
)

// screenFlags are those of whatever opens a screen: the flags of any run, and
// those that set the machine up, which a replay takes from its recording.
type screenFlags struct {
	*runFlags
	look string
	ntsc bool
	seed *uint64
	home string
}

func addScreenFlags(cmd *cobra.Command) *screenFlags {
	f := &screenFlags{runFlags: addRunFlags(cmd)}
	command.Flag(cmd, "look", "1.3|2.0", "", "the release whose look Intuition has (default 2.0)", func(text string) error {
		l, ok := look.Named(text)
		if !ok {
			return errors.New("the look is 1.3 or 2.0")
		}
		f.look = l.Style().Name
		return nil
	})
	cmd.Flags().BoolVar(&f.ntsc, "ntsc", false, "be an NTSC machine: 200 lines, 60 fields a second")
	command.Flag(cmd, "seed", "N", "", "decides all chance (default: random, and 1 when headless)", func(text string) error {
		f.seed = new(uint64)
		return parseSeed(text, f.seed)
	})
	cmd.Flags().StringVar(&f.home, "home", "", "keep saved files in `DIR` (also $LORRAINE_HOME)")
	cobra.CheckErr(cmd.MarkFlagDirname("home"))
	return f
}

func parseSeed(text string, seed *uint64) (err error) {
	if *seed, err = strconv.ParseUint(text, 10, 64); err != nil {
		return fmt.Errorf("a seed is a whole number from 0 to %d", uint64(math.MaxUint64))
	}
	return nil
}

// run runs a program on a new machine.
func (f *screenFlags) run(program string, o options) error {
	if f.headless && f.script == "" && f.until == nil {
		return command.Usagef("--headless needs --script FILE or --frames N, or it would never end")
	}
	run := host.Run{Setup: recording.Setup{Program: program, Options: o, Seed: 1}}
	if f.seed != nil {
		run.Setup.Seed = *f.seed
	} else if !f.headless {
		run.Setup.Seed = uint64(rand.Uint32())
	}
	if f.ntsc {
		run.Setup.Standard = intuition.NTSC
	}
	var err error
	if run.Program, err = build(program, o); err != nil {
		return command.Usage(err)
	}
	if run.Disk, err = f.disk(); err != nil {
		return err
	}
	run.Setup.Files, run.Setup.Prefs = snapshot(run.Disk), f.prefs(run.Disk)
	return f.start(run, run.Setup.Prefs)
}

// disk returns the data folder. A headless run has one only if it names one.
func (f *screenFlags) disk() (saved.Disk, error) {
	home := cmp.Or(f.home, os.Getenv("LORRAINE_HOME"))
	if home == "" && f.headless {
		return saved.RAMDisk{}, nil
	}
	home = cmp.Or(home, filepath.Join(xdg.DataHome, "lorraine"))
	if info, err := os.Stat(home); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is not a folder; name one for the saved files with --home", home)
	}
	return host.Folder(home), nil
}

// snapshot copies the saved files. One that cannot be read is left out; its
// program will meet the error, and tell the user.
func snapshot(disk saved.Disk) saved.RAMDisk {
	files := saved.RAMDisk{}
	for _, name := range savedFiles() {
		if data, err := disk.Read(name); err == nil && len(data) > 0 {
			files[name] = data
		}
	}
	return files
}

// prefs returns the saved preferences, with the flags laid over them.
func (f *screenFlags) prefs(disk saved.Disk) apps.Prefs {
	prefs, _, err := apps.PrefsFile().Load(disk)
	if err != nil {
		command.Warn(f.cmd, fmt.Errorf("%w; it is kept as it is, and the default preferences are used", err))
	}
	prefs.Look = cmp.Or(f.look, prefs.Look)
	prefs.Sound = f.sound.Over(prefs.Sound)
	return f.overWindow(prefs)
}
