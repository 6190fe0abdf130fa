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

	"github.com/lorraine/lorraine/cmd/host/infile"
	"github.com/lorraine/lorraine/cmd/host/outfile"
	"github.com/lorraine/lorraine/cmd/internal/command"
)

// A result says whether one screenshot is good.
type result struct {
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
	v := l.addVerifier(cmd, "a screenshot")
	cmd.Flags().BoolVar(&v.json, "json", false, "print a line of JSON for each")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		names, err := screenshotsIn(args)
		if err != nil {
			return err
		}
		v.several = len(names) > 1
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

// start verifies the files in parallel, one to a processor, and returns the results in order.
func (v *verifier) start(names []string) <-chan infile.Item[chan result] {
	busy := make(chan struct{}, runtime.GOMAXPROCS(0))
	return infile.Ahead(v.cmd.Context(), func(yield func(chan result, error) bool) {
		for _, name := range names {
			done := make(chan result, 1)
			busy <- struct{}{}
			go func() {
				done <- v.check(name)
				<-busy
			}()
			if !yield(done, nil) {
				return
			}
		}
	})
}

// report prints each result, except that it returns the last failure as the command's error.
func (v *verifier) report(results <-chan infile.Item[chan result]) (failure error) {
	for next := range results {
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
		if err != nil && !outfile.IsClosedPipe(err) { // the exit status must still cover every file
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

func (v *verifier) check(name string) result {
	r := result{File: infile.Name(name)}
	f, err := v.load(name)
	if err == nil && f.Shot == nil {
		err = fmt.Errorf("%s is a recording, not a screenshot; check it with %s replay --headless", r.File, v.Root.Name())
	} else if rec := f.Recording; err == nil {
		r.Program, r.Edition, r.Seed, r.Field = rec.Program, rec.Edition, rec.Seed, rec.Fields
		err = v.prove(f, func(Proof) error { return nil })
	}
	r.OK = err == nil
	if !r.OK {
		r.Error = err.Error()
	}
	return r
}
