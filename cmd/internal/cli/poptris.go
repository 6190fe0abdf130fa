package cli

import (
	"cmp"
	"errors"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/poptris"
	"github.com/lorraine/lorraine/cmd/internal/command"
)

func poptrisCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "poptris [ROW [COLUMN]]",
		Short: "Play PopTris, and hide it with Esc",
		Long: `Play PopTris, Gerald F. Garcia, Jr.'s pop-up game of falling blocks.

ROW and COLUMN place its upper left corner, counted from 0; without them it is
centred. Esc leaves a database screen showing, F9 brings the game back, and Q quits.`,
		Args: takes(0, 2, "at most a row and a column"),
	}
	var display poptris.Display
	command.Flag(cmd, "display", "vga50|ega43|cga|mono", display.String(), "the PC's text mode", display.Set)
	screen := addScreenFlags(cmd)
	cmd.SetFlagErrorFunc(func(_ *cobra.Command, err error) error {
		// A negative place reads as a flag.
		if flag := (*pflag.NotExistError)(nil); errors.As(err, &flag) {
			if n, notNumber := strconv.Atoi(flag.GetSpecifiedShortnames()); notNumber == nil {
				o := poptris.Options{Display: display, Column: new(-n)}
				if cmd.Flags().NArg() == 0 {
					o.Row, o.Column = o.Column, nil
				}
				return cmp.Or(o.Check(), err)
			}
		}
		return err
	})
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		o := options{"display": display.String()}
		for i, arg := range args {
			o[[]string{"row", "column"}[i]] = arg
		}
		return screen.run("poptris", o)
	}
	return cmd
}

func buildPopTris(o options) (apps.Program, error) {
	var p poptris.Options
	place := func(name string) (*int, error) {
		if _, given := o[name]; !given {
			return nil, nil
		}
		n := new(int)
		return n, o.number(name, n)
	}
	var errRow, errColumn error
	p.Row, errRow = place("row")
	p.Column, errColumn = place("column")
	errDisplay := p.Display.Set(cmp.Or(o["display"], p.Display.String()))
	return poptris.Standalone(p), cmp.Or(errRow, errColumn, errDisplay, p.Check())
}
