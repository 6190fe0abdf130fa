//go:build cgo

package sdl

import (
	"image"
	"io"
	"math"
	"slices"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/lorraine/lorraine/cmd/host/gamepad"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/input"
)

// SDL cannot wait for a controller, so an idle window must poll this often.
const (
	pressPoll = 50 * time.Millisecond // while one is plugged in
	plugPoll  = 2 * time.Second       // for a new one, where the system does not announce it
)

var padButtons = map[sdl.GameControllerButton]gamepad.Buttons{
	sdl.CONTROLLER_BUTTON_A: gamepad.South, sdl.CONTROLLER_BUTTON_B: gamepad.East,
	sdl.CONTROLLER_BUTTON_X: gamepad.West, sdl.CONTROLLER_BUTTON_Y: gamepad.North,
	sdl.CONTROLLER_BUTTON_LEFTSHOULDER: gamepad.LeftShoulder, sdl.CONTROLLER_BUTTON_RIGHTSHOULDER: gamepad.RightShoulder,
	sdl.CONTROLLER_BUTTON_BACK: gamepad.Back, sdl.CONTROLLER_BUTTON_START: gamepad.Start,
	sdl.CONTROLLER_BUTTON_DPAD_UP: gamepad.Up, sdl.CONTROLLER_BUTTON_DPAD_DOWN: gamepad.Down,
	sdl.CONTROLLER_BUTTON_DPAD_LEFT: gamepad.Left, sdl.CONTROLLER_BUTTON_DPAD_RIGHT: gamepad.Right,
}

// controllers are all the game controllers that are plugged in, used as one.
type controllers struct {
	started bool
	watch   io.Closer // of new devices; nil if there is none
	plugged []*sdl.GameController
	pressed gamepad.Buttons // since the last field, however briefly

	pad     gamepad.Pad
	field   time.Duration
	pointer image.Point // the machine's pointer, which the window may be late to show
}

func (c *controllers) open(field time.Duration) error {
	err := start(sdl.INIT_GAMECONTROLLER, func() error { return nil })
	if err != nil {
		return err
	}
	c.started, c.field, c.watch = true, field, watchDevices(func() { wake(deviceAppeared) })
	return nil
}

func (c *controllers) close() {
	if c.watch != nil {
		_ = c.watch.Close() // it was only read
	}
	if c.started {
		stop(sdl.INIT_GAMECONTROLLER)
	}
}

// update has SDL look at the controllers, and queue their events.
func (c *controllers) update() {
	if c.started {
		sdl.GameControllerUpdate()
	}
}

// pollPeriod returns the longest that may pass between two updates.
func (c *controllers) pollPeriod() time.Duration {
	switch {
	case len(c.plugged) > 0:
		return pressPoll
	case c.started && c.watch == nil:
		return plugPoll
	}
	return math.MaxInt64
}

func (c *controllers) plug(e *sdl.ControllerDeviceEvent) {
	if e.Type == sdl.CONTROLLERDEVICEADDED {
		// It may be gone again already.
		if added := sdl.GameControllerOpen(int(e.Which)); added != nil && !slices.Contains(c.plugged, added) {
			c.plugged = append(c.plugged, added)
		}
	}
	c.plugged = slices.DeleteFunc(c.plugged, func(g *sdl.GameController) bool {
		gone := !g.Attached()
		if gone {
			g.Close()
		}
		return gone
	})
}

func (c *controllers) button(e *sdl.ControllerButtonEvent) {
	if e.State == sdl.PRESSED {
		c.pressed |= padButtons[sdl.GameControllerButton(e.Button)]
	}
}

// step returns what the controllers do in a field.
func (c *controllers) step(shown *intuition.Picture) []input.Event {
	all := gamepad.State{Buttons: c.pressed}
	c.pressed = 0
	for _, g := range c.plugged {
		all = all.With(stateOf(g))
	}
	picture := intuition.Picture{Size: shown.Size, Dot: shown.Dot, Pointer: intuition.Sprite{At: c.pointer}}
	return c.pad.Step(all, &picture, c.field)
}

func stateOf(g *sdl.GameController) gamepad.State {
	stick := func(x, y sdl.GameControllerAxis) gamepad.Stick {
		return gamepad.Stick{X: float64(g.Axis(x)) / math.MaxInt16, Y: float64(g.Axis(y)) / math.MaxInt16}
	}
	s := gamepad.State{
		LeftStick:  stick(sdl.CONTROLLER_AXIS_LEFTX, sdl.CONTROLLER_AXIS_LEFTY),
		RightStick: stick(sdl.CONTROLLER_AXIS_RIGHTX, sdl.CONTROLLER_AXIS_RIGHTY),
	}
	for button, ours := range padButtons {
		if g.Button(button) == sdl.PRESSED {
			s.Buttons |= ours
		}
	}
	return s
}
