//go:build cgo

package sdl

import (
	"slices"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/lorraine/lorraine/intuition/input"
)

// A keyboard turns the host's keys into the Amiga's. SDL reports a key and then,
// apart, the text that it typed; the machine wants both in one event.
type keyboard struct {
	out *outbox
	// held has the host's keys that the machine knows to be down.
	held     []sdl.Scancode
	capsLock bool // as the machine knows it
	lamp     bool // of Caps Lock, as SDL last had it
	// typing says what text that arrives now belongs to.
	typing typing
	// plain returns what the key in a place types by itself on the user's layout.
	plain func(sdl.Scancode) sdl.Keycode
}

type typing uint8

const (
	noKey      typing = iota // an input method has made it
	lastEvent                // the KeyDown that ends the outbox
	settledKey               // a repeat, or a key whose character is settled
)

func (k *keyboard) down(key sdl.Keysym, repeat bool) {
	k.typing = settledKey
	if repeat || slices.Contains(k.held, key.Scancode) {
		return
	}
	if key.Scancode == sdl.SCANCODE_RALT {
		k.dropFalseCtrl()
	}
	e := input.Event{Kind: input.KeyDown, Key: keyAt(key.Scancode)}
	k.lamp = key.Mod&sdl.KMOD_CAPS != 0
	switch {
	case e.Key == input.KeyCapsLock:
		k.lamp = !k.capsLock // X11 puts it out only as the key comes up
		k.followLamp()
		return
	case e.Key == input.KeyOther:
		k.typing = noKey // if it types anything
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
		k.typing = settledKey
	}
	k.held = append(k.held, key.Scancode)
}

// followLamp keeps the Amiga's key down for as long as the lamp is lit, which may
// have been done in another window. It must wait until all events are read:
// sdl2-compat gives each the lamp as it is now, and not as it was at the time.
func (k *keyboard) followLamp() {
	switch {
	case k.lamp && !k.capsLock:
		k.out.add(input.Event{Kind: input.KeyDown, Key: input.KeyCapsLock})
	case !k.lamp && k.capsLock:
		k.out.add(input.Event{Kind: input.KeyUp, Key: input.KeyCapsLock})
	}
	k.capsLock = k.lamp
}

func (k *keyboard) up(place sdl.Scancode) {
	k.typing = noKey
	i := slices.Index(k.held, place)
	if i < 0 {
		return
	}
	k.held = slices.Delete(k.held, i, i+1)
	if key := keyAt(place); !k.holds(key) {
		k.out.add(input.Event{Kind: input.KeyUp, Key: key})
	}
}

func (k *keyboard) text(text string) {
	if k.typing == settledKey {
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
	return slices.ContainsFunc(k.held, func(place sdl.Scancode) bool { return keyAt(place) == key })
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
