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
	"github.com/lorraine/lorraine/cmd/internal/facts"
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

// A File is a recording, or a screenshot that holds one.
type File struct {
	Name      string
	Data      []byte
	Recording *recording.Recording
	Shot      *capture.Shot // nil for a recording
}

func (l *loader) load(name string) (f File, err error) {
	f.Name = name
	f.Data, err = infile.ReadAll(l.cmd.Context(), name, l.cmd.InOrStdin(), facts.MaxSize)
	if err != nil {
		return f, err
	}
	f.Recording, f.Shot, err = capture.ReadRecording(f.Data, !l.noBudget)
	switch {
	case errors.Is(err, recording.ErrBudget):
		err = fmt.Errorf("%w; --no-budget runs it all the same", err)
	case err != nil:
	case !command.OwnBuild(f.Recording.Build):
		err = fmt.Errorf("it was made by %.100s, and only that program can run it", f.Recording.Build)
	default:
		err = f.Recording.Supply(func(id recording.DiskID) ([]byte, error) { return l.findDisk(id, filepath.Dir(name)) })
	}
	return f, command.Named(name, err)
}

// findDisk looks among the disks given with --disk, and then in a folder.
func (l *loader) findDisk(id recording.DiskID, folder string) ([]byte, error) {
	candidates, different := slices.Clone(*l.disks), ""
	// The name comes from the recording, so it must not lead out of the folder, or to a pipe.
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

// explain gives the error of a replay the file's name, and both releases or builds if they differ.
func (f File) explain(err error) error {
	switch r := f.Recording; {
	case err == nil:
	case r.Release != command.Release:
		err = fmt.Errorf("%w; it was made by release %.20s, and this is release %s", err, r.Release, command.Release)
	case r.Build != command.Build():
		err = fmt.Errorf("%w; it was made by %.100s, and this is %s", err, r.Build, command.Build())
	}
	return command.Named(f.Name, err)
}
