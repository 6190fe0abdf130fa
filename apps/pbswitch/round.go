package pbswitch

import (
	"errors"
	"fmt"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/banter"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/champs"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/clicks"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/match"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/rounds"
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
	a.console.Cover(nil)
	a.match.NextGame()
	a.saveRound()
	a.sound(clicks.Key())
	a.remark(banter.OnStart(a.match.Options()))
	a.show(a.prompt())
	a.computerMove()
}

func (a *app) endRound() {
	if a.match.Round().UnderWay {
		a.giveUpRound("Stopping here")
	} else {
		a.show("No round is under way.")
	}
}

// setOptions puts other play options in force.
func (a *app) setOptions(next match.Options) {
	old, ends := a.match.Options(), a.match.ChangeEndsRound(next)
	if next == old || ends && !a.giveUpRound("Changing this option") {
		return
	}
	a.match.Change(next)
	if a.match.Round().UnderWay {
		a.saveRound() // with the sides swapped
	}
	if ends {
		a.show(a.message) // keep the final score on show
	} else {
		a.show(a.changeMessage(old))
	}
	a.computerMove()
}

// giveUpRound ends the round early, unless the user cancels.
func (a *app) giveUpRound(action string) bool {
	if !a.match.Options().Human && a.warn(a.endRoundWarning(action), "_OK", "_Cancel") != 0 {
		return false
	}
	a.match.EndRound()
	a.closeRound()
	return true
}

// endRoundWarning returns the warning for an action that would end the round.
func (a *app) endRoundWarning(action string) string {
	text := fmt.Sprintf("%s ends the round.\nYour final score would be %s.", action, signed(a.match.Round().Total))
	if a.match.Game().Turn() != match.Nobody {
		text += "\nThis game would not count."
	}
	return text
}

// closeRound shows the final score, and enters it in the table if it earns a place.
// The round stays in its file until the champion is saved.
func (a *app) closeRound() {
	round, level := a.match.Round(), a.match.Options().Level
	final := "FINAL SCORE " + signed(round.Total)
	a.saveRound()
	a.show("The round is over. " + final)
	place := 0
	if a.match.Eligible() && round.Total > 0 {
		a.readBook()
		place = a.book.Table().Place(level, round.Total)
		if place == 0 {
			a.show(final + ": not enough for the table.")
		}
	}
	if place == 0 {
		a.reportSave(a.keeper.Clear())
		return
	}
	a.remark(banter.Champion)
	errRound, errBook := a.enterChampion(champs.Champion{Level: level, Score: round.Total, Games: round.Games}, place)
	a.reportSave(errRound)
	a.reportFileError(errBook, "The champion stays in the table for now, and saving is tried again when you quit.")
	place = a.book.Table().Find(a.newest) // another copy may have added some meanwhile
	if place > 0 && a.match.Eligible() {
		a.show(fmt.Sprintf("%s: %s is %s", final, a.newest.Name, ordinal(place)))
		a.showNewest()
	}
}

// enterChampion asks a champion's name, and exchanges the saved round for a line
// of the table. If the machine is switched off meanwhile, what has been typed so
// far is the name.
func (a *app) enterChampion(c champs.Champion, place int) (errRound, errBook error) {
	name := newNameGadget()
	defer func() {
		errRound = a.keeper.Clear()
		if !errors.Is(errRound, rounds.ErrTaken) {
			c.Name = champs.Name(name.Text)
			a.newest, errBook = c, a.book.Enter(c)
		}
	}()
	a.askName(name, c, place)
	return nil, nil
}
