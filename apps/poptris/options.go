package poptris

import (
	"fmt"
	"image"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// Options say how and where the game pops up. The zero value is the middle of
// the display that the preferences name, which is VGA50 at first.
type Options struct {
	Display Display
	// OwnDisplay makes a Display of VGA50 override the preferences, as any other Display does.
	OwnDisplay bool
	// Row and Column place the upper left corner, counted from 0. Where one is
	// nil, the pop-up is centred that way.
	Row, Column *int
	// Demo starts with the game playing itself, which no score is kept for.
	Demo bool
}

// withPrefs returns the options with the preferred display, if they have none of their own.
func (o Options) withPrefs(prefs apps.Prefs) Options {
	if o.Display == VGA50 && !o.OwnDisplay {
		_ = o.Display.Set(prefs.PopTrisDisplay) // an empty name leaves VGA50
	}
	return o
}

// withArgs returns the options as a Shell's command line changes them.
func (o Options) withArgs(p *apps.Process) (Options, error) {
	if !p.FromShell {
		return o, nil
	}
	args, err := p.ReadArgs("ROW/N,COLUMN/N,DISPLAY/K,DEMO/S")
	if err != nil {
		return o, err
	}
	if args.Has("ROW") {
		o.Row = new(args.Int("ROW", 0))
	}
	if args.Has("COLUMN") {
		o.Column = new(args.Int("COLUMN", 0))
	}
	if args.Has("DISPLAY") {
		o.OwnDisplay, err = true, o.Display.Set(args.String("DISPLAY"))
	}
	o.Demo = o.Demo || args.Has("DEMO")
	return o, err
}

// Check returns an error that names the range, if the pop-up would not fit at its place.
func (o Options) Check() error {
	if o.Display > Mono {
		return new(Display).Set(o.Display.String())
	}
	corner, room := o.corner(), o.Display.layout().cornerRange()
	if !corner.In(room) {
		place := fmt.Sprintf("row %d", corner.Y)
		if corner.Y >= 0 && corner.Y < room.Max.Y {
			place = fmt.Sprintf("column %d", corner.X)
		}
		return fmt.Errorf("the pop-up does not fit at %s: on %s the row is from 0 to %d and the column from 0 to %d",
			place, o.Display, room.Max.Y-1, room.Max.X-1)
	}
	return nil
}

func (o Options) corner() image.Point {
	l := o.Display.layout()
	corner := l.screen.Sub(l.window).Div(2)
	if o.Row != nil {
		corner.Y = *o.Row
	}
	if o.Column != nil {
		corner.X = *o.Column
	}
	return corner
}

// cornerRange returns the cells that the pop-up's corner may be in. Its shadow may fall off the screen.
func (l *layout) cornerRange() image.Rectangle {
	return gfx.Box(0, 0, l.screen.X-l.window.X+1, l.screen.Y-l.window.Y+1)
}
