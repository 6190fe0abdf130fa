// Package recording writes down all that goes into a Machine, and reads it back,
// so that a run can be made again to the pixel and the sample. The format is
// described in docs/formats.md.
//
// A recording may come from a stranger. It holds only input and data, names no
// file of the host, and is bounded in size and length.
package recording

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/paula"
)

// The limits of a recording.
const (
	MaxSize   = 64 << 20          // bytes
	MaxFields = 24 * 60 * 60 * 60 // a day of NTSC, and more of PAL
)

const (
	version    = 2
	dateLayout = "2006-01-02T15:04:05"
)

// Setup is what a machine started from.
type Setup machine.Setup

// Sound returns how the machine is heard at its start.
func (s Setup) Sound() paula.Output { return *cmp.Or(s.Heard, &s.Prefs.Sound) }

var standards = []string{intuition.PAL: "pal", intuition.NTSC: "ntsc"}

var kioskFiles = map[bool]string{false: "forgets", true: "saves"}

// head returns the lines with which a recording begins.
func head(s Setup) [][]string {
	entries := [][]string{
		{"Lorraine", "Recording", strconv.Itoa(version)},
		{"edition", strconv.Itoa(cmp.Or(s.Edition, machine.Edition()))},
		{"release", s.Release},
		{"build", s.Build},
		{"program", s.Program},
		{"standard", standards[s.Standard]},
		{"seed", strconv.FormatUint(s.Seed, 10)},
	}
	if !s.Date.IsZero() {
		entries = append(entries, []string{"date", s.Date.Format(dateLayout)})
	}
	if k := s.Kiosk; k != (machine.Kiosk{}) {
		entries = append(entries, []string{"kiosk", strconv.Itoa(k.Idle), kioskFiles[k.Saves]})
	}
	for _, name := range slices.Sorted(maps.Keys(s.Options)) {
		entries = append(entries, []string{"option", name, escape(s.Options[name])})
	}
	entries = append(entries, apps.PrefsFile().Print(s.Prefs)...)
	if o := s.Heard; o != nil {
		entries = append(entries, []string{"heard", o.Model.String(), strconv.Itoa(o.Separation), strconv.Itoa(o.Volume)})
	}
	for _, name := range slices.Sorted(maps.Keys(s.Files)) {
		entries = append(entries, []string{"file", escape(name), escape(string(s.Files[name]))})
	}
	return entries
}

// parseHead adds one line of the head to a setup.
func parseHead(s *Setup, r *wordReader) (err error) {
	word := strings.Join(r.Words, " ")
	switch r.Key {
	case "edition":
		s.Edition = r.number(1, math.MaxInt32)
		if s.Edition > machine.Edition() {
			return tooNewError(fmt.Sprintf("it is from edition %d, and this release has editions up to %d; upgrade Lorraine",
				s.Edition, machine.Edition()))
		}
	case "date":
		s.Date, err = time.Parse(dateLayout, word)
		if err != nil {
			return fmt.Errorf("the date %.40q is not like 1993-05-17T20:15:00", word)
		}
	case "kiosk":
		s.Kiosk = machine.Kiosk{Idle: r.number(1, MaxFields/60), Saves: r.choice(kioskFiles[false], kioskFiles[true]) == 1}
	case "build":
		s.Build = word
	case "release":
		s.Release = word
	case "program":
		s.Program = strings.ToLower(word)
	case "standard":
		s.Standard = intuition.Standard(r.choice(standards...))
	case "seed":
		s.Seed, err = strconv.ParseUint(word, 10, 64)
		if err != nil {
			return fmt.Errorf("the seed %.40q is not a number", word)
		}
	case "heard":
		model, err := paula.ParseModel(r.word())
		s.Heard = &paula.Output{Model: model, Separation: r.number(0, 100), Volume: r.number(0, 100)}
		return cmp.Or(r.end(), err)
	case "option":
		s.Options[strings.ToLower(r.text())] = r.text()
		return r.end()
	case "file":
		s.Files[r.text()] = []byte(r.file())
		return r.end()
	default:
		return apps.PrefsFile().Parse(&s.Prefs, r.Entry)
	}
	return r.err
}

// A tooNewError says that a recording needs a later release.
type tooNewError string

func (e tooNewError) Error() string { return string(e) }
