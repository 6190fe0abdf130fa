package capture

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/recording"
)

// A Credit is a program's title, and the author of its original if it is a port.
type Credit struct{ Title, Author string }

// A Label says what made a file. The zero Label is not written.
type Label struct {
	Credit
	Release, Program string
	Details          []string // each a name and a value, such as "seed 7"
}

// LabelOf returns the label of a run's sound or film.
func LabelOf(s recording.Setup, credit Credit) Label {
	c := CaptionOf(s, 0)
	return Label{credit, s.Release, s.Program, append([]string{fmt.Sprint("seed ", s.Seed)}, c.machine()...)}
}

// String returns the line that a file has as its comment, such as
// "Lorraine 1.1.0: waltz, seed 7, tempo 120".
func (l Label) String() string {
	if l.Program == "" {
		return ""
	}
	return l.software() + ": " + strings.Join(append([]string{l.Program}, l.Details...), ", ")
}

func (l Label) software() string { return strings.TrimSpace("Lorraine " + l.Release) }

// A Caption says where a screenshot came from.
type Caption struct {
	Program, Release string
	Seed             uint64
	Field            int
	Edition          int
	Build            string

	Credit
	Text string // the text on the screen; see ScreenText
}

// CaptionOf returns the caption of a run's picture, but for its Credit and Text.
func CaptionOf(s recording.Setup, field int) Caption {
	return Caption{Program: s.Program, Release: s.Release, Seed: s.Seed, Field: field, Edition: cmp.Or(s.Edition, machine.Edition()), Build: s.Build}
}

// ScreenText returns the lines that can be read on a machine's display.
func ScreenText(m machine.Machine) string {
	d, _ := m.Dump() // a broken machine has no dump, but its picture is still wanted
	var lines []string
	for _, line := range d.Text() {
		if words := strings.FieldsFunc(line, isGap); len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return strings.Join(lines, "\n")
}

// isGap reports whether a character is a space, or one of the boxes and blocks that a
// text mode draws with.
func isGap(char rune) bool {
	return unicode.IsSpace(char) || char >= '\u2500' && char <= '\u25FF'
}

func (c Caption) label() Label {
	return Label{c.Credit, c.Release, c.Program, append([]string{fmt.Sprint("seed ", c.Seed), fmt.Sprint("field ", c.Field)}, c.machine()...)}
}

// machine returns the edition and the build, which captions of the first release lack.
func (c Caption) machine() (details []string) {
	if c.Edition != 0 {
		details = append(details, fmt.Sprint("edition ", c.Edition))
	}
	if c.Build != "" {
		details = append(details, "build "+c.Build)
	}
	return details
}
