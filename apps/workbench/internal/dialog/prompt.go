// Package dialog has the Workbench's small windows. Each is a program of its
// own, so that the desk works while it is open.
package dialog

import (
	"image"
	"strings"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
)

const (
	flags = intuition.CloseGadget | intuition.DragBar | intuition.DepthGadget | intuition.Activate
	idcmp = intuition.CloseWindow | intuition.GadgetUp | intuition.VanillaKey | intuition.RefreshWindow
)

// A Prompt asks for a line of text.
type Prompt struct {
	Title, Question, Label string
	Text                   string // at first
	MaxChars               int
	// Accept acts on the answer. The window shows its error, and stays open.
	Accept func(text string) error
}

// Program returns the prompt's window.
func (q Prompt) Program() apps.Program {
	name, _, _ := strings.Cut(strings.ToLower(q.Title), " ")
	return apps.Program{Name: name, Title: q.Title, Multiple: true, Main: q.run}
}

func (q Prompt) run(p *apps.Process) error {
	const width = 472
	left := 24 + gfx.TextSize(q.Label).X
	field := &intuition.Gadget{
		Name: "text", Label: q.Label, Text: q.Text, Box: image.Rect(left, 31, width-16, 45), Kind: intuition.String{MaxChars: q.MaxChars},
	}
	ok := &intuition.Gadget{Label: "Ok", Box: gfx.Box(16, 50, 80, 14)}
	cancel := &intuition.Gadget{Label: "Cancel", Box: gfx.Box(width-96, 50, 80, 14)}
	w, err := p.OpenWindow(intuition.NewWindow{
		Title: q.Title, Box: gfx.Centre(image.Pt(width, 70), p.Intuition.Workbench().Bounds()),
		Flags: flags, IDCMP: idcmp, Gadgets: []*intuition.Gadget{field, ok, cancel},
	})
	if err != nil {
		return err
	}
	w.ActivateGadget(field)
	for note := q.Question; ; {
		c := w.Canvas()
		c.Fill(w.Inner(), c.Pens.Background)
		c.TextIn(gfx.Box(0, 17, width, gfx.CellSize), clip(note, width/gfx.CellSize-2), c.Pens.Text)
		switch m := w.Next(); {
		case m.Gadget == cancel || m.Class == intuition.CloseWindow || m.Key == input.KeyEsc:
			return nil
		case m.Class == intuition.GadgetUp || m.Char == '\r':
			failure := q.Accept(field.Text)
			if failure == nil {
				return nil
			}
			note = failure.Error()
			w.Screen().Beep()
			w.ActivateGadget(field)
		}
	}
}

// clip cuts text to so many characters.
func clip(text string, columns int) string {
	chars := []rune(text)
	return string(chars[:min(len(chars), columns)])
}
