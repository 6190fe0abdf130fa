package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/infile"
	"github.com/lorraine/lorraine/cmd/host/recording"
	"github.com/lorraine/lorraine/cmd/internal/command"
)

// A loader reads recordings, and finds their disks.
type loader struct {
	cmd      *cobra.Command
	disks    *[]string
	noBudget bool
}

func addLoader(cmd *cobra.Command, disks *[]string) *loader {
	l := &loader{cmd: cmd, disks: disks}
	cmd.Flags().BoolVar(&l.noBudget, "no-budget", false, "run a recording however much work it asks for")
	return l
}

// load reads a recording, or a screenshot that holds one.
func (l *loader) load(name string) (*recording.Recording, *capture.Shot, error) {
	data, err := l.read(name)
	if err != nil {
		return nil, nil, err
	}
	return l.parse(name, data)
}

func (l *loader) read(name string) ([]byte, error) {
	return infile.ReadAll(l.cmd.Context(), name, l.cmd.InOrStdin(), 2*recording.MaxSize) // it may have been saved as UTF-16
}

func (l *loader) parse(name string, data []byte) (rec *recording.Recording, shot *capture.Shot, err error) {
	rec, shot, err = capture.ReadRecording(data, !l.noBudget)
	switch {
	case errors.Is(err, recording.ErrBudget):
		err = fmt.Errorf("%w; --no-budget runs it all the same", err)
	case err != nil:
	case !command.OwnBuild(rec.Build):
		err = fmt.Errorf("it was made by %.100s, and only that program can run it", rec.Build)
	default:
		err = rec.Supply(func(id recording.DiskID) ([]byte, error) { return l.findDisk(id, filepath.Dir(name)) })
	}
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", infile.Name(name), err)
	}
	return rec, shot, nil
}

// findDisk looks among those that were given, and then in a folder.
func (l *loader) findDisk(id recording.DiskID, folder string) ([]byte, error) {
	candidates, different := slices.Clone(*l.disks), ""
	// The name is a stranger's, so it may lead to nothing but a file or folder there.
	if beside := filepath.Join(folder, id.Name); filepath.IsLocal(id.Name) && filepath.Base(id.Name) == id.Name && id.Name != "." {
		if info, err := os.Stat(beside); err == nil && (info.IsDir() || info.Mode().IsRegular()) {
			candidates = append(candidates, beside)
		}
	}
	for _, name := range candidates {
		disk, err := infile.Disk(l.cmd.Context(), name)
		switch {
		case err != nil:
			return nil, err
		case recording.IDOf(disk).SHA256 == id.SHA256:
			return disk.Data, nil
		case disk.Name == id.Name || len(candidates) == 1:
			different = name
		}
	}
	if different != "" {
		return nil, fmt.Errorf("%s is different from its disk %.60q, whose SHA-256 is %.64s", different, id.Name, id.SHA256)
	}
	return nil, fmt.Errorf("its disk %.60q is missing; put that beside it, or give it with --disk", id.Name)
}

// madeBy names both releases, if a recording is from another than this.
func madeBy(r *recording.Recording) string {
	switch {
	case r.Release != command.Release:
		return fmt.Sprintf("; it was made by release %.20s, and this is release %s", r.Release, command.Release)
	case r.Build != command.Build():
		return fmt.Sprintf("; it was made by %.100s, and this is %s", r.Build, command.Build())
	}
	return ""
}
