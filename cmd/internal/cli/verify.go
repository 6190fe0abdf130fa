package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/cmd/host"
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/infile"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/outfile"
	"github.com/lorraine/lorraine/cmd/host/recording"
	"github.com/lorraine/lorraine/cmd/internal/command"
)

type verifier struct {
	*Launcher
	*loader
	json  bool
	alone bool // there is one file, which can have a progress bar
}

// A verdict is what became of one screenshot.
type verdict struct {
	File    string `json:"file"`
	OK      bool   `json:"ok"`
	Error   string `json:"error,omitempty"`
	Program string `json:"program,omitempty"`
	Edition int    `json:"edition,omitempty"`
	Seed    uint64 `json:"seed"`
	Field   int    `json:"field"`
}

func (l *Launcher) verifyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "verify FILE.png|FOLDER...",
		Short: "Prove screenshots by making them again",
		Long: `Make each screenshot again from the recording that it holds, on the edition that
made it, and compare its labels, the hashes on the way and its pixels. The status
is 1 if any differs, or holds no recording.`,
		Args: command.Takes(1, -1, "one or more PNG screenshots, or folders of them"),
	}
	v := &verifier{Launcher: l, loader: addLoader(cmd, cmd.Flags().StringArray("disk", nil, "a disk that a screenshot names is in `FILE`"))}
	cmd.Flags().BoolVar(&v.json, "json", false, "print a line of JSON for each")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		names, err := screenshotsIn(args)
		if err != nil {
			return err
		}
		v.alone = len(names) == 1
		return v.report(v.start(names))
	}
	return cmd
}

// screenshotsIn replaces each folder with the PNG files under it.
func screenshotsIn(args []string) (names []string, err error) {
	for _, arg := range args {
		if info, err := os.Stat(arg); err != nil || !info.IsDir() {
			names = append(names, arg)
			continue
		}
		before := len(names)
		err := fs.WalkDir(os.DirFS(arg), ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && strings.EqualFold(filepath.Ext(name), ".png") && !outfile.IsTemporary(entry.Name()) {
				names = append(names, filepath.Join(arg, name))
			}
			return err
		})
		if err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", arg, err)
		}
		if len(names) == before {
			return nil, fmt.Errorf("%s has no PNG files", arg)
		}
	}
	return names, nil
}

// start verifies a file on each processor, and returns the verdicts in order.
func (v *verifier) start(names []string) <-chan infile.Item[chan verdict] {
	busy := make(chan struct{}, runtime.GOMAXPROCS(0))
	return infile.Ahead(v.cmd.Context(), func(yield func(chan verdict, error) bool) {
		for _, name := range names {
			result := make(chan verdict, 1)
			busy <- struct{}{}
			go func() {
				result <- v.judge(name)
				<-busy
			}()
			if !yield(result, nil) {
				return
			}
		}
	})
}

// report prints each verdict, but for a last failure, which it returns.
func (v *verifier) report(verdicts <-chan infile.Item[chan verdict]) (failure error) {
	for next := range verdicts {
		r := <-next.Value
		if v.cmd.Context().Err() != nil {
			break
		}
		var err error
		if v.json {
			err = json.NewEncoder(v.cmd.OutOrStdout()).Encode(r)
		} else if r.OK {
			_, err = fmt.Fprintf(v.cmd.OutOrStdout(), "%s: OK (%s, seed %d, field %d)\n", command.Printable(r.File), r.Program, r.Seed, r.Field)
		}
		if err != nil && !outfile.IsClosedPipe(err) { // the status must still speak for all
			return err
		}
		if r.OK {
			continue
		}
		if failure != nil {
			command.Warn(v.cmd, failure)
		}
		failure = errors.New(r.Error)
	}
	return cmp.Or(v.cmd.Context().Err(), failure)
}

func (v *verifier) judge(name string) verdict {
	r := verdict{File: infile.Name(name)}
	rec, shot, err := v.load(name)
	switch {
	case err != nil:
	case shot == nil:
		err = fmt.Errorf("%s is a recording, not a screenshot; check it with %s replay --headless", r.File, v.Root.Name())
	default:
		r.Program, r.Edition, r.Seed, r.Field = rec.Program, rec.Edition, rec.Seed, rec.Fields
		if failure := v.replay(rec, func(m machine.Machine) error { return compare(shot, rec, m) }); failure != nil {
			err = fmt.Errorf("%s: %w%s", r.File, failure, madeBy(rec))
		}
	}
	r.OK = err == nil
	if !r.OK {
		r.Error = err.Error()
	}
	return r
}

func (v *verifier) replay(rec *recording.Recording, finish func(machine.Machine) error) (err error) {
	run := host.Run{Replay: rec, Strict: true, Finish: finish, Outputs: host.Outputs{Bare: true}}
	if v.alone {
		bar := command.NewProgress(v.cmd, "fields", int64(rec.Fields))
		defer bar.Clear()
		run.Progress = func(field int) { bar.Set(int64(field)) }
	}
	run.Boot, err = v.Boot(v.cmd, rec.Edition)
	if err != nil {
		return err
	}
	return run.Start(v.cmd.Context())
}

// compare holds a screenshot against the machine at the end of its recording.
func compare(shot *capture.Shot, rec *recording.Recording, m machine.Machine) error {
	return cmp.Or(shot.Compare(m.Picture()), shot.CheckCaption(capture.CaptionOf(rec.Setup, rec.Fields)))
}
