package poptris

import (
	"fmt"
	"image"

	"github.com/lorraine/lorraine/apps"
	tm "github.com/lorraine/lorraine/apps/poptris/internal/textmode"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// A database is the work that the player ought to be doing: a stock list in a
// Browse window. Its cursor moves, for the benefit of whoever is watching.
type database struct {
	window      surface
	scheme      scheme
	top, cursor int // records, from 0
}

// statusButtons are at the right end of the bottom line.
var statusButtons = []struct {
	column int
	label  string
	command
}{{59, "F9 Resume", resume}, {73, "Q Quit", quit}}

func openDatabase(p *apps.Process, d Display) (db *database, err error) {
	db = &database{scheme: d.scheme(), top: 212, cursor: 219}
	spec := intuition.NewWindow{
		Title: "Stock", Flags: intuition.Activate, IDCMP: intuition.RawKey | intuition.MouseButtons | intuition.GadgetUp,
	}
	for _, b := range statusButtons {
		spec.Gadgets = append(spec.Gadgets, button{b.command, gfx.Box(b.column, d.layout().screen.Y-1, len(b.label), 1)}.gadget())
	}
	if db.window, err = openScreen(p, d, "Stock", spec); err != nil {
		return nil, err
	}
	db.show()
	return db, nil
}

func (db *database) Ready() bool { return db.window.Port.Ready() }

func (db *database) serve() command {
	for db.Ready() {
		switch m := db.window.Next(); {
		case m.Released:
		case m.Gadget != nil:
			return command(m.Gadget.Name)
		case m.Shortcut() == 'q':
			return quit
		case m.Class == intuition.RawKey:
			db.goTo(db.cursor + directions[strokeOf(m).key].Y)
		case tm.CellAt(m.Mouse).In(db.rows()):
			db.goTo(db.top + tm.CellAt(m.Mouse).Y - db.rows().Min.Y)
		}
	}
	return ""
}

func (db *database) show() {
	db.draw(db.window.page)
	db.window.show()
}

func (db *database) goTo(record int) {
	db.cursor = min(max(record, 0), stockRecords-1)
	db.top = min(max(db.top, db.cursor-db.rows().Dy()+1), db.cursor)
	db.show()
}

// rows returns the cells that show records.
func (db *database) rows() image.Rectangle {
	return image.Rect(1, 4, 79, db.window.page.Bounds().Dy()-2)
}

func (db *database) draw(page *tm.Page) {
	s, all, rows := db.scheme, page.Bounds(), db.rows()
	page.Fill(all, ' ', s.menu)
	page.Print(image.Pt(1, 0), "System  File  Edit  Database  Record  Program  Window  Browse", s.menu)
	status := image.Pt(1, all.Max.Y-1)
	page.Print(status, fmt.Sprintf(`C:\STORES\STOCK.DBF  │  Rec %d/%d  │  Exclusive`, db.cursor+1, stockRecords), s.menu)
	for _, b := range statusButtons {
		page.Print(image.Pt(b.column-3, status.Y), "│  "+b.label, s.menu)
	}

	frame := gfx.Inset(all, 0, 1)
	page.Frame(frame, tm.Single, s.browse)
	page.Across(above(rows), s.browse)
	for y := rows.Min.Y; y < rows.Max.Y; y++ {
		x := rows.Min.X
		for i, text := range stockRecord(db.top + y - rows.Min.Y) {
			x = page.Print(image.Pt(x, y), fmt.Sprintf(" %*s ", stockFields[i].width, text), s.browse).Max.X + 1
		}
	}
	x := rows.Min.X
	for _, f := range stockFields {
		x = page.Print(image.Pt(x, frame.Min.Y+1), fmt.Sprintf(" %*s ", f.width, f.name), s.heading).Max.X + 1
		if x < rows.Max.X {
			page.Down(gfx.Box(x-1, frame.Min.Y+1, 1, 1), s.browse)
			page.Down(gfx.Box(x-1, rows.Min.Y, 1, rows.Dy()), s.browse)
		}
	}
	page.Print(frame.Min.Add(image.Pt(2, 0)), " STOCK ", s.heading)
	page.Tint(gfx.Box(rows.Min.X, rows.Min.Y+db.cursor-db.top, rows.Dx(), 1), s.record)

	bar := gfx.Box(rows.Max.X, rows.Min.Y+1, 1, rows.Dy()-2)
	page.Fill(bar, '░', s.browse)
	page.Print(above(bar).Min, "▲", s.browse)
	page.Print(image.Pt(bar.Min.X, bar.Max.Y), "▼", s.browse)
	page.Print(bar.Min.Add(image.Pt(0, db.cursor*bar.Dy()/stockRecords)), "♦", s.heading)
}
