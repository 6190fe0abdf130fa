package pbswitch

import (
	"fmt"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/art"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/console"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/match"
)

// show puts up a message, and brings the console and the menus up to date.
func (a *app) show(message string) {
	a.display(a.view(a.match.Game(), message))
}

func (a *app) display(v console.View) {
	a.message = v.Message
	a.console.Draw(v)
	a.updateMenus()
}

// view returns how the console shows a game.
func (a *app) view(game match.Game, message string) console.View {
	options := a.match.Options()
	v := console.View{
		Progress: progress(a.match.Round(), options), Eligible: a.match.Eligible(),
		Message: message, Yours: game.Colour(match.You), Turn: game.Turn(), PassPen: art.PenShine, Colours: a.colours,
	}
	for _, s := range [...]match.Side{match.You, match.Me} {
		for sq := range game.Buttons(s).All() {
			v.Faces[sq] = art.Face{Pen: v.Pen(s), Marked: sq == game.Latest() && v.Turn != match.Nobody}
		}
	}
	if options.Human && v.Turn != match.Nobody {
		v.PassPen = v.Pen(v.Turn)
	}
	if a.switches.levelDisplay {
		v.Level = options.Level
	}
	if a.switches.markMoves && (v.Turn == match.You || v.Turn == match.Me && options.Human) {
		for sq := range game.Moves().All() {
			v.Faces[sq].Lamp = v.Pen(v.Turn)
		}
	}
	if a.demo {
		v.Progress = "Demonstration"
	}
	return v
}

func progress(round match.Round, options match.Options) string {
	score := "Total Score"
	if round.Final {
		score = "FINAL SCORE"
	}
	return fmt.Sprintf("Games Played %2d of %d   %s %5s", round.Games, options.Games(), score, signed(round.Total))
}
