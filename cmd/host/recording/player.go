package recording

import (
	"fmt"
	"strings"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/plaintext"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/paula"
)

// A Player hands out a recording's input field by field, and watches for the
// first hash that the machine does not match.
type Player struct {
	// Deaf leaves the sound unchecked, for a replay through other filters.
	Deaf bool

	rest       string
	next       moment // read, and not yet due
	events     []input.Event
	hash       moment // the last that was due
	digest     digest
	agreed     int // the last field that matched
	difference error
}

// Play returns a player at the start of the recording.
func (r *Recording) Play() *Player { return &Player{rest: r.body} }

// Input returns the events of a field. Fields must be asked for in order.
func (p *Player) Input(field int) []input.Event {
	p.events = p.events[:0]
	for p.next.field <= field {
		switch {
		case p.next.hashed:
			p.hash = p.next
		case p.next.event.Kind != 0:
			p.events = append(p.events, p.next.event)
		}
		if p.next = (moment{}); p.rest == "" {
			break
		}
		p.advance()
	}
	return p.events
}

func (p *Player) advance() {
	var line string
	line, p.rest, _ = strings.Cut(p.rest, "\n")
	// Read has checked every line.
	if words, err := plaintext.Words(line); err == nil && len(words) > 0 {
		p.next, _ = parseMoment(words)
	}
}

// Check compares the machine with the recording, after each Step.
func (p *Player) Check(m *apps.Machine, sound []paula.Frame) {
	p.digest.hear(m.Field(), sound)
	if !p.hash.hashed || p.hash.field != m.Field() || p.difference != nil {
		return
	}
	what := "picture"
	if p.digest.see(m.Picture()) == p.hash.picture {
		if what = "sound"; p.Deaf || p.digest.sound == p.hash.sound {
			p.agreed = m.Field()
			return
		}
	}
	p.difference = fmt.Errorf("field %d is the first whose %s differs from the recording (field %d was the last to match)",
		m.Field(), what, p.agreed)
}

// Difference names the first field that did not match, or is nil.
func (p *Player) Difference() error { return p.difference }
