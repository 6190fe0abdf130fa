package pbswitch

import (
	"errors"
	"fmt"
	"image"

	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/look"
)

// setRequesterName sets the requester's name that dumps show, until done is called.
func (a *app) setRequesterName(requester string) (done func()) {
	under := a.requester
	a.requester = requester
	return func() { a.requester = under }
}

// A panel is a requester that the program draws itself.
type panel struct {
	*intuition.Requester // while it is up

	name    string
	box     image.Rectangle
	gadgets []*intuition.Gadget
	draw    func(look.Canvas)
}

// request puts a panel up and gives it the messages, until handle reports that it
// is done. Keys typed ahead come to it in their turn.
func (a *app) request(p *panel, handle func(intuition.Message) (done bool)) {
	defer a.setRequesterName(p.name)()
	p.Requester = a.window.Request(intuition.NewRequester{Box: p.box, Gadgets: p.gadgets, Noisy: true})
	defer p.End()
	defer a.updateMenus() // undoes the check mark of a pick that came too late to be handled
	p.draw(p.Canvas())
	a.window.ActivateGadget(p.gadgets[0]) // if it takes text
	for {
		if m := a.next(); m.Class == intuition.RefreshWindow {
			p.draw(p.Canvas())
		} else if handle(m) {
			return
		}
	}
}

// warn gives a warning, and returns which choice the user makes.
func (a *app) warn(text string, choices ...string) int {
	defer a.setRequesterName("careful")()
	choice := a.window.Ask(intuition.Question{Title: "Be Careful", Text: text, Choices: choices})
	a.quitAsked = false // one warning is enough for a Quit that came meanwhile
	return choice
}

// reportFileError shows a file's error, if there is one, and its consequence.
func (a *app) reportFileError(err error, outcome string) {
	if err != nil {
		a.askAboutFile(err, outcome)
	}
}

// askAboutFile puts up a requester about a file's error, and reports whether its first choice was taken.
func (a *app) askAboutFile(err error, outcome string, choices ...string) bool {
	defer a.setRequesterName("file")()
	if errors.Is(err, saved.ErrDamaged) || errors.Is(err, saved.ErrNewer) {
		outcome = "The file is left as it is; mend it or move it away.\n" + outcome
	}
	text := fmt.Sprintf("%v.\n\n%s", err, outcome)
	return a.window.Ask(intuition.Question{Title: "File Trouble", Text: text, Choices: choices}) == 0
}
