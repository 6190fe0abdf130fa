package tube

import "slices"

// A mask is the slotted shadow mask. It is aligned to the host's columns and the
// picture's lines, so that it makes no moiré with either.
type mask struct {
	// slots has the phosphors that each column shows, for several triads.
	slots        []Pixel
	triad, depth int
	// lit and unlit give the level of a colour on its own phosphor and off it.
	lit, unlit [256]uint8
}

// newMask returns a mask with about one triad to a dot of so many pixels, as
// the 0.42 mm pitch of a 14-inch monitor has.
func newMask(dotWidth int) mask {
	const red, green, blue = 0xFF0000, 0x00FF00, 0x0000FF
	triad, depth := []Pixel{red | blue, green}, maskDepth
	switch {
	case dotWidth < 2:
		depth /= 2
	case dotWidth >= 4:
		triad = []Pixel{red, red | green, green | blue, blue}
	}
	m := mask{slots: slices.Repeat(triad, 5), triad: len(triad), depth: depth}
	for level := range m.lit {
		// White has no room to be brighter, so the mask is fainter there.
		swing := level * depth / whole
		m.lit[level] = uint8(level + min(swing, 255-level)*3/4)
		m.unlit[level] = uint8(level - min(swing, 255-level+swing/3))
	}
	return m
}

// cover lays the mask on a row that starts at a column. Every other line is
// shifted by half a triad.
func (m *mask) cover(row []Pixel, column, line int) {
	slots := (*[8]Pixel)(m.slots[(column+line&1*m.triad/2)%m.triad:])
	m.coverGo(row[coverFast(row, slots, m.depth):], slots)
}

func (m *mask) coverGo(row []Pixel, slots *[8]Pixel) {
	for x, p := range row {
		r, g, b := p.levels()
		slot := slots[x%len(slots)]
		row[x] = rgb(m.lit[r], m.lit[g], m.lit[b])&slot | rgb(m.unlit[r], m.unlit[g], m.unlit[b])&^slot
	}
}
