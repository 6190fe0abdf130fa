// Package pbswitch is a port of Les E. Lamb's P.B.Switch 1.50 (1993), Othello on
// 64 push-buttons, made from its manual.
//
// This package is the controls and the course of play. The rules are in othello
// and match, the saved table and rounds in champs and rounds, the remarks in
// banter, and the drawing in console, pages and art.
//
// The program is one task that does one thing at a time. While it thinks or
// turns buttons over it reads no message, so keys wait and are taken in order.
package pbswitch

import (
	"cmp"
	_ "embed"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/art"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/banter"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/champs"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/console"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/match"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/rounds"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/intuition/input"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

const title = "P.B.Switch"

//go:embed P.B.Switch.guide
var guide string

// Program returns P.B.Switch, for a Machine to run.
func Program() apps.Program {
	return apps.Program{Name: "pbswitch", Title: title, Icon: romsfree.PBSwitchIcon, Guide: guide, Main: func(p *apps.Process) error {
		args, err := p.ReadArgs("DEMO/S")
		if err != nil {
			return err
		}
		return run(p, args.Has("DEMO"))
	}}
}

// Files returns the names of the files that the program saves.
func Files() []string {
	return []string{champs.FileName, coloursFile().Name, setupFile().Name, rounds.FileName}
}

// An app is the running program.
type app struct {
	*apps.Process
	window  *intuition.Window
	console *console.Console
	hand    hand
	voice   voice

	menus    []*intuition.Menu
	commands []command

	match    *match.Match
	switches switches
	colours  art.Colours

	setupFile   saved.File[setup]
	coloursFile saved.File[art.Colours]
	keeper      *rounds.Keeper
	book        *champs.Book
	newest      champs.Champion // highlighted in the table
	bookError   string          // why the table could not be read, as the user was last told

	message    string
	requester  string // the name of the one on top
	busy       bool   // thinking, or turning buttons over
	demo       bool
	quitting   bool
	quitAsked  bool  // by Workbench or the host
	quitAgreed bool  // the user has agreed to that quit since the last move
	err        error // the first fault of the machine, which ends the program
}

func run(p *apps.Process, demo bool) error {
	a := &app{
		Process: p, demo: demo, setupFile: setupFile().Cached(), coloursFile: coloursFile().Cached(),
		book: champs.NewBook(p.Disk), keeper: rounds.NewKeeper(p.Disk), voice: voice{talker: banter.New(p.Rand.Uint64())},
	}
	setup, _, errSetup := a.setupFile.Load(p.Disk)
	colours, _, errColours := a.coloursFile.Load(p.Disk)
	a.match, a.switches, a.colours = match.New(setup.Options, p.Rand), setup.switches, colours
	if err := a.open(); err != nil {
		return err
	}
	p.BusyWhile(func() bool { return a.busy })
	apps.Report(p, "pbswitch", a.state)
	if demo {
		a.runDemo()
		return a.err
	}
	defer a.saveAtExit()
	a.installQuitGuard()

	errRounds := a.keeper.Read()
	a.show(a.welcome())
	a.reportFileError(errSetup, "The usual options are used.")
	a.reportFileError(errColours, "The usual colours are used.")
	a.readBook()
	a.reportFileError(errRounds, "No round can be saved or resumed.")
	for !a.quitting && a.err == nil {
		a.handle(a.next())
	}
	return a.err
}

func (a *app) open() error {
	screen, err := a.OpenScreen(intuition.NewScreen{
		Title: title, Mode: intuition.Hires, Depth: art.Depth, Palette: a.colours.Palette(), Pens: art.Furniture,
	})
	if err != nil {
		return err
	}
	a.buildMenus(screen)
	a.window, err = a.OpenWindow(intuition.NewWindow{
		Screen: screen, Box: screen.Bounds(), Menus: a.menus,
		Flags: intuition.Backdrop | intuition.Borderless | intuition.Activate,
		IDCMP: intuition.GadgetUp | intuition.MouseMove | intuition.MenuPick |
			intuition.RawKey | intuition.VanillaKey | intuition.RefreshWindow,
	})
	if err != nil {
		return err
	}
	a.window.SetPointer(romsfree.Hand())
	a.console = console.New(a.window)
	return nil
}

// next waits for a message. It redraws the console if the look has changed, and
// answers a request to quit, whatever page is showing.
func (a *app) next() intuition.Message {
	for a.quitAsked || !a.window.Port.Ready() {
		if a.quitAsked {
			a.answerQuit()
		} else {
			a.Wait(a.window.Port, exec.When(func() bool { return a.quitAsked }))
		}
	}
	m := a.window.Next()
	if m.Class == intuition.RefreshWindow {
		a.console.DrawAll()
	}
	return m
}

func (a *app) handle(m intuition.Message) {
	if m.Class != intuition.RefreshWindow && !m.Qualifier.Has(input.Repeat) {
		a.console.Cover(nil)
	}
	switch m.Class {
	case intuition.GadgetUp:
		if sq, ok := a.console.SquareOf(m.Gadget); ok {
			a.press(sq)
		}
	case intuition.MenuPick:
		for _, item := range m.Picks {
			a.pick(item)
		}
	case intuition.RawKey, intuition.VanillaKey:
		a.key(m)
	}
}

// check records a fatal error, which ends the program.
func (a *app) check(err error) { a.err = cmp.Or(a.err, err) }

// pause waits for a number of fields, without reading messages.
func (a *app) pause(fields int) {
	a.busy = true
	a.Delay(fields)
	a.busy = false
}
