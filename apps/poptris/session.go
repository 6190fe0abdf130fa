package poptris

import (
	"cmp"
	"image"
	"slices"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/poptris/internal/rules"
	"github.com/lorraine/lorraine/intuition/exec"
)

// A session is all that lasts while the pop-up comes and goes.
type session struct {
	process *apps.Process
	display Display
	layout  *layout
	scheme  scheme
	corner  image.Point // of the pop-up, in cells
	behind  background

	settings settings
	best     scores
	unsaved  scores   // of the best, those that the disk has yet to take
	troubles []string // with the saved files; each is told once
	told     int

	game     *rules.Game
	recorded bool // the game has been offered to the best scores
	rank     int  // its place among them, from 1, or 0

	shown, paused bool
	called        bool // by F9 or the icon
	quit          bool
}

// withSession loads the saved files and starts a game. However play ends, even
// by the machine being switched off, the score is kept.
func withSession(p *apps.Process, o Options, play func(*session) error) (err error) {
	if err := o.Check(); err != nil {
		return err
	}
	s := &session{process: p, display: o.Display, layout: o.Display.layout(), scheme: o.Display.scheme(), corner: o.corner()}
	s.behind = desk{s.scheme.desk}
	s.settings, _, err = settingsFile().Load(p.Disk)
	s.note(err)
	s.best, _, err = scoresFile().Load(p.Disk)
	s.note(err)
	s.start()
	defer apps.Report(p, name, s.state)()
	defer func() { err = cmp.Or(err, s.record()) }()
	return play(s)
}

// stay pops up now, and again whenever it is called, until the user quits.
func (s *session) stay() error {
	s.process.OnReopen(func() { s.called = true })
	for s.called = true; !s.quit; {
		if s.called {
			if err := s.popUp(); err != nil {
				return err
			}
			continue
		}
		s.process.Wait(s.behind, exec.When(s.isCalled))
		c := s.behind.serve()
		s.called, s.quit = s.called || c == resume, c == quit
	}
	return nil
}

func (s *session) isCalled() bool { return s.called }

func (s *session) start() {
	s.game = rules.New(s.settings.level, s.settings.height, s.process.Rand)
	s.recorded, s.rank, s.paused = false, 0, false
}

// record offers the game to the best scores, once, and saves any that are
// unsaved. It returns any trouble that is news.
func (s *session) record() error {
	if !s.recorded && s.game.Score > 0 {
		result := score{s.game.Score, s.game.Lines, s.game.Level}
		s.recorded, s.best, s.unsaved = true, s.best.with(result), s.unsaved.with(result)
		defer func() { s.rank = s.best.rank(result) }() // among those of other copies too
	}
	if len(s.unsaved) == 0 {
		return nil
	}
	stored, err := scoresFile().Update(s.process.Disk, func(old scores) scores { return old.with(s.unsaved...) })
	if err == nil {
		s.best, s.unsaved = stored, nil
	} else if s.note(err) {
		return err
	}
	return nil
}

// change applies an edit to the settings in force and to those on the disk,
// which another copy of the game may have changed meanwhile.
func (s *session) change(edit func(*settings)) {
	edit(&s.settings)
	_, err := settingsFile().Update(s.process.Disk, func(old settings) settings {
		edit(&old)
		return old
	})
	s.note(err)
}

// note keeps an error for the user to be told of, and reports whether it is a new one.
func (s *session) note(err error) bool {
	if err == nil || slices.Contains(s.troubles, err.Error()) {
		return false
	}
	s.troubles = append(s.troubles, err.Error())
	return true
}
