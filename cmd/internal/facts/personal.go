package facts

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/lorraine/lorraine/apps/plaintext"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host/recording"
	"github.com/lorraine/lorraine/intuition/input"
)

// Personal is what a recording gives away of whoever made it.
type Personal struct {
	// Typed is every character, also those that played a game or were rubbed out.
	// Return or a click ends a line.
	Typed    []string `json:"typed,omitempty"`
	Names    []string `json:"names,omitempty"`    // among the saved champions and scores
	Home     []string `json:"home,omitempty"`     // the files of Home:, which it holds whole
	Files    []string `json:"files,omitempty"`    // likewise the other saved files, and one that was shown
	Messages []string `json:"messages,omitempty"` // the host's error messages, which may contain its paths
}

// Rows returns a row for each line that was typed, and for each other kind that there is.
func (p Personal) Rows() (rows []Row) {
	for _, line := range p.Typed {
		rows = append(rows, Row{"Typed", line})
	}
	rows = append(rows, Row{"Names", join(p.Names...)}, Row{"Home files", join(p.Home...)}, Row{"Other files", join(p.Files...)})
	for _, message := range p.Messages {
		rows = append(rows, Row{"Message", message})
	}
	return slices.DeleteFunc(rows, func(r Row) bool { return r.Value == "" })
}

func personal(r *recording.Recording) *Personal {
	// Say and the Shell take text from the command line, and the viewer a file.
	p := &Personal{Typed: lines(r.Options["text"] + "\n" + r.Options["lines"] + "\n" + typedText(r)), Messages: r.Failures()}
	if name := r.Options["name"]; name != "" && r.Options["file"] != "" {
		p.Files = append(p.Files, name)
	}
	for name, text := range r.SavedFiles() {
		path, inHome := strings.CutPrefix(name, saved.HomePrefix)
		switch {
		case text == "" || name == saved.HomeCatalog().Name:
		case inHome:
			p.Home = append(p.Home, "Home:"+path)
		default:
			p.Files, p.Names = append(p.Files, cmp.Or(name, "one with no name")), append(p.Names, playerNames(text)...)
		}
	}
	for _, list := range []*[]string{&p.Names, &p.Home, &p.Files} {
		*list = slices.Compact(slices.Sorted(slices.Values(*list)))
	}
	return p
}

func typedText(r *recording.Recording) string {
	var text strings.Builder
	for _, in := range r.Inputs() {
		for _, e := range in.Events {
			switch char := cmp.Or(e.Key.FixedChar(), e.Char); {
			case e.Kind == input.ButtonDown || e.Kind == input.KeyDown && char == '\r':
				text.WriteByte('\n')
			case e.Kind != input.KeyDown:
			case char == '\b':
				text.WriteRune('⌫')
			case unicode.IsPrint(char):
				text.WriteRune(char)
			}
		}
	}
	return text.String()
}

func lines(text string) (all []string) {
	for line := range strings.Lines(text) {
		if strings.Trim(line, " ⌫\n") != "" {
			all = append(all, strings.TrimSpace(line))
		}
	}
	return all
}

// playerNames finds the players in P.B.Switch's champions and PopTris's scores. Both
// have a keyword, three numbers and the name. It reads what it can of a damaged file.
func playerNames(file string) (found []string) {
	text, _ := plaintext.Decode([]byte(file))
	for line := range strings.Lines(text) {
		words, _ := plaintext.Words(line)
		if len(words) > 4 && (strings.EqualFold(words[0], "champion") || strings.EqualFold(words[0], "score")) {
			found = append(found, strings.Join(words[4:], " "))
		}
	}
	return found
}
