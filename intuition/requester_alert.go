package intuition

import (
	"image"

	"github.com/lorraine/lorraine/intuition/gfx"
)

const (
	alertLine   = 13 // rows from one line of text to the next
	alertMargin = 10
	alertBlink  = 25 // fields for which the frame is on, then off
)

// An alert is a black strip that pushes the screens down. It is drawn as a screen
// of its own that is not in Intuition.screens.
type alert struct {
	screen *Screen
	window *Window
	age    int
}

// Alert shows lines of text in a flashing frame at the top of the display, and
// takes all input until the left button, Return or Esc dismisses it. Tasks run
// on meanwhile.
func (in *Intuition) Alert(lines ...string) {
	in.releaseGrab()
	in.closeMenus()
	size := image.Pt(in.standard.Display().X, 2*alertMargin+(max(len(lines), 1)-1)*alertLine+gfx.CellSize)
	s := &Screen{
		in: in, title: "Alert", mode: Hires, noBar: true,
		palette: gfx.Palette{0x000, in.look.Style().AlertColor},
		bitmap:  gfx.NewBitmap(size.X, size.Y, 1),
	}
	w := &Window{in: in, screen: s, box: s.Bounds(), flags: Borderless, bitmap: s.NewBitmap(size.X, size.Y)}
	s.windows = []*Window{w}
	for i, line := range lines {
		w.Canvas().TextIn(gfx.Box(0, alertMargin+i*alertLine, size.X, gfx.CellSize), line, 1)
	}
	a := &alert{screen: s, window: w}
	a.flash()
	in.alerts = append(in.alerts, a)
	in.stale = true
}

// Alerting reports whether an alert shows.
func (in *Intuition) Alerting() bool { return len(in.alerts) > 0 }

func (a *alert) flash() {
	if a.age%alertBlink == 0 {
		a.window.Canvas().Outline(a.window.box, 6, 3, gfx.Pen(1-a.age/alertBlink%2))
	}
	a.age++
}

func (in *Intuition) dismissAlert() {
	in.alerts = in.alerts[1:]
	in.stale = true
}

// alertHeight returns how many dots the screens are pushed down.
func (in *Intuition) alertHeight() int {
	if len(in.alerts) == 0 {
		return 0
	}
	return min(2*in.alerts[0].screen.Bounds().Dy(), in.standard.Display().Y)
}
