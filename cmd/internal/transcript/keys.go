package transcript

import (
	"slices"
	"unicode"

	"github.com/lorraine/lorraine/apps/plaintext"
	"github.com/lorraine/lorraine/cmd/host/script"
	"github.com/lorraine/lorraine/intuition/input"
)

// In fields.
const (
	tapLength    = 2   // that a key command takes
	longestTap   = 9   // a game would repeat a key that is held for longer
	longestPress = 25  // Intuition would repeat a character that is held for longer
	longestGap   = 100 // within a typed text
)

// A keyboard finds the taps and the texts among events.
type keyboard struct {
	events   []event
	rewrites []*rewrite
	held     input.Qualifier
	pressed  map[input.Key]int // the event of each modifier that is held
	lastTap  int               // the event of the last tap

	text    []rune // that is being typed
	typing  []int  // its events
	typedAt int    // the field of its last character
}

func keyRewrites(events []event) []*rewrite {
	k := keyboard{events: events, pressed: map[input.Key]int{}, lastTap: -1}
	for i, e := range events {
		switch e.Kind {
		case input.KeyDown:
			k.down(i, e)
		case input.KeyUp:
			k.up(i, e)
		case input.FocusLost:
			k.held = 0
		case input.ButtonDown:
			k.endText()
			clear(k.pressed) // a click needs its modifiers to stay as events
		}
	}
	k.endText()
	return k.rewrites
}

func (k *keyboard) down(i int, e event) {
	const resetKeys = input.Ctrl | input.Amiga
	if e.Key.IsModifier() {
		k.held, k.pressed[e.Key] = k.held|e.Key.Qualifier(), i
		if k.held&resetKeys == resetKeys {
			k.tap(i, longestGap, "reset")
		}
		return
	}
	typed := e.Key.FixedChar() == 0 && unicode.IsPrint(e.Char) && e.Char <= unicode.MaxLatin1 && !k.held.Has(resetKeys)
	name, longest := script.KeyName(e.Key), longestTap
	words := []string{"key", chord(k.held) + name}
	if typed {
		longest = longestPress
	}
	if typed && (k.held != 0 || name == "" || e.Char != e.Key.Char(false)) {
		words = []string{"type", string(e.Char)}
	} else if name == "" {
		return
	}
	events := k.tap(i, longest, words...)
	if !typed || events == nil || e.field-k.typedAt > longestGap {
		k.endText()
	}
	if typed && events != nil {
		k.text, k.typing, k.typedAt = append(k.text, e.Char), append(k.typing, events...), e.field
	}
}

// up drops a modifier's press and release if a tap came between them, since the tap's
// command names the modifier.
func (k *keyboard) up(i int, e event) {
	k.held &^= e.Key.Qualifier()
	if press, ok := k.pressed[e.Key]; ok && press < k.lastTap {
		k.rewrites = append(k.rewrites, &rewrite{command: command{field: e.field}, events: []int{press, i}})
	}
	delete(k.pressed, e.Key)
}

// tap rewrites a press and its release as one command, if the release comes within
// longest fields. It returns the two events.
func (k *keyboard) tap(i, longest int, words ...string) []int {
	press := k.events[i]
	after := slices.IndexFunc(k.events[i:], func(e event) bool {
		return e.field > press.field+longest || e.Kind == input.KeyUp && e.Key == press.Key
	})
	if after < 0 || k.events[i+after].field > press.field+longest {
		return nil
	}
	r := &rewrite{command: command{press.field, tapLength, plaintext.Line(words...)}, events: []int{i, i + after}, rank: rankWhole}
	k.rewrites, k.lastTap = append(k.rewrites, r), i
	return r.events
}

func (k *keyboard) endText() {
	if len(k.text) > 1 && slices.ContainsFunc(k.text, func(char rune) bool { return char != ' ' }) {
		c := command{k.events[k.typing[0]].field, tapLength * len(k.text), plaintext.Line("type", string(k.text))}
		k.rewrites = append(k.rewrites, &rewrite{command: c, events: k.typing, rank: rankMerged})
	}
	k.text, k.typing = nil, nil
}

// chord returns what comes before a key's name, such as "shift+".
func chord(held input.Qualifier) (prefix string) {
	for _, m := range []struct {
		mask input.Qualifier
		name string
	}{{input.Ctrl, "ctrl"}, {input.Alt, "alt"}, {input.Shift, "shift"}, {input.LeftAmiga, "lamiga"}, {input.RightAmiga, "ramiga"}} {
		if held.Has(m.mask) {
			prefix += m.name + "+"
		}
	}
	return prefix
}
