//go:build cgo

package sdl

import (
	"slices"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/lorraine/lorraine/intuition/input"
)

// A keyboard turns the host's keys into the Amiga's. SDL reports a key and then,
// separately, the text that it typed; the machine wants both in one event.
type keyboard struct {
	out *outbox
	// held has the host's keys that the machine knows to be down.
	held     []sdl.Scancode
	capsLock bool // as the machine knows it
	capsLED  bool // as SDL last reported it
	// typing says which key the next text event belongs to.
	typing typing
	// keycodeOf returns what a key types with no modifiers, on the user's layout.
	keycodeOf func(sdl.Scancode) sdl.Keycode
}

type typing uint8

const (
	noKey     typing = iota // the text comes from an input method
	lastEvent               // the KeyDown that ends the outbox
	knownKey                // a repeat, or a key whose character is already known
)

func (k *keyboard) down(key sdl.Keysym, repeat bool) {
	k.typing = knownKey
	if repeat || slices.Contains(k.held, key.Scancode) {
		return
	}
	if key.Scancode == sdl.SCANCODE_RALT {
		k.dropFalseCtrl()
	}
	e := input.Event{Kind: input.KeyDown, Key: keyAt(key.Scancode)}
	k.capsLED = key.Mod&sdl.KMOD_CAPS != 0
	switch {
	case e.Key == input.KeyCapsLock:
		k.capsLED = !k.capsLock // X11 turns the LED off only when the key comes up
		k.syncCapsLock()
		return
	case e.Key == input.KeyOther:
		k.typing = noKey // any text that it types arrives on its own
		return
	case e.Key.FixedChar() != 0:
		e.Char = e.Key.FixedChar()
	case k.inShortcut():
		e.Char = k.shortcut(key, e.Key)
	case !e.Key.IsModifier():
		k.typing = lastEvent
	}
	if !k.holds(e.Key) {
		k.out.add(e)
	} else {
		k.typing = knownKey
	}
	k.held = append(k.held, key.Scancode)
}

// syncCapsLock keeps the Amiga's Caps Lock down while the LED is on, even if it was
// switched in another window. It must run after all events are read: sdl2-compat gives
// each event the LED's present state, not its state at the time.
func (k *keyboard) syncCapsLock() {
	switch {
	case k.capsLED && !k.capsLock:
		k.out.add(input.Event{Kind: input.KeyDown, Key: input.KeyCapsLock})
	case !k.capsLED && k.capsLock:
		k.out.add(input.Event{Kind: input.KeyUp, Key: input.KeyCapsLock})
	}
	k.capsLock = k.capsLED
}

func (k *keyboard) up(scancode sdl.Scancode) {
	k.typing = noKey
	i := slices.Index(k.held, scancode)
	if i < 0 {
		return
	}
	k.held = slices.Delete(k.held, i, i+1)
	if key := keyAt(scancode); !k.holds(key) {
		k.out.add(input.Event{Kind: input.KeyUp, Key: key})
	}
}

func (k *keyboard) text(text string) {
	if k.typing == knownKey {
		return
	}
	for _, char := range text {
		if e := k.out.last(); k.typing == lastEvent && e != nil && e.Kind == input.KeyDown {
			e.Char = char
		} else {
			k.out.add(input.Event{Kind: input.KeyDown, Key: input.KeyOther, Char: char})
			k.out.add(input.Event{Kind: input.KeyUp, Key: input.KeyOther})
		}
		k.typing = noKey
	}
}

// holds reports whether any of the host's keys for an Amiga key is down.
func (k *keyboard) holds(key input.Key) bool {
	return slices.ContainsFunc(k.held, func(scancode sdl.Scancode) bool { return keyAt(scancode) == key })
}

// inShortcut reports whether keys are shortcuts now, for which hosts send no
// text or the wrong one.
func (k *keyboard) inShortcut() bool {
	return k.holds(input.KeyCtrl) || k.holds(input.KeyLeftAmiga) || k.holds(input.KeyRightAmiga)
}

// dropFalseCtrl takes back the Ctrl that Windows sends just before AltGr.
func (k *keyboard) dropFalseCtrl() {
	if e := k.out.last(); e != nil && *e == (input.Event{Kind: input.KeyDown, Key: input.KeyCtrl}) {
		k.out.Events, k.held = k.out.Events[:len(k.out.Events)-1], k.held[:len(k.held)-1]
	}
}
