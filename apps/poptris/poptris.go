// Package poptris is PopTris, Gerald F. Garcia, Jr.'s pop-up game of falling
// blocks for FoxPro, made from its manual and finished as the manual promised.
//
// It draws in DOS character cells, on a screen of its own that floats over
// whatever is running. Esc takes it away at once, and leaves no trace.
package poptris

import (
	_ "embed"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/poptris/internal/store"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

const (
	name  = "poptris"
	title = "PopTris"
	// hiddenTitle is the title of the host's window while the game is hidden, so that
	// the title does not reveal the game.
	hiddenTitle = "STOCK.DBF"
)

//go:embed PopTris.guide
var guide string

// Program returns the pop-up alone. Dismissed with Esc, it waits unseen until it
// is launched again, and then comes back paused.
func Program(o Options) apps.Program { return program(o, (*session).runResident) }

// Standalone is Program over a database's screen, which is what Esc leaves showing.
func Standalone(o Options) apps.Program {
	return program(o, func(s *session) (err error) {
		s.background, err = openDatabase(s.process, s.display)
		if err != nil {
			return err
		}
		return s.runResident()
	})
}

func program(o Options, play func(*session) error) apps.Program {
	return apps.Program{
		Name: name, Title: title, Icon: romsfree.PopTrisIcon, Guide: guide,
		Main: func(p *apps.Process) error {
			o, err := o.withArgs(p)
			if err != nil {
				return err
			}
			return withSession(p, o, play)
		},
	}
}

// PopUp plays a new game within another program, and returns when the user
// dismisses it. The caller's screen, pointer and active window are then as they were.
func PopUp(p *apps.Process, o Options) error { return withSession(p, o, (*session).popUp) }

// Files returns the names of the files that the game saves.
func Files() []string { return store.Names() }
