package recording

import (
	"errors"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/apps/plaintext"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/intuition/input"
)

// FormatEvent returns an event as a recording has it, such as "mousedown left".
func FormatEvent(e input.Event) string { return string(appendEvent(nil, e)) }

// ParseEvent is the inverse of FormatEvent.
func ParseEvent(text string) (input.Event, error) {
	words := strings.Fields(text)
	if len(words) == 0 {
		return input.Event{}, errors.New("an event is empty")
	}
	return parseEvent(new(readWords(words)))
}

// Inputs yields each field in which the user did something. The events are valid until
// the next field is yielded.
func (r *Recording) Inputs() iter.Seq2[int, machine.Input] {
	return func(yield func(int, machine.Input) bool) {
		player := r.Play()
		player.Next(0)
		for field := 1; field <= r.Fields; field++ {
			in := player.Next(field)
			if len(in.Events)+len(in.Insert)+len(in.Eject) > 0 && !yield(field, in) {
				return
			}
		}
	}
}

// SavedFiles yields the name and the text of each saved file that the recording
// holds: those of the start, and those that were found later. The first release
// did not note the names of the latter.
func (r *Recording) SavedFiles() iter.Seq2[string, string] {
	return func(yield func(name, text string) bool) {
		for _, name := range slices.Sorted(maps.Keys(r.Files)) {
			if !yield(name, string(r.Files[name])) {
				return
			}
		}
		for line := range strings.Lines(r.body) {
			words, _ := plaintext.Words(line) // Read has checked every line
			if len(words) < 4 || !strings.EqualFold(words[1], found) {
				continue
			}
			if e, _ := parseEntry(words); !yield(e.name, e.text) {
				return
			}
		}
	}
}

// Failures returns what the host said when a saved file could not be read or written.
func (r *Recording) Failures() (messages []string) {
	for event, text := range r.diskEvents {
		if event.what != found {
			messages = append(messages, text)
		}
	}
	slices.Sort(messages)
	return slices.Compact(messages)
}

// Holds reports whether a disk's bytes are at hand. Before Supply, that means embedded.
func (r *Recording) Holds(id DiskID) bool { return r.disks[id.SHA256] != nil }

// DiskNamed returns the first of its disks that has a name, if its bytes are at hand.
func (r *Recording) DiskNamed(name string) (disk machine.Disk, ok bool) {
	i := slices.IndexFunc(r.Needs, func(id DiskID) bool { return id.Name == name && r.Holds(id) })
	if i < 0 {
		return disk, false
	}
	return machine.Disk{Name: name, Data: r.disks[r.Needs[i].SHA256]}, true
}
