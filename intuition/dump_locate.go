package intuition

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/intuition/look"
)

// An UnknownError says that no gadget, menu or menu item has the name asked for.
type UnknownError struct {
	Kind  string // such as "gadget"
	Name  string
	Known []string // the names that exist
}

func (e *UnknownError) Error() string { return fmt.Sprintf("no %s is called %q", e.Kind, e.Name) }

// A target is something that Locate can find.
type target struct {
	name   string
	screen *Screen
	window *Window
	gadget *Gadget
	box    image.Rectangle // on the screen
}

// Locate returns a dot at which a click would land on a gadget. It looks, in
// any letter case and front-most first, among names, then labels, then system
// gadgets (Close, Zoom, Depth, ToBack, ToFront, Size, Drag, and the same with
// Screen in front), then the title bars of windows by their titles.
func (in *Intuition) Locate(name string) (image.Point, error) {
	var known []string
	covered := false
	for _, t := range in.targets() {
		if strings.EqualFold(t.name, name) {
			if dot, ok := t.visibleDot(); ok {
				return dot, nil
			}
			covered = true
		}
		if t.name != "" && !slices.ContainsFunc(known, func(k string) bool { return strings.EqualFold(k, t.name) }) {
			known = append(known, t.name)
		}
	}
	if covered {
		return image.Point{}, fmt.Errorf("%q is out of sight; bring its window or screen to the front first", name)
	}
	return image.Point{}, &UnknownError{"gadget", name, known}
}

// LocatePixel returns the dot at which a pixel of the front screen shows.
func (in *Intuition) LocatePixel(pixel image.Point) (image.Point, error) {
	if len(in.screens) == 0 {
		return image.Point{}, errors.New("no screen is open")
	}
	s := in.screens[0]
	// A negative Y is allowed: it names a dot above a screen that is dragged down.
	if dot := s.dotAt(pixel); pixel.Y < s.Bounds().Dy() && dot.In(image.Rectangle{Max: in.standard.Display()}) {
		return dot, nil
	}
	return image.Point{}, fmt.Errorf("pixel %d %d is off the front screen, which is %d by %d",
		pixel.X, pixel.Y, s.Bounds().Dx(), s.Bounds().Dy())
}

func (in *Intuition) targets() []target {
	var names, labels, borders, titles []target
	for _, s := range in.screens {
		for _, w := range slices.Backward(s.windows) {
			for _, g := range w.allGadgets() {
				box := g.hitBox().Add(w.box.Min)
				names = append(names, target{g.Name, s, w, g, box})
				labels = append(labels, target{g.plainLabel(), s, w, g, box})
			}
			for part, box := range w.parts() {
				if !box.Empty() {
					borders = append(borders, target{look.Part(part).String(), s, w, nil, box.Add(w.box.Min)})
				}
			}
			titles = append(titles, target{w.title, s, w, nil, w.parts()[look.Drag].Add(w.box.Min)})
		}
		for part, box := range s.parts() {
			if !box.Empty() {
				borders = append(borders, target{"Screen" + look.Part(part).String(), s, nil, nil, box})
			}
		}
	}
	return slices.Concat(names, labels, borders, titles)
}

// visibleDot returns a dot of the target that nothing hides: its middle, if it can.
func (t target) visibleDot() (image.Point, bool) {
	if middle := middleOf(t.box); !t.box.Empty() && t.showsAt(middle) {
		return t.screen.dotAt(middle), true
	}
	for y := t.box.Min.Y; y < t.box.Max.Y; y++ {
		for x := t.box.Min.X; x < t.box.Max.X; x++ {
			if t.showsAt(image.Pt(x, y)) {
				return t.screen.dotAt(image.Pt(x, y)), true
			}
		}
	}
	return image.Point{}, false
}

func (t target) showsAt(pixel image.Point) bool {
	in, dot := t.screen.in, t.screen.dotAt(pixel)
	if dot.Y >= in.standard.Display().Y || in.screenAt(dot) != t.screen || t.screen.windowAt(pixel) != t.window {
		return false
	}
	if t.gadget == nil {
		return true
	}
	// A gadget that a requester blocks can still be clicked, to no effect.
	hit := t.window.gadgetAt(pixel.Sub(t.window.box.Min))
	return hit == t.gadget || hit == nil
}

func middleOf(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }

// LocateMenu returns the dots that the pointer must visit, with the right
// button held, to reach a menu of the active window, an item and a sub-item.
func (in *Intuition) LocateMenu(path ...string) ([]image.Point, error) {
	w := in.active()
	switch {
	case w == nil || len(w.menus) == 0 || w.has(RMBTrap):
		return nil, errors.New("the active window has no menus")
	case w.modal():
		return nil, errors.New("a requester blocks the menus; answer it first")
	case len(path) == 0:
		return nil, errors.New("no menu is named")
	}
	s, headings := w.screen, w.layHeadings()
	i, err := findNamed("menu", path[0], headings, func(h heading) string { return h.text })
	if err != nil {
		return nil, err
	}
	dots, p := []image.Point{s.dotAt(middleOf(headings[i].box))}, s.dropPanel(headings[i])
	for _, name := range path[1:] {
		i, err = findNamed("menu item", name, p.rows, func(r row) string { return r.name() })
		if err != nil {
			return nil, err
		}
		dots, p = append(dots, s.dotAt(middleOf(p.rows[i].box))), s.subPanel(p.rows[i])
	}
	if len(p.rows) > 0 {
		return nil, fmt.Errorf("%q has items of its own, such as %q; name one", path[len(path)-1], p.rows[0].name())
	}
	return dots, nil
}

// findNamed ignores letter case, and the dots of a label such as "About...".
func findNamed[T any](kind, name string, list []T, nameOf func(T) string) (int, error) {
	var known []string
	for i, element := range list {
		if n := nameOf(element); n != "" {
			if strings.EqualFold(strings.TrimRight(n, "."), strings.TrimRight(name, ".")) {
				return i, nil
			}
			known = append(known, n)
		}
	}
	return 0, &UnknownError{kind, name, known}
}
