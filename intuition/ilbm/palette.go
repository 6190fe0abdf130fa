package ilbm

import (
	"image/color"
	"slices"

	"github.com/lorraine/lorraine/intuition/gfx"
)

// palette returns a colour for every pen. Without a CMAP they are greys.
func (f *file) palette(extraHalfBrite bool) []color.RGBA {
	palette, levels := make([]color.RGBA, 1<<min(f.Planes, 8)), slices.Clone(f.chunks["CMAP"])
	if f.Flags&exactColorMap == 0 && onlyHighNibbles(levels) {
		for i := range levels {
			levels[i] |= levels[i] >> 4
		}
	}
	for pen := range palette {
		c := color.RGBA{A: 0xFF}
		switch {
		case extraHalfBrite && f.Planes == 6 && pen >= 32:
			full := palette[pen-32]
			c.R, c.G, c.B = full.R/2, full.G/2, full.B/2
		case len(levels) == 0:
			grey := uint8(pen * 255 / (len(palette) - 1))
			c.R, c.G, c.B = grey, grey, grey
		case 3*pen+3 <= len(levels):
			c.R, c.G, c.B = levels[3*pen], levels[3*pen+1], levels[3*pen+2]
		}
		palette[pen] = c
	}
	return palette
}

// onlyHighNibbles reports whether a CMAP looks like 12-bit colours, padded with zeros.
func onlyHighNibbles(levels []byte) bool {
	return !slices.ContainsFunc(levels, func(level byte) bool { return level&15 != 0 })
}

// A copper changes a palette for a line. It is called for each, from the top.
type copper func(palette []color.RGBA, y int)

// paletteChanges returns nil if the picture has one palette throughout.
func (f *file) paletteChanges(mode uint32) (copper, error) {
	const pens, lineBytes = 16, 2 * 16
	if pchg := f.chunks["PCHG"]; pchg != nil {
		return readPCHG(pchg)
	}
	table, linesEach := f.chunks["CTBL"], 1
	if sham := f.chunks["SHAM"]; len(sham) > 2 {
		table = sham[2:] // after its version
		if mode&lace != 0 && len(table)/lineBytes < int(f.Height) {
			linesEach = 2
		}
	}
	if len(table) < lineBytes {
		return nil, nil
	}
	return func(palette []color.RGBA, y int) {
		line := table[min(y/linesEach, len(table)/lineBytes-1)*lineBytes:]
		for pen := range min(pens, len(palette)) {
			palette[pen] = gfx.Color(order.Uint16(line[2*pen:])).Wide()
		}
	}, nil
}
