package exhibit

import (
	"bytes"
	"cmp"
	"fmt"
	"image/png"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/internal/cli"
	"github.com/lorraine/lorraine/cmd/internal/facts"
)

// An Item is one screenshot or recording. Its JSON is the manifest's.
type Item struct {
	Name     string   `json:"name"`     // of the file that was given
	Original string   `json:"original"` // the path of its copy
	Picture  string   `json:"picture"`  // may be the Original
	Text     []string `json:"text"`     // on its screen
	facts.Facts

	Label `json:"-"`
}

// A Label is what the page says of an item, and what else it offers.
type Label struct {
	Heading string
	Story   []string // paragraphs
	// Plays says that a click plays it from the start, and does not go on from its end.
	Plays bool
	Cues  []Cue

	// These are the paths of files that a single HTML file leaves out.
	Film      string // a GIF to show in place of the picture
	Sound     string
	Downloads []string
}

// Add puts a file that has been verified at the end.
func (e *Exhibit) Add(name string, proof cli.Proof) error {
	name = filepath.Base(name)
	item := &Item{Name: name, Facts: facts.Of(proof.Recording, e.Ports), Text: []string{}}
	item.Personal = nil // it is in the original, but need not be advertised
	item.Heading = cmp.Or(strings.TrimSuffix(name, filepath.Ext(name)), name)
	for line := range strings.Lines(capture.ScreenText(proof.Machine)) {
		item.Text = append(item.Text, strings.TrimSpace(line))
	}

	view, ending := capture.View{}, ".rec"
	if proof.Shot != nil {
		view, ending, item.Format = proof.Shot.View, ".png", "screenshot"
	}
	stem := e.stemFor(item.Heading)
	item.Original = e.addFile("originals/"+stem+ending, proof.Data)
	item.Picture = item.Original
	if view.Style == capture.Raw { // a browser would show raw pixels as squares
		view.Style = capture.Aspect
		var picture bytes.Buffer
		if err := png.Encode(&picture, view.Image(proof.Machine.Picture())); err != nil {
			return err
		}
		item.Picture = e.addFile("pictures/"+stem+".png", picture.Bytes())
	}
	e.Items = append(e.Items, item)
	return nil
}

// stemFor returns a name that no other item has, and that is safe in an address,
// in SHA256SUMS and on any disk.
func (e *Exhibit) stemFor(name string) string {
	words := strings.FieldsFunc(fmt.Sprintf("%.50s", name), func(char rune) bool {
		return !unicode.In(char, unicode.Letter, unicode.Mark, unicode.Digit) && char != '_'
	})
	base := cmp.Or(strings.Join(words, "-"), "picture")
	stem := base
	for n := 2; slices.ContainsFunc(e.Items, func(i *Item) bool { return strings.EqualFold(i.Stem(), stem) }); n++ {
		stem = fmt.Sprint(base, "-", n)
	}
	return stem
}

// Stem is the name of its files, without their endings.
func (i *Item) Stem() string { return strings.TrimSuffix(path.Base(i.Original), path.Ext(i.Original)) }

// Credit returns the program, unless the heading names it, and its first author.
func (i *Item) Credit() string {
	var parts []string
	if title := cmp.Or(i.Title, i.Program); !strings.Contains(i.Heading, title) {
		parts = append(parts, title)
	}
	if i.Author != "" {
		parts = append(parts, i.Author+", "+i.Year)
	}
	return strings.Join(parts, " · ")
}

// Alternative returns the alt text of the picture.
func (i *Item) Alternative() string {
	const most = 250 // characters; all the text follows in the label
	text := []rune(strings.Join(i.Text, "; "))
	if len(text) > most {
		text = append(text[:most], '…')
	}
	return fmt.Sprintf("The screen of %s: %s", cmp.Or(i.Title, i.Program), cmp.Or(string(text), "no text"))
}

// Missing returns the names of the disks that the original does not hold.
func (i *Item) Missing() (names []string) {
	for _, disk := range i.Disks {
		if !disk.Embedded {
			names = append(names, disk.Name)
		}
	}
	return names
}
