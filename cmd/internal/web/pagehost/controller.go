package pagehost

import (
	"github.com/lorraine/lorraine/cmd/host/gamepad"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/input"
)

// A pad is a game controller as the Gamepad API has it.
type pad struct {
	Pressed []bool
	Axes    [4]float64
}

// A controller is all the game controllers that are plugged in, as one.
type controller struct {
	gamepad.Pad
	state   gamepad.State
	pressed gamepad.Buttons // since the last field, however briefly
	sent    gamepad.State   // given to the Pad in the last field
}

func (c *controller) set(pads []pad) {
	c.state = gamepad.State{}
	for _, p := range pads {
		s := gamepad.State{LeftStick: gamepad.Stick{X: p.Axes[0], Y: p.Axes[1]}, RightStick: gamepad.Stick{X: p.Axes[2], Y: p.Axes[3]}}
		for i, pressed := range p.Pressed {
			if pressed {
				s.Buttons |= 1 << i
			}
		}
		c.state = c.state.With(s)
	}
	c.pressed |= c.state.Buttons
}

// inUse reports whether the next field may have events.
func (c *controller) inUse() bool { return c.state != gamepad.State{} || c.sent != gamepad.State{} }

// step returns the events of a machine's next field.
func (c *controller) step(m machine.Machine) []input.Event {
	c.sent, c.pressed = c.state.With(gamepad.State{Buttons: c.pressed}), 0
	picture := &intuition.Picture{} // a real picture is slow to fetch, and only needed while a controller is in use
	if c.inUse() {
		picture = m.Picture()
	}
	return c.Step(c.sent, picture, m.Status().Timing.Duration(1))
}
