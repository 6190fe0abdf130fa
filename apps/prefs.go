package apps

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/intuition/look"
	"github.com/lorraine/lorraine/paula"
)

// Prefs are the user's preferences. The machine acts on Look and Sound, and
// only keeps the rest for a host with a window.
type Prefs struct {
	Look       string // "1.3" or "2.0"
	Sound      paula.Output
	Scale      Scale
	CRT        bool
	Fullscreen bool
}

// DefaultPrefs returns the preferences of a user who has saved none.
func DefaultPrefs() Prefs { return Prefs{Look: "2.0", Sound: paula.DefaultOutput(), Scale: ScaleFit} }

func (p Prefs) look() look.Look {
	if l, ok := look.Named(p.Look); ok {
		return l
	}
	return look.V20()
}

// Prefs returns the preferences in force.
func (m *Machine) Prefs() Prefs { return m.config.Prefs }

// Prefs returns the preferences in force.
func (p *Process) Prefs() Prefs { return p.machine.Prefs() }

// SetPrefs puts preferences in force at once, without saving them.
func (p *Process) SetPrefs(prefs Prefs) {
	p.machine.config.Prefs = prefs
	p.Intuition.SetLook(prefs.look())
	p.Audio.Chip().SetOutput(prefs.Sound)
}

// Scale says how the picture is enlarged: a positive one is so many of the
// host's pixels to the width of a hires pixel.
type Scale int

// The scales that depend on the room there is, and the largest that does not.
const (
	ScaleFit     Scale = 0  // as large as fits
	ScaleInteger Scale = -1 // the largest whole number that fits
	MaxScale     Scale = 16
)

// ParseScale is the inverse of Scale.String, in any letter case.
func ParseScale(text string) (Scale, error) {
	for s := ScaleInteger; s <= MaxScale; s++ {
		if strings.EqualFold(text, s.String()) {
			return s, nil
		}
	}
	return 0, fmt.Errorf("the scale is fit, integer or a number from 1 to %d, not %.40q", MaxScale, text)
}

func (s Scale) String() string {
	switch s {
	case ScaleFit:
		return "fit"
	case ScaleInteger:
		return "integer"
	}
	return strconv.Itoa(int(s))
}

// PrefsFile returns the file in which preferences are saved.
func PrefsFile() saved.File[Prefs] {
	return saved.File[Prefs]{
		Name: "Lorraine.prefs", Kind: "Prefs", Version: 1,
		Comment: "Written by the Prefs window. A flag on the command line overrides its line.",
		Default: DefaultPrefs, Parse: (*Prefs).parse, Print: Prefs.entries,
	}
}

func (p Prefs) entries() [][]string {
	return [][]string{
		{"look", p.Look},
		{"crt", saved.OnOff(p.CRT)},
		{"scale", p.Scale.String()},
		{"fullscreen", saved.OnOff(p.Fullscreen)},
		{"model", p.Sound.Model.String()},
		{"separation", strconv.Itoa(p.Sound.Separation)},
		{"volume", strconv.Itoa(p.Sound.Volume)},
	}
}

func (p *Prefs) parse(e saved.Entry) (err error) {
	word := strings.Join(e.Words, " ")
	switch e.Key {
	case "look":
		_, err = e.Choice(0, "1.3", "2.0")
		p.Look = word
	case "crt":
		p.CRT, err = e.Switch(0)
	case "scale":
		p.Scale, err = ParseScale(word)
	case "fullscreen":
		p.Fullscreen, err = e.Switch(0)
	case "model":
		p.Sound.Model, err = paula.ParseModel(word)
	case "separation":
		p.Sound.Separation, err = e.Int(0, 0, 100)
	case "volume":
		p.Sound.Volume, err = e.Int(0, 0, 100)
	default:
		err = e.Unknown()
	}
	return cmp.Or(err, e.Want(1))
}
