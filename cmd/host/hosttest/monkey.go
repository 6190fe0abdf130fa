package hosttest

import (
	"image"
	"math/rand/v2"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/intuition/input"
)

// Monkey sends the machine a number of random inputs, or fewer if its program quits,
// and returns how many it sent. The test fails if any program does.
func (r *Rig) Monkey(seed uint64, inputs int) (thrown int) {
	r.t.Helper()
	m := monkey{Rand: rand.New(rand.NewPCG(seed, 0))}
	for thrown < inputs && !r.machine.Done() {
		if m.IntN(40) == 0 {
			m.findTargets(r)
		}
		for _, events := range m.nextEvents() {
			thrown += len(events)
			require.NoError(r.t, r.Step(events...), "seed %d, after %d inputs", seed, thrown)
		}
	}
	return thrown
}

// A monkey knows where gadgets and menu items were, since blind clicks seldom find one.
type monkey struct {
	*rand.Rand
	gadgets []image.Point
	menus   [][]image.Point
}

func (m *monkey) findTargets(r *Rig) {
	in, d := r.machine.Intuition(), r.Dump()
	m.gadgets, m.menus = m.gadgets[:0], m.menus[:0]
	if len(d.Screens) == 0 {
		return
	}
	for _, w := range d.Screens[0].Windows {
		for _, g := range append(w.Gadgets, w.Border...) {
			if dot, err := in.LocatePixel(image.Pt(g.X+g.Width/2, g.Y+g.Height/2)); err == nil {
				m.gadgets = append(m.gadgets, dot)
			}
		}
	}
	if len(d.Menus) == 0 {
		return
	}
	menu := d.Menus[m.IntN(len(d.Menus))]
	for _, item := range menu.Items {
		path := []string{menu.Label, item.Label}
		if len(item.Items) > 0 {
			path = append(path, item.Items[m.IntN(len(item.Items))].Label)
		}
		if dots, err := in.LocateMenu(path...); err == nil {
			m.menus = append(m.menus, dots)
		}
	}
}

// nextEvents returns the events of the next few fields.
func (m *monkey) nextEvents() [][]input.Event {
	button, key := input.Button(m.IntN(5)/4), input.Key(m.IntN(int(input.KeyRightAmiga)+1))
	press := input.Event{Kind: input.ButtonDown, Button: button, Double: m.IntN(3) == 0}
	release := input.Event{Kind: input.ButtonUp, Button: button}
	keyDown := input.Event{Kind: input.KeyDown, Key: key, Char: key.Char(m.IntN(8) == 0)}
	keyUp := input.Event{Kind: input.KeyUp, Key: key}
	switch n := m.IntN(100); {
	case n < 35:
		return [][]input.Event{{keyDown, keyUp}}
	case n < 65:
		again := press
		press.Double = false
		return [][]input.Event{{m.move(), press, release}, {again, release}}[:1+m.IntN(2)]
	case n < 75:
		return [][]input.Event{{m.move(), press}, {m.move()}, {m.move(), release}}
	case n < 80 && len(m.menus) > 0:
		events := []input.Event{{Kind: input.ButtonDown, Button: input.RightButton}}
		for _, dot := range m.menus[m.IntN(len(m.menus))] {
			events = append(events, input.Event{Kind: input.MouseMove, To: dot})
		}
		return [][]input.Event{events, {{Kind: input.ButtonUp, Button: input.RightButton}}}
	case n < 90:
		return [][]input.Event{{[]input.Event{press, release, keyDown, keyUp, m.move()}[m.IntN(5)]}}
	case n < 93:
		return [][]input.Event{{{Kind: input.FocusLost}}, {{Kind: input.FocusGained}}}
	}
	return make([][]input.Event, 1+m.IntN(30))
}

func (m *monkey) move() input.Event {
	to := image.Pt(m.IntN(700)-30, m.IntN(570)-30)
	if len(m.gadgets) > 0 && m.IntN(4) > 0 {
		to = m.gadgets[m.IntN(len(m.gadgets))]
	}
	return input.Event{Kind: input.MouseMove, To: to}
}
