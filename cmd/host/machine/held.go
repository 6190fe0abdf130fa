package machine

import (
	"slices"

	"github.com/lorraine/lorraine/intuition/input"
)

// Held is the events that would release the keys and buttons that are down. A host
// sends them when the user takes over from a recording or a script.
type Held []input.Event

// Note follows the events of a field.
func (h *Held) Note(events []input.Event) {
	for _, e := range events {
		release := input.Event{Kind: input.KeyUp, Key: e.Key}
		if e.Kind == input.ButtonDown || e.Kind == input.ButtonUp {
			release = input.Event{Kind: input.ButtonUp, Button: e.Button}
		}
		switch i := slices.Index(*h, release); {
		case i < 0 && (e.Kind == input.KeyDown || e.Kind == input.ButtonDown):
			*h = append(*h, release)
		case i >= 0 && e.Kind == release.Kind:
			*h = slices.Delete(*h, i, i+1)
		}
	}
}
