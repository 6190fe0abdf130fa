package poptris

import (
	"image"
	"time"

	"github.com/lorraine/lorraine/apps/poptris/internal/rules"
	"github.com/lorraine/lorraine/apps/poptris/internal/sound"
	tm "github.com/lorraine/lorraine/apps/poptris/internal/textmode"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/exec"
)

// A popUp is one appearance of the game, from its screen opening to its closing.
type popUp struct {
	*session
	window, backdrop surface
	speaker          *sound.Speaker

	dialog        dialog // in front of the game, or nil
	resumeOnClose bool   // play goes on when the dialog closes
	repeats       keyRepeats
	mouse         mouse
	dirty         bool // the window must be drawn again
	leaving       bool
}

// popUp shows the game until the user hides it or quits.
func (s *session) popUp() (err error) {
	if _, floating := s.background.(desk); floating {
		if o := s.options.withPrefs(s.process.Prefs()); o.Display != s.display {
			s.setDisplay(o)
		}
	}
	u := &popUp{session: s, mouse: mouse{column: -1}, dirty: true}
	u.backdrop, err = openScreen(s.process, s.display, title, intuition.NewWindow{IDCMP: intuition.ActiveWindow})
	if err != nil {
		return err
	}
	defer u.backdrop.Screen().Close()
	u.window, err = openSurface(s.process, u.box(), intuition.NewWindow{
		Screen: u.backdrop.Screen(), Title: title, Port: u.backdrop.Port,
		Flags: intuition.Activate | intuition.ReportMouse,
		IDCMP: intuition.RawKey | intuition.MouseButtons | intuition.MouseMove |
			intuition.GadgetDown | intuition.GadgetUp | intuition.InactiveWindow,
	})
	if err != nil {
		return err
	}
	u.speaker = sound.Open(s.process)
	defer u.speaker.Close()
	defer u.saveName()

	s.shown, s.reopened = true, false
	u.moveTo(s.corner)
	u.run()
	s.shown, s.reopened, s.paused = false, false, !s.game.Over
	return u.speaker.Err()
}

// run wakes each field while anything moves, and otherwise only for input.
func (u *popUp) run() {
	p := u.process
	fieldTime, reopened := p.Timing().Duration(1), exec.When(u.isReopened)
	for {
		u.showFileError()
		if u.dirty {
			u.draw()
		}
		var tick exec.Timer
		if u.playing() || u.mouse.dragging {
			tick = p.After(1)
		}
		p.Wait(u.window.Port, u.background, reopened, tick)
		c := u.background.handleInput() // the user may have sent the pop-up's screen to the back
		if u.reopened || c != "" {
			u.reopened = false
			u.window.Screen().ToFront()
		}
		if c == quit {
			u.do(quit)
		}
		for u.window.Port.Ready() && !u.leaving {
			u.handle(u.window.Next())
		}
		if u.leaving {
			return
		}
		if tick.Ready() {
			u.tick(fieldTime)
		}
	}
}

func (u *popUp) handle(m intuition.Message) {
	switch m.Class {
	case intuition.RawKey:
		u.key(m)
	case intuition.ActiveWindow: // of the backdrop, which has no use for keys
		if u.backdrop.Active() {
			u.window.Activate()
		}
	case intuition.InactiveWindow:
		u.releaseMouse()
		u.resumeOnClose = false
		u.setPaused(true)
	default:
		u.handleMouse(m)
	}
}

func (u *popUp) playing() bool { return !u.paused && !u.game.Over }

func (u *popUp) tick(dt time.Duration) {
	switch {
	case u.mouse.dragging:
		u.drag()
	case u.playing():
		u.repeat()
		u.steer()
		u.dirty = u.dirty || u.game.Flash > 0
		u.handleEvents(u.game.Advance(dt))
		if u.player != nil {
			u.stepDemo(dt)
		}
	}
}

// handleEvents draws the events of the rules, and plays their sound.
func (u *popUp) handleEvents(e rules.Events) {
	if e == 0 {
		return
	}
	u.dirty = true
	if u.files.Settings().Sound {
		u.speaker.Play(e)
	}
	switch {
	case e&rules.Ended == 0:
	case u.player != nil:
		u.startDemo()
	default:
		_ = u.saveGame() // run shows any error
	}
}

func (u *popUp) setPaused(paused bool) {
	u.paused, u.dirty = paused && !u.game.Over, true
	u.repeats, u.mouse.steering = keyRepeats{}, false
}

// box returns the pop-up's cells on the screen.
func (u *popUp) box() image.Rectangle { return image.Rectangle{Max: u.layout.window}.Add(u.corner) }

// moveTo puts the pop-up's corner as near to a cell as it fits.
func (u *popUp) moveTo(corner image.Point) {
	last := u.layout.cornerRange().Max.Sub(image.Pt(1, 1))
	u.corner = image.Pt(min(max(corner.X, 0), last.X), min(max(corner.Y, 0), last.Y))
	u.window.SetBox(tm.Pixels(u.box()))
	u.background.draw(u.backdrop.page)
	u.backdrop.page.Shadow(u.box())
	if _, floating := u.background.(desk); floating {
		shadow := u.box().Add(image.Pt(2, 1))
		u.backdrop.page.Fill(shadow, ' ', u.scheme.Flash)
		u.backdrop.Screen().Float(tm.Pixels(u.box()), tm.Pixels(shadow))
	}
	u.backdrop.show()
}
