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
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/saved"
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
func parseHead(s *Setup, e saved.Entry) (err error) {
	word := strings.Join(e.Words, " ")
	switch e.Key {
	case "edition":
		s.Edition, err = e.Int(0, 1, math.MaxInt32)
		if s.Edition > machine.Edition() {
			return laterError(fmt.Sprintf("it is from edition %d, and this release has editions up to %d; upgrade Lorraine",
				s.Edition, machine.Edition()))
		}
		return err
	case "date":
		s.Date, err = time.Parse(dateLayout, word)
		if err != nil {
			return fmt.Errorf("the date %.40q is not like 1993-05-17T20:15:00", word)
		}
	case "kiosk":
		idle, errIdle := e.Int(0, 1, MaxFields/60)
		files, errFiles := e.Choice(1, kioskFiles[false], kioskFiles[true])
		s.Kiosk = machine.Kiosk{Idle: idle, Saves: files == 1}
		return cmp.Or(errIdle, errFiles)
	case "build":
		s.Build = word
	case "release":
		s.Release = word
	case "program":
		s.Program = strings.ToLower(word)
	case "standard":
		n, err := e.Choice(0, standards...)
		s.Standard = intuition.Standard(n)
		return err
	case "seed":
		s.Seed, err = strconv.ParseUint(word, 10, 64)
		if err != nil {
			return fmt.Errorf("the seed %.40q is not a number", word)
		}
	case "heard":
		if err := e.Want(3); err != nil {
			return err
		}
		model, errModel := paula.ParseModel(e.Words[0])
		separation, errSeparation := e.Int(1, 0, 100)
		volume, errVolume := e.Int(2, 0, 100)
		s.Heard = &paula.Output{Model: model, Separation: separation, Volume: volume}
		return cmp.Or(errModel, errSeparation, errVolume)
	case "option", "file":
		texts, err := unescape(e, 2)
		if err != nil {
			return err
		}
		if e.Key == "option" {
			s.Options[strings.ToLower(texts[0])] = texts[1]
			return nil
		}
		s.Files[texts[0]] = []byte(texts[1])
		return checkFile(texts[1])
	default:
		return apps.PrefsFile().Parse(&s.Prefs, e)
	}
	return nil
}

// A laterError says that a recording needs a later release.
type laterError string

func (e laterError) Error() string { return string(e) }

func checkFile(data string) error {
	if len(data) > saved.MaxSize {
		return fmt.Errorf("a saved file may have at most %d KB", saved.MaxSize>>10)
	}
	return nil
}

// escape writes any bytes as printable ASCII, with %XX for the rest.
func escape(data string) string {
	var text strings.Builder
	for _, b := range []byte(data) {
		if b < ' ' || b > '~' || b == '%' || b == '"' || b == '\\' {
			fmt.Fprintf(&text, "%%%02X", b)
		} else {
			text.WriteByte(b)
		}
	}
	return text.String()
}

// unescape returns the words of an entry that must have so many.
func unescape(e saved.Entry, count int) ([]string, error) {
	texts, err := make([]string, len(e.Words)), e.Want(count)
	for i, word := range e.Words {
		var bad error
		texts[i], bad = url.PathUnescape(word)
		err = cmp.Or(err, bad)
	}
	return texts, err
}
