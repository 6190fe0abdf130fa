package pbswitch

import (
	"fmt"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/banter"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/champs"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/clicks"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/match"
)

// resultFields is the time to read a result that the next message will replace.
const resultFields = 75

func (a *app) nextGame() {
	if a.match.NextGameEndsRound() {
		if !a.giveUpRound("Starting another game now") {
			return
		}
		if a.match.Round().Games > 0 {
			a.pause(resultFields)
		}
	}
	a.match.NextGame()
	a.sound(clicks.Key())
	a.remark(banter.OnStart(a.match.Options()))
	a.show(a.prompt())
	a.answer()
}

func (a *app) endRound() {
	if a.match.Round().UnderWay {
		a.giveUpRound("Stopping here")
	} else {
		a.show("No round is under way.")
	}
}

func (a *app) quit() {
	if a.match.Round().UnderWay && !a.giveUpRound("Quitting") {
		return
	}
	err := a.book.Save()
	a.quitting = err == nil || a.fileTrouble(err, "The new champions would be lost. Quit all the same?", "_OK", "_Cancel")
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
func (a *app) giveUpRound(action string) bool {
	if !a.match.Options().Human && !a.beCareful(action) {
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
	a.reportFile(a.enterNewest(place), "The champion stays in the table for now, and saving is tried again when you quit.")
	if place := a.book.Table().Find(a.newest); place > 0 { // another copy may have added some meanwhile
		a.show(fmt.Sprintf("%s: %s is %s", final, a.newest.Name, ordinal(place)))
	}
}

// enterNewest asks the newest champion's name and saves the table. If the machine
// is switched off meanwhile, what has been typed so far is the name.
func (a *app) enterNewest(place int) (err error) {
	name := newNameGadget()
	defer func() {
		a.newest.Name = champs.Name(name.Text)
		err = a.book.Enter(a.newest)
	}()
	a.askName(name, a.newest, place)
	return nil
}
