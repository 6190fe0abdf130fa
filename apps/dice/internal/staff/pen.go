package staff

import (
	"fmt"
	"image"
	"strings"
	"sync"

	"github.com/lorraine/lorraine/intuition/gfx"
)

// A penStroke is a smooth curve through points, drawn with a nib that swells
// and thins. glyphs/print.txt has the notation.
type penStroke struct {
	nib    int // its width, as a percentage of its height
	points []penPoint
}

// A penPoint is in hundredths of a space.
type penPoint struct{ x, y, radius int }

var penStrokes = sync.OnceValue(func() map[string][]penStroke {
	all := map[string][]penStroke{}
	for line := range strings.Lines(readGlyphFile("print")) {
		words := strings.Fields(line)
		if len(words) == 0 || words[0] == "//" {
			continue
		}
		var stroke penStroke
		must(fmt.Sscan(words[1], &stroke.nib))
		for _, word := range words[2:] {
			var p penPoint
			must(fmt.Sscanf(word, "%d,%d,%d", &p.x, &p.y, &p.radius))
			stroke.points = append(stroke.points, p)
		}
		all[words[0]] = append(all[words[0]], stroke)
	}
	return all
})

// nibBoxes returns the boxes of the nib along the stroke, with so many pixels to a space.
func (s penStroke) nibBoxes(space int) (boxes []image.Rectangle) {
	const steps = 100 // from one point to the next
	point := func(i int) penPoint { return s.points[max(0, min(i, len(s.points)-1))] }
	for i := range max(1, len(s.points)-1) {
		a, b, c, d := point(i-1), point(i), point(i+1), point(i+2)
		for t := range int64(steps + 1) {
			// A Catmull-Rom spline, in whole numbers so that every processor draws the same.
			at := func(a, b, c, d int) int64 {
				cubic := int64(3*(b-c)+d-a)*t + int64(2*a-5*b+4*c-d)*steps
				return ((cubic*t+int64(c-a)*steps*steps)*t/(2*steps*steps) + int64(b)*steps) * int64(space)
			}
			pixels := func(n int64) int { return int((n+1e9+50*steps)/(100*steps) - 1e9/(100*steps)) } // rounds either sign alike
			x, y, r := at(a.x, b.x, c.x, d.x), at(a.y, b.y, c.y, d.y), at(a.radius, b.radius, c.radius, d.radius)
			half := r * int64(s.nib) / 100
			boxes = append(boxes, image.Rect(pixels(x-half), pixels(y-r), pixels(x+half), pixels(y+r)))
		}
	}
	return boxes
}

// strokedGlyph draws the named signs side by side, with so many pixels to a space. A
// name that has no strokes leaves a gap.
func strokedGlyph(space int, names ...string) glyph {
	var nibBoxes []image.Rectangle
	var bounds image.Rectangle
	x := 0
	for _, name := range names {
		for _, stroke := range penStrokes()[name] {
			for _, box := range stroke.nibBoxes(space) {
				box = box.Add(image.Pt(x, 0))
				nibBoxes, bounds = append(nibBoxes, box), bounds.Union(box)
			}
		}
		x = max(bounds.Max.X+space/6, x+space*2/3)
	}
	sheet := gfx.NewBitmap(bounds.Dx(), bounds.Dy(), 1)
	for _, box := range nibBoxes {
		sheet.RastPort(nil).Ellipse(box.Sub(bounds.Min), 1)
	}
	g := glyph{Width: bounds.Dx(), Height: bounds.Dy(), Hot: bounds.Min.Mul(-1)}
	for y := range g.Height {
		g.Pix = append(g.Pix, sheet.Row(y)...)
	}
	return g
}

// strokedText is strokedGlyph for text. Its hot spot is at the top left of a capital,
// which is two spaces high.
func strokedText(space int, text string) glyph {
	return strokedGlyph(space, strings.Split(text, "")...)
}
