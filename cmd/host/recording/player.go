package recording

import (
	"fmt"
	"strings"

	"github.com/lorraine/lorraine/apps/plaintext"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/intuition/input"
)

// A Player hands out a recording's input field by field, and watches for the
// first hash that the machine does not match.
type Player struct {
	// Deaf leaves the sound unchecked, for a replay through other filters.
	Deaf bool

	disks      map[string][]byte
	rest       string
	next       entry // read, and not yet due
	events     []input.Event
	hash       entry // the last that was due
	digest     digest
	lastMatch  int // the last field that matched
	difference error
}

// Play returns a player at the start of the recording.
func (r *Recording) Play() *Player { return &Player{rest: r.body, disks: r.disks} }

// Next returns the input of a field. Fields must be asked for in order.
func (p *Player) Next(field int) machine.Input {
	in := machine.Input{Events: p.events[:0]}
	for p.next.field <= field {
		switch {
		case p.next.hashed:
			p.hash = p.next
		case p.next.insert != DiskID{}:
			in.Insert = append(in.Insert, machine.Disk{Name: p.next.insert.Name, Data: p.disks[p.next.insert.SHA256]})
		case p.next.ejects:
			in.Eject = append(in.Eject, p.next.drive)
		case p.next.event.Kind != 0:
			in.Events = append(in.Events, p.next.event)
		}
		p.next = entry{}
		if p.rest == "" {
			break
		}
		p.advance()
	}
	p.events = in.Events
	return in
}

func (p *Player) advance() {
	var line string
	line, p.rest, _ = strings.Cut(p.rest, "\n")
	// Read has checked every line.
	if words, err := plaintext.Words(line); err == nil && len(words) > 0 {
		p.next, _ = parseEntry(words)
	}
}

// Compare compares the machine with the recording, after each field.
func (p *Player) Compare(m machine.Machine) {
	if !p.hash.hashed || p.difference != nil {
		return
	}
	status := m.Status()
	if p.hash.field != status.Field {
		return
	}
	p.hash.hashed = false
	var what string
	switch {
	case p.digest.of(m.Picture()) != p.hash.picture:
		what = "picture"
	case !p.Deaf && status.SoundSum != p.hash.sound:
		what = "sound"
	default:
		p.lastMatch = status.Field
		return
	}
	p.difference = fmt.Errorf("field %d is the first whose %s differs from the recording (field %d was the last to match)",
		status.Field, what, p.lastMatch)
}

// Difference names the first field that did not match, or is nil.
func (p *Player) Difference() error { return p.difference }
