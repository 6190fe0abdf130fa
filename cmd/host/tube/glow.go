package tube

const (
	glowShare  = 10 // of the whole light, that the glass scatters
	glowAcross = 3  // pixels; the glow is blurred twice
	glowReach  = 2 * glowAcross
	glowDown   = 2 // lines
)

// A beam is a light packed into one word, so that one operation does all three
// colours. Each has 16 bits, and 5 more above them for sums.
type beam uint64

const (
	colourBits      = 21
	colourMask      = 1<<colourBits - 1
	oneSeventh      = 1<<32/7 + 1 // of 1<<32, rounded up
	eachColour beam = 1<<(2*colourBits) | 1<<colourBits | 1
)

func beamOf(p Pixel) beam {
	l := p.light()
	return beam(l.r)<<(2*colourBits) | beam(l.g)<<colourBits | beam(l.b)
}

// shift divides each colour by a power of two.
func (b beam) shift(n uint) beam { return b >> n & ((1<<(colourBits-n) - 1) * eachColour) }

// seventh divides each colour of a sum by 7.
func (b beam) seventh() beam {
	part := func(at uint) beam { return b >> at & colourMask * oneSeventh >> 32 << at }
	return part(2*colourBits) | part(colourBits) | part(0)
}

// withGlow returns a light that is glowShare of the way to another.
func (b beam) withGlow(glow beam) beam {
	const bias = 1 << 16 // keeps each difference positive
	return b + ((glow + bias*eachColour - b) * glowShare).shift(8) - bias*glowShare/whole*eachColour
}

// between fills a line with the levels for the mean of two beams.
func (t *roots) between(line []Pixel, above, below []beam) {
	above, below = above[:len(line)], below[:len(line)]
	for x := range line {
		b := (above[x] + below[x]) >> 1
		line[x] = rgb(t[uint16(b>>(2*colourBits))], t[uint16(b>>colourBits)], t[uint16(b)])
	}
}

// A glow spreads the light of some of the signal's columns, line by line.
type glow struct {
	signal   *signal
	from, to int // with the columns whose glow reaches them
	lines    [2*glowDown + 1]struct {
		y     int
		beams []beam
	}
	spread []beam
}

func (g *glow) start(s *signal, from, to int) {
	g.signal, g.from, g.to = s, from-glowReach, to+glowReach
	g.spread = sized(g.spread, g.to-g.from)
	for i := range g.lines {
		g.lines[i].y, g.lines[i].beams = -1, sized(g.lines[i].beams, len(g.spread))
	}
}

// line returns the light of line y, which is cached while its neighbours need it.
func (g *glow) line(y int) []beam {
	kept := &g.lines[y%len(g.lines)]
	beams := kept.beams
	if kept.y != y {
		kept.y = y
		for x, p := range g.signal.line(y)[g.from:][:len(beams)] {
			beams[x] = beamOf(p)
		}
	}
	return beams
}

// shine fills beams with the light of a line, and the glow of its surroundings.
func (g *glow) shine(beams []beam, y int) {
	y = max(glowDown, min(y, g.signal.size.Y-1-glowDown))
	spread, n := g.spread, len(g.spread)
	up2, up1, line, down1, down2 := g.line(y - 2)[:n], g.line(y - 1)[:n], g.line(y)[:n], g.line(y + 1)[:n], g.line(y + 2)[:n]
	for x := range spread {
		spread[x] = (2*(up1[x]+line[x]+down1[x]) + up2[x] + down2[x]).shift(3)
	}
	spread, line = blur(blur(spread))[:len(beams)], line[glowReach:][:len(beams)]
	for x := range beams {
		beams[x] = line[x].withGlow(spread[x])
	}
}

// blur replaces each beam by the mean of the seven that start there, and returns the
// beams that had a full seven.
func blur(row []beam) []beam {
	blurGo(row[blurFast(row):])
	return row[:len(row)-2*glowAcross]
}

func blurGo(row []beam) {
	var sum beam
	for _, b := range row[:2*glowAcross] {
		sum += b
	}
	for x, b := range row[2*glowAcross:] {
		sum += b
		row[x], sum = sum.seventh(), sum-row[x]
	}
}
