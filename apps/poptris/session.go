package poptris

import (
	"cmp"
	"image"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/poptris/internal/player"
	"github.com/lorraine/lorraine/apps/poptris/internal/rules"
	"github.com/lorraine/lorraine/apps/poptris/internal/scheme"
	"github.com/lorraine/lorraine/apps/poptris/internal/store"
	"github.com/lorraine/lorraine/intuition/exec"
)

// A session is all that lasts while the pop-up comes and goes.
type session struct {
	process    *apps.Process
	options    Options
	files      *store.Store
	background background

	display Display
	layout  *layout
	scheme  scheme.Scheme
	corner  image.Point // of the pop-up, in cells

	game     *rules.Game
	player   *player.Player // of a demonstration, or nil
	recorded store.Result   // this game's result as last entered in the best scores
	latest   store.Result   // of the last game that was recorded, which can be given a name
	lastName string

	shown, paused bool
	reopened      bool // by F9 or the icon
	quit          bool
}

// withSession loads the saved files and starts a game. However play ends, even
// by the machine being switched off, the game and its score are kept.
func withSession(p *apps.Process, o Options, play func(*session) error) (err error) {
	first := o.withPrefs(p.Prefs())
	if err := first.Check(); err != nil {
		return err
	}
	s := &session{process: p, options: o, files: store.Open(p.Disk)}
	s.setDisplay(first)
	if o.Demo {
		s.startDemo()
	} else {
		s.start()
	}
	defer apps.Report(p, name, s.state)()
	defer func() { err = cmp.Or(err, s.saveGame()) }()
	return play(s)
}

func (s *session) setDisplay(o Options) {
	s.display, s.layout, s.scheme, s.corner = o.Display, o.Display.layout(), o.Display.scheme(), o.corner()
	s.background = desk{s.scheme.Desk}
}

// runResident pops up now, and again whenever it is reopened, until the user quits.
func (s *session) runResident() error {
	s.process.OnReopen(func() { s.reopened = true })
	for s.reopened = true; !s.quit; {
		if s.reopened {
			s.process.SetTitle(title)
			if err := s.popUp(); err != nil {
				return err
			}
			continue
		}
		s.process.SetTitle(hiddenTitle)
		s.process.Detach() // a Shell gets its prompt back
		s.process.Wait(s.background, exec.When(s.isReopened))
		c := s.background.handleInput()
		s.reopened, s.quit = s.reopened || c == resume, c == quit
	}
	return nil
}

func (s *session) isReopened() bool { return s.reopened }

func (s *session) start() {
	settings := s.files.Settings()
	s.play(rules.New(settings.Level, settings.Height, s.process.Rand))
}

func (s *session) startDemo() {
	s.play(rules.New(rules.MaxLevel, 0, s.process.Rand))
	s.player = new(player.Player)
}

func (s *session) play(g *rules.Game) {
	s.game, s.player, s.recorded, s.paused = g, nil, store.ResultOf(g.State), false
}

// underWay reports whether there is a game that the user would be sorry to lose.
func (s *session) underWay() bool { return s.player == nil && !s.game.Over && s.game.Pieces() > 1 }

// recordScore enters the game in the best scores, if it has scored since it was last entered.
func (s *session) recordScore() {
	if result := store.ResultOf(s.game.State); s.player == nil && result.Points > s.recorded.Points {
		s.files.Count(result, s.recorded)
		s.recorded, s.latest = result, result
	}
}

// saveGame records the score, keeps the game if it is unfinished, and saves. It
// returns any error that the user has not been shown.
func (s *session) saveGame() error {
	s.recordScore()
	if s.underWay() {
		s.files.PutFirst(s.game.State)
	}
	return s.files.Save()
}

// bringBack resumes a game that was put aside, paused. The current game goes to the
// back of the queue, so that each comes back in turn.
func (s *session) bringBack() {
	state, ok := s.files.Take()
	if !ok {
		return
	}
	s.recordScore()
	if s.underWay() {
		s.files.PutLast(s.game.State)
	}
	s.play(rules.Resume(state, s.process.Rand))
	s.paused, s.latest = true, s.recorded
	_ = s.files.Save() // the pop-up shows any error
}

// rank returns the latest game's place among the best, from 1, or 0.
func (s *session) rank() int {
	if s.latest.Points == 0 {
		return 0
	}
	return s.files.Best().Rank(s.latest)
}
