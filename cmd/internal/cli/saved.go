package cli

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host"
	"github.com/lorraine/lorraine/cmd/host/outfile"
	"github.com/lorraine/lorraine/cmd/internal/command"
)

// savedFiles is the user's saved files. It remembers each whose last save has
// failed, since the program may have had no time to say so.
type savedFiles struct {
	saved.Disk
	folder string   // empty if they are in memory
	names  []string // that the ports use
	failed map[string]failedSave
}

type failedSave struct {
	data []byte
	err  error
}

// openSavedFiles returns the data folder. A headless run or a kiosk has one only if --home or
// LORRAINE_HOME names it.
func (s *Screen) openSavedFiles() (*savedFiles, error) {
	f := &savedFiles{Disk: saved.RAMDisk{}, names: []string{apps.PrefsFile().Name}, failed: map[string]failedSave{}}
	for _, port := range s.Ports {
		f.names = append(f.names, port.Files...)
	}
	home := cmp.Or(s.home, os.Getenv("LORRAINE_HOME"))
	if home == "" && (s.Headless || s.kiosk) {
		return f, nil
	}
	f.folder = cmp.Or(home, filepath.Join(xdg.DataHome, "lorraine"))
	if info, err := os.Stat(f.folder); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is not a folder; name one for the saved files with --home", f.folder)
	}
	f.Disk = host.Folder(f.folder)
	return f, nil
}

// snapshot copies the files. One that cannot be read is left out; its program
// will meet the error, and tell the user.
func (f *savedFiles) snapshot() saved.RAMDisk {
	files := saved.RAMDisk{}
	for _, name := range f.names {
		if data, err := f.Read(name); err == nil && len(data) > 0 {
			files[name] = data
		}
	}
	_ = saved.CopyHome(files, f.Disk) // likewise
	return files
}

// contains reports whether a path is that of one of the files.
func (f *savedFiles) contains(path string) bool {
	return f != nil && f.folder != "" && slices.ContainsFunc(append(f.names, saved.HomeCatalog().Name), func(name string) bool {
		return command.SameFile(path, filepath.Join(f.folder, name))
	})
}

func (f *savedFiles) Update(name string, change func([]byte) ([]byte, error)) error {
	if strings.HasPrefix(name, saved.HomePrefix) || name == saved.HomeCatalog().Name {
		return f.Disk.Update(name, change) // DOS reports these as they happen
	}
	var (
		data      []byte
		changeErr error
		called    bool
	)
	noted := func(old []byte) ([]byte, error) {
		data, changeErr = change(old)
		called = true
		return data, changeErr
	}
	err := f.Disk.Update(name, noted)
	if old, readErr := f.Read(name); err != nil && !called && readErr == nil {
		_, _ = noted(old) // the folder could not even be locked; find out what would have been saved
	}
	// A program may reject its own change, and that loses nothing.
	if err == nil || changeErr != nil && !errors.Is(changeErr, saved.ErrDamaged) && !errors.Is(changeErr, saved.ErrNewer) {
		delete(f.failed, name)
	} else {
		f.failed[name] = failedSave{data, err}
	}
	return cmp.Or(changeErr, err)
}

// report prints what could not be saved, and then returns an error even if the run succeeded.
func (f *savedFiles) report(cmd *cobra.Command, err error) error {
	names := slices.Sorted(maps.Keys(f.failed))
	for _, name := range names {
		lost := f.failed[name]
		if lost.data == nil {
			command.Warn(cmd, fmt.Errorf("%s was not saved: %w", name, lost.err))
			continue
		}
		command.Warn(cmd, fmt.Errorf("%s was not saved (%w); its text follows", name, lost.err))
		for line := range strings.Lines(string(lost.data)) {
			cmd.PrintErrln(command.Printable(line))
		}
	}
	if len(names) > 0 && (err == nil || outfile.IsClosedPipe(err)) {
		return fmt.Errorf("%s could not be saved in %s", strings.Join(names, " and "), f.folder)
	}
	return err
}
