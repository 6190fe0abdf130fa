package poptris

import (
	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/poptris/internal/stock"
	tm "github.com/lorraine/lorraine/apps/poptris/internal/textmode"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// A background is the text screen that the pop-up casts its shadow on. As a Signal, it
// is ready when it has input.
type background interface {
	exec.Signal
	draw(page *tm.Page)
	// handleInput handles the waiting input, and returns resume, quit or "".
	handleInput() command
}

// A desk is the background of a pop-up that floats over other programs. It shows
// only when there are none.
type desk struct{ pair tm.Pair }

func (d desk) draw(page *tm.Page) { page.Fill(page.Bounds(), '░', d.pair) }
func (desk) Ready() bool          { return false }
func (desk) handleInput() command { return "" }

// A database is the background of the game on its own: a screen with a stock list.
type database struct {
	window surface
	list   *stock.Browse
}

func openDatabase(p *apps.Process, d Display) (db *database, err error) {
	lines := d.layout().screen.Y
	db = &database{list: stock.New(d.scheme(), lines)}
	spec := intuition.NewWindow{
		Title: "Stock", Flags: intuition.Activate, IDCMP: intuition.RawKey | intuition.MouseButtons | intuition.GadgetUp,
	}
	for _, b := range stock.Buttons {
		spec.Gadgets = append(spec.Gadgets, button{command(b.Name), gfx.Box(b.Column, lines-1, len(b.Label), 1)}.gadget())
	}
	db.window, err = openScreen(p, d, "Stock", spec)
	if err != nil {
		return nil, err
	}
	db.show()
	return db, nil
}

func (db *database) Ready() bool        { return db.window.Port.Ready() }
func (db *database) draw(page *tm.Page) { db.list.Draw(page) }

func (db *database) handleInput() command {
	for db.Ready() {
		switch m := db.window.Next(); {
		case m.Released:
			continue
		case m.Gadget != nil:
			return command(m.Gadget.Name)
		case m.Shortcut() == 'q':
			return quit
		case m.Class == intuition.RawKey:
			db.list.Move(directions[keystrokeOf(m).key].Y)
		default:
			db.list.Click(tm.CellAt(m.Mouse))
		}
		db.show()
	}
	return ""
}

func (db *database) show() {
	db.draw(db.window.page)
	db.window.show()
}
