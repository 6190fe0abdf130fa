package workbench

import (
	"image"
	"maps"
	"slices"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/apps/workbench/internal/drawer"
	"github.com/lorraine/lorraine/apps/workbench/internal/object"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/look"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

const hint = " Hold the right mouse button for the menus. "

// start opens the desk as it was last snapshot, and closes any that is open.
func (wb *workbench) start() error {
	for _, d := range wb.drawers {
		d.Close()
	}
	places, _, err := object.PlacesFile().Load(wb.Disk)
	if err != nil {
		wb.showMessage("%v", err)
	}
	wb.places, wb.leftOut = places, map[string]bool{object.KeyOf(object.Trashcan): true}
	if shell, ok := wb.Program("shell"); ok {
		wb.leftOut[object.KeyOf(object.System+shell.File)] = true
	}
	maps.Copy(wb.leftOut, wb.places.LeftOut)
	wb.desk, wb.system = drawer.New(wb.Process, nil, &wb.places), nil
	wb.drawers = []*drawer.Drawer{wb.desk}
	return wb.openDesk()
}

func (wb *workbench) openDesk() error {
	spec := wb.newWindow()
	wb.desk.View.Scroll = image.Point{}
	if wb.places.Windowed {
		wb.desk.View.Box = wb.Intuition.Workbench().Bounds()
		wb.desk.View.Box.Min.Y = intuition.BorderTop
		wb.desk.View.Scroll = image.Pt(16, intuition.BorderTop)
	} else {
		spec.Flags |= intuition.Backdrop | intuition.Borderless
	}
	if err := wb.desk.Open(spec); err != nil {
		return err
	}
	wb.desk.Window.ToBack()
	wb.readAll()
	wb.seen.prefs = apps.Prefs{} // so that it is painted
	return nil
}

func (wb *workbench) toggleBackdrop() {
	windowed := !wb.places.Windowed
	wb.check(wb.places.Update(wb.Process, func(ps *object.Places) { ps.Windowed = windowed }), "keep", "Backdrop")
	wb.desk.Close()
	wb.failure = wb.openDesk()
}

func (wb *workbench) reset() {
	wb.failure = wb.start()
	if wb.failure == nil {
		wb.openDisk(bootDisk)
	}
}

// onDesk returns the disks, and what is left out. Those in the drives come last.
func (wb *workbench) onDesk() []*object.Object {
	var fixed, inserted []*object.Object
	for _, v := range wb.volumes {
		if disk := object.Disk(wb.Process, v); disk.Inserted() {
			inserted = append(inserted, disk)
		} else {
			fixed = append(fixed, disk)
		}
	}
	parents := map[string]bool{}
	for key, out := range wb.leftOut {
		if parent, _ := dos.Split(key); out {
			parents[parent] = true
		}
	}
	for _, parent := range slices.Backward(slices.Sorted(maps.Keys(parents))) {
		all, _ := wb.list(parent) // what has gone is no longer on the desk
		fixed = append(fixed, slices.DeleteFunc(all, func(o *object.Object) bool { return !wb.leftOut[o.Key] })...)
	}
	return append(fixed, inserted...)
}

// paintDesk draws the backdrop's pattern, and a hint for those who have never used an Amiga.
func (wb *workbench) paintDesk() {
	c := wb.desk.Window.Canvas()
	area := c.Bounds()
	c.Fill(area, c.Pens.Background)
	if n := wb.Prefs().Pattern; n > 0 && n < len(apps.PatternNames()) {
		tile := romsfree.Patterns()[n-1]
		for y := 0; y < area.Max.Y; y += tile.Height {
			for x := 0; x < area.Max.X; x += tile.Width {
				c.Art(image.Pt(x, y), tile, [4]gfx.Pen{gfx.Clear, c.Pens.Shadow, c.Pens.Shine, c.Pens.Fill})
			}
		}
	}
	if wb.seen.hint {
		c.TextOn(image.Pt(24, area.Max.Y-14), hint, c.Pens.Highlight, c.Pens.Background)
	}
}

// chooseColors gives the screen eight colours while an eight-colour icon is showing.
func (wb *workbench) chooseColors() {
	prefs := wb.Prefs()
	for _, d := range wb.drawers {
		if wb.Intuition.Look() == look.V20() && slices.ContainsFunc(d.Icons, (*drawer.Icon).WantsEightColors) {
			prefs.EightColors = true
		}
	}
	if colors := prefs.Colors(); len(colors) != len(wb.Intuition.Workbench().Palette()) {
		wb.Intuition.SetWorkbenchColors(colors)
	}
}

// updateLeftOut updates the left-out icons after an object leaves its path. With a new
// path in to, it stays left out; with "", it was moved into a drawer or deleted.
func (wb *workbench) updateLeftOut(o *object.Object, to string) {
	follow := func(leftOut map[string]bool) {
		out := leftOut[o.Key]
		delete(leftOut, o.Key)
		if out && to != "" {
			leftOut[object.KeyOf(to)] = true
		}
	}
	follow(wb.leftOut)
	if wb.places.LeftOut[o.Key] {
		wb.check(wb.places.Update(wb.Process, func(ps *object.Places) { follow(ps.LeftOut) }), "keep", "the desk")
	}
}

// setLeftOut moves icons to the desk or back to their drawers, for good.
func (wb *workbench) setLeftOut(icons []*drawer.Icon, out bool) {
	chosen := map[string]bool{}
	for _, icon := range icons {
		chosen[icon.Key] = out
	}
	maps.Copy(wb.leftOut, chosen)
	wb.check(wb.places.Update(wb.Process, func(ps *object.Places) { maps.Copy(ps.LeftOut, chosen) }), "keep", "the desk")
	wb.unsnapshot(icons) // a place in a drawer means nothing on the desk, nor the reverse
	wb.readAll()
	onDesk := slices.DeleteFunc(slices.Clone(wb.desk.Icons), func(icon *drawer.Icon) bool { return !chosen[icon.Key] })
	wb.snapshot(wb.placesOf(onDesk)...)
}
