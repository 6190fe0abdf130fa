package recording

import (
	"fmt"
	"image"
	"unicode"

	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/intuition/input"
)

var buttons = []string{input.LeftButton: "left", input.RightButton: "right"}

const maxDot = 1 << 15

// appendEvent adds the words of an event to a line.
func appendEvent(line []byte, e input.Event) []byte {
	switch e.Kind {
	case input.MouseMove:
		// Intuition keeps the pointer on the display, so this changes nothing.
		return fmt.Appendf(line, "move %d %d", max(0, min(e.To.X, maxDot)), max(0, min(e.To.Y, maxDot)))
	case input.ButtonDown:
		if e.Double {
			return append(line, "doubledown "+buttons[e.Button]...)
		}
		return append(line, "mousedown "+buttons[e.Button]...)
	case input.ButtonUp:
		return append(line, "mouseup "+buttons[e.Button]...)
	case input.KeyDown:
		return fmt.Appendf(line, "keydown %02X %02X", uint8(e.Key), e.Char)
	case input.KeyUp:
		return fmt.Appendf(line, "keyup %02X", uint8(e.Key))
	case input.Wheel:
		return fmt.Appendf(line, "wheel %d %d", e.To.X, e.To.Y)
	case input.Fullscreen, input.Windowed:
		return append(line, "fullscreen "+saved.OnOff(e.Kind == input.Fullscreen)...)
	case input.CloseRequest:
		return append(line, "close"...)
	}
	return append(line, "focus "+saved.OnOff(e.Kind == input.FocusGained)...)
}

func parseEvent(r *wordReader) (e input.Event, _ error) {
	const lastKey = uint32(input.KeyOther)
	switch r.Key {
	case "move":
		e = input.Event{Kind: input.MouseMove, To: image.Pt(r.number(0, maxDot), r.number(0, maxDot))}
	case "wheel":
		e = input.Event{Kind: input.Wheel, To: image.Pt(r.number(-maxDot, maxDot), r.number(-maxDot, maxDot))}
	case "mousedown", "doubledown":
		e = input.Event{Kind: input.ButtonDown, Button: input.Button(r.choice(buttons...)), Double: r.Key == "doubledown"}
	case "mouseup":
		e = input.Event{Kind: input.ButtonUp, Button: input.Button(r.choice(buttons...))}
	case "keydown":
		e = input.Event{Kind: input.KeyDown, Key: input.Key(r.hex(lastKey)), Char: rune(r.hex(unicode.MaxRune))}
	case "keyup":
		e = input.Event{Kind: input.KeyUp, Key: input.Key(r.hex(lastKey))}
	case "focus":
		e.Kind = []input.Kind{input.FocusLost, input.FocusGained}[r.choice("off", "on")]
	case "fullscreen":
		e.Kind = []input.Kind{input.Windowed, input.Fullscreen}[r.choice("off", "on")]
	case "close":
		e.Kind = input.CloseRequest
	default:
		return e, r.Unknown()
	}
	return e, r.end()
}
