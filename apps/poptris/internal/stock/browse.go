// Package stock is PopTris's boss screen: an invented stock list in FoxPro's Browse window.
package stock

import (
	"fmt"
	"image"

	"github.com/lorraine/lorraine/apps/poptris/internal/scheme"
	tm "github.com/lorraine/lorraine/apps/poptris/internal/textmode"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// Buttons are at the right end of the status line.
var Buttons = []struct {
	Column      int
	Label, Name string
}{{59, "F9 Resume", "Resume"}, {73, "Q Quit", "Quit"}}

// A Browse is the list. Its cursor can be moved, so that it looks like real work.
type Browse struct {
	scheme      scheme.Scheme
	lines       int // of the screen
	top, cursor int // records, from 0
}

// New returns the list for a screen of so many lines.
func New(s scheme.Scheme, lines int) *Browse { return &Browse{s, lines, 212, 219} }

// Move moves the cursor down by so many records, or up.
func (b *Browse) Move(by int) {
	b.cursor = min(max(b.cursor+by, 0), records-1)
	b.top = min(max(b.top, b.cursor-b.rows().Dy()+1), b.cursor)
}

// Click puts the cursor on the record that shows at a cell, if one does.
func (b *Browse) Click(cell image.Point) {
	if cell.In(b.rows()) {
		b.cursor = b.top + cell.Y - b.rows().Min.Y
	}
}

// rows returns the cells that show records.
func (b *Browse) rows() image.Rectangle {
	return image.Rect(1, 4, 79, b.lines-2)
}

// Draw fills a page with the window, between a menu bar and a status line.
func (b *Browse) Draw(page *tm.Page) {
	s, all, rows := b.scheme, page.Bounds(), b.rows()
	page.Fill(all, ' ', s.Menu)
	page.Print(image.Pt(1, 0), "System  File  Edit  Database  Record  Program  Window  Browse", s.Menu)
	status := image.Pt(1, all.Max.Y-1)
	page.Print(status, fmt.Sprintf(`C:\STORES\STOCK.DBF  │  Rec %d/%d  │  Exclusive`, b.cursor+1, records), s.Menu)
	for _, button := range Buttons {
		page.Print(image.Pt(button.Column-3, status.Y), "│  "+button.Label, s.Menu)
	}

	frame := gfx.Inset(all, 0, 1)
	page.Frame(frame, tm.Single, s.Browse)
	page.Across(gfx.Box(rows.Min.X, rows.Min.Y-1, rows.Dx(), 1), s.Browse)
	for y := rows.Min.Y; y < rows.Max.Y; y++ {
		x := rows.Min.X
		for i, text := range record(b.top + y - rows.Min.Y) {
			x = page.Print(image.Pt(x, y), fmt.Sprintf(" %*s ", fields[i].width, text), s.Browse).Max.X + 1
		}
	}
	x := rows.Min.X
	for _, f := range fields {
		x = page.Print(image.Pt(x, frame.Min.Y+1), fmt.Sprintf(" %*s ", f.width, f.name), s.Heading).Max.X + 1
		if x < rows.Max.X {
			page.Down(gfx.Box(x-1, frame.Min.Y+1, 1, 1), s.Browse)
			page.Down(gfx.Box(x-1, rows.Min.Y, 1, rows.Dy()), s.Browse)
		}
	}
	page.Print(frame.Min.Add(image.Pt(2, 0)), " STOCK ", s.Heading)
	page.Tint(gfx.Box(rows.Min.X, rows.Min.Y+b.cursor-b.top, rows.Dx(), 1), s.Record)

	bar := gfx.Box(rows.Max.X, rows.Min.Y+1, 1, rows.Dy()-2)
	page.Fill(bar, '░', s.Browse)
	page.Print(image.Pt(bar.Min.X, bar.Min.Y-1), "▲", s.Browse)
	page.Print(image.Pt(bar.Min.X, bar.Max.Y), "▼", s.Browse)
	page.Print(bar.Min.Add(image.Pt(0, b.cursor*bar.Dy()/records)), "♦", s.Heading)
}
