package pbswitch

import (
	"fmt"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/match"
	"github.com/lorraine/lorraine/apps/pbswitch/othello"
	"github.com/lorraine/lorraine/intuition/gfx"
)

const (
	side        = 8
	buttons     = side * side
	everyButton = ^othello.Set(0)
)

// A view is all that the console shows. Comparing two tells what to draw again.
type view struct {
	faces    [buttons]face
	progress string
	eligible bool
	message  string
	level    othello.Level // 0 while the level display is off
	yours    match.Colour
	turn     match.Side
	passPen  gfx.Pen
	colours  colours
}

// pen returns the one that You or Me plays with.
func (v *view) pen(s match.Side) gfx.Pen {
	if s == match.You {
		return gfx.Pen(v.yours)
	}
	return gfx.Pen(v.yours.Other())
}

// score counts what shows, so that it runs up as the buttons turn.
func (v *view) score(s match.Side) (n int) {
	pen := v.pen(s)
	for sq := range v.faces {
		if v.faces[sq].pen == pen {
			n++
		}
	}
	return n
}

// show puts up a message, and brings the console and the menus up to date.
func (a *app) show(message string) {
	a.message = message
	game, options := a.match.Game(), a.match.Options()
	v := view{
		progress: progress(a.match.Round(), options), eligible: options.Eligible(),
		message: message, yours: game.Colour(match.You), turn: game.Turn(), passPen: penShine, colours: a.colours,
	}
	for _, s := range [...]match.Side{match.You, match.Me} {
		for sq := range game.Buttons(s).All() {
			v.faces[sq] = face{pen: v.pen(s), marked: sq == game.Latest() && v.turn != match.Nobody}
		}
	}
	if options.Human && v.turn != match.Nobody {
		v.passPen = v.pen(v.turn)
	}
	if a.switches.levelDisplay {
		v.level = options.Level
	}
	a.console.draw(v)
	a.tickMenus()
}

func progress(round match.Round, options match.Options) string {
	score := "Total Score"
	if round.Final {
		score = "FINAL SCORE"
	}
	return fmt.Sprintf("Games Played %2d of %d   %s %5s", round.Games, options.Games(), score, signed(round.Total))
}
