package transcript

import (
	"image"
	"slices"
	"strconv"

	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// A target is a dot, and the words by which a script can reach it, if there are any.
type target struct {
	dot          image.Point
	pixel, name  []string
	origin, size image.Point // of the front screen and of its pixels, in dots
}

func (t target) pixelAt(dot image.Point) image.Point {
	from := dot.Sub(t.origin)
	return image.Pt(from.X>>(t.size.X/2), from.Y>>(t.size.Y/2)) // a pixel is one dot or two, and a shift rounds down
}

func pixelWords(pixel image.Point) []string {
	return []string{strconv.Itoa(pixel.X), strconv.Itoa(pixel.Y)}
}

func (t target) words() []string {
	if t.name != nil {
		return t.name
	}
	return t.pixel
}

// locate returns the last dot on the way to a place.
func locate(m machine.Machine, p machine.Place) (image.Point, bool) {
	dots, err := m.Locate(p)
	if err != nil {
		return image.Point{}, false
	}
	return dots[len(dots)-1], true
}

func targetAt(m machine.Machine, dot image.Point) target {
	t := target{dot: dot}
	origin, onScreen := locate(m, machine.Place{})
	next, ok := locate(m, machine.Place{Pixel: image.Pt(1, 1)})
	d, err := m.Dump()
	if !onScreen || !ok || err != nil {
		return t
	}
	t.origin, t.size = origin, next.Sub(origin)
	pixel := t.pixelAt(dot)
	t.pixel = pixelWords(pixel)
	for _, g := range gadgetsAt(d.Screens[0], pixel) {
		// Another gadget of the same name may be in front.
		if reached, ok := locate(m, machine.Place{Name: g.Name}); ok && g.Name != "" && t.pixelAt(reached).In(box(g.BoxDump)) {
			t.name = []string{g.Name}
			break
		}
	}
	return t
}

func box(b intuition.BoxDump) image.Rectangle { return gfx.Box(b.X, b.Y, b.Width, b.Height) }

// gadgetsAt returns the gadgets at a pixel: those of the window that shows there, or
// else of the screen.
func gadgetsAt(s intuition.ScreenDump, pixel image.Point) []intuition.GadgetDump {
	gadgets := s.Border
	if i := slices.IndexFunc(s.Windows, func(w intuition.WindowDump) bool { return pixel.In(box(w.BoxDump)) }); i >= 0 {
		gadgets = slices.Concat(s.Windows[i].Border, s.Windows[i].Gadgets)
	} else {
		for i := range gadgets {
			gadgets[i].Name = "Screen" + gadgets[i].Name
		}
	}
	return slices.DeleteFunc(gadgets, func(g intuition.GadgetDump) bool { return !pixel.In(box(g.BoxDump)) })
}
