package lorraine

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/cmd/host/infile"
	"github.com/lorraine/lorraine/cmd/host/outfile"
	"github.com/lorraine/lorraine/cmd/internal/cli"
	"github.com/lorraine/lorraine/cmd/internal/command"
	"github.com/lorraine/lorraine/cmd/internal/web/exhibit"
)

const maxExhibited = 1000 // files

func exhibitCommand(l *cli.Launcher) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "exhibit [FILE...] --out DIR|FILE.html",
		Short: "Make a web page of screenshots that come alive",
		Long: `Verify some screenshots or recordings, and make a page on which each can be wound
back or played on. With no files, make a tour of the three programs.

The page holds the files whole, with all that was typed and saved in them. The
inspect command shows that.`,
		Example: "  lorraine exhibit *.png --title \"Our games\" --out games.html\n  lorraine exhibit --out public/tour",
		Args:    command.Takes(0, maxExhibited, "at most 1000 files"),
	}
	var out string
	command.OutputFlag(cmd, &out, "out", "write one FILE.html, or else a static site in the folder `DIR`")
	title := cmd.Flags().String("title", "", "head the page with `TEXT`")
	prove := l.AddProver(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) (err error) {
		if out == "" {
			return command.Usagef("exhibit needs --out, with a folder or a FILE.html")
		}
		if err := command.CheckOutputs(cmd, args...); err != nil {
			return err
		}
		e := &exhibit.Exhibit{Title: strings.TrimSpace(*title), Release: command.Release, Build: command.Build(), Ports: l.Ports}
		if len(args) == 0 {
			e.Title = cmp.Or(e.Title, "A tour of Lorraine")
			err = exhibit.TourMaker{Prove: prove, Run: runner(cmd)}.Tour(e)
		} else {
			e.Title = cmp.Or(e.Title, "An exhibit")
			err = addFiles(cmd, e, prove, args)
		}
		if err := cmp.Or(cmd.Context().Err(), err); err != nil {
			return err
		}
		return writeExhibit(cmd, e, out)
	}
	return cmd
}

// addFiles verifies the files and adds them. It returns the last failure, and warns of the others.
func addFiles(cmd *cobra.Command, e *exhibit.Exhibit, prove cli.Prover, names []string) (failure error) {
	for _, name := range names {
		err := prove(name, func(p cli.Proof) error { return e.Add(infile.Name(name), p) })
		if cmd.Context().Err() != nil {
			break
		}
		if err != nil && failure != nil {
			command.Warn(cmd, failure)
		}
		failure = cmp.Or(err, failure)
	}
	return failure
}

// runner runs other command lines within this one.
func runner(cmd *cobra.Command) func(stdin string, args ...string) error {
	return func(stdin string, args ...string) error {
		root := Command()
		root.SilenceErrors, root.SilenceUsage = true, true
		root.SetArgs(args)
		root.SetIn(strings.NewReader(stdin))
		root.SetErr(cmd.ErrOrStderr())
		return root.ExecuteContext(cmd.Context())
	}
}

func writeExhibit(cmd *cobra.Command, e *exhibit.Exhibit, out string) error {
	if out != "-" && !slices.Contains([]string{".html", ".htm"}, strings.ToLower(filepath.Ext(out))) {
		return e.WriteFolder(out)
	}
	page, err := e.Single()
	if err != nil {
		return err
	}
	return outfile.WriteFile(out, cmd.OutOrStdout(), page)
}
