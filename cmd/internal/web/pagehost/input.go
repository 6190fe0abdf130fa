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

	Pads []pad
}

// handleEvent acts on an event of the timeline, or queues input for the next field.
func (h *host) handleEvent(e event) {
	if e.Type == "keydown" && h.replaying() {
		e = h.replay.translateKey(e, h.session.Status().Timing)
	}
	if h.replay != nil && h.replay.control(e) {
		return
	}
	if e.Type == "down" && !h.seeking() {
		h.takeOver()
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
		h.queue(input.Event{Kind: input.MouseMove, To: h.monitor.layout.Dot(image.Pt(e.X, e.Y))})
	case "down":
		h.queue(input.Event{Kind: input.ButtonDown, Button: button, Double: e.Double})
	case "up":
		h.queue(input.Event{Kind: input.ButtonUp, Button: button})
	case "keydown":
		h.queue(h.keyboard.down(e)...)
	case "keyup":
		h.queue(h.keyboard.up(e.Code)...)
	case "text":
		h.queue(typedEvents(e.Text)...)
	case "release":
		for len(h.keyboard.held) > 0 {
			h.queue(h.keyboard.up(h.keyboard.held[0])...)
		}
	case "blur":
		h.keyboard = keyboard{}
		h.queue(input.Event{Kind: input.FocusLost})
	case "focus":
		h.queue(input.Event{Kind: input.FocusGained})
	case "wheel":
		h.queue(input.Event{Kind: input.Wheel, To: image.Pt(e.X, e.Y)})
	case "pads":
		h.controller.set(e.Pads)
	case "fullscreen":
		h.monitor.fullscreen = true
		h.queue(input.Event{Kind: input.Fullscreen})
	case "windowed":
		h.monitor.fullscreen = false
		h.queue(input.Event{Kind: input.Windowed})
	}
}

func (h *host) queue(events ...input.Event) {
	for _, e := range events {
		known := e.Kind < input.Wheel || h.session.setup.Edition > 1 // the first edition lacks Wheel and later kinds
		if known && (!h.replaying() || e.Kind == input.MouseMove) {  // a click that takes over needs the pointer's position
			h.backlog = append(h.backlog, e)
		}
	}
}
