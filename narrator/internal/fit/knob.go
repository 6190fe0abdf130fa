package main

import (
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/narrator/internal/speaker"
)

// A searchRange says how far a number may move in one run: usually by less than
// one unit, and never by more than maxUnits.
type searchRange struct {
	unit     float64
	relative bool    // the unit is a share of the number
	lo, hi   float64 // absolute limits, across all runs
}

const maxUnits = 3

var (
	millis      = searchRange{0.3, true, 1, 200}
	factor      = searchRange{0.1, true, 0.05, 2}
	share       = searchRange{0.1, false, 0.02, 0.98}
	level       = searchRange{3.5, false, 10, 72}
	levelChange = searchRange{1.5, false, -20, -0.01}
	locus       = searchRange{0.06, true, 170, 8000}
	bandwidth   = searchRange{0.2, true, 10, 3000}

	// Vowel targets move little: they were measured, and give a voice its accent.
	vowelTarget = searchRange{0.025, true, 200, 3300}
)

// searchRanges lists what is fitted, by the names in [speaker.Speaker], where a
// field's entry overrides its struct's. The tune is set by hand, since the
// listener ignores pitch.
var searchRanges = map[string]searchRange{
	"Inherent": {0.16, true, 20, 270}, "Least": {0.16, true, 20, 135}, "Leave": share, "Reach": share,
	"Freq": locus, "Glide": vowelTarget, "Murmur": locus, "Band": bandwidth, "Zero": bandwidth,
	"Upper": {2.5, false, 15, 62}, "Voicing": {1.2, false, 30, 61}, "Tilt": share,
	"Yield": share, "Jaw": millis, "Tongue": millis, "Inner": millis,
	"Breath": level, "Frication": level, "Burst": millis, "Lag": {0.3, true, 1, 70},

	"Timing": factor, "Rate": {}, "GroupEnd": {}, "Emphasis": {}, "SentencePause": {}, "CommaPause": {}, "DashPause": {},
	"Motion": factor, "EvenJaw": millis, "EvenTongue": millis, "VelumLead": millis, "VelumLag": millis,
	"Effort": levelChange, "WeakVoicing": {}, "Declination": {}, "FinalWeakening": {},
	"VoicingAttack": millis, "VoicingDecay": millis, "VoicingCut": millis, "BreathTime": millis,
	"TiltTime": millis, "FricativeAttack": millis, "AffricateAttack": millis, "FricationDecay": millis, "LightBurst": share,
	"Grain": {0.15, true, 0.02, 0.3}, "Flat": factor, "Bright": factor,
	"OpenQuotient": factor, "Brightness": share, "BreathTilt": share,
}

// A knob is one number that is being fitted.
type knob struct {
	searchRange
	name     string
	value    *float64
	start    float64
	position float64 // in units from start
	held     bool    // the search leaves it alone, and only holdTraits moves it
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
	codes []string // the phoneme codes that may become this sound; nil for the rules
	vowel bool
	tried bool // the sound has occurred in a trial
	knobs []*knob
}

// sourceCodes gives the codes that the rules may turn into each sound.
var sourceCodes = map[string][]string{
	"AXR": {"ER"}, "IX": {"IX", "AX"}, "OH": {"OH", "AO"}, "RX": {"R"}, "LX": {"L"},
	"TR": {"T"}, "DR": {"D"}, "DX": {"T", "D"}, "KW": {"K"}, "GW": {"G"},
}

// groups finds the knobs of a speaker. A number that is 0 is not in use, and stays so.
func groups(sp *speaker.Speaker) (rules *group, sounds []*group) {
	rules = &group{}
	rules.collect(reflect.ValueOf(sp).Elem(), "", searchRange{})
	for _, name := range slices.Sorted(maps.Keys(sp.Sounds)) {
		g := &group{codes: []string{name}, vowel: strings.ContainsAny(name[:1], "AEIOU")}
		if codes, ok := sourceCodes[name]; ok {
			g.codes = codes
		}
		if name != "_" {
			g.collect(reflect.ValueOf(sp.Sounds[name]).Elem(), "", searchRange{})
			sounds = append(sounds, g)
		}
		for _, k := range g.knobs {
			// The model ignores everything above 6.8 kHz, and would narrow these to a whistle.
			k.held = k.name == "Frication" && (name == "S" || name == "Z")
		}
	}
	return rules, sounds
}

func (g *group) collect(v reflect.Value, name string, r searchRange) {
	if own, ok := searchRanges[name]; ok {
		r = own
	}
	switch {
	case g.vowel && name == "Freq":
		r = vowelTarget
	case g.vowel && name == "Voicing":
		r = searchRange{} // or the search would make vowels quieter, so that consonants stand out
	}
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			g.collect(v.Field(i), v.Type().Field(i).Name, r)
		}
	case reflect.Array:
		for i := range v.Len() {
			g.collect(v.Index(i), name, r)
		}
	case reflect.Float64:
		if value, ok := v.Addr().Interface().(*float64); ok && *value != 0 && r.unit != 0 {
			g.knobs = append(g.knobs, &knob{searchRange: r, name: name, value: value, start: *value})
		}
	}
}

// adjust adds to the numbers with those names, or to the logarithms of the relative ones.
func (g *group) adjust(add float64, names ...string) {
	for _, k := range g.knobs {
		if g.tried && slices.Contains(names, k.name) {
			k.position += add / k.unit
			k.turn(0)
		}
	}
}
