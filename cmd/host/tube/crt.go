package tube

import (
	"image"
	"sort"
)

// The CRT look, in shares of a whole unless it says otherwise.
const (
	spotWidth  = 200 // of the beam, in hires pixels: what softens upright edges
	glowShare  = 10  // of the light, that the glass scatters
	glowAcross = 3   // pixels; the glow is blurred twice, so it goes twice as far
	glowDown   = 2   // lines
	gapDim     = 72  // of the light between two lines, when they are dim
	gapBright  = 140 // and when they are at full brightness, since the beam swells
	maskDepth  = 44  // of a middle level, that a phosphor of another colour loses
)

// crt is the look of a monitor. Down the room, it fades from the middle of each
// line, which has the mask on it, to the darker gap before the next and back.
type crt struct {
	across axis
	down   []scan
	mask   mask
	// gap is the share of the light that is left between lines, and peak what
	// the lines have to make up for it, each by the level of that light.
	gap, peak [256]int32
}

// A scan places a row of the room on the raster.
type scan struct {
	line  int32 // the nearest; those of the border go on beyond the signal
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
	for level := range c.gap {
		lost := (whole - gapDim - (gapBright-gapDim)*level/255) * depth / whole
		c.gap[level] = int32(whole - lost)
		c.peak[level] = int32(whole + lost*(255-level)/255)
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
	r.Min.X, r.Max.X = c.across.touching(changed.Min.X-2*glowAcross, changed.Max.X+2*glowAcross)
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
	across, roots := c.across[r.Min.X:r.Max.X], squareRoots()
	from, to := int(across[0].at), int(across[len(across)-1].at)+2
	peak, gap := w.rows[0][:r.Dx()], w.rows[1][:r.Dx()]
	above, below := w.beams[0], w.beams[1]
	last := scan{line: c.down[r.Min.Y].line - 1, gap: c.down[r.Min.Y].gap - 2}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		s := c.down[y]
		if s.gap != last.gap {
			for line := max(last.gap+2, s.gap); line <= s.gap+1; line++ {
				above, below = below, above
				t.signal.addGlow(below, w.glow, int(line), from, to)
			}
			for x := from; x < to; x++ {
				w.line[x] = roots.scaled(above[x].plus(below[x]).shift(1), &c.gap)
			}
			across.stretch(gap, w.line)
		}
		if s.line != last.line {
			beam := above
			if s.line != s.gap {
				beam = below
			}
			for x := from; x < to; x++ {
				w.line[x] = roots.scaled(beam[x], &c.peak)
			}
			across.stretch(peak, w.line)
			c.mask.cover(peak, r.Min.X, int(s.line))
		}
		fade(t.row(y, r), peak, gap, s.share)
		last = s
	}
}

// scaled returns the pixel for a light of which each colour is multiplied by
// the share that a table has for it.
func (t *roots) scaled(l light, shares *[256]int32) Pixel {
	scale := func(v int32) uint8 { return t[uint16(min(v*shares[uint8(v>>8)]>>8, 0xFFFF))] }
	return rgb(scale(l.r), scale(l.g), scale(l.b))
}

// addGlow fills a run of beam with the light of a line, and the glow of its
// surroundings.
func (s *signal) addGlow(beam, glow []light, y, from, to int) {
	y = max(glowDown, min(y, s.size.Y-1-glowDown))
	first, last := max(0, from-2*glowAcross), min(s.size.X, to+2*glowAcross)
	up2, up1, line, down1, down2 := s.line(y-2), s.line(y-1), s.line(y), s.line(y+1), s.line(y+2)
	for x := first; x < last; x++ {
		near := up1[x].light().plus(line[x].light()).plus(down1[x].light())
		glow[x] = near.times(2).plus(up2[x].light()).plus(down2[x].light()).shift(3)
	}
	blur(beam[first:last], glow[first:last])
	blur(glow[first:last], beam[first:last])
	for x := from; x < to; x++ {
		beam[x] = line[x].light().toward(glow[x], glowShare)
	}
}

// blur sets each light to the average of those around it in another row, whose
// ends count as going on for ever.
func blur(into, row []light) {
	const width = 2*glowAcross + 1
	last := len(row) - 1
	sum := row[0].times(glowAcross + 1)
	for x := range glowAcross {
		sum = sum.plus(row[min(x, last)])
	}
	for x := range into {
		sum = sum.plus(row[min(x+glowAcross, last)]).plus(row[max(x-glowAcross-1, 0)].times(-1))
		into[x] = light{sum.r / width, sum.g / width, sum.b / width}
	}
}
