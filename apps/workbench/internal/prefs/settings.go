package prefs

import (
	"image"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/paula"
)

// A setting ties a gadget to its part of the preferences.
type setting struct {
	gadget *intuition.Gadget
	show   func(apps.Prefs)
	change func(p *apps.Prefs, value int)
}

// row places a gadget in a group's column, with room for its label to the left.
func row(group image.Rectangle, top, height int) image.Rectangle {
	width := 116
	if group == soundBox {
		width = 128
	}
	return gfx.Box(group.Min.X+104, group.Min.Y+top, width, height)
}

func newGadget(label string, box image.Rectangle, kind intuition.Kind) *intuition.Gadget {
	return &intuition.Gadget{Name: strings.ToLower(strings.Replace(label, "_", "", 1)), Label: label, Box: box, Kind: kind}
}

// addCycle adds a choice among values of a field, each with its name.
func addCycle[T comparable](e *editor, label string, box image.Rectangle, field func(*apps.Prefs) *T, values []T, names ...string) *intuition.Gadget {
	g := newGadget(label, box, intuition.Cycle{Choices: names})
	e.settings = append(e.settings, setting{
		gadget: g,
		show:   func(p apps.Prefs) { g.Value = max(slices.Index(values, *field(&p)), 0) },
		change: func(p *apps.Prefs, value int) { *field(p) = values[value] },
	})
	return g
}

func (e *editor) addCheckbox(label string, top int, field func(*apps.Prefs) *bool) {
	box := row(displayBox, top, 11)
	box.Max.X = box.Min.X + 26
	g := newGadget(label, box, intuition.Checkbox{})
	e.settings = append(e.settings, setting{
		gadget: g,
		show:   func(p apps.Prefs) { g.Selected = *field(&p) },
		change: func(p *apps.Prefs, _ int) { *field(p) = !*field(p) },
	})
}

func (e *editor) addPercent(label string, top int, field func(*apps.Prefs) *int) {
	g := newGadget(label, row(soundBox, top, 11), intuition.Slider{Max: 100, Step: 5, Number: true})
	e.settings = append(e.settings, setting{
		gadget: g,
		show:   func(p apps.Prefs) { g.Value = *field(&p) },
		change: func(p *apps.Prefs, value int) { *field(p) = value },
	})
}

func (e *editor) addDisplay() {
	scales, names := []apps.Scale{apps.ScaleFit, apps.ScaleInteger, 1, 2, 3, 4}, []string{"Fit", "Integer"}
	if !slices.Contains(scales, e.before.Scale) {
		scales = append(scales, e.before.Scale)
	}
	for _, s := range scales[len(names):] {
		names = append(names, s.String()+" times")
	}
	looks := []string{"1.3", "2.0"}
	addCycle(e, "_Look", row(displayBox, 8, 14), func(p *apps.Prefs) *string { return &p.Look }, looks, looks...)
	addCycle(e, "Scali_ng", row(displayBox, 25, 14), func(p *apps.Prefs) *apps.Scale { return &p.Scale }, scales, names...).Name = "scale"
	e.addCheckbox("C_RT", 43, func(p *apps.Prefs) *bool { return &p.CRT })
	e.addCheckbox("_Fullscreen", 57, func(p *apps.Prefs) *bool { return &p.Fullscreen })
}

func (e *editor) addSound() {
	addCycle(e, "_Model", row(soundBox, 8, 14), func(p *apps.Prefs) *paula.Model { return &p.Sound.Model },
		[]paula.Model{paula.A500, paula.A1200}, "A500", "A1200")
	e.addPercent("S_eparation", 27, func(p *apps.Prefs) *int { return &p.Sound.Separation })
	e.addPercent("_Volume", 43, func(p *apps.Prefs) *int { return &p.Sound.Volume })
	addCycle(e, "V_oice", row(soundBox, 57, 14), func(p *apps.Prefs) *bool { return &p.ClearVoice },
		[]bool{false, true}, "Amiga", "Clear")
}

func (e *editor) addMachine() {
	var patterns []int
	for i := range apps.PatternNames() {
		patterns = append(patterns, i)
	}
	addCycle(e, "_Pattern", row(machineBox, 8, 14), func(p *apps.Prefs) *int { return &p.Pattern }, patterns, apps.PatternNames()...)
	addCycle(e, "Next s_tart", row(machineBox, 25, 14), func(p *apps.Prefs) *intuition.Standard { return &p.Video },
		[]intuition.Standard{intuition.PAL, intuition.NTSC}, "PAL", "NTSC").Name = "video"
	displays := apps.PopTrisDisplays()
	names := strings.Fields(strings.ToUpper(strings.Join(displays, " ")))
	displays[0] = ""
	addCycle(e, "PopTr_is on", row(machineBox, 42, 14), func(p *apps.Prefs) *string { return &p.PopTrisDisplay },
		displays, names...).Name = "display"
}
