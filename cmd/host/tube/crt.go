package tube

import (
	"image"
	"sort"
)

// The settings of the CRT look, in 256ths unless they say otherwise.
const (
	spotWidth = 200 // of the beam, in hires pixels: what softens upright edges
	gapDim    = 72  // of the light between two lines, when they are dim
	gapBright = 140 // and when they are at full brightness, since the beam swells
	maskDepth = 44  // what a middle level loses on a phosphor of another colour
)

// crt is the look of a monitor. Down the room, it fades from the middle of each
// line, which has the mask on it, to the darker gap before the next and back.
type crt struct {
	across axis
	down   []scan
	mask   mask
	// For each amount of light, gap has the level between lines, and peak the brighter
	// level on a line that makes up for the gap.
	gap, peak roots
}

// A scan places a row of the room on the raster.
type scan struct {
	line  int32 // the nearest line; the border's lines go on beyond the signal
	gap   int32 // the line above the nearest gap
	share int32 // of the way from the line to the gap
}

func newCRT(s setting) *crt {
	c := &crt{
		across: newAxis(s.Room.X, s.Picture.Min.X, s.Picture.Max.X, s.size.X, spotWidth/s.dot.X),
		down:   make([]scan, s.Room.Y),
		mask:   newMask(s.Picture.Dx() / s.dots.X),
	}
	for y := range c.down {
		// A row is sampled at its top, so that with two to a line one of them
		// lies on the line and the other in the gap.
		rows, lines := int64(s.Picture.Dy()), int64(s.size.Y)
		place := floorDiv((2*int64(y-s.Picture.Min.Y)*lines+2*lines-rows)*whole, rows) + 2*whole*margin
		if rows < 2*lines {
			place -= lines * whole / rows
		}
		gap, phase := floorDiv(place, 2*whole), int32(place&(2*whole-1))
		if phase < whole {
			c.down[y] = scan{int32(gap), int32(gap), ease(phase)}
		} else {
			c.down[y] = scan{int32(gap + 1), int32(gap), ease(2*whole - phase)}
		}
	}
	depth := scanlineDepth(s.Picture.Dy(), s.size.Y)
	roots := squareRoots()
	for level := range 256 {
		lost := (whole - gapDim - (gapBright-gapDim)*level/255) * depth / whole
		gap, peak := whole-lost, whole+lost*(255-level)/255
		for light := level << 8; light < (level+1)<<8; light++ {
			c.gap[light], c.peak[light] = roots[light*gap>>8], roots[min(light*peak>>8, len(roots)-1)]
		}
	}
	return c
}

// ease is close to half a cosine. Scanlines of that shape have no harmonics to
// beat with the host's rows.
func ease(x int32) int32 { return x * x * (3*whole - 2*x) / (whole * whole) }

// scanlineDepth fades the scanlines out where the rows are too few to draw them
// evenly: below three to a line, unless there are exactly two.
func scanlineDepth(rows, lines int) int {
	if rows == 2*lines {
		return whole * 2 / 3
	}
	return max(0, min((4*rows-9*lines)*whole/(3*lines), whole))
}

func (c *crt) affected(changed image.Rectangle) (r image.Rectangle) {
	r.Min.X, r.Max.X = c.across.touching(changed.Min.X-glowReach, changed.Max.X+glowReach)
	if changed.Min.Y == 0 { // the border has changed, however far it goes
		r.Max.Y = len(c.down)
		return r
	}
	find := func(line int) int {
		return sort.Search(len(c.down), func(y int) bool { return int(c.down[y].gap) >= line })
	}
	r.Min.Y, r.Max.Y = find(changed.Min.Y-glowDown-1), find(changed.Max.Y+glowDown)
	return r
}

func (c *crt) paint(t *Tube, w *worker, r image.Rectangle) {
	if r.Empty() {
		return
	}
	across := c.across[r.Min.X:r.Max.X]
	from, to := int(across[0].at), int(across[len(across)-1].at)+2
	peak, gap := w.rows[0][:r.Dx()], w.rows[1][:r.Dx()]
	line, above, below := w.line[from:to], w.beams[0][from:to], w.beams[1][from:to]
	w.glow.start(&t.signal, from, to)
	last := scan{line: c.down[r.Min.Y].line - 1, gap: c.down[r.Min.Y].gap - 2}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		s := c.down[y]
		if s.gap != last.gap {
			for next := max(last.gap+2, s.gap); next <= s.gap+1; next++ {
				above, below = below, above
				w.glow.shine(below, int(next))
			}
			c.gap.between(line, above, below)
			across.stretch(gap, w.line)
		}
		if s.line != last.line {
			beam := above
			if s.line != s.gap {
				beam = below
			}
			c.peak.between(line, beam, beam)
			across.stretch(peak, w.line)
			c.mask.cover(peak, r.Min.X, int(s.line))
		}
		fade(t.row(y, r), peak, gap, s.share)
		last = s
	}
}
