//go:build cgo

package sdl

import (
	"image"
	"unicode"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/lorraine/lorraine/cmd/host"
	"github.com/lorraine/lorraine/intuition/input"
)

// An outbox gathers what the user does until the next field.
type outbox struct{ host.Activity }

// add appends an event. Of a run of moves only the last is kept, as the Amiga
// reads its mouse once a field.
func (o *outbox) add(e input.Event) {
	if last := o.last(); last != nil && last.Kind == input.MouseMove && e.Kind == input.MouseMove {
		*last = e
		return
	}
	o.Events = append(o.Events, e)
}

func (o *outbox) last() *input.Event {
	if len(o.Events) == 0 {
		return nil
	}
	return &o.Events[len(o.Events)-1]
}

// take returns the activity and empties the outbox. The next add overwrites its events.
func (o *outbox) take() host.Activity {
	activity := o.Activity
	o.Activity = host.Activity{Events: o.Events[:0]}
	return activity
}

// handle acts on one of SDL's events, which is only valid until the next.
func (w *Window) handle(event sdl.Event) {
	switch e := event.(type) {
	case *sdl.QuitEvent:
		w.out.Closed = w.out.Closed || !w.kiosk
	case *sdl.UserEvent:
		if e.Code == deviceAppeared {
			w.pacer.Wake() // for long enough that SDL finds it
		}
	case *sdl.ControllerDeviceEvent:
		w.controllers.plug(e)
	case *sdl.ControllerButtonEvent:
		w.controllers.button(e)
	case *sdl.WindowEvent:
		w.handleWindow(e.Event)
	case *sdl.AudioDeviceEvent:
		noteRemoval(e)
	case *sdl.RenderEvent:
		w.display.resetTextures()
	case *sdl.MouseMotionEvent:
		w.mouse.move(image.Pt(int(e.X), int(e.Y)))
	case *sdl.MouseButtonEvent:
		w.mouse.button(e.Button, e.State == sdl.PRESSED, e.Clicks)
		if oldSDL {
			_, _, held := sdl.GetMouseState()
			_ = sdl.CaptureMouse(held != 0) // not every driver can
		}
	case *sdl.MouseWheelEvent:
		if e.X != 0 || e.Y != 0 { // a touchpad also reports parts of a notch
			w.out.add(input.Event{Kind: input.Wheel, To: image.Pt(int(e.X), -int(e.Y))})
		}
	case *sdl.DropEvent:
		if e.Type == sdl.DROPFILE && !w.kiosk {
			w.out.Dropped = append(w.out.Dropped, e.File)
		}
	case *sdl.TextInputEvent:
		w.keyboard.text(e.GetText())
	case *sdl.KeyboardEvent:
		switch {
		case e.State == sdl.RELEASED:
			w.keyboard.up(e.Keysym.Scancode)
		case e.Repeat != 0 || !w.hostKey(e.Keysym):
			w.keyboard.down(e.Keysym, e.Repeat != 0)
		}
	}
}

func (w *Window) handleWindow(event uint8) {
	switch event {
	case sdl.WINDOWEVENT_CLOSE:
		w.out.Closed = w.out.Closed || !w.kiosk
	case sdl.WINDOWEVENT_TAKE_FOCUS:
		w.display.hasWindowManager = true
	case sdl.WINDOWEVENT_MOVED:
		w.display.moved()
	case sdl.WINDOWEVENT_SIZE_CHANGED:
		// The mouse is in the new coordinates from here on, before anything is drawn.
		if shown := &w.display.picture; shown.Serial != 0 {
			if v, err := w.display.viewOf(shown); err == nil { // drawing will report any error
				w.mouse.setView(v, shown.Pointer.At)
			}
		}
		w.display.stale = true
	case sdl.WINDOWEVENT_EXPOSED, sdl.WINDOWEVENT_RESTORED, sdl.WINDOWEVENT_SHOWN:
		w.display.stale = true
	case sdl.WINDOWEVENT_FOCUS_LOST:
		w.unfocused, w.keyboard.held, w.keyboard.capsLock, w.keyboard.capsLED = true, nil, false, false
		w.out.add(input.Event{Kind: input.FocusLost})
	case sdl.WINDOWEVENT_FOCUS_GAINED:
		if w.unfocused {
			w.unfocused = false
			w.out.add(input.Event{Kind: input.FocusGained})
		}
	}
}

// hostKey acts on a key that belongs to the host, and reports whether it was one.
func (w *Window) hostKey(key sdl.Keysym) bool {
	enter := key.Scancode == sdl.SCANCODE_RETURN || key.Scancode == sdl.SCANCODE_KP_ENTER
	switch {
	case w.kiosk:
		chord := key.Mod&sdl.KMOD_CTRL != 0 && key.Mod&sdl.KMOD_ALT != 0 && key.Mod&sdl.KMOD_SHIFT != 0 &&
			unicode.ToLower(w.keyboard.shortcut(key, keyAt(key.Scancode))) == 'q'
		w.out.Closed = w.out.Closed || chord
		return chord
	case key.Scancode == sdl.SCANCODE_F11, enter && key.Mod&sdl.KMOD_ALT != 0:
		kind := input.Fullscreen // so that the machine's preferences agree
		if w.display.fullscreen() {
			kind = input.Windowed
		}
		w.setFullscreen(kind == input.Fullscreen)
		w.out.add(input.Event{Kind: kind})
	case key.Scancode == sdl.SCANCODE_F12, key.Scancode == sdl.SCANCODE_PRINTSCREEN:
		w.out.Screenshot = true
	default:
		return false
	}
	return true
}
