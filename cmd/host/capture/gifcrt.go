package capture

import (
	"cmp"
	"image/color"
	"slices"

	"github.com/lorraine/lorraine/intuition/gfx"
)

// quantize reduces a picture of a CRT to 256 colours. The glow has thousands, and nobody would
// miss the rare ones. The common ones stay exact, so no seam shows around a patch.
func quantize(m *gfx.Image) *gfx.Image {
	type shade struct {
		color.RGBA
		dots int
		pen  uint8
	}
	var shades []*shade
	byColor, ofDot := map[color.RGBA]*shade{}, make([]*shade, len(m.Colors))
	for i, c := range m.Colors {
		s := byColor[c]
		if s == nil {
			s = &shade{RGBA: c}
			byColor[c], shades = s, append(shades, s)
		}
		s.dots++
		ofDot[i] = s
	}

	// Each pen goes to the shade that the pens so far serve worst.
	reduced, errors := &gfx.Image{Size: m.Size, Pens: make([]uint8, len(ofDot))}, make([]int, len(shades))
	next := slices.MaxFunc(shades, func(a, b *shade) int { return cmp.Compare(a.dots, b.dots) })
	for pen := range 256 {
		chosen, worst := next.RGBA, 0
		reduced.Colors = append(reduced.Colors, chosen)
		for i, s := range shades {
			if d := distance(s.RGBA, chosen); pen == 0 || d < errors[i] {
				errors[i], s.pen = d, uint8(pen)
			}
			if cost := errors[i] * s.dots; cost > worst {
				next, worst = s, cost
			}
		}
	}
	for i, s := range ofDot {
		reduced.Pens[i] = s.pen
	}
	return reduced
}

func distance(a, b color.RGBA) int {
	red, green, blue := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return red*red + green*green + blue*blue
}
