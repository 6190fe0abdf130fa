// Package drawer is a window of icons: it lays them out, scrolls and draws them.
// What a click on one means is for the Workbench to say.
package drawer

import (
	"image"
	"slices"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/workbench/internal/object"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/icons"
	"github.com/lorraine/lorraine/intuition/look"
)

// A Drawer is the window of a disk or a drawer, or the desk itself.
type Drawer struct {
	Of     *object.Object    // nil for the desk
	Window *intuition.Window // nil while it is closed
	View   icons.Window
	Icons  []*Icon
	// Hidden are the parts of the desk where a new icon would not be seen.
	Hidden []image.Rectangle

	process  *apps.Process
	places   *object.Places
	expected map[string]image.Point // by key, for icons that are about to appear
	backdrop bool

	across, down, gauge *intuition.Gadget
	scrollRange         image.Rectangle // what the scrollers range over
	nameColumns         int             // of a list
}

// An Icon is an object in a drawer.
type Icon struct {
	*object.Object
	Gadget *intuition.Gadget
	Drawer *Drawer
	Place  image.Point // of its picture's corner, in the drawer

	placed bool
	row    int // in a list
}

// New returns a drawer that is closed and empty.
func New(p *apps.Process, of *object.Object, places *object.Places) *Drawer {
	d := &Drawer{
		Of: of, process: p, places: places, expected: map[string]image.Point{},
		across: &intuition.Gadget{Name: "horizontal", Kind: intuition.Scroller{Horizontal: true, Step: 16}, InBorder: true},
		down:   &intuition.Gadget{Name: "vertical", Kind: intuition.Scroller{Step: rowHeight}, InBorder: true},
		gauge:  &intuition.Gadget{Name: "gauge", Kind: intuition.Boolean{Highlight: intuition.HighlightNone}, InBorder: true},
	}
	if of != nil {
		d.View = places.Window(of)
	}
	return d
}

// Open opens the window in View.Box, with the port, menus and flags that spec has.
func (d *Drawer) Open(spec intuition.NewWindow) (err error) {
	screen := d.process.Intuition.Workbench().Bounds()
	d.backdrop = spec.Flags&intuition.Backdrop != 0
	spec.Box = screen
	spec.Flags |= intuition.SelectBox
	if !d.backdrop {
		spec.MinSize = image.Pt(134, 69)
		size := d.View.Box.Size()
		size = image.Pt(max(spec.MinSize.X, min(size.X, screen.Dx())), max(spec.MinSize.Y, min(size.Y, screen.Dy()-intuition.BorderTop)))
		spec.Box = gfx.Box(d.View.Box.Min.X, d.View.Box.Min.Y, size.X, size.Y)
		spec.Flags |= intuition.CloseGadget | intuition.DragBar | intuition.DepthGadget | intuition.SizeGadget | intuition.SizeBottom
	}
	d.Window, err = d.process.OpenWindow(spec)
	return err
}

// Close closes the window. Its icons keep their places, but not their selection.
func (d *Drawer) Close() {
	for _, icon := range d.Icons {
		icon.Gadget.Selected = false
	}
	d.View = d.Snapshot()
	d.Window.Close()
	d.Window = nil
}

// Snapshot returns how the window is now.
func (d *Drawer) Snapshot() icons.Window {
	view := d.View
	if !d.backdrop {
		view.Box = d.Window.Box()
	}
	return view
}

// Expect says where the icon of a path should go when it appears.
func (d *Drawer) Expect(path string, place image.Point) { d.expected[object.KeyOf(path)] = place }

// Fill makes the open window show objects. Those that it shows already stay where they are.
func (d *Drawer) Fill(objects []*object.Object) {
	old := make(map[string]*Icon, len(d.Icons))
	for _, icon := range d.Icons {
		old[icon.Key] = icon
	}
	first, occupied := len(d.Icons) == 0, d.occupied()
	d.Icons = make([]*Icon, 0, len(objects))
	for _, o := range objects {
		if d.View.Show == icons.ShowIcons && o.Icon == nil && !o.Pinned {
			continue
		}
		icon := old[o.Key]
		if icon == nil {
			icon = d.newIcon(o)
			icon.placed = icon.placed && !slices.ContainsFunc(occupied, icon.extent().Overlaps)
		}
		if place, ok := d.expected[o.Key]; ok {
			icon.Place, icon.placed = place, true
		}
		icon.Object, icon.Gadget.Label, icon.Gadget.Name = o, o.Name, scriptName(o)
		d.Icons = append(d.Icons, icon)
	}
	clear(d.expected)
	d.placeNew()
	d.Refresh()
	if first && len(d.Icons) > 0 && !slices.ContainsFunc(d.Icons, (*Icon).centreVisible) {
		d.Reveal(d.Icons[0]) // the snapshot is scrolled to an empty area
	}
}

func (d *Drawer) newIcon(o *object.Object) *Icon {
	icon := &Icon{Object: o, Gadget: &intuition.Gadget{}, Drawer: d}
	icon.Place, icon.placed = d.places.Place(o)
	// A disk's own icon was placed on another machine's desk, so that place may be taken here.
	if _, ours := d.places.Icons[o.Key]; d.Of == nil && o.IsDisk() && !ours && icon.placed {
		icon.placed = d.freeOnDesk(icon)
	}
	return icon
}

// scriptName returns what a script may call an icon, beside its label.
func scriptName(o *object.Object) string {
	switch {
	case o.Pinned:
		return o.Program.Name
	case o.Path == object.System:
		return "disk"
	case o.IsDisk():
		return o.Volume.Device + ":"
	}
	return o.Name
}

// Refresh brings the window up to date with its icons, its View, its size and the look.
func (d *Drawer) Refresh() {
	var gadgets []*intuition.Gadget
	if d.hasGauge() {
		d.drawGauge()
		gadgets = append(gadgets, d.gauge)
	}
	for _, icon := range d.Icons {
		icon.Gadget.Kind = intuition.FileIcon{Draw: icon.draw, NoLabel: d.listed()}
		gadgets = append(gadgets, icon.Gadget)
	}
	if !d.backdrop {
		gadgets = append(gadgets, d.down, d.across)
		d.Window.SetTitle(d.title())
	}
	d.Window.SetGadgets(gadgets...)
	d.updateScrollers()
}

func (i *Icon) draw(c look.Canvas, g *intuition.Gadget) {
	if i.Drawer.listed() {
		i.drawRow(c, g)
	} else {
		i.Draw(c, i.Drawer.Window, g.Box, g.Selected)
	}
}

// IconOf returns the icon that a gadget is, or nil.
func (d *Drawer) IconOf(g *intuition.Gadget) *Icon {
	for _, icon := range d.Icons {
		if icon.Gadget == g {
			return icon
		}
	}
	return nil
}

// Within returns the icons that show in a part of the window, the top one first.
func (d *Drawer) Within(box image.Rectangle) (found []*Icon) {
	for _, icon := range d.Icons {
		if icon.Gadget.Box.Overlaps(box.Intersect(d.Window.Inner())) {
			found = append(found, icon)
		}
	}
	return found
}

// Neighbour returns the icon that is nearest to this one in a direction, or this one.
func (i *Icon) Neighbour(direction image.Point) *Icon {
	foot := func(i *Icon) image.Point { return image.Pt(i.Gadget.Box.Min.X+i.Gadget.Box.Dx()/2, i.Gadget.Box.Max.Y) }
	best, least := i, 0
	for _, other := range i.Drawer.Icons {
		to := foot(other).Sub(foot(i))
		to.Y *= 2 // pixels are twice as tall as wide
		ahead, aside := to.X*direction.X+to.Y*direction.Y, to.X*direction.Y+to.Y*direction.X
		if distance := ahead + 3*max(aside, -aside); ahead > 0 && (best == i || distance < least) {
			best, least = other, distance
		}
	}
	return best
}
