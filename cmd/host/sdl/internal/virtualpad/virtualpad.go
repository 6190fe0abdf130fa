//go:build cgo && linux

// Package virtualpad plugs SDL's virtual game controller in, for tests. The
// binding lacks these calls, and a test file cannot use cgo.
package virtualpad

// #cgo pkg-config: sdl2
// #include <SDL.h>
import "C"

import "errors"

// A Pad has SDL's buttons and axes of a game controller, by the same numbers.
type Pad struct{ joystick *C.SDL_Joystick }

func check(result C.int) error {
	if result < 0 {
		return errors.New(C.GoString(C.SDL_GetError()))
	}
	return nil
}

// Plug adds a controller.
func Plug() (*Pad, error) {
	index := C.SDL_JoystickAttachVirtual(C.SDL_JOYSTICK_TYPE_GAMECONTROLLER, C.SDL_CONTROLLER_AXIS_MAX, C.SDL_CONTROLLER_BUTTON_DPAD_RIGHT+1, 0)
	if err := check(index); err != nil {
		return nil, err
	}
	return &Pad{C.SDL_JoystickOpen(index)}, nil
}

// Unplug takes it away, with whatever is held.
func (p *Pad) Unplug() error {
	defer C.SDL_JoystickClose(p.joystick)
	for index := range C.SDL_NumJoysticks() {
		if C.SDL_JoystickGetDeviceInstanceID(index) == C.SDL_JoystickInstanceID(p.joystick) {
			return check(C.SDL_JoystickDetachVirtual(index))
		}
	}
	return errors.New("it is not plugged in")
}

// SetButton presses a button with 1, and lets go with 0.
func (p *Pad) SetButton(button int, state uint8) error {
	return check(C.SDL_JoystickSetVirtualButton(p.joystick, C.int(button), C.Uint8(state)))
}

// SetAxis pushes a stick.
func (p *Pad) SetAxis(axis int, value int16) error {
	return check(C.SDL_JoystickSetVirtualAxis(p.joystick, C.int(axis), C.Sint16(value)))
}
