package input

import "slices"

// Key is a raw key code: a place on the Amiga's keyboard, whatever is printed
// there. The keys that type characters are found with KeyFor.
type Key uint8

// The raw codes of the keys that have names.
const (
	KeySpace Key = 0x40 + iota
	KeyBackspace
	KeyTab
	KeyPadEnter
	KeyReturn
	KeyEsc
	KeyDel

	KeyUpArrow    Key = 0x4C
	KeyDownArrow  Key = 0x4D
	KeyRightArrow Key = 0x4E
	KeyLeftArrow  Key = 0x4F
	KeyHelp       Key = 0x5F

	// KeyOther types a character for which the Amiga's keyboard has no place.
	KeyOther Key = 0x7F
)

// The function keys.
const (
	KeyF1 Key = 0x50 + iota
	KeyF2
	KeyF3
	KeyF4
	KeyF5
	KeyF6
	KeyF7
	KeyF8
	KeyF9
	KeyF10
)

// The keypad.
const (
	KeyPad0      Key = 0x0F
	KeyPad1      Key = 0x1D
	KeyPad2      Key = 0x1E
	KeyPad3      Key = 0x1F
	KeyPad4      Key = 0x2D
	KeyPad5      Key = 0x2E
	KeyPad6      Key = 0x2F
	KeyPad7      Key = 0x3D
	KeyPad8      Key = 0x3E
	KeyPad9      Key = 0x3F
	KeyPadPoint  Key = 0x3C
	KeyPadMinus  Key = 0x4A
	KeyPadDivide Key = 0x5C
	KeyPadTimes  Key = 0x5D
	KeyPadPlus   Key = 0x5E
)

// The modifiers, in the order of their qualifier bits.
const (
	KeyLeftShift Key = 0x60 + iota
	KeyRightShift
	KeyCapsLock
	KeyCtrl
	KeyLeftAlt
	KeyRightAlt
	KeyLeftAmiga
	KeyRightAmiga
)

// A keyRow is a run of keys with consecutive codes, and what they type on the
// American layout.
type keyRow struct {
	first          Key
	plain, shifted []rune
}

var (
	mainRows = []keyRow{
		{0x00, []rune("`1234567890-=\\"), []rune("~!@#$%^&*()_+|")},
		{0x10, []rune("qwertyuiop[]"), []rune("QWERTYUIOP{}")},
		{0x20, []rune("asdfghjkl;'"), []rune(`ASDFGHJKL:"`)},
		{0x31, []rune("zxcvbnm,./"), []rune("ZXCVBNM<>?")},
		{KeySpace, []rune(" "), []rune(" ")},
	}
	keypad = map[Key]rune{
		KeyPad0: '0', KeyPad1: '1', KeyPad2: '2', KeyPad3: '3', KeyPad4: '4',
		KeyPad5: '5', KeyPad6: '6', KeyPad7: '7', KeyPad8: '8', KeyPad9: '9',
		KeyPadPoint: '.', KeyPadMinus: '-', KeyPadDivide: '/', KeyPadTimes: '*', KeyPadPlus: '+',
		KeyPadEnter: '\r',
	}
	controls = map[Key]rune{KeyBackspace: '\b', KeyTab: '\t', KeyReturn: '\r', KeyEsc: 0x1B, KeyDel: 0x7F}
)

// KeyFor returns the key that types a character on the American layout, with
// or without Shift, or KeyOther.
func KeyFor(char rune) Key {
	for _, row := range mainRows {
		if i := max(slices.Index(row.plain, char), slices.Index(row.shifted, char)); i >= 0 {
			return row.first + Key(i)
		}
	}
	return KeyOther
}

// Char returns what the key types on the American layout, or 0.
func (k Key) Char(shift bool) rune {
	for _, row := range mainRows {
		if i := int(k) - int(row.first); i >= 0 && i < len(row.plain) {
			if shift {
				return row.shifted[i]
			}
			return row.plain[i]
		}
	}
	return k.FixedChar()
}

// FixedChar returns the character of a key that is the same on every layout,
// such as Return or one of the keypad, and 0 for any other.
func (k Key) FixedChar() rune { return max(keypad[k], controls[k]) }

// Qualifier returns the bit that a modifier sets, Keypad for a key of the
// keypad, and otherwise 0.
func (k Key) Qualifier() Qualifier {
	switch {
	case k.IsModifier():
		return 1 << (k - KeyLeftShift)
	case keypad[k] != 0:
		return Keypad
	}
	return 0
}

// IsModifier reports whether the key is Shift, Caps Lock, Ctrl, Alt or Amiga.
func (k Key) IsModifier() bool { return k >= KeyLeftShift && k <= KeyRightAmiga }
