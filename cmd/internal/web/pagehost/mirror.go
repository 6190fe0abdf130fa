package pagehost

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/plaintext"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/intuition"
)

// Dumps are slow to make, so they are some fields apart: fewer after input, while the
// user waits to hear what it has done.
const (
	activePeriod = 25
	idlePeriod   = 100
	activeFields = 250 // after any input
)

// A mirror sends the page the display's text and controls, for screen readers.
type mirror struct {
	stale         bool
	serial, field int      // of the last dump
	lines         []string // that it had
	lastInput     int      // the field of the last input
}

// due returns the first field in which the next dump may be made.
func (m *mirror) due() int {
	if m.field < m.lastInput+activeFields {
		return m.field + activePeriod
	}
	return m.field + idlePeriod
}

// An outline is the display in words.
type outline struct {
	Windows []section `json:"windows"`
	Menus   []section `json:"menus"`
	News    []string  `json:"news"`    // the lines that the last outline lacked
	Cues    []control `json:"cues"`    // the controls that start or resume a game
	PopTris string    `json:"poptris"` // "shown", "hidden" or empty
}

// A section is a screen's bar, a window or a menu.
type section struct {
	Title    string    `json:"title"`
	Text     []string  `json:"text,omitempty"`
	Controls []control `json:"controls,omitempty"`
}

// A control is a gadget or a menu item, with the script that operates it.
type control struct {
	Label    string `json:"label"`
	Script   string `json:"script"`
	Selected bool   `json:"selected,omitempty"`
	Disabled bool   `json:"disabled,omitempty"`
	Types    bool   `json:"types,omitempty"` // it then wants the keyboard
}

func (m *mirror) show(l link, from machine.Machine) {
	serial, field := from.Picture().Serial, from.Status().Field
	if !m.stale && (serial == m.serial || field < m.due()) {
		return
	}
	m.stale, m.serial, m.field = false, serial, field
	dump, err := from.Dump()
	if err != nil {
		l.notice("%v", err)
		return
	}
	o, lines := outlineOf(dump), readable(dump.Text())
	o.News = slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(m.lines, line) })
	m.lines = lines
	send(l, "outline", o, nil)
}

// readable leaves out what only draws: frames, blocks and runs of spaces.
func readable(lines []string) []string {
	drawn := func(char rune) bool { return unicode.IsSpace(char) || char >= '─' && char <= '◿' }
	kept := []string{}
	for _, line := range lines {
		if words := strings.FieldsFunc(line, drawn); len(words) > 0 {
			kept = append(kept, strings.Join(words, " "))
		}
	}
	return kept
}

func outlineOf(dump apps.Dump) outline {
	o := outline{Windows: []section{}, Menus: []section{}, Cues: cuesOf(dump)}
	seen, squares := map[string]bool{}, squareOwners(dump)
	for i, screen := range dump.Screens {
		// A name leads to the front-most gadget that has it. Others go by their place.
		controls := func(gadgets []intuition.GadgetDump) (list []control) {
			for _, g := range gadgets {
				name, script := strings.ToLower(g.Name), plaintext.Line("click", g.Name)
				if name == "" || seen[name] && i > 0 {
					continue
				} else if seen[name] {
					script = fmt.Sprint("click ", g.X+g.Width/2, g.Y+g.Height/2)
				}
				seen[name] = true
				if g.Kind != "slider" {
					list = append(list, control{describe(g) + squares[g.Name], script, g.Selected, g.Disabled, g.Kind == "string"})
				} else if i == 0 {
					list = append(list, sliderEnds(g)...)
				}
			}
			return list
		}
		for _, w := range screen.Windows {
			o.Windows = append(o.Windows, section{cmp.Or(w.Title, screen.Title), readable(w.Text), controls(slices.Concat(w.Gadgets, w.Border))})
		}
		o.Windows = append(o.Windows, section{"Screen " + screen.Title, readable(screen.Text), controls(screen.Border)})
	}
	for _, menu := range dump.Menus {
		o.Menus = append(o.Menus, section{Title: menu.Label, Controls: menuControls(menu, []string{menu.Label}, false)})
	}
	var game struct{ Shown bool }
	if json.Unmarshal(dump.State["poptris"], &game) == nil {
		o.PopTris = map[bool]string{true: "shown", false: "hidden"}[game.Shown]
	}
	return o
}

// sliderEnds returns a control for each end of a slider, where a click moves its knob a step.
func sliderEnds(g intuition.GadgetDump) []control {
	less, more := image.Pt(g.X+1, g.Y+g.Height/2), image.Pt(g.X+g.Width-2, g.Y+g.Height/2)
	if g.Height > g.Width {
		less, more = image.Pt(g.X+g.Width/2, g.Y+1), image.Pt(g.X+g.Width/2, g.Y+g.Height-2)
	}
	end := func(word string, at image.Point) control {
		return control{Label: fmt.Sprintf("%s, now %d: %s", describe(g), g.Value, word), Script: fmt.Sprint("click ", at.X, at.Y), Disabled: g.Disabled}
	}
	return []control{end("less", less), end("more", more)}
}

// cuesOf returns the menu items that start or resume a game of P.B.Switch, whose board
// does nothing until one is picked.
func cuesOf(dump apps.Dump) []control {
	var game struct {
		Turn, Requester string
		Waiting         int
	}
	cues := []control{}
	if dump.State["demo"] != nil || json.Unmarshal(dump.State["pbswitch"], &game) != nil {
		return cues
	}
	for _, menu := range dump.Menus {
		for _, c := range menuControls(menu, []string{menu.Label}, game.Turn != "none" || game.Requester != "") {
			if !c.Disabled && (c.Label == "Next Game" || c.Label == "Resume Round" && game.Waiting > 0) {
				cues = append(cues, c)
			}
		}
	}
	return cues
}

// squareOwners returns who owns each square of P.B.Switch, which only colour shows.
func squareOwners(dump apps.Dump) map[string]string {
	var game struct{ Board string }
	_ = json.Unmarshal(dump.State["pbswitch"], &game) // if it is not running, there are none
	squares := map[string]string{}
	for i, owner := range game.Board {
		squares[fmt.Sprintf("%c%d", 'a'+i%8, 1+i/8)] = map[rune]string{'Y': ": yours", 'M': ": mine"}[owner]
	}
	return squares
}

func describe(g intuition.GadgetDump) string {
	words := []string{g.Name}
	for _, more := range []string{g.Label, g.Text} {
		if more != "" && !strings.EqualFold(more, g.Name) {
			words = append(words, more)
		}
	}
	return strings.Join(words, ": ")
}

// menuControls returns all that can be picked at or below a path through the menus.
func menuControls(menu intuition.MenuDump, path []string, disabled bool) (list []control) {
	disabled = disabled || menu.Disabled
	if len(menu.Items) == 0 && len(path) > 1 {
		script := plaintext.Line(append([]string{"menu"}, path...)...)
		return []control{{Label: strings.Join(path[1:], " » "), Script: script, Selected: menu.Checked, Disabled: disabled}}
	}
	for _, item := range menu.Items {
		list = append(list, menuControls(item, append(slices.Clip(path), item.Label), disabled)...)
	}
	return list
}
