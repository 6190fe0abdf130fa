package drawer

import (
	"fmt"
	"image"

	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/look"
)

// A disk's window shows how full it is: 1.3 with a fuel gauge, and 2.0 in its title.
// The window of SYS: does not, since nothing can be added to it.

const gaugeRight = 16

func (d *Drawer) showsUsage() bool { return d.Of != nil && d.Of.IsDisk() && !d.isSystem() }

func (d *Drawer) hasGauge() bool { return d.showsUsage() && d.Window.Look() == look.V13() }

// usedShare returns the used fraction of the disk, times whole, rounded up.
func (d *Drawer) usedShare(whole int) int {
	v := d.Of.Volume
	if v.Size <= v.Used {
		return whole
	}
	return int((v.Used*int64(whole) + v.Size - 1) / v.Size)
}

func (d *Drawer) title() string {
	switch {
	case d.Of == nil:
		return "Workbench"
	case !d.showsUsage() || d.hasGauge():
		return d.Of.Name
	}
	v := d.Of.Volume
	if v.ReadOnly && v.Used == v.Size { // an archive
		return fmt.Sprintf("%s  %dK in use", d.Of.Name, (v.Used+1023)/1024)
	}
	return fmt.Sprintf("%s  %d%% full, %dK free, %dK in use", d.Of.Name, d.usedShare(100), max(v.Size-v.Used, 0)/1024, (v.Used+1023)/1024)
}

func (d *Drawer) drawGauge() {
	const letter = 7 // rows for the F at the top, and for the E
	p, top := d.Window.Screen().Pens(), d.Window.Look().Style().BarHeight
	d.gauge.Box = image.Rect(0, top, gaugeRight, d.Window.Box().Dy()-9)
	d.gauge.Image = d.Window.Screen().NewBitmap(d.gauge.Box.Dx(), d.gauge.Box.Dy())
	c := d.gauge.Image.RastPort(nil)
	tank := gfx.Inset(c.Bounds(), 2, 0)
	c.Fill(c.Bounds(), p.Block)
	c.Fill(tank, p.Shadow)
	level := gfx.Inset(tank, 0, letter)
	level.Min.Y = level.Max.Y - d.usedShare(level.Dy())
	c.Fill(level, p.Fill)
	for _, y := range [...]int{1, tank.Max.Y - letter + 1} {
		c.Fill(gfx.Box(5, y, 2, 5), p.Block)
		c.Fill(gfx.Box(5, y, 6, 1), p.Block)
		c.Fill(gfx.Box(5, y+2, 4, 1), p.Block)
	}
	c.Fill(gfx.Box(5, tank.Max.Y-2, 6, 1), p.Block)
}
