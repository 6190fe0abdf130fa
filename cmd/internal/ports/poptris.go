package ports

import (
	"cmp"
	"time"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/poptris"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/intuition/input"
)

func poptrisPort() machine.Port {
	port := machine.Port{
		Program: poptris.Program(poptris.Options{}), Files: poptris.Files(), HotKeys: []input.Key{input.KeyF9},
		Author: "Gerald F. Garcia, Jr.", Year: "about 1991", // its manual has no date, but awaits FoxPro 2.0
		Summary: "Play PopTris, and hide it with Esc",
		Help: `Play PopTris, Gerald F. Garcia, Jr.'s pop-up game of falling blocks.

ROW and COLUMN place its upper left corner, counted from 0; without them it is
centred. Esc leaves a database screen showing, F9 brings the game back, and Q quits.`,
		Options: []machine.Option{
			{Name: "row", Argument: true},
			{Name: "column", Argument: true},
			{Name: "display", Value: "vga50|ega43|cga|mono", Help: "the PC's text mode (default vga50, or that of Prefs)", Check: checkDisplay},
			demoOption,
		},
		With: standalonePopTris,
	}
	return withDemo(port, "PopTris is a game of falling blocks. It pops up over your work, and hides when the boss walks by. "+
		"Its author wrote it to look busy.", poptris.Standalone(poptris.Options{Demo: true}), 45*time.Second)
}

func checkDisplay(name string) error { return new(poptris.Display).Set(name) }

func standalonePopTris(o machine.Options) (apps.Program, error) {
	p := poptris.Options{Demo: o.On("demo"), OwnDisplay: o["display"] != ""}
	place := func(name string) (*int, error) {
		if _, given := o[name]; !given {
			return nil, nil
		}
		n := new(int)
		return n, o.Int(name, n)
	}
	var errRow, errColumn error
	p.Row, errRow = place("row")
	p.Column, errColumn = place("column")
	errDisplay := p.Display.Set(cmp.Or(o["display"], p.Display.String()))
	return poptris.Standalone(p), cmp.Or(errRow, errColumn, errDisplay, p.Check())
}
