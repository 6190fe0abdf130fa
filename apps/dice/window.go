package dice

import (
	"image"
	"strings"

	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
)

const screenTitle = "Musikalisches Würfelspiel, attributed to W. A. Mozart"

// commonIDCMP is the messages of both windows.
const commonIDCMP = intuition.GadgetUp | intuition.VanillaKey | intuition.RawKey | intuition.MenuPick |
	intuition.CloseWindow | intuition.RefreshWindow | intuition.NewSize

// openWindow opens the window, in place of any that is open. The small window lies
// below the Workbench's icons and within the large window's box, because scripts click
// the backdrop outside that box.
func (g *game) openWindow(isSmall bool) error {
	const iconRows = 135
	box := gfx.Centre(image.Pt(windowWidth, large.height), g.desk())
	zoom := box
	zoom.Min.Y = box.Max.Y - small.height
	if zoom.Min.Y < iconRows {
		zoom.Min.Y = box.Max.Y - strip.height
	}
	if isSmall {
		box, zoom = zoom, box
	}
	g.buttons = nil
	for _, command := range commands {
		g.buttons = append(g.buttons, &intuition.Gadget{Name: command, Label: "_" + strings.ToUpper(command)})
	}
	w, err := g.OpenWindow(intuition.NewWindow{
		Title: title, ScreenTitle: screenTitle, Box: box, Zoom: zoom,
		Flags: intuition.CloseGadget | intuition.DragBar | intuition.DepthGadget | intuition.Activate,
		IDCMP: commonIDCMP | intuition.MouseButtons | intuition.MouseWheel, Port: &g.port,
		Gadgets: g.buttons, Menus: g.menus.strip,
	})
	if err != nil {
		return err
	}
	if g.window != nil {
		g.window.Close()
	}
	g.window = w
	g.arrange()
	return nil
}

// desk returns the Workbench screen below its bar.
func (g *game) desk() image.Rectangle {
	desk := g.Intuition.Workbench().Bounds()
	desk.Min.Y += intuition.BorderTop
	return desk
}

// arrange takes the layout that suits the window's size, and draws it all.
func (g *game) arrange() {
	for _, l := range []layout{strip, small, large} {
		if l.height <= g.window.Box().Dy() {
			g.layout = l
		}
	}
	box := g.layout.buttons
	for i, button := range g.buttons {
		box.Max.X = box.Min.X + g.layout.widths[i]
		button.Box = box
		box.Min.X = box.Max.X + margin
	}
	g.layout.draw(g.window, g.view())
}
