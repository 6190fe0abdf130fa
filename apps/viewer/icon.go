package viewer

import (
	"fmt"
	"image"
	"strings"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/viewer/internal/document"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/icons"
	"github.com/lorraine/lorraine/intuition/look"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

// openIcon shows an icon's two images above its details. An icon of eight colours gets
// its own eight-colour screen.
func openIcon(p *apps.Process, f file) (view, error) {
	icon, err := icons.Decode(f.data)
	if err != nil {
		return nil, err
	}
	facts, err := document.Read([]byte(iconFacts(icon)))
	if err != nil {
		return nil, err
	}
	if icon.Stub() {
		icon = &icons.Icon{Image: defaultImage(icon.Type, p.Intuition.Look().Style().Pens), Backfill: true}
	}
	screen, err := iconScreen(p, icon)
	if err != nil {
		return nil, err
	}
	const width, gap, lines = 440, 16, 9
	var head []*intuition.Gadget
	all := gfx.Box(intuition.BorderLeft, intuition.BorderTop+4, 0, 0)
	for i, name := range []string{"image", "selected image"} {
		b := icon.Render(3, i == 1)
		box := b.Bounds().Add(image.Pt(all.Max.X+gap, all.Min.Y))
		head = append(head, &intuition.Gadget{Name: name, Box: box, Image: b, Kind: intuition.Boolean{Highlight: intuition.HighlightNone}})
		all.Max = image.Pt(box.Max.X, max(all.Max.Y, box.Max.Y))
	}
	size := image.Pt(max(width, all.Max.X+2*gap), all.Max.Y+lines*gfx.CellSize+gap)
	g, err := openPage(p, intuition.NewWindow{
		Screen: screen, Title: f.name, Box: gfx.Centre(size, screen.Bounds()).Intersect(screen.Bounds()),
	})
	if err != nil {
		return nil, err
	}
	g.head, g.lineHeight = head, gfx.CellSize
	g.show(facts.Main, 0)
	return g, nil
}

func iconScreen(p *apps.Process, icon *icons.Icon) (*intuition.Screen, error) {
	if icon.Image.Depth() <= 2 {
		p.Intuition.Workbench().ToFront()
		return p.Intuition.Workbench(), nil
	}
	screen, err := p.OpenScreen(intuition.NewScreen{Title: "MultiView", Mode: intuition.Hires, Depth: 3, Pens: look.V20().Style().Pens})
	if err == nil {
		screen.SetColors(icons.MagicWB())
	}
	return screen, err
}

func defaultImage(t icons.Type, pens look.Pens) *gfx.Bitmap {
	art := romsfree.ProjectIcon()
	switch t {
	case icons.Disk:
		art = romsfree.DiskIcon()
	case icons.Drawer:
		art = romsfree.DrawerIcon()
	case icons.Tool:
		art = romsfree.ToolIcon()
	case icons.Trashcan:
		art = romsfree.TrashcanIcon()
	}
	b := gfx.NewBitmap(art.Width, art.Height, 2)
	b.RastPort(nil).Art(image.Point{}, art, [4]gfx.Pen{pens.Background, pens.Shadow, pens.Shine, pens.Fill})
	return b
}

func iconFacts(icon *icons.Icon) string {
	var text strings.Builder
	fact := func(name, format string, values ...any) {
		fmt.Fprintf(&text, " %-14s%s\n", name, fmt.Sprintf(format, values...))
	}
	fact("Type", "%v, saved by %d.x", icon.Type, 1+icon.Revision)
	if icon.Stub() {
		fact("Image", "of a later kind; this is a default")
	} else {
		fact("Image", "%d x %d, %d colours", icon.Image.Bounds().Dx(), icon.Image.Bounds().Dy(), 1<<icon.Image.Depth())
	}
	if icon.Placed {
		fact("Place", "%d, %d", icon.Place.X, icon.Place.Y)
	}
	if w := icon.Window; w != nil {
		fact("Window", "%d x %d at %d, %d", w.Box.Dx(), w.Box.Dy(), w.Box.Min.X, w.Box.Min.Y)
	}
	if icon.Stack > 0 {
		fact("Stack", "%d", icon.Stack)
	}
	if icon.DefaultTool != "" {
		fact("Default Tool", "%s", icon.DefaultTool)
	}
	name := "Tool Types"
	for _, line := range icon.ToolTypes {
		fact(name, "%s", line)
		name = ""
	}
	return text.String()
}
