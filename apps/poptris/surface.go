package poptris

import (
	"image"

	"github.com/lorraine/lorraine/apps"
	tm "github.com/lorraine/lorraine/apps/poptris/internal/textmode"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// A surface is a borderless window that shows a page of cells.
type surface struct {
	*intuition.Window
	page *tm.Page
}

func openSurface(p *apps.Process, cells image.Rectangle, spec intuition.NewWindow) (surface, error) {
	spec.Box = tm.Pixels(cells)
	spec.Flags |= intuition.Borderless | intuition.RMBTrap
	w, err := p.OpenWindow(spec)
	return surface{w, tm.NewPage(cells.Size())}, err
}

// openScreen opens a screen in front, in the display's text mode, and a surface that fills it.
func openScreen(p *apps.Process, d Display, title string, spec intuition.NewWindow) (s surface, err error) {
	l := d.layout()
	spec.Screen, err = p.OpenScreen(intuition.NewScreen{
		Title: title, Mode: l.mode, Depth: 4, Height: l.screen.Y * gfx.CellSize, Palette: d.palette(), NoBar: true,
	})
	if err != nil {
		return s, err
	}
	spec.Flags |= intuition.Backdrop
	s, err = openSurface(p, image.Rectangle{Max: l.screen}, spec)
	if err != nil {
		spec.Screen.Close()
	}
	return s, err
}

func (s surface) show() { s.page.Show(s.Canvas().RastPort) }
