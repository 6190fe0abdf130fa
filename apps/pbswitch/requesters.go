package pbswitch

import (
	"errors"
	"fmt"
	"image"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/art"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/champs"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/console"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/intuition/look"
)

// nameRequester makes dumps give a requester's name, until its result is called.
func (a *app) nameRequester(requester string) (done func()) {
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
	defer a.nameRequester(p.name)()
	p.Requester = a.window.Request(intuition.NewRequester{Box: p.box, Gadgets: p.gadgets, Noisy: true})
	defer p.End()
	defer a.tickMenus() // a pick that came too late is not obeyed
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

// beCareful gives a warning, and returns which choice the user makes.
func (a *app) beCareful(text string, choices ...string) int {
	defer a.nameRequester("careful")()
	choice := a.window.Ask(intuition.Question{Title: "Be Careful", Text: text, Choices: choices})
	a.quitAsked = false // one warning is enough for a Quit that came meanwhile
	return choice
}

// reportFile tells the user of trouble with a file, if there is any, and what follows from it.
func (a *app) reportFile(err error, outcome string) {
	if err != nil {
		a.fileTrouble(err, outcome)
	}
}

// fileTrouble puts up the requester for that, and reports whether its first choice was taken.
func (a *app) fileTrouble(err error, outcome string, choices ...string) bool {
	defer a.nameRequester("file")()
	if errors.Is(err, saved.ErrDamaged) || errors.Is(err, saved.ErrNewer) {
		outcome = "The file is left as it is; mend it or move it away.\n" + outcome
	}
	text := fmt.Sprintf("%v.\n\n%s", err, outcome)
	return a.window.Ask(intuition.Question{Title: "File Trouble", Text: text, Choices: choices}) == 0
}

func newNameGadget() *intuition.Gadget {
	return &intuition.Gadget{
		Name: "Name", Label: "Your name", Box: gfx.Box(146, 62, (champs.MaxName+1)*gfx.CellSize+12, 14),
		Kind: intuition.String{MaxChars: champs.MaxName},
	}
}

// askName has a new champion type into the name gadget.
func (a *app) askName(name *intuition.Gadget, c champs.Champion, place int) {
	const width, height = console.DisplayWidth - 14, 104
	ok := &intuition.Gadget{Label: "OK", Box: gfx.Box((width-96)/2, 83, 96, 14)}
	a.request(&panel{
		name: "name", box: gfx.Centre(image.Pt(width, height), a.console.Board), gadgets: []*intuition.Gadget{name, ok},
		draw: func(canvas look.Canvas) {
			rp := canvas.RastPort
			rp.Fill(rp.Bounds(), art.PenPanel)
			sign := art.Well(rp, gfx.Box(12, 6, width-24, 49), art.PenInk)
			a.colours.DrawTitle(rp, gfx.Box(sign.Min.X, sign.Min.Y+4, sign.Dx(), 16), "New Champion!")
			for _, left := range [...]int{sign.Min.X + 6, sign.Max.X - 50} {
				a.colours.DrawBigCup(rp, image.Pt(left, sign.Min.Y+3))
			}
			rp.TextIn(gfx.Box(sign.Min.X, sign.Min.Y+26, sign.Dx(), 8),
				fmt.Sprintf("FINAL SCORE %s from %s", signed(c.Score), count(c.Games, "game")), art.PenGlow)
			rp.TextIn(gfx.Box(sign.Min.X, sign.Min.Y+36, sign.Dx(), 8),
				fmt.Sprintf("takes %s place on Level %d", ordinal(place), c.Level), art.PenGlow)
		},
	}, func(m intuition.Message) bool {
		switch {
		case m.Qualifier.Has(input.Repeat): // the key that led here, still held
		case m.Char == '\r' || m.Gadget == name || m.Gadget == ok:
			return true
		default:
			a.window.TypeInto(name, m)
		}
		return false
	})
}
