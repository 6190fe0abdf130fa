package main

import (
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/narrator/internal/speaker"
)

// A freedom says how far a number may move in one run: usually by less than
// one unit, and never by more than maxUnits.
type freedom struct {
	unit     float64
	relative bool    // the unit is a share of the number
	lo, hi   float64 // limits for all time
}

const maxUnits = 3

var (
	swift  = freedom{0.3, true, 1, 200}
	factor = freedom{0.1, true, 0.05, 2}
	share  = freedom{0.1, false, 0.02, 0.98}
	level  = freedom{3.5, false, 10, 72}
	change = freedom{1.5, false, -20, -0.01}
	locus  = freedom{0.06, true, 170, 8000}
	width  = freedom{0.2, true, 10, 3000}

	// Vowels were measured, and give a voice its accent.
	vowelTarget = freedom{0.025, true, 200, 3300}
)

// freedoms lists what is fitted, by the names in [speaker.Speaker], a field's
// before its struct's. The tune is set by hand, since the listener ignores pitch.
var freedoms = map[string]freedom{
	"Inherent": {0.16, true, 20, 270}, "Least": {0.16, true, 20, 135}, "Leave": share, "Reach": share,
	"Freq": locus, "Glide": vowelTarget, "Murmur": locus, "Band": width, "Zero": width,
	"Upper": {2.5, false, 15, 62}, "Voicing": {1.2, false, 30, 61}, "Tilt": share,
	"Yield": share, "Jaw": swift, "Tongue": swift, "Inner": swift,
	"Breath": level, "Frication": level, "Burst": swift, "Lag": {0.3, true, 1, 70},

	"Timing": factor, "Rate": {}, "GroupEnd": {}, "Emphasis": {}, "SentencePause": {}, "CommaPause": {}, "DashPause": {},
	"Motion": factor, "EvenJaw": swift, "EvenTongue": swift, "VelumLead": swift, "VelumLag": swift,
	"Effort": change, "WeakVoicing": {}, "Declination": {}, "FinalWeakening": {},
	"VoicingAttack": swift, "VoicingDecay": swift, "VoicingCut": swift, "BreathTime": swift,
	"TiltTime": swift, "FricativeAttack": swift, "AffricateAttack": swift, "FricationDecay": swift, "LightBurst": share,
	"Grain": {0.15, true, 0.02, 0.3}, "Flat": factor, "Bright": factor,
	"OpenQuotient": factor, "Brightness": share, "BreathTilt": share,
}

// A knob is one number that is being fitted.
type knob struct {
	freedom
	name     string
	value    *float64
	start    float64
	position float64 // in units from start
	held     bool    // moved only to hold a trait
}

// turn sets the number to that many units beyond its position.
func (k *knob) turn(offset float64) {
	x := k.start + k.unit*(k.position+offset)
	if k.relative {
		x = k.start * math.Exp(k.unit*(k.position+offset))
	}
	*k.value = min(max(x, k.lo), k.hi)
}

// A group is the knobs of one sound, or those of the rules.
type group struct {
	codes []string // that may be spoken with the sound; none for the rules
	vowel bool
	heard bool // in some trial
	knobs []*knob
}

// spokenFor gives the codes that the rules may turn into each sound.
var spokenFor = map[string][]string{
	"AXR": {"ER"}, "IX": {"IX", "AX"}, "OH": {"OH", "AO"}, "RX": {"R"}, "LX": {"L"},
	"TR": {"T"}, "DR": {"D"}, "DX": {"T", "D"}, "KW": {"K"}, "GW": {"G"},
}

// groups finds the knobs of a speaker. A number that is 0 is not in use, and stays so.
func groups(sp *speaker.Speaker) (rules *group, sounds []*group) {
	rules = &group{}
	rules.collect(reflect.ValueOf(sp).Elem(), "", freedom{})
	for _, name := range slices.Sorted(maps.Keys(sp.Sounds)) {
		g := &group{codes: []string{name}, vowel: strings.ContainsAny(name[:1], "AEIOU")}
		if codes, ok := spokenFor[name]; ok {
			g.codes = codes
		}
		if name != "_" {
			g.collect(reflect.ValueOf(sp.Sounds[name]).Elem(), "", freedom{})
			sounds = append(sounds, g)
		}
		for _, k := range g.knobs {
			// The model is deaf above 6.8 kHz, and would narrow these to a whistle.
			k.held = k.name == "Frication" && (name == "S" || name == "Z")
		}
	}
	return rules, sounds
}

func (g *group) collect(v reflect.Value, name string, f freedom) {
	if own, ok := freedoms[name]; ok {
		f = own
	}
	switch {
	case g.vowel && name == "Freq":
		f = vowelTarget
	case g.vowel && name == "Voicing":
		f = freedom{} // or the vowels would sink, to show off the consonants
	}
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			g.collect(v.Field(i), v.Type().Field(i).Name, f)
		}
	case reflect.Array:
		for i := range v.Len() {
			g.collect(v.Index(i), name, f)
		}
	case reflect.Float64:
		if value, ok := v.Addr().Interface().(*float64); ok && *value != 0 && f.unit != 0 {
			g.knobs = append(g.knobs, &knob{freedom: f, name: name, value: value, start: *value})
		}
	}
}

// adjust adds to the numbers with those names, or to the logarithms of the relative ones.
func (g *group) adjust(add float64, names ...string) {
	for _, k := range g.knobs {
		if g.heard && slices.Contains(names, k.name) {
			k.position += add / k.unit
			k.turn(0)
		}
	}
}
