package transcript

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/lorraine/lorraine/apps/plaintext"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/recording"
	"github.com/lorraine/lorraine/cmd/host/script"
	"github.com/lorraine/lorraine/intuition/input"
)

// An event is an input and its field, or else the command of a drive.
type event struct {
	input.Event
	field int
	drive string
}

// A command is a line of the script.
type command struct {
	field, length int // the field in which it should begin, and how many it takes
	text          string
}

// A rewrite puts a command, or nothing if that has no text, in the place of some events.
type rewrite struct {
	command
	events []int
	rank   int // if two rewrites cover the same event, the higher rank wins
	on     bool
}

// The ranks.
const (
	rankPart   = iota // of a gesture
	rankWhole         // a gesture
	rankNamed         // the same, by the name of its gadget
	rankMerged        // several
)

func (t *transcriber) noteDisks(field int, in machine.Input) {
	for _, drive := range in.Eject {
		t.events = append(t.events, event{field: field, drive: fmt.Sprintf("eject DF%d:", drive)})
	}
	for _, disk := range in.Insert {
		name := filepath.Base(disk.Name) // the name is untrusted
		t.disks[name] = disk
		t.events = append(t.events, event{field: field, drive: plaintext.Line("insert", name)})
	}
}

// write returns the script with the rewrites that are on. A command whose field
// is taken comes late, and the next wait makes up for it.
func (t *transcriber) write() string {
	var text strings.Builder
	passed := 0
	waitUntil := func(field int) {
		if field > passed {
			fmt.Fprintln(&text, "wait", field-passed)
			passed = field
		}
	}
	for _, c := range t.commands() {
		waitUntil(c.field - 1)
		fmt.Fprintln(&text, c.text)
		passed += c.length
	}
	waitUntil(t.Recording.Fields)
	return text.String() + strings.Join(t.checks, "")
}

func (t *transcriber) commands() (commands []command) {
	taken := make([]bool, len(t.events))
	for _, r := range slices.SortedStableFunc(slices.Values(t.rewrites), func(a, b *rewrite) int { return b.rank - a.rank }) {
		if !r.on || slices.ContainsFunc(r.events, func(i int) bool { return taken[i] }) {
			continue
		}
		for _, i := range r.events {
			taken[i] = true
		}
		if r.text != "" {
			commands = append(commands, r.command)
		}
	}
	var (
		together []input.Event // what is left of one field
		held     input.Qualifier
	)
	for i, e := range t.events {
		if e.drive != "" {
			commands = append(commands, command{e.field, 1, e.drive})
		} else if !taken[i] {
			together = append(together, e.Event)
		}
		if len(together) > 0 && (i+1 == len(t.events) || t.events[i+1].field != e.field) {
			commands, together = append(commands, command{e.field, 1, verbatim(together, &held)}), nil
		}
	}
	slices.SortStableFunc(commands, func(a, b command) int { return a.field - b.field })
	return commands
}

// verbatim returns a command that makes exactly the events of one field. It keeps
// track of the modifiers that the interpreter will think are held.
func verbatim(events []input.Event, held *input.Qualifier) string {
	e := events[0]
	switch key := script.KeyName(e.Key); {
	case len(events) > 1:
	case e.Kind == input.ButtonUp, e.Kind == input.ButtonDown && !e.Double:
		return recording.FormatEvent(e)
	case e.Kind == input.KeyUp && key != "":
		*held &^= e.Key.Qualifier()
		return plaintext.Line("keyup", key)
	case e.Kind == input.KeyDown && key != "" && !held.Has(input.Alt) &&
		cmp.Or(e.Key.FixedChar(), e.Char) == e.Key.Char(held.Has(input.Shift)):
		*held |= e.Key.Qualifier()
		return plaintext.Line("keydown", key)
	}
	words := []string{"input"}
	for _, e := range events {
		words = append(words, recording.FormatEvent(e))
	}
	return plaintext.Line(words...)
}

// checks returns lines that expect the first texts of the front window, which
// make the script a test.
func checks(m machine.Machine) (lines []string) {
	const most = 8
	d, err := m.Dump()
	if err != nil || len(d.Screens) == 0 || len(d.Screens[0].Windows) == 0 {
		return nil
	}
	for _, text := range d.Screens[0].Windows[0].Text {
		line := plaintext.Line("expect", strings.Join(strings.Fields(text), " ")) + "\n"
		if strings.ContainsFunc(text, unicode.IsLetter) && plaintext.Straighten(text) == text && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines[:min(len(lines), most)]
}
