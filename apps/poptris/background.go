package poptris

import (
	tm "github.com/lorraine/lorraine/apps/poptris/internal/textmode"
	"github.com/lorraine/lorraine/intuition/exec"
)

// A background is the text screen that the pop-up casts its shadow on. It is
// ready when the user has done something to it.
type background interface {
	exec.Signal
	draw(page *tm.Page)
	// serve acts on what the user has done, and returns resume, quit or nothing.
	serve() command
}

// A desk is an empty background.
type desk struct{ pair tm.Pair }

func (d desk) draw(page *tm.Page) { page.Fill(page.Bounds(), '░', d.pair) }
func (desk) Ready() bool          { return false }
func (desk) serve() command       { return "" }
