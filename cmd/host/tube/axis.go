package tube

import "sort"

// A tap says where one host column or row takes its colour from: one of the signal's
// columns or rows, blended with a share of the next.
type tap struct{ at, share uint16 }

// An axis has a tap for each column of the room, or for each row.
type axis []tap

// newAxis spreads the picture's pixels over the host pixels from first to last. Each host
// pixel takes the average under an aperture at least as wide as itself, so all picture pixels
// weigh the same at any scale. The aperture is a share of one picture pixel.
func newAxis(room, first, last, pixels, aperture int) axis {
	length := int64(last - first)
	// In these units the host's pixels are 2*pixels wide, and the picture's 2*length.
	radius := min(max(int64(pixels), length*int64(aperture)/whole), length)
	a := make(axis, room)
	for i := range a {
		start := int64(2*(i-first)+1)*int64(pixels) - radius
		at := floorDiv(start, 2*length)
		beyond := max(0, start+2*radius-(at+1)*2*length)
		a[i] = tap{uint16(max(rim, min(at+margin, int64(pixels)+2*margin-rim-2))), uint16(beyond * whole / (2 * radius))}
	}
	return a
}

// touching returns the run of taps that read the signal between two places.
func (a axis) touching(from, to int) (first, last int) {
	find := func(at int) int { return sort.Search(len(a), func(i int) bool { return int(a[i].at) >= at }) }
	return find(from - 1), find(to)
}

// stretch fills a row of host pixels from a line of the signal.
func (a axis) stretch(row, line []Pixel) {
	done := stretchFast(row[:len(a)], line, a)
	a[done:].stretchGo(row[done:], line)
}

func (a axis) stretchGo(row, line []Pixel) {
	roots := squareRoots()
	row = row[:len(a)]
	for x, t := range a {
		p := line[t.at]
		if q := line[t.at+1]; t.share != 0 && q != p {
			p = roots.blend(p, q, int32(t.share))
		}
		row[x] = p
	}
}

func floorDiv(a, b int64) int64 {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}
