package intuition

import (
	"image"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/look"
)

// A Dump describes all that is on the display, front-most first, for scripts.
type Dump struct {
	Pointer PointDump    `json:"pointer"` // in pixels of the front screen
	Menus   []MenuDump   `json:"menus"`   // of the active window
	Screens []ScreenDump `json:"screens"`
}

// PointDump is a pixel.
type PointDump struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// BoxDump is a rectangle, in pixels of its screen.
type BoxDump struct {
	X      int `json:"x"`
	Y      int `json:"y"`
	Width  int `json:"width"`
	Height int `json:"height"`
}

// MenuDump is a menu, an item or a sub-item.
type MenuDump struct {
	Label    string     `json:"label"`
	Checked  bool       `json:"checked"`
	Disabled bool       `json:"disabled"`
	Items    []MenuDump `json:"items"`
}

// ScreenDump is a screen, or an alert.
type ScreenDump struct {
	Title   string       `json:"title"`
	Top     int          `json:"top"` // how far it is dragged down, in its own lines
	Width   int          `json:"width"`
	Height  int          `json:"height"`
	Palette []string     `json:"palette"`
	Text    []string     `json:"text"`   // of the bar and of open menus
	Border  []GadgetDump `json:"border"` // the system gadgets
	Windows []WindowDump `json:"windows"`
}

// WindowDump is a window.
type WindowDump struct {
	Title string `json:"title"`
	BoxDump
	Active  bool         `json:"active"`
	Text    []string     `json:"text"` // what can be read there now, an entry a line
	Gadgets []GadgetDump `json:"gadgets"`
	Border  []GadgetDump `json:"border"` // the system gadgets
}

// GadgetDump is a gadget.
type GadgetDump struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	Kind  string `json:"kind,omitempty"` // "string" or "slider": the kinds that need more than a click
	BoxDump
	Value    int    `json:"value"`
	Text     string `json:"text,omitempty"` // of a String or a Cycle
	Selected bool   `json:"selected"`
	Disabled bool   `json:"disabled"`
}

// Dump describes the display as it is now.
func (in *Intuition) Dump() Dump {
	in.Picture()
	d := Dump{Menus: []MenuDump{}, Screens: []ScreenDump{}}
	if len(in.screens) > 0 {
		d.Pointer = PointDump(in.screens[0].mouse())
	}
	if w := in.active(); w != nil {
		for _, menu := range w.menus {
			d.Menus = append(d.Menus, MenuDump{Label: menu.Title, Disabled: menu.Disabled, Items: dumpItems(menu.Items)})
		}
	}
	if len(in.alerts) > 0 {
		d.Screens = append(d.Screens, in.alerts[0].screen.dump())
	}
	for _, s := range in.screens {
		d.Screens = append(d.Screens, s.dump())
	}
	return d
}

// Text returns every line that can be read on the display.
func (d Dump) Text() []string {
	var lines []string
	for _, s := range d.Screens {
		lines = append(lines, s.Text...)
		for _, w := range s.Windows {
			lines = append(lines, w.Text...)
		}
	}
	return lines
}

func dumpItems(items []*Item) []MenuDump {
	dumps := []MenuDump{}
	for _, item := range items {
		if !item.isRule() {
			dumps = append(dumps, MenuDump{item.name(), item.Checked, item.Disabled, dumpItems(item.Items)})
		}
	}
	return dumps
}

func dumpBox(r image.Rectangle) BoxDump { return BoxDump{r.Min.X, r.Min.Y, r.Dx(), r.Dy()} }

func (s *Screen) dump() ScreenDump {
	text := s.visibleText()
	d := ScreenDump{
		Title: s.title, Top: s.top / s.mode.dot().Y, Width: s.Bounds().Dx(), Height: s.Bounds().Dy(),
		Text: append([]string{}, text[nil]...), Border: dumpParts(s.parts(), image.Point{}), Windows: []WindowDump{},
	}
	for _, c := range s.palette {
		d.Palette = append(d.Palette, c.String())
	}
	for _, w := range slices.Backward(s.windows) {
		wd := WindowDump{
			Title: w.title, BoxDump: dumpBox(w.box), Active: w.Active(), Text: append([]string{}, text[w]...),
			Gadgets: []GadgetDump{}, Border: dumpParts(w.parts(), w.box.Min),
		}
		for _, g := range w.allGadgets() {
			wd.Gadgets = append(wd.Gadgets, g.dump())
		}
		d.Windows = append(d.Windows, wd)
	}
	return d
}

// allGadgets returns the gadgets of the window and its requesters, front-most first.
func (w *Window) allGadgets() []*Gadget {
	var all []*Gadget
	for _, r := range slices.Backward(w.requesters) {
		all = append(all, r.gadgets...)
	}
	return append(all, w.gadgets...)
}

func (g *Gadget) dump() GadgetDump {
	d := GadgetDump{
		Name: g.Name, Label: g.plainLabel(), BoxDump: dumpBox(g.Box.Add(g.origin).Add(g.window.box.Min)),
		Value: g.Value, Text: g.Text, Selected: g.Selected, Disabled: g.Disabled,
	}
	if d.Name == "" {
		d.Name = d.Label
	}
	switch kind := g.Kind.(type) {
	case Cycle:
		d.Text = kind.choice(g)
	case String:
		d.Kind = "string"
	case Prop, Slider:
		d.Kind = "slider"
	case Scroller:
		d.Kind, d.Value = "slider", kind.pot(g)
	}
	return d
}

func dumpParts(p parts, origin image.Point) []GadgetDump {
	dumps := []GadgetDump{}
	for part, box := range p {
		if !box.Empty() {
			dumps = append(dumps, GadgetDump{Name: look.Part(part).String(), BoxDump: dumpBox(box.Add(origin))})
		}
	}
	return dumps
}

// visibleText returns the lines of text that show on the screen, keyed by their window.
// The lines of the screen's bar and of the menus have the key nil.
func (s *Screen) visibleText() map[*Window][]string {
	shown := slices.IndexFunc(s.in.bands, func(b band) bool { return b.screen == s })
	if shown < 0 {
		return nil
	}
	b, text := s.in.bands[shown], map[*Window][]string{}
	var (
		line  []rune
		last  gfx.Letter
		owner *Window
	)
	flush := func() {
		if words := strings.TrimSpace(string(line)); words != "" {
			text[owner] = append(text[owner], words)
		}
		line = line[:0]
	}
	for letter := range s.bitmap.Letters() {
		if b.origin+letter.Centre.Y*s.mode.dot().Y >= b.bottom {
			break
		}
		w := s.windowAt(letter.Centre)
		if m := s.in.menus; m != nil && m.window.screen == s && m.covers(letter.Centre) {
			w = nil
		}
		if w != owner || !letter.Follows(last) {
			flush()
		}
		line, last, owner = append(line, letter.Char), letter, w
	}
	flush()
	return text
}
