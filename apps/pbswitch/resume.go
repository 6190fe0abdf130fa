package pbswitch

import (
	"errors"
	"fmt"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/rounds"
	"github.com/lorraine/lorraine/intuition"
)

// saveRound saves the state of the round, once it has begun.
func (a *app) saveRound() {
	if round := a.match.Round(); round.UnderWay || round.Final {
		a.quitAgreed = false
		a.reportSave(a.keeper.Keep(rounds.Round{Record: a.match.Record(), Chance: *a.Source}))
	}
}

// reportSave tells the user if saving or clearing the round failed. A disk error would
// recur at every move, so it is shown in the screen's bar, not in a requester.
func (a *app) reportSave(err error) {
	bar := title
	switch {
	case errors.Is(err, rounds.ErrTaken):
		a.match.Forfeit()
		defer a.setRequesterName("file")()
		a.window.Ask(intuition.Question{
			Title: "Round Taken Over", Text: "Another copy of P.B.Switch has resumed this round.\nHere it is no longer saved, nor eligible.",
		})
	case err != nil:
		bar += ": the round cannot be saved"
	}
	a.window.Screen().SetTitle(bar)
}

func (a *app) resumeRound() {
	if a.match.Round().UnderWay {
		a.show("A round is under way. End it first.")
		return
	}
	round, found, err := a.keeper.Resume()
	if !found {
		a.show("No round is waiting.")
		a.reportFileError(err, "No round can be resumed for now.")
		return
	}
	a.match.Restore(round.Record)
	*a.Source = round.Chance
	if round.Round.Final { // the machine stopped before the champion had a name
		a.closeRound()
		return
	}
	message := "Resumed. "
	if others := a.keeper.Waiting(); others > 0 {
		message = fmt.Sprintf("Resumed; %d more waiting. ", others)
	}
	a.show(message + a.prompt())
	a.computerMove()
}
