package pagehost

import (
	"image"

	"github.com/lorraine/lorraine/intuition/input"
)

// An event is one thing that the user did, in the browser's terms.
type event struct {
	Type   string
	X, Y   int // a pixel of the canvas, or notches of the wheel
	Right  bool
	Double bool

	Code, Key   string // as a KeyboardEvent has them
	Shift, Caps bool
	Text        string
}

// take adds an event to those that wait for the next field.
func (h *host) take(e event) {
	if h.tape != nil && h.tape.control(e) {
		return
	}
	if e.Type == "down" && !h.winding() {
		h.takeOver()
	}
	add := func(events ...input.Event) {
		for _, e := range events {
			known := e.Kind < input.Wheel || h.session.setup.Edition > 1 // the first knows no more kinds
			if known && (!h.onTape() || e.Kind == input.MouseMove) {     // a click that takes over needs its place
				h.backlog = append(h.backlog, e)
			}
		}
	}
	button := input.LeftButton
	if e.Right {
		button = input.RightButton
	}
	switch e.Type {
	case "move":
		if last := len(h.backlog) - 1; last >= 0 && h.backlog[last].Kind == input.MouseMove {
			h.backlog = h.backlog[:last] // the Amiga reads its mouse once a field
		}
		add(input.Event{Kind: input.MouseMove, To: h.monitor.layout.Dot(image.Pt(e.X, e.Y))})
	case "down":
		add(input.Event{Kind: input.ButtonDown, Button: button, Double: e.Double})
	case "up":
		add(input.Event{Kind: input.ButtonUp, Button: button})
	case "keydown":
		add(h.keyboard.down(e)...)
	case "keyup":
		add(h.keyboard.up(e.Code)...)
	case "text":
		add(typed(e.Text)...)
	case "release":
		for len(h.keyboard.held) > 0 {
			add(h.keyboard.up(h.keyboard.held[0])...)
		}
	case "blur":
		h.keyboard = keyboard{}
		add(input.Event{Kind: input.FocusLost})
	case "focus":
		add(input.Event{Kind: input.FocusGained})
	case "wheel":
		add(input.Event{Kind: input.Wheel, To: image.Pt(e.X, e.Y)})
	case "fullscreen":
		h.monitor.fullscreen = true
		add(input.Event{Kind: input.Fullscreen})
	case "windowed":
		h.monitor.fullscreen = false
		add(input.Event{Kind: input.Windowed})
	}
}
