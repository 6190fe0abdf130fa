package drawer

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/icons"
	"github.com/lorraine/lorraine/intuition/look"
)

const (
	rowHeight   = 9
	factColumns = 38 // of a row, after its name
)

// listed reports whether the window shows rows of text in place of pictures.
func (d *Drawer) listed() bool { return d.View.ViewBy > icons.ByIcon }

func (d *Drawer) rowBox(row int) image.Rectangle {
	return gfx.Box(0, 1+row*rowHeight, (d.nameColumns+factColumns)*gfx.CellSize, rowHeight)
}

func drawersFirst(a, b *Icon) int {
	switch {
	case a.Dir == b.Dir:
		return 0
	case a.Dir:
		return -1
	}
	return 1
}

// sortRows puts drawers first, and then goes by name, from the newest or from the largest.
func (d *Drawer) sortRows() {
	rows := slices.SortedFunc(slices.Values(d.Icons), func(a, b *Icon) int {
		order := 0
		switch d.View.ViewBy {
		case icons.ByDate:
			order = b.Date.Compare(a.Date)
		case icons.BySize:
			order = cmp.Compare(b.Info.Size, a.Info.Size)
		}
		return cmp.Or(drawersFirst(a, b), order, cmp.Compare(a.Key, b.Key))
	})
	d.nameColumns = min(d.area().Dx()/gfx.CellSize-factColumns, 30)
	for n, icon := range rows {
		icon.row, d.nameColumns = n, max(d.nameColumns, gfx.TextSize(icon.Name).X/gfx.CellSize)
	}
}

func (i *Icon) drawRow(c look.Canvas, g *intuition.Gadget) {
	size, pen := strconv.FormatInt(i.Info.Size, 10), c.Pens.Text
	if i.Dir {
		size = "Drawer"
	}
	if g.Selected {
		c.Fill(g.Box, c.Pens.Fill)
		pen = c.Pens.FillText
	}
	text := fmt.Sprintf("%-*s %8s %s %s %s", i.Drawer.nameColumns, i.Name, size, i.Protection, dos.FormatDate(i.Date), i.Date.Format("15:04:05"))
	c.Text(g.Box.Min.Add(image.Pt(4, 1)), text, pen)
}
