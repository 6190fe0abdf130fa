package capture

import (
	"image"
	"image/color"
	"iter"
	"slices"

	"github.com/lorraine/lorraine/intuition/gfx"
)

// A ditherMask marks the dots that a GIF shows only approximately so far, since an
// image has at most 256 colours. It is nil until there are any.
type ditherMask []bool

// approximate returns a box of a frame in a 6x6x6 colour cube, with ordered dither,
// and marks the dots that are not exact.
func (r *ditherMask) approximate(f frame, box image.Rectangle) *gfx.Image {
	const levels, step = 6, 255 / 5
	if *r == nil {
		*r = make(ditherMask, len(f.dots))
	}
	m := &gfx.Image{Size: box.Size()}
	for i := range levels * levels * levels {
		m.Colors = append(m.Colors, color.RGBA{uint8(i / levels / levels * step), uint8(i / levels % levels * step), uint8(i % levels * step), 0xFF})
	}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			bias := [2][2]int{{1, 5}, {7, 3}}[y%2][x%2] * step / 8
			level := func(v uint8) int { return (int(v) + bias) / step }
			c := f.dots[y*f.size.X+x]
			pen := (level(c.R)*levels+level(c.G))*levels + level(c.B)
			m.Pens = append(m.Pens, uint8(pen))
			(*r)[y*f.size.X+x] = m.Colors[pen] != c
		}
	}
	return m
}

// clear notes that a box has been written exactly.
func (r ditherMask) clear(f frame, box image.Rectangle) {
	for y := box.Min.Y; y < box.Max.Y && r != nil; y++ {
		clear(r[y*f.size.X:][box.Min.X:box.Max.X])
	}
}

// refinements yields a limited number of patches, each of which corrects 255 colours.
func (r ditherMask) refinements(f frame, most int) iter.Seq[patch] {
	return func(yield func(patch) bool) {
		if most <= 0 {
			return
		}
		var colors []color.RGBA
		dots := map[color.RGBA][]int{}
		for i, wrong := range r {
			if !wrong {
				continue
			}
			c := f.dots[i]
			if dots[c] == nil {
				colors = append(colors, c)
			}
			dots[c] = append(dots[c], i)
		}
		for some := range slices.Chunk(colors, 255) {
			if most == 0 || !yield(r.refine(f, some, dots)) {
				return
			}
			most--
		}
	}
}

func (r ditherMask) refine(f frame, colors []color.RGBA, dots map[color.RGBA][]int) patch {
	top, bottom := f.size.Y, 0
	for _, c := range colors {
		top, bottom = min(top, dots[c][0]/f.size.X), max(bottom, dots[c][len(dots[c])-1]/f.size.X+1)
	}
	box := image.Rect(0, top, f.size.X, bottom)
	m := &gfx.Image{Size: box.Size(), Pens: make([]uint8, box.Dx()*box.Dy()), Colors: append([]color.RGBA{{}}, colors...)}
	for pen, c := range colors {
		for _, i := range dots[c] {
			m.Pens[i-top*f.size.X], r[i] = uint8(1+pen), false
		}
	}
	return patch{box, m, true}
}
