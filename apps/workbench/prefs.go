package workbench

import (
	"image"
	"slices"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/paula"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

var prefsProgram = apps.Program{Name: "prefs", Title: "Prefs", Icon: romsfree.PrefsIcon, Main: editPrefs}

var (
	looks = []string{"1.3", "2.0"}

	prefsSize  = image.Pt(540, 122)
	displayBox = gfx.Box(12, 20, 232, 74)
	soundBox   = gfx.Box(252, 20, 276, 74)
)

// A prefsEditor puts each change in force at once, so that it can be judged.
type prefsEditor struct {
	scales []apps.Scale

	look, scale, crt, fullscreen *intuition.Gadget
	model, separation, volume    *intuition.Gadget
	save, use, cancel            *intuition.Gadget
}

func editPrefs(p *apps.Process) error {
	before := p.Prefs()
	e := newPrefsEditor(before)
	w, err := p.OpenWindow(intuition.NewWindow{
		Title: "Prefs", ScreenTitle: "Changes act at once. Save keeps them for next time, Use for now.",
		Box:   gfx.Centre(prefsSize, p.Intuition.Workbench().Bounds()),
		Flags: intuition.CloseGadget | intuition.DragBar | intuition.DepthGadget | intuition.Activate,
		IDCMP: intuition.CloseWindow | intuition.GadgetUp | intuition.MouseMove | intuition.VanillaKey | intuition.RefreshWindow,
		Gadgets: []*intuition.Gadget{
			e.look, e.scale, e.crt, e.fullscreen, e.model, e.separation, e.volume, e.save, e.use, e.cancel,
		},
	})
	if err != nil {
		return err
	}
	drawGroups(w)
	for {
		switch m := w.Shortcut(w.Next()); {
		case m.Class == intuition.RefreshWindow:
			drawGroups(w)
		case m.Gadget == e.cancel || m.Key == input.KeyEsc:
			p.SetPrefs(before)
			return nil
		case m.Gadget == e.use || m.Class == intuition.CloseWindow:
			return nil
		case m.Gadget == e.save:
			failure := apps.PrefsFile().Save(p.Disk, p.Prefs())
			if failure == nil {
				return nil
			}
			if _, err := w.SystemRequest(intuition.Question{
				Title: "Prefs", Text: failure.Error() + ".\n\nIt is kept as it was. Your choices hold until you quit.",
			}); err != nil {
				return err
			}
		case m.Gadget != nil:
			p.SetPrefs(e.prefs())
		}
	}
}

func newPrefsEditor(p apps.Prefs) *prefsEditor {
	e := &prefsEditor{scales: []apps.Scale{apps.ScaleFit, apps.ScaleInteger, 1, 2, 3, 4}}
	if !slices.Contains(e.scales, p.Scale) {
		e.scales = append(e.scales, p.Scale)
	}
	scaleNames := []string{"Fit", "Integer"}
	for _, s := range e.scales[len(scaleNames):] {
		scaleNames = append(scaleNames, s.String()+" times")
	}
	// Each group has a column of gadgets, with their labels to the left.
	row := func(group image.Rectangle, top, width, height int) image.Rectangle {
		return gfx.Box(group.Min.X+104, group.Min.Y+top, width, height)
	}
	cycle := func(name, label string, box image.Rectangle, value int, choices ...string) *intuition.Gadget {
		return &intuition.Gadget{Name: name, Label: label, Box: box, Value: value, Kind: intuition.Cycle{Choices: choices}}
	}
	checkbox := func(name, label string, top int, on bool) *intuition.Gadget {
		return &intuition.Gadget{Name: name, Label: label, Box: row(displayBox, top, 26, 11), Selected: on, Kind: intuition.Checkbox{}}
	}
	percent := func(name, label string, top, value int) *intuition.Gadget {
		return &intuition.Gadget{
			Name: name, Label: label, Box: row(soundBox, top, 128, 11), Value: value,
			Kind: intuition.Slider{Max: 100, Step: 5, Number: true},
		}
	}
	button := func(label string, left int) *intuition.Gadget {
		return &intuition.Gadget{Label: label, Box: gfx.Box(left, 100, 88, 14)}
	}
	e.look = cycle("look", "_Look", row(displayBox, 8, 116, 14), max(slices.Index(looks, p.Look), 0), looks...)
	e.scale = cycle("scale", "Scali_ng", row(displayBox, 25, 116, 14), slices.Index(e.scales, p.Scale), scaleNames...)
	e.crt = checkbox("crt", "C_RT", 43, p.CRT)
	e.fullscreen = checkbox("fullscreen", "_Fullscreen", 57, p.Fullscreen)
	e.model = cycle("model", "_Model", row(soundBox, 8, 128, 14), int(p.Sound.Model), "A500", "A1200")
	e.separation = percent("separation", "S_eparation", 27, p.Sound.Separation)
	e.volume = percent("volume", "_Volume", 43, p.Sound.Volume)
	e.save, e.use, e.cancel = button("_Save", 12), button("_Use", 226), button("_Cancel", 440)
	return e
}

func (e *prefsEditor) prefs() apps.Prefs {
	return apps.Prefs{
		Look: looks[e.look.Value], Scale: e.scales[e.scale.Value], CRT: e.crt.Selected, Fullscreen: e.fullscreen.Selected,
		Sound: paula.Output{Model: paula.Model(e.model.Value), Separation: e.separation.Value, Volume: e.volume.Value},
	}
}

func drawGroups(w *intuition.Window) {
	c := w.Canvas()
	c.Fill(w.Inner(), c.Pens.Background)
	group := func(box image.Rectangle, title string) {
		w.Look().Panel(c, box, true)
		c.TextOn(box.Min.Add(image.Pt(12, -3)), " "+title+" ", c.Pens.Highlight, c.Pens.Background)
	}
	group(displayBox, "Display")
	group(soundBox, "Sound")
}
