//go:build cgo

package sdl

import "github.com/veandco/go-sdl2/sdl"

// fullscreen cannot go by the flag alone: sdl2-compat sets that only when a
// window manager has answered.
func (d *display) fullscreen() bool {
	return d.window.GetFlags()&sdl.WINDOW_FULLSCREEN != 0 || !d.windowed.Empty()
}

// setFullscreen never changes the monitor's mode.
func (d *display) setFullscreen(on bool) error {
	if on == d.fullscreen() {
		return nil
	}
	d.switched = true
	// SDL moves the mouse along with the window's corner, so it is put back.
	// sdl2-compat does not, and there that would undo the user's moves during the switch.
	if x, y, _ := sdl.GetGlobalMouseState(); d.driver != "wayland" && !compatSDL {
		defer func() { _ = sdl.WarpMouseGlobal(x, y) }() // not every driver can
	}
	if !on {
		err := d.window.SetFullscreen(0)
		if !d.windowed.Empty() {
			d.place(d.windowed)
		}
		d.windowed = sdl.Rect{}
		return err
	}
	// On X11 SDL only asks the window manager. Where there is no sign of one, as in a
	// kiosk, the window resizes itself to cover the monitor.
	monitor, usable, err := d.monitor()
	if err == nil && d.driver == "x11" && !d.hasWindowManager && usable == monitor {
		d.windowed.X, d.windowed.Y = d.window.GetPosition()
		d.windowed.W, d.windowed.H = d.window.GetSize()
		d.place(monitor)
	}
	return d.window.SetFullscreen(sdl.WINDOW_FULLSCREEN_DESKTOP)
}

// moved has X11 say where the mouse is in a window that fullscreen has moved under it.
// X11 reports nothing for a mouse that stands still, but does for a warp to the same place.
func (d *display) moved() {
	if d.switched && d.driver == "x11" {
		x, y, _ := sdl.GetGlobalMouseState()
		_ = sdl.WarpMouseGlobal(x, y) // never fails on X11
	}
	d.switched = d.fullscreen()
}

func (d *display) place(r sdl.Rect) {
	d.window.SetSize(r.W, r.H)
	d.window.SetPosition(r.X, r.Y)
}

// monitor returns the bounds of the window's monitor, and the part that the desktop's
// panels leave free.
func (d *display) monitor() (all, usable sdl.Rect, err error) {
	index, err := d.window.GetDisplayIndex()
	if err == nil {
		all, err = sdl.GetDisplayBounds(index)
	}
	if err == nil {
		usable, err = sdl.GetDisplayUsableBounds(index)
	}
	return all, usable, err
}
