package apps

import (
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/icons"
	"github.com/lorraine/lorraine/intuition/look"
	"github.com/lorraine/lorraine/paula"
)

// Prefs are the user's preferences. Scale, CRT, Fullscreen and Video are for
// the host; the machine only keeps them.
type Prefs struct {
	Look       string // "1.3" or "2.0"
	Sound      paula.Output
	Scale      Scale
	CRT        bool
	Fullscreen bool

	Video          intuition.Standard // for the next start
	EightColors    bool               // on the Workbench screen, in place of four
	Palette        [8]gfx.Color       // all black stands for those of the look, or for MagicWB's eight
	Pattern        int                // of the backdrop, counted in PatternNames
	PopTrisDisplay string             // one of PopTrisDisplays; empty for the first
	ClearVoice     bool               // the narrator's clear voice, in place of its Amiga one
}

// PatternNames returns the names of the backdrop's patterns.
func PatternNames() []string { return []string{"None", "Dots", "Weave", "Bricks", "Waves", "Diamonds"} }

// PopTrisDisplays returns the displays that PopTris can have.
func PopTrisDisplays() []string { return []string{"vga50", "ega43", "cga", "mono"} }

// Colors returns the four or eight colours of the Workbench screen.
func (p Prefs) Colors() []color.RGBA {
	palette := p.Palette[:]
	colors := icons.MagicWB()
	if p.Palette == ([8]gfx.Color{}) {
		palette = p.look().Style().Palette
		if p.EightColors && p.look() == look.V20() {
			palette = nil // MagicWB's first four are 2.0's, toned down
		}
	}
	for i, c := range palette {
		colors[i] = c.Wide()
	}
	if p.EightColors {
		return colors
	}
	return colors[:4]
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
func (p *Process) SetPrefs(prefs Prefs) { p.machine.setPrefs(prefs) }

func (m *Machine) setPrefs(prefs Prefs) {
	m.config.Prefs = prefs
	m.intuition.SetLook(prefs.look())
	m.intuition.SetWorkbenchColors(prefs.Colors())
	m.audio.Chip().SetOutput(prefs.Sound)
}

// Scale says how the picture is enlarged. A positive value is the number of host
// pixels across one hires pixel.
type Scale int

// The two scales that follow the size of the window, and the largest fixed scale.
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
