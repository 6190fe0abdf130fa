//go:build cgo

package sdl

import (
	"slices"
	"unicode"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/lorraine/lorraine/intuition/input"
)

// namedKeys maps scancodes to the Amiga's keys, except for those that type a character
// on the American layout. SDL names those by their characters.
var namedKeys = map[sdl.Scancode]input.Key{
	sdl.SCANCODE_SPACE: input.KeySpace, sdl.SCANCODE_BACKSPACE: input.KeyBackspace,
	sdl.SCANCODE_TAB: input.KeyTab, sdl.SCANCODE_RETURN: input.KeyReturn,
	sdl.SCANCODE_ESCAPE: input.KeyEsc, sdl.SCANCODE_DELETE: input.KeyDel,
	sdl.SCANCODE_UP: input.KeyUpArrow, sdl.SCANCODE_DOWN: input.KeyDownArrow,
	sdl.SCANCODE_LEFT: input.KeyLeftArrow, sdl.SCANCODE_RIGHT: input.KeyRightArrow,
	sdl.SCANCODE_PAGEDOWN: input.KeyHelp, sdl.SCANCODE_HELP: input.KeyHelp,

	// European keyboards have a key beside Return and one beside the left Shift.
	sdl.SCANCODE_NONUSHASH: 0x2B, sdl.SCANCODE_NONUSBACKSLASH: 0x30,

	sdl.SCANCODE_KP_0: input.KeyPad0, sdl.SCANCODE_KP_1: input.KeyPad1, sdl.SCANCODE_KP_2: input.KeyPad2,
	sdl.SCANCODE_KP_3: input.KeyPad3, sdl.SCANCODE_KP_4: input.KeyPad4, sdl.SCANCODE_KP_5: input.KeyPad5,
	sdl.SCANCODE_KP_6: input.KeyPad6, sdl.SCANCODE_KP_7: input.KeyPad7, sdl.SCANCODE_KP_8: input.KeyPad8,
	sdl.SCANCODE_KP_9: input.KeyPad9, sdl.SCANCODE_KP_PERIOD: input.KeyPadPoint,
	sdl.SCANCODE_KP_MINUS: input.KeyPadMinus, sdl.SCANCODE_KP_PLUS: input.KeyPadPlus,
	sdl.SCANCODE_KP_DIVIDE: input.KeyPadDivide, sdl.SCANCODE_KP_MULTIPLY: input.KeyPadTimes,
	sdl.SCANCODE_KP_ENTER: input.KeyPadEnter,

	sdl.SCANCODE_LSHIFT: input.KeyLeftShift, sdl.SCANCODE_RSHIFT: input.KeyRightShift,
	sdl.SCANCODE_CAPSLOCK: input.KeyCapsLock, sdl.SCANCODE_LCTRL: input.KeyCtrl,
	sdl.SCANCODE_RALT: input.KeyRightAlt,

	// Desktops keep Windows-M and Command-M for themselves, and few laptops have a right
	// Windows key, so each Amiga key has more than one host key.
	sdl.SCANCODE_LGUI: input.KeyLeftAmiga, sdl.SCANCODE_LALT: input.KeyLeftAmiga,
	sdl.SCANCODE_RGUI: input.KeyRightAmiga, sdl.SCANCODE_RCTRL: input.KeyRightAmiga,
	sdl.SCANCODE_APPLICATION: input.KeyRightAmiga,
}

// americanKeys has the characters of the scancodes from SCANCODE_A on, with a space
// for each that is in namedKeys.
const americanKeys = "abcdefghijklmnopqrstuvwxyz1234567890     -=[]\\ ;'`,./"

// keyAt returns the Amiga's key for a scancode, or KeyOther.
func keyAt(scancode sdl.Scancode) input.Key {
	if key, ok := namedKeys[scancode]; ok {
		return key
	}
	switch {
	case scancode >= sdl.SCANCODE_A && scancode <= sdl.SCANCODE_SLASH:
		return input.KeyFor(rune(americanKeys[scancode-sdl.SCANCODE_A]))
	case scancode >= sdl.SCANCODE_F1 && scancode <= sdl.SCANCODE_F10:
		return input.KeyF1 + input.Key(scancode-sdl.SCANCODE_F1)
	}
	return input.KeyOther
}

// shiftedSigns says what Shift makes of digits and signs, which SDL cannot tell. A
// layout is recognised by what it types at the scancodes of Q, Y and the semicolon.
var shiftedSigns = map[[3]sdl.Keycode][2]string{
	{'q', 'y', ';'}: {"`1234567890-=[]\\;',./", `~!@#$%^&*()_+{}|:"<>?`},
	{'q', 'z', 'ö'}: {"1234567890ß+#<,.-", `!"§$%&/()=?*'>;:_`},
	{'a', 'y', 'm'}: {`&é"'(-è_çà)=$ù*<,;:!`, "1234567890°+£%µ>?./§"},
}

// shortcut returns what a key would type if Ctrl and the Amiga keys were up.
func (k *keyboard) shortcut(key sdl.Keysym, raw input.Key) rune {
	char, shift := rune(key.Sym), key.Mod&sdl.KMOD_SHIFT != 0
	if char < ' ' || char > unicode.MaxLatin1 {
		// A key with no character, or one of an alphabet that no menu has.
		return raw.Char(shift)
	}
	signs := shiftedSigns[[3]sdl.Keycode{k.keycodeOf(sdl.SCANCODE_Q), k.keycodeOf(sdl.SCANCODE_Y), k.keycodeOf(sdl.SCANCODE_SEMICOLON)}]
	if i := slices.Index([]rune(signs[0]), char); i >= 0 && shift {
		return []rune(signs[1])[i]
	}
	if shift != (key.Mod&sdl.KMOD_CAPS != 0) {
		return unicode.ToUpper(char)
	}
	return char
}
