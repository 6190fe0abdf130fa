package apps

import (
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

const greyFields = 20 // how long each of a reset's screens shows

// heldInput is the modifiers and the mouse buttons that are down.
type heldInput struct {
	keys        input.Qualifier
	left, right bool
}

func (h *heldInput) track(e input.Event) {
	switch e.Kind {
	case input.KeyDown:
		h.keys |= e.Key.Qualifier()
	case input.KeyUp:
		h.keys &^= e.Key.Qualifier()
	case input.ButtonDown, input.ButtonUp:
		if e.Button == input.LeftButton {
			h.left = e.Kind == input.ButtonDown
		} else {
			h.right = e.Kind == input.ButtonDown
		}
	case input.FocusLost:
		*h = heldInput{}
	}
}

func (h *heldInput) resetKeysDown() bool {
	const all = input.Ctrl | input.LeftAmiga | input.RightAmiga
	return h.keys&all == all
}

// BothButtonsHeld reports whether both mouse buttons are down, whatever window is active.
func (p *Process) BothButtonsHeld() bool { return p.machine.held.left && p.machine.held.right }

// reset ends every program where it stands, empties RAM:, and starts the first
// program again. Disks stay in their drives, and the preferences in force.
func (m *Machine) reset() {
	m.kernel.Close()
	m.processes, m.held.keys = nil, 0
	m.dos.Reset()
	m.intuition.Input(input.Event{Kind: input.FocusLost})
	for m.intuition.Alerting() {
		m.intuition.Input(input.Event{Kind: input.KeyDown, Key: input.KeyEsc})
		m.intuition.Input(input.Event{Kind: input.KeyUp, Key: input.KeyEsc})
	}
	program := m.program
	program.Main = func(p *Process) error {
		if err := p.showGreys(); err != nil {
			return err
		}
		p.booting = false
		return m.program.Main(p)
	}
	m.startFirst(program)
	m.first.booting = true
}

// showGreys shows the dark grey, light grey and white of an Amiga's power-on self-test.
func (p *Process) showGreys() error {
	screen, err := p.OpenScreen(intuition.NewScreen{Mode: intuition.Hires, Depth: 1, NoBar: true})
	if err != nil {
		return err
	}
	defer screen.Close()
	w, err := p.OpenWindow(intuition.NewWindow{
		Screen: screen, Box: screen.Bounds(), Flags: intuition.Borderless | intuition.Activate | intuition.RMBTrap,
	})
	if err != nil {
		return err
	}
	w.SetPointer(romsfree.Art{Width: 1, Height: 1, Pix: []uint8{0}})
	for _, grey := range []gfx.Color{0x444, 0x888, 0xFFF} {
		screen.SetPalette(gfx.Palette{grey, grey})
		p.Delay(greyFields)
	}
	return nil
}
