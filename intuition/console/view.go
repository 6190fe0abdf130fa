package console

import (
	"image"

	"github.com/lorraine/lorraine/intuition/gfx"
)

// A view is what the window shows: the page, with the line being typed over it.
type view struct {
	grid Grid
	back int // rows that the wheel has scrolled
}

func (c *Console) draw() {
	p, port := c.page, c.window.Canvas().RastPort
	p.resize(Size(port.Bounds()))
	if p.bell {
		c.window.Screen().Beep()
	}
	p.bell, c.changed = false, false

	// start, cursor and place are cell indexes, counted from the start of the oldest row.
	top := len(p.rows) - p.size.Y
	start := (top+p.cursor.Y)*p.size.X + p.cursor.X
	cursor := start + c.editor.At
	top = max(top, cursor/p.size.X-p.size.Y+1)
	c.view.back = max(0, min(c.view.back, top))
	top -= c.view.back

	solid := c.window.Active() || c.window.Look().Style().Name == "1.3"
	c.view.grid.Show(port, func(x, y int) Cell {
		cell, place := Plain(' '), (top+y)*p.size.X+x
		switch {
		case place >= start && place < start+len(c.editor.Text):
			cell = p.pen
			cell.Char = c.editor.Text[place-start]
		case top+y < len(p.rows) && x < len(p.rows[top+y].cells):
			cell = p.rows[top+y].cells[x]
		}
		if place == cursor && solid && !p.cursorHidden {
			return cell.Cursor()
		}
		return cell
	})
	if !solid && !p.cursorHidden {
		at := image.Pt(cursor%p.size.X, cursor/p.size.X-top)
		corner := port.Bounds().Min.Add(at.Mul(gfx.CellSize))
		if at.Y < p.size.Y {
			port.Stipple(gfx.Box(corner.X, corner.Y, gfx.CellSize, gfx.CellSize), gfx.Checker, 3)
		}
		c.view.grid.forget(at)
	}
}
