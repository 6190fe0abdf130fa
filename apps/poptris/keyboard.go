package poptris

import (
	"image"
	"time"

	"github.com/lorraine/lorraine/apps/poptris/internal/player"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/input"
)

var (
	// keypad gives the cursor key that is printed on a key, whatever NumLock says.
	keypad = map[input.Key]input.Key{
		input.KeyPad4: input.KeyLeftArrow, input.KeyPad6: input.KeyRightArrow,
		input.KeyPad8: input.KeyUpArrow, input.KeyPad2: input.KeyDownArrow,
		input.KeyPadEnter: input.KeyReturn,
	}
	directions = map[input.Key]image.Point{
		input.KeyLeftArrow: {X: -1}, input.KeyRightArrow: {X: 1}, input.KeyUpArrow: {Y: -1}, input.KeyDownArrow: {Y: 1},
	}
	keyCommands = map[input.Key]command{
		input.KeyLeftArrow: moveLeft, input.KeyRightArrow: moveRight, input.KeyUpArrow: rotate,
		input.KeyDownArrow: drop, input.KeyReturn: drop, input.KeySpace: drop, input.KeyHelp: showHelp,
	}
	// Letters go by what they type, so that the list of keys is true on any layout.
	charCommands = map[rune]command{
		'5': rotate, 'z': softDrop, 'n': toggleNext, 's': toggleStats, 'p': pause,
		'b': showBest, '?': showHelp, 'o': showOptions, 'r': restart, 'q': quit,
		'u': bringBack, 't': typeName, 'd': demo,
	}
)

// A keystroke is a key press, with the keypad's arrows taken as cursor keys.
type keystroke struct {
	key   input.Key
	char  rune // in lower case
	typed rune // as it was
	shift bool
}

func keystrokeOf(m intuition.Message) keystroke {
	s := keystroke{key: m.Key, char: m.Shortcut(), shift: m.Qualifier.Has(input.Shift)}
	if s.char != 0 {
		s.typed = m.Char
	}
	if key, ok := keypad[m.Key]; ok {
		s.key, s.char = key, 0
	}
	return s
}

func (s keystroke) command() command {
	if c, ok := keyCommands[s.key]; ok {
		return c
	}
	return charCommands[s.char]
}

func (u *popUp) key(m intuition.Message) {
	s := keystrokeOf(m)
	by, arrow := directions[s.key]
	naming, _ := u.dialog.(*nameDialog)
	switch c := s.command(); {
	case m.Released:
		u.repeats.release(m.Key)
	case m.Qualifier.Has(input.Repeat) && (naming == nil || s.key != input.KeyBackspace):
	case s.key == input.KeyEsc:
		u.do(hide)
	case c == quit && naming == nil:
		u.do(quit)
	case arrow && s.shift && (u.player == nil || !u.playing()): // a demonstration's own keys must not move the window
		u.moveTo(u.corner.Add(by))
	case u.dialog != nil:
		u.dirty = true
		u.dialog.key(u, s)
	case c != "":
		u.startCommand(c, m.Key)
	}
}

var playerKeys = [...]input.Key{
	player.Left: input.KeyLeftArrow, player.Right: input.KeyRightArrow,
	player.Rotate: input.KeyUpArrow, player.Drop: input.KeyDownArrow,
}

// stepDemo asks the demo's player for a key, and sends it through the machine's keyboard.
func (u *popUp) stepDemo(dt time.Duration) {
	if key := u.player.Play(u.game, dt); key != player.None {
		u.process.Intuition.Input(input.Event{Kind: input.KeyDown, Key: playerKeys[key]})
		u.process.Intuition.Input(input.Event{Kind: input.KeyUp, Key: playerKeys[key]})
	}
}
