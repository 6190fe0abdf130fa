// Package facts says what a file that Lorraine made is, and what it gives away.
package facts

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/recording"
	"github.com/lorraine/lorraine/cmd/internal/command"
)

// Facts are what is known of a file; the rest is zero. Their texts may be a
// stranger's. The JSON is what inspect --json prints.
type Facts struct {
	Format  string `json:"format"`
	Program string `json:"program"`
	Title   string `json:"title,omitempty"`
	Author  string `json:"author,omitempty"` // of the original
	Year    string `json:"year,omitempty"`

	Release  string            `json:"release"`
	Edition  int               `json:"edition,omitempty"`
	Build    string            `json:"build,omitempty"`
	Seed     *uint64           `json:"seed,omitempty"`
	Settings map[string]string `json:"settings,omitempty"` // the machine's, where they are not the default
	Options  map[string]string `json:"options,omitempty"`  // the program's

	Fields   *int      `json:"fields,omitempty"`
	Seconds  float64   `json:"seconds,omitempty"`
	Disks    []Disk    `json:"disks,omitempty"`
	Personal *Personal `json:"personal,omitempty"` // nil unless there is a recording
}

// A Disk is one that a recording uses.
type Disk struct {
	Name     string `json:"name"`
	SHA256   string `json:"sha256"`
	Embedded bool   `json:"embedded"`
}

// Of returns the facts of a recording, whose Format is "recording". The ports
// know the title and the author of its program.
func Of(r *recording.Recording, ports []machine.Port) Facts {
	f := Facts{
		Format: "recording", Program: r.Program, Release: r.Release, Edition: r.Edition, Build: r.Build, Seed: new(r.Seed),
		Settings: settings(r.Setup), Options: map[string]string{}, Fields: new(r.Fields), Personal: personal(r),
	}
	f.setLength(apps.TimingOf(r.Standard).Duration(r.Fields).Seconds())
	f.credit(ports)
	for name, value := range r.Options {
		const longest = 200
		if len(value) > longest || !utf8.ValidString(value) || strings.ContainsFunc(value, unicode.IsControl) {
			value = fmt.Sprintf("(%d bytes)", len(value))
		}
		f.Options[name] = value
	}
	for _, id := range r.Needs {
		f.Disks = append(f.Disks, Disk{id.Name, id.SHA256, r.EmbedDisks && r.Holds(id)})
	}
	return f
}

func (f *Facts) setLength(seconds float64) { f.Seconds = math.Round(seconds*1000) / 1000 }

func settings(s recording.Setup) map[string]string {
	prefs, all := s.Prefs, map[string]string{"look": s.Prefs.Look, "video": "pal"}
	prefs.Video, prefs.Sound = s.Standard, s.Sound()
	usual := apps.PrefsFile().Print(apps.DefaultPrefs())
	for i, words := range apps.PrefsFile().Print(prefs) {
		if !slices.Equal(words, usual[i]) {
			all[words[0]] = strings.Join(words[1:], " ")
		}
	}
	if !s.Date.IsZero() {
		all["date"] = s.Date.Format("2006-01-02T15:04:05")
	}
	if s.Kiosk != (machine.Kiosk{}) {
		all["kiosk"] = "on"
	}
	return all
}

// portOf gives the port that a command with no screen belongs to.
var portOf = map[string]string{"waltz": "dice", "clidice": "dice"}

// credit looks the program up among some ports, unless another module's build made the file.
func (f *Facts) credit(ports []machine.Port) {
	name := cmp.Or(portOf[f.Program], f.Program)
	i := slices.IndexFunc(ports, func(p machine.Port) bool { return p.Program.Name == name })
	if i >= 0 && (f.Build == "" || command.OwnBuild(f.Build)) {
		f.Title, f.Author, f.Year = cmp.Or(f.Title, ports[i].Program.Title), ports[i].Author, ports[i].Year
	}
}

// Credit returns the title and the author of one of some ports.
func Credit(ports []machine.Port, program string) capture.Credit {
	f := Facts{Program: program}
	f.credit(ports)
	return capture.Credit{Title: f.Title, Author: f.Author}
}

// A Row is one fact, for people.
type Row struct{ Name, Value string }

// Rows returns the facts that are known, but for the Format and the Personal.
func (f Facts) Rows() []Row {
	number := func(n int) string { return strings.TrimPrefix(strconv.Itoa(n), "0") }
	rows := []Row{
		{"Program", parenthesize(f.Title, f.Program)}, {"Original", join(f.Author, f.Year)},
		{"Release", f.Release}, {"Edition", number(f.Edition)}, {"Build", f.Build},
	}
	if f.Seed != nil {
		rows = append(rows, Row{"Seed", strconv.FormatUint(*f.Seed, 10)})
	}
	rows = append(rows, Row{"Settings", formatPairs(f.Settings)}, Row{"Options", formatPairs(f.Options)}, Row{"Length", f.length()})
	for _, d := range f.Disks {
		held := "named only"
		if d.Embedded {
			held = "embedded"
		}
		rows = append(rows, Row{"Disk", join(d.Name, held, "SHA-256 "+d.SHA256)})
	}
	return slices.DeleteFunc(rows, func(r Row) bool { return r.Value == "" })
}

func (f Facts) length() string {
	var clock, fields string
	if f.Seconds > 0 {
		clock = time.Duration(f.Seconds * float64(time.Second)).Round(10 * time.Millisecond).String()
	}
	if f.Fields != nil {
		fields = fmt.Sprint(*f.Fields, " fields")
	}
	return parenthesize(clock, fields)
}

// parenthesize returns "a (b)", or whichever is not empty.
func parenthesize(a, b string) string {
	if a == "" || b == "" {
		return cmp.Or(a, b)
	}
	return a + " (" + b + ")"
}

func join(texts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return text == "" }), ", ")
}

func formatPairs(values map[string]string) string {
	var texts []string
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if values[name] != "" {
			texts = append(texts, name+" "+values[name])
		}
	}
	return join(texts...)
}
