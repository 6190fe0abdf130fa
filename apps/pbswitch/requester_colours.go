package pbswitch

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/art"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/console"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/intuition/look"
)

const (
	modifierWidth, modifierHeight = console.DisplayWidth, 139
	swatchesAcross                = 4
	gunLevels                     = 16
	gunKeys                       = "rtghbn" // for each gun, left and then right
)

var penRoles = [art.ChosenPens]string{
	"backdrop", "ink", "highlights", "cabinet", "a player", "a player", "buttons", "displays",
}

// A modifier is the Colour Modifier, while it is up.
type modifier struct {
	*app
	panel  panel
	pen    int
	status string // in place of the pen's description, until the next change

	swatches                       [art.ChosenPens]*intuition.Gadget
	guns                           [3]*intuition.Gadget
	load, save, reset, use, cancel *intuition.Gadget
}

func (a *app) modifyColours() {
	m, before := newModifier(a), a.colours
	a.request(&m.panel, func(message intuition.Message) bool {
		if !message.Qualifier.Has(input.Repeat) {
			message = a.window.Shortcut(message)
		}
		switch {
		case message.Gadget == m.use:
			return true
		case message.Gadget == m.cancel || message.Key == input.KeyEsc:
			a.colours = before
			return true
		}
		m.handle(message)
		return false
	})
	a.show(a.message)
}

func newModifier(a *app) *modifier {
	m := &modifier{app: a, status: "The cursor keys choose a colour."}
	add := func(g intuition.Gadget) *intuition.Gadget {
		m.panel.gadgets = append(m.panel.gadgets, &g)
		return &g
	}
	// The panel sits low, so that some of every part of the console stays visible.
	box := gfx.Box(a.console.Well.Min.X, a.console.Pass.Max.Y-modifierHeight, modifierWidth, modifierHeight)
	m.panel = panel{name: "colours", box: box, draw: m.draw}
	for pen := range m.swatches {
		m.swatches[pen] = add(intuition.Gadget{
			Name: fmt.Sprint("Color", pen), Kind: intuition.Boolean{Highlight: intuition.HighlightNone},
			Box: gfx.Box(11+pen%swatchesAcross*88, 25+pen/swatchesAcross*16, 88, 16),
		})
	}
	for i, name := range [...]string{"Red", "Green", "Blue"} {
		m.guns[i] = add(intuition.Gadget{
			Name: name, Kind: intuition.Prop{}, Box: gfx.Box(80, 76+13*i, 232, 11), Body: intuition.BodyOf(1, gunLevels),
		})
	}
	left := 12
	button := func(name, label string, width int) *intuition.Gadget {
		left += width + 5
		return add(intuition.Gadget{Name: name, Label: label, Box: gfx.Box(left-width-5, 119, width, 14)})
	}
	m.load, m.save, m.reset = button("Load", "_Load", 60), button("Save", "_Save", 60), button("Reset", "Reset (_D)", 86)
	m.use, m.cancel = button("Use", "_Use", 60), button("Cancel", "_Cancel", 64)
	m.placeKnobs()
	return m
}

// handle acts on anything but Use and Cancel.
func (m *modifier) handle(message intuition.Message) {
	g, key := message.Gadget, strings.IndexRune(gunKeys, message.Shortcut())
	m.status = ""
	switch step, cursor := cursorSteps[message.Key]; {
	case g == m.load:
		m.loadColours()
	case g == m.save:
		m.saveColours()
	case g == m.reset:
		m.colours, m.status = art.DefaultColours(), "These are the built-in colours."
	case slices.Contains(m.swatches[:], g):
		m.pen = slices.Index(m.swatches[:], g)
	case slices.Contains(m.guns[:], g):
		m.setGun(slices.Index(m.guns[:], g), intuition.LevelOf(message.Value, gunLevels))
	case cursor:
		m.pen = (m.pen + step.X + step.Y*swatchesAcross + art.ChosenPens) % art.ChosenPens
	case key >= 0:
		m.setGun(key/2, m.levels()[key/2]+key%2*2-1)
	}
	if message.Class != intuition.MouseMove { // a knob that is held stays under the pointer
		m.placeKnobs()
	}
	m.show(m.message)
	m.draw(m.panel.Canvas())
}

func (m *modifier) levels() [3]int {
	red, green, blue := m.colours[m.pen].Levels()
	return [3]int{red, green, blue}
}

func (m *modifier) setGun(gun, level int) {
	levels := m.levels()
	levels[gun] = max(0, min(level, gunLevels-1))
	m.colours[m.pen] = gfx.RGB(levels[0], levels[1], levels[2])
}

func (m *modifier) placeKnobs() {
	for gun, level := range m.levels() {
		m.guns[gun].Value = intuition.PotOf(level, gunLevels)
	}
	for pen, g := range m.swatches {
		g.Selected = pen == m.pen
	}
}

func (m *modifier) loadColours() {
	file := m.coloursFile
	switch loaded, found, err := file.Load(m.Disk); {
	case err != nil:
		m.reportFileError(err, "The colours stay as they are.")
	case !found:
		m.status = "There is no " + file.Name + " yet."
	default:
		m.colours, m.status = loaded, "Loaded from "+file.Name+"."
	}
}

func (m *modifier) saveColours() {
	file := m.coloursFile
	if err := file.Save(m.Disk, m.colours); err != nil {
		m.reportFileError(err, "The colours last until you quit.")
		return
	}
	m.status = "Saved in " + file.Name + "."
}

func (m *modifier) draw(c look.Canvas) {
	c.Fill(c.Bounds(), art.PenPanel)
	art.BigText(c.RastPort, gfx.Box(0, 9, modifierWidth, 10), "Colour Modifier", art.Wide, art.PenInk)
	// A sample button of each player's colour, since the panel may hide all those on the board.
	for i, left := range [...]int{15, modifierWidth - 15 - 46} {
		c.Fill(gfx.Box(left, 4, 46, 1), art.PenInk)
		art.Face{Pen: art.PenColor4 + gfx.Pen(i)}.Draw(c.RastPort, gfx.Box(left, 5, 46, 18))
	}
	for pen, g := range m.swatches {
		box := gfx.Inset(g.Box, 4, 2)
		if g.Selected {
			art.Swatch(c.RastPort, g.Box, art.PenShine)
		}
		art.Swatch(c.RastPort, box, gfx.Pen(pen))
		c.TextIn(box, g.Name, m.colours.LegibleOn(gfx.Pen(pen)))
	}
	status := cmp.Or(m.status, fmt.Sprintf("Color%d (%s) is %v", m.pen, penRoles[m.pen], m.colours[m.pen]))
	art.Display(c.RastPort, gfx.Box(12, 60, modifierWidth-24, 12), status, false)
	for gun, level := range m.levels() {
		g, keys := m.guns[gun], strings.ToUpper(gunKeys[2*gun:])
		y := g.Box.Min.Y + 2
		c.Text(image.Pt(14, y), g.Name, art.PenInk)
		drawKeyLetter(c, image.Pt(g.Box.Min.X-14, y), keys[:1])
		drawKeyLetter(c, image.Pt(g.Box.Max.X+6, y), keys[1:2])
		c.Text(image.Pt(modifierWidth-30, y), fmt.Sprintf("%2d", level), art.PenInk)
	}
}

// drawKeyLetter underlines a letter, as a button does its shortcut.
func drawKeyLetter(c look.Canvas, at image.Point, letter string) {
	c.Text(at, letter, art.PenInk)
	c.Fill(gfx.Box(at.X, at.Y+gfx.CellSize, gfx.CellSize-1, 1), art.PenInk)
}
