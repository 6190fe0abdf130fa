package recording

import (
	"cmp"
	"fmt"
	"strconv"
	"unicode"

	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/intuition/input"
)

var buttons = []string{input.LeftButton: "left", input.RightButton: "right"}

type switchState struct {
	key string
	on  bool
}

var switches = map[switchState]input.Kind{
	{"focus", false}: input.FocusLost, {"focus", true}: input.FocusGained,
	{"fullscreen", false}: input.Windowed, {"fullscreen", true}: input.Fullscreen,
}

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

func parseEvent(e saved.Entry) (event input.Event, err error) {
	count := 1
	switch e.Key {
	case "move":
		x, errX := e.Int(0, 0, maxDot)
		y, errY := e.Int(1, 0, maxDot)
		event.Kind, event.To.X, event.To.Y = input.MouseMove, x, y
		count, err = 2, cmp.Or(errX, errY)
	case "wheel":
		x, errX := e.Int(0, -maxDot, maxDot)
		y, errY := e.Int(1, -maxDot, maxDot)
		event.Kind, event.To.X, event.To.Y = input.Wheel, x, y
		count, err = 2, cmp.Or(errX, errY)
	case "close":
		event.Kind, count = input.CloseRequest, 0
	case "mousedown", "doubledown", "mouseup":
		var button int
		button, err = e.Choice(0, buttons...)
		event = input.Event{Kind: input.ButtonDown, Button: input.Button(button), Double: e.Key == "doubledown"}
		if e.Key == "mouseup" {
			event.Kind = input.ButtonUp
		}
	case "keydown":
		key, errKey := hexWord(e, 0, uint32(input.KeyOther))
		char, errChar := hexWord(e, 1, unicode.MaxRune)
		event = input.Event{Kind: input.KeyDown, Key: input.Key(key), Char: rune(char)}
		count, err = 2, cmp.Or(errKey, errChar)
	case "keyup":
		var key uint32
		key, err = hexWord(e, 0, uint32(input.KeyOther))
		event = input.Event{Kind: input.KeyUp, Key: input.Key(key)}
	case "focus", "fullscreen":
		var on bool
		on, err = e.Switch(0)
		event.Kind = switches[switchState{e.Key, on}]
	default:
		return event, e.Unknown()
	}
	return event, cmp.Or(e.Want(count), err)
}

// hexWord returns word i of an entry as a hexadecimal number.
func hexWord(e saved.Entry, i int, most uint32) (uint32, error) {
	if i < len(e.Words) {
		if n, err := strconv.ParseUint(e.Words[i], 16, 32); err == nil && uint32(n) <= most {
			return uint32(n), nil
		}
	}
	return 0, fmt.Errorf("%s needs a hexadecimal number up to %X", e.Key, most)
}
