package pbswitch

import (
	"fmt"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/art"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/clicks"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/match"
	"github.com/lorraine/lorraine/apps/pbswitch/othello"
)

func (a *app) takeBack() {
	switch {
	case !a.match.CanTakeBack():
		a.show("There is no move to take back.")
	case a.confirmForfeit("Taking a move back"):
		a.match.TakeBack()
		a.sound(clicks.Key())
		a.show("Taken back. " + a.prompt())
		a.saveRound()
	}
}

// hint lights the button that level 3 would press.
func (a *app) hint() {
	game := a.match.Game()
	switch {
	case game.Turn() == match.Nobody:
		a.show("No game is on. " + a.howToStart())
	case game.Moves() == 0:
		a.show(a.prompt())
	case a.confirmForfeit("A hint"):
		a.saveRound()
		a.show("Thinking...")
		sq := a.choose(othello.Strong)
		v := a.view(game, fmt.Sprintf("Try %v, the lit button.", sq))
		v.Faces[sq].Lamp = art.PenGlow
		a.display(v)
	}
}

// confirmForfeit warns that an aid makes the round ineligible, and reports whether the
// user accepts. If so, it forfeits the round.
func (a *app) confirmForfeit(help string) bool {
	if a.match.Eligible() && a.warn(help+" makes this round\nineligible for the Champions Table.", "_OK", "_Cancel") != 0 {
		return false
	}
	a.match.Forfeit()
	return true
}
