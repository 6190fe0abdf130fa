package drawer

import (
	"image"

	"github.com/lorraine/lorraine/intuition"
)

// area returns the part of the window in which icons show.
func (d *Drawer) area() image.Rectangle {
	area := d.Window.Inner()
	if d.hasGauge() {
		area.Min.X = gaugeRight
	}
	return area
}

// Receive calls Expect for an icon that was dragged in from another window, so that it
// appears at path where it was dropped. moved is the offset of the drag.
func (d *Drawer) Receive(icon *Icon, path string, moved image.Point) {
	if !d.listed() && !icon.Drawer.listed() {
		corner := icon.Gadget.Box.Min.Add(icon.Drawer.Window.Box().Min).Add(moved)
		d.Expect(path, corner.Sub(d.Window.Box().Min).Sub(d.area().Min).Add(d.View.Scroll))
	}
}

// updateScrollers sets the scrollers to range over all the icons and what shows now.
func (d *Drawer) updateScrollers() {
	area := d.area()
	view := image.Rectangle{Max: area.Size()}.Add(d.View.Scroll)
	d.scrollRange = view
	switch {
	case d.listed():
		d.sortRows()
		d.scrollRange = d.rowBox(max(len(d.Icons)-1, 0)).Union(image.Rectangle{Max: area.Size()})
	case d.backdrop:
		area.Min.Y = intuition.BorderTop
		for _, icon := range d.Icons {
			icon.Move(shiftInto(icon.extent(), area))
		}
	default:
		for _, icon := range d.Icons {
			d.scrollRange = d.scrollRange.Union(icon.extent())
		}
		if d.scrollRange != view { // leave the margin that the icons had at first
			d.scrollRange = d.scrollRange.Union(image.Rectangle{Max: image.Pt(1, 1)})
		}
	}
	d.across.Total, d.across.Visible = d.scrollRange.Dx(), view.Dx()
	d.down.Total, d.down.Visible = d.scrollRange.Dy(), view.Dy()
	d.scrollTo(d.View.Scroll)
}

// shiftInto returns the least move that puts a box inside another, or at its top left.
func shiftInto(box, bounds image.Rectangle) image.Point {
	back := image.Pt(min(bounds.Max.X-box.Max.X, 0), min(bounds.Max.Y-box.Max.Y, 0))
	return image.Pt(max(back.X, bounds.Min.X-box.Min.X), max(back.Y, bounds.Min.Y-box.Min.Y))
}

func (d *Drawer) scrollTo(place image.Point) {
	d.across.ScrollTo(place.X - d.scrollRange.Min.X)
	d.down.ScrollTo(place.Y - d.scrollRange.Min.Y)
	d.Scroll()
}

// Scroll moves the icons to where the scrollers say.
func (d *Drawer) Scroll() {
	d.View.Scroll = d.scrollRange.Min.Add(image.Pt(d.across.Value, d.down.Value))
	shift := d.area().Min.Sub(d.View.Scroll)
	for _, icon := range d.Icons {
		if d.listed() {
			icon.Gadget.Box = d.rowBox(icon.row).Add(shift)
			continue
		}
		icon.Gadget.Box = image.Rectangle{Max: icon.Size()}.Add(icon.Place).Add(shift)
		if icon.Gadget.Box.Overlaps(d.area()) {
			icon.Identify(d.process)
		}
	}
}

func (i *Icon) centreVisible() bool {
	return i.Gadget.Box.Min.Add(i.Gadget.Box.Size().Div(2)).In(i.Drawer.area())
}

// Reveal scrolls as little as will show an icon.
func (d *Drawer) Reveal(icon *Icon) {
	box := icon.extent()
	if d.listed() {
		box = d.rowBox(icon.row)
	}
	d.scrollTo(d.View.Scroll.Sub(shiftInto(box, image.Rectangle{Max: d.area().Size()}.Add(d.View.Scroll))))
}
