package intuition

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lorraine/lorraine/intuition/input"
)

// A stepper is a kind whose shortcut changes its value.
type stepper interface {
	step(g *Gadget, by int)
}

// Shortcut works the gadget whose underlined letter a message has typed, and
// returns the GadgetUp that a click would have sent; Shift steps backwards. Any
// other message comes back as it was. A program that wants shortcuts passes its
// messages through here.
func (w *Window) Shortcut(m Message) Message {
	char := m.Shortcut()
	for _, g := range w.liveGadgets() {
		_, after, _ := strings.Cut(g.Label, "_")
		if letter, _ := utf8.DecodeRuneInString(after); after == "" || unicode.ToLower(letter) != char || g.Disabled {
			continue
		}
		switch kind := g.Kind.(type) {
		case String:
			w.ActivateGadget(g)
			return m
		case stepper:
			kind.step(g, direction(m.Qualifier))
		}
		m.Class, m.Gadget, m.Value, m.Char = GadgetUp, g, g.Value, 0
		break
	}
	return m
}

func direction(q input.Qualifier) int {
	if q.Has(input.Shift) {
		return -1
	}
	return 1
}
