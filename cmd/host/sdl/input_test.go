//go:build cgo

package sdl

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/veandco/go-sdl2/sdl"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host/tube"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/input"
)

// These tests give the events that Windows and macOS send. Those of X11 come
// from a real server, in the tests of cmd/lorraine.

func down(key input.Key, char rune) input.Event {
	return input.Event{Kind: input.KeyDown, Key: key, Char: char}
}

func up(key input.Key) input.Event { return input.Event{Kind: input.KeyUp, Key: key} }

func moveTo(x, y int) input.Event { return input.Event{Kind: input.MouseMove, To: image.Pt(x, y)} }

// keyboardWith returns a keyboard that has three characters in the places of
// Q, Y and the semicolon.
func keyboardWith(q, y, semicolon sdl.Keycode) *keyboard {
	layout := map[sdl.Scancode]sdl.Keycode{sdl.SCANCODE_Q: q, sdl.SCANCODE_Y: y, sdl.SCANCODE_SEMICOLON: semicolon}
	return &keyboard{out: new(outbox), keycodeOf: func(place sdl.Scancode) sdl.Keycode { return layout[place] }}
}

func (k *keyboard) press(places ...sdl.Scancode) {
	for _, place := range places {
		k.down(sdl.Keysym{Scancode: place}, false)
	}
}

func TestEveryAmigaKeyHasAPlace(t *testing.T) {
	places := map[input.Key]int{}
	for place := range sdl.Scancode(sdl.NUM_SCANCODES) {
		places[keyAt(place)]++
	}
	for key := range input.KeyHelp {
		if key.Char(false) != 0 {
			assert.Equal(t, 1, places[key], "the key for %q", key.Char(false))
		}
	}
	for place, key := range map[sdl.Scancode]input.Key{
		sdl.SCANCODE_GRAVE: 0x00, sdl.SCANCODE_0: 0x0A, sdl.SCANCODE_BACKSLASH: 0x0D, sdl.SCANCODE_Q: 0x10,
		sdl.SCANCODE_APOSTROPHE: 0x2A, sdl.SCANCODE_SLASH: 0x3A, sdl.SCANCODE_F10: 0x59, sdl.SCANCODE_PAGEDOWN: 0x5F,
		sdl.SCANCODE_F11: input.KeyOther, sdl.SCANCODE_HOME: input.KeyOther,
	} {
		assert.Equal(t, key, keyAt(place))
	}
}

func TestTheHostsRepeatsAreDropped(t *testing.T) {
	k := keyboardWith('q', 'y', ';')
	for i := range 3 {
		k.down(sdl.Keysym{Scancode: sdl.SCANCODE_Q}, i > 0)
		k.text("a")
	}
	k.up(sdl.SCANCODE_Q)
	assert.Equal(t, []input.Event{down(0x10, 'a'), up(0x10)}, k.out.Events)
}

func TestTextWithoutAKeyIsTyped(t *testing.T) {
	k := keyboardWith('q', 'y', ';')
	k.press(sdl.SCANCODE_X)
	k.text("^x") // an accent that does not go with the letter
	assert.Equal(t, []input.Event{down(0x32, '^'), down(input.KeyOther, 'x'), up(input.KeyOther)}, k.out.Events)
}

func TestAltGrOnWindowsIsNoCtrl(t *testing.T) {
	k := keyboardWith('q', 'z', 'ö')
	k.press(sdl.SCANCODE_LCTRL, sdl.SCANCODE_RALT, sdl.SCANCODE_Q)
	k.text("@")
	k.up(sdl.SCANCODE_LCTRL)
	assert.Equal(t, []input.Event{down(input.KeyRightAlt, 0), down(0x10, '@')}, k.out.Events)
}

func TestAShortcutHasTheLayoutsCharacter(t *testing.T) {
	american, german, french := keyboardWith('q', 'y', ';'), keyboardWith('q', 'z', 'ö'), keyboardWith('a', 'y', 'm')
	for _, c := range []struct {
		*keyboard
		key  sdl.Keysym
		want rune
	}{
		{american, sdl.Keysym{Scancode: sdl.SCANCODE_N, Sym: 'n'}, 'n'},
		{american, sdl.Keysym{Scancode: sdl.SCANCODE_N, Sym: 'n', Mod: sdl.KMOD_CAPS}, 'N'},
		{american, sdl.Keysym{Scancode: sdl.SCANCODE_SLASH, Sym: '/', Mod: sdl.KMOD_LSHIFT}, '?'},
		{german, sdl.Keysym{Scancode: sdl.SCANCODE_MINUS, Sym: 'ß', Mod: sdl.KMOD_RSHIFT}, '?'},
		{german, sdl.Keysym{Scancode: sdl.SCANCODE_SEMICOLON, Sym: 'ö', Mod: sdl.KMOD_LSHIFT}, 'Ö'},
		{french, sdl.Keysym{Scancode: sdl.SCANCODE_M, Sym: ',', Mod: sdl.KMOD_LSHIFT}, '?'},
		{french, sdl.Keysym{Scancode: sdl.SCANCODE_2, Sym: 'é', Mod: sdl.KMOD_LSHIFT}, '2'},
		{keyboardWith('й', 'н', 'ж'), sdl.Keysym{Scancode: sdl.SCANCODE_Q, Sym: 'й'}, 'q'},
		{american, sdl.Keysym{Scancode: sdl.SCANCODE_UP, Sym: sdl.K_UP}, 0},
	} {
		c.held = nil
		c.press(sdl.SCANCODE_LALT)
		c.down(c.key, false)
		c.text("µ") // as Option makes on a Mac
		assert.Equal(t, down(keyAt(c.key.Scancode), c.want), *c.out.last())
	}
	for layout, signs := range shiftedSigns {
		assert.Len(t, []rune(signs[1]), len([]rune(signs[0])), "%c", layout)
	}
}

func TestAKeyWithTwoPlacesIsDownWhileEitherIs(t *testing.T) {
	k := keyboardWith('q', 'y', ';')
	k.press(sdl.SCANCODE_RGUI, sdl.SCANCODE_RCTRL)
	k.up(sdl.SCANCODE_RGUI)
	assert.Equal(t, []input.Event{down(input.KeyRightAmiga, 0)}, k.out.take().Events)
	k.up(sdl.SCANCODE_RCTRL)
	assert.Equal(t, []input.Event{up(input.KeyRightAmiga)}, k.out.Events)
}

func TestCapsLockIsDownWhileItsLampIsLit(t *testing.T) {
	const lit = sdl.KMOD_CAPS
	for name, c := range map[string]struct {
		lamps [4]uint16
		late  bool // all four keys are read in one field
	}{
		"SDL 2":             {[4]uint16{lit, lit, 0, 0}, false},
		"sdl2-compat":       {[4]uint16{lit, lit, lit, 0}, false},
		"sdl2-compat, late": {[4]uint16{0, 0, 0, 0}, true},
	} {
		k := keyboardWith('q', 'y', ';')
		for i, place := range []sdl.Scancode{sdl.SCANCODE_CAPSLOCK, sdl.SCANCODE_X, sdl.SCANCODE_CAPSLOCK, sdl.SCANCODE_X} {
			k.down(sdl.Keysym{Scancode: place, Mod: c.lamps[i]}, false)
			k.up(place)
			if !c.late || i == 3 {
				k.syncCapsLock()
			}
		}
		assert.Equal(t, []input.Event{down(input.KeyCapsLock, 0), down(0x32, 0), up(0x32), up(input.KeyCapsLock), down(0x32, 0), up(0x32)},
			k.out.Events, name)
	}
}

func TestCapsLockThatWasLitInAnotherWindow(t *testing.T) {
	atDesk(t, func(t *testing.T, d *desk) {
		d.tap(sdl.SCANCODE_UP, sdl.KMOD_CAPS)
		assert.Contains(t, d.field().Events, down(input.KeyCapsLock, 0))
	})
}

// viewOf returns how an interlaced picture shows in a window of 1280x1024 pixels.
func viewOf(lines, density int) view {
	p := &intuition.Picture{Size: image.Pt(640, lines), Dot: image.Pt(1, 1), Aspect: image.Pt(1, 1)}
	room := image.Pt(1280, 1024)
	return view{tube.Place(p, room, apps.ScaleFit), room.Div(density)}
}

func TestTheMouseOnAHiDPIDisplay(t *testing.T) {
	m := mouse{out: new(outbox), view: viewOf(512, 2)}
	m.move(image.Pt(1, 1))
	m.move(image.Pt(639, 300))
	assert.Equal(t, []input.Event{moveTo(639, 300)}, m.out.Events)
}

func TestThePointerStaysUnderTheMouseWhenThePictureShifts(t *testing.T) {
	m := mouse{out: new(outbox), view: viewOf(512, 1)}
	m.move(image.Pt(200, 400))
	assert.Equal(t, []input.Event{moveTo(100, 200)}, m.out.take().Events)
	m.setView(viewOf(400, 1), image.Pt(100, 200))
	assert.Equal(t, []input.Event{moveTo(100, 144)}, m.out.Events)
}

func TestAPointerThatAProgramMovedStaysUntilTheMouseMoves(t *testing.T) {
	m := mouse{out: new(outbox), view: viewOf(512, 1)}
	m.move(image.Pt(200, 400))
	m.out.take()
	m.setView(viewOf(400, 1), image.Pt(7, 7))
	m.move(image.Pt(200, 400))
	assert.Empty(t, m.out.Events)
	m.move(image.Pt(201, 400))
	assert.Equal(t, []input.Event{moveTo(100, 144)}, m.out.Events)
}

func TestEverySecondClickIsDouble(t *testing.T) {
	m := mouse{out: new(outbox)}
	for clicks := range uint8(4) {
		m.button(sdl.BUTTON_LEFT, true, clicks+1)
		assert.Equal(t, []input.Event{{Kind: input.ButtonDown, Double: clicks%2 == 1}}, m.out.take().Events)
	}
	m.button(sdl.BUTTON_MIDDLE, true, 1)
	m.button(sdl.BUTTON_RIGHT, false, 2)
	assert.Equal(t, []input.Event{{Kind: input.ButtonUp, Button: input.RightButton}}, m.out.Events)
}
