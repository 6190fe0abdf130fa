package pbswitch

import (
	"fmt"

	"github.com/lorraine/lorraine/apps/pbswitch/banter"
	"github.com/lorraine/lorraine/apps/pbswitch/champs"
	"github.com/lorraine/lorraine/apps/pbswitch/match"
)

// resultFields is how long the result of a round's last game shows, before the final score.
const resultFields = 75

func (a *app) nextGame() {
	if a.match.NextGameEndsRound() && !a.giveUpRound("Starting another game now") {
		return
	}
	a.match.NextGame()
	a.sound(keyClick())
	a.remark(banter.OnStart(a.match.Options()))
	a.show(a.prompt())
	a.answer()
}

func (a *app) endRound() {
	if a.match.Round().UnderWay {
		a.giveUpRound("End Round")
	} else {
		a.show("No round is under way.")
	}
}

func (a *app) quit() {
	a.quitting = !a.match.Round().UnderWay || a.giveUpRound("Quitting")
	if a.quitting {
		a.complain(a.book.Save(), "The new champions are lost.")
	}
}

// change puts other play options in force.
func (a *app) change(next match.Options) {
	old, ends := a.match.Options(), a.match.ChangeEndsRound(next)
	if next == old || ends && !a.giveUpRound("Changing this option") {
		return
	}
	a.match.Change(next)
	if ends {
		a.show(a.message) // the final score stays to be read
	} else {
		a.show(a.changed(old))
	}
	a.answer()
}

// giveUpRound ends the round early, unless the user thinks better of it.
func (a *app) giveUpRound(deed string) bool {
	if !a.match.Options().Human && !a.beCareful(deed) {
		return false
	}
	a.match.EndRound()
	a.closeRound()
	return true
}

// closeRound gives the final score, and a place in the table if it earns one.
func (a *app) closeRound() {
	round, options := a.match.Round(), a.match.Options()
	final := "FINAL SCORE " + signed(round.Total)
	a.show("The round is over. " + final)
	if !options.Eligible() || round.Total <= 0 {
		return
	}
	a.readBook()
	place := a.book.Table().Place(options.Level, round.Total)
	if place == 0 {
		a.show(final + ": not enough for the table.")
		return
	}
	a.remark(banter.Champion)
	a.newest = champs.Champion{Level: options.Level, Score: round.Total, Games: round.Games}
	a.newest.Name = champs.Name(a.askName(a.newest, place))
	a.show(fmt.Sprintf("%s: %s is %s", final, a.newest.Name, ordinal(place)))
	a.complain(a.book.Enter(a.newest), "The champion is kept until you quit, and saving is tried again then.")
}

// readBook catches up with the saved table. It tells of each fault only once.
func (a *app) readBook() {
	if err := a.book.Read(); err != nil && err.Error() != a.bookFault {
		a.bookFault = err.Error()
		a.complain(err, "Its champions cannot be shown.")
	}
}
