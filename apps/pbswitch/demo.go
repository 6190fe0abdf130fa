package pbswitch

import (
	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/match"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/rounds"
	"github.com/lorraine/lorraine/apps/pbswitch/othello"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/intuition"
)

const demoResultFields = 250 // how long a finished game stays on show

// Demo returns P.B.Switch playing itself, game after game, until a key or a
// button is pressed. It saves nothing.
func Demo() apps.Program {
	program := Program()
	program.Main = func(p *apps.Process) error { return run(p, true) }
	return program
}

// runDemo plays games in which level 3 moves the hand pointer for You, against level 2.
func (a *app) runDemo() {
	a.keeper = rounds.NewKeeper(saved.RAMDisk{})
	for a.err == nil && !a.interrupted() {
		if a.match.Game().Turn() == match.Nobody {
			a.match = match.New(match.Options{Level: othello.Average}, a.Rand)
			a.nextGame()
		}
		sq := a.choose(othello.Strong)
		if a.window.Active() {
			a.pointAt(sq)
		}
		a.pause(thinkFields)
		a.tap(sq)
		if a.match.Game().Turn() == match.Nobody {
			a.Wait(a.After(demoResultFields), a.window.Port)
			a.check(a.keeper.Clear())
		}
	}
}

func (a *app) interrupted() bool {
	for a.window.Port.Ready() {
		if a.next().Class != intuition.RefreshWindow {
			return true
		}
	}
	return false
}
