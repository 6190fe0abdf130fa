// Package prefs is the Prefs window. It puts each change in force at once, so
// that it can be judged.
package prefs

import (
	"image"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

// Program returns the editor.
func Program() apps.Program {
	return apps.Program{Name: "prefs", Title: "Prefs", File: "Prefs/Prefs", Icon: romsfree.PrefsIcon, Main: run}
}

var (
	windowBox  = gfx.Box(50, 67, 540, 189) // it moves up as far as needed on an NTSC screen
	displayBox = gfx.Box(12, 20, 232, 75)
	soundBox   = gfx.Box(252, 20, 276, 75)
	machineBox = gfx.Box(12, 103, 232, 62)
	paletteBox = gfx.Box(252, 103, 276, 62)
)

type editor struct {
	*apps.Process
	window   *intuition.Window
	settings []setting
	pen      int // whose colour the sliders show

	before, shown     apps.Prefs
	save, use, cancel *intuition.Gadget
}

func run(p *apps.Process) (err error) {
	button := func(label string, left int) *intuition.Gadget {
		return &intuition.Gadget{Label: label, Box: gfx.Box(left, 169, 88, 14)}
	}
	e := &editor{Process: p, before: p.Prefs(), save: button("_Save", 12), use: button("_Use", 226), cancel: button("_Cancel", 440)}
	e.addDisplay()
	e.addSound()
	e.addMachine()
	e.addPalette()
	var gadgets []*intuition.Gadget
	for _, s := range e.settings {
		gadgets = append(gadgets, s.gadget)
	}
	e.window, err = p.OpenWindow(intuition.NewWindow{
		Title: "Prefs", ScreenTitle: "Changes act at once. Save keeps them for next time, Use for now.",
		Box:     windowBox,
		Flags:   intuition.CloseGadget | intuition.DragBar | intuition.DepthGadget | intuition.Activate,
		IDCMP:   intuition.CloseWindow | intuition.GadgetUp | intuition.MouseMove | intuition.VanillaKey | intuition.RefreshWindow,
		Gadgets: append(gadgets, e.save, e.use, e.cancel),
	})
	for done := false; err == nil && !done; {
		e.show()
		done, err = e.handle(e.next())
	}
	return err
}

// next waits for a message, or for the host's own key to change Fullscreen.
func (e *editor) next() intuition.Message {
	if !e.window.Port.Ready() {
		e.Wait(e.window.Port, exec.When(func() bool { return e.Prefs() != e.shown }))
	}
	if now := e.Prefs().Fullscreen; now != e.shown.Fullscreen {
		e.before.Fullscreen = now // Cancel does not take that back
	}
	m, _ := e.window.Port.Get()
	return e.window.Shortcut(m)
}

func (e *editor) handle(m intuition.Message) (done bool, err error) {
	switch {
	case m.Gadget == e.cancel || m.Key == input.KeyEsc:
		e.SetPrefs(e.before)
		return true, nil
	case m.Gadget == e.use || m.Class == intuition.CloseWindow:
		return true, nil
	case m.Gadget == e.save:
		failure := apps.PrefsFile().Save(e.Disk, e.Prefs())
		if failure == nil {
			return true, nil
		}
		_, err = e.window.SystemRequest(intuition.Question{
			Title: "Prefs", Text: failure.Error() + ".\n\nIt is kept as it was. Your choices hold until you quit.",
		})
		return false, err
	}
	for _, s := range e.settings {
		if s.gadget == m.Gadget {
			prefs := e.Prefs()
			s.change(&prefs, m.Value)
			e.SetPrefs(prefs)
		}
	}
	return false, nil
}

// show makes the window agree with the preferences in force.
func (e *editor) show() {
	e.shown = e.Prefs()
	e.pen %= len(e.shown.Colors())
	c := e.window.Canvas()
	c.Fill(e.window.Inner(), c.Pens.Background)
	group := func(box image.Rectangle, title string) {
		e.window.Look().Panel(c, box, true)
		c.TextOn(box.Min.Add(image.Pt(12, -3)), " "+title+" ", c.Pens.Highlight, c.Pens.Background)
	}
	group(displayBox, "Display")
	group(soundBox, "Sound")
	group(machineBox, "Machine")
	group(paletteBox, "Palette")
	for _, s := range e.settings {
		s.show(e.shown)
	}
}
