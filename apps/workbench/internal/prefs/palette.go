package prefs

import (
	"fmt"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
)

func (e *editor) addPalette() {
	at := paletteBox.Min
	addCycle(e, "", gfx.Box(at.X+8, at.Y+8, 108, 13), func(p *apps.Prefs) *bool { return &p.EightColors },
		[]bool{false, true}, "4 colours", "8 colours").Name = "colors"
	for pen := range len(e.before.Palette) {
		e.addSwatch(pen)
	}
	for i, label := range []string{"Red", "Green", "Blue"} {
		g, shift := newGadget(label, gfx.Box(at.X+56, at.Y+24+12*i, 96, 11), intuition.Slider{Max: 15, Number: true}), 8-4*i
		e.settings = append(e.settings, setting{
			gadget: g,
			show:   func(p apps.Prefs) { g.Value = int(registers(p)[e.pen] >> shift & 15) },
			change: func(p *apps.Prefs, level int) {
				p.Palette = registers(*p)
				p.Palette[e.pen] = p.Palette[e.pen]&^(15<<shift) | gfx.Color(level)<<shift
			},
		})
	}
	preset := func(label string, top int, change func(*apps.Prefs)) {
		e.settings = append(e.settings, setting{
			gadget: newGadget(label, gfx.Box(at.X+188, at.Y+top, 80, 14), nil),
			show:   func(apps.Prefs) {},
			change: func(p *apps.Prefs, _ int) { clear(p.Palette[:]); change(p) },
		})
	}
	preset("_Default", 26, func(p *apps.Prefs) { p.EightColors = false })
	preset("Magic_WB", 43, func(p *apps.Prefs) { p.Look, p.EightColors = "2.0", true })
}

// addSwatch adds a patch of a pen's colour. A click on it makes the sliders edit that pen.
func (e *editor) addSwatch(pen int) {
	g := &intuition.Gadget{
		Name: fmt.Sprint("pen", pen), Kind: intuition.Boolean{Highlight: intuition.HighlightNone},
		Box: gfx.Box(paletteBox.Min.X+124+18*pen, paletteBox.Min.Y+8, 18, 13),
	}
	e.settings = append(e.settings, setting{
		gadget: g,
		show: func(p apps.Prefs) {
			g.Selected, g.Disabled = pen == e.pen, pen >= len(p.Colors())
			if g.Disabled {
				return
			}
			c := e.window.Canvas()
			c.Fill(gfx.Inset(g.Box, 3, 2), gfx.Pen(pen))
			if g.Selected {
				c.Outline(g.Box, 2, 1, c.Pens.Text)
			}
		},
		change: func(*apps.Prefs, int) { e.pen = pen },
	})
}

// registers returns all eight colours, as the sliders see them.
func registers(p apps.Prefs) (palette [8]gfx.Color) {
	shown := p.Colors()
	p.EightColors = true
	all := p.Colors()
	copy(all, shown)
	for i, c := range all {
		palette[i] = gfx.RGB(int(c.R>>4), int(c.G>>4), int(c.B>>4))
	}
	return palette
}
