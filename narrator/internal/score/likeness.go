package score

import "math"

const (
	bandHop   = 128  // samples between frames
	bandCount = 18   // third octaves, from 200 Hz to 10 kHz
	bandFloor = 1e-5 // of the mean power, so that silences agree
	maxWarp   = 160  // frames by which two recordings may drift apart: nearly a second
)

type bands [bandCount]float64

// A Print is a recording's levels in third octaves, in dB against its mean power.
type Print struct {
	frames []bands
	mean   bands
}

// NewPrint analyses a recording.
func NewPrint(sound []int8) *Print {
	var bandOf [window / 2]int
	for i := range bandOf {
		bandOf[i] = int(math.Round(7 + 3*math.Log2(max(float64(i), 1)*rate/window/1000)))
	}
	p, total := &Print{}, 1e-9
	spectra(floats(sound), bandHop, 0.5, func(s *spectrum) {
		var frame bands
		for i, b := range bandOf {
			if b >= 0 && b < bandCount {
				frame[b] += s[i]
				p.mean[b] += s[i]
				total += s[i]
			}
		}
		p.frames = append(p.frames, frame)
	})
	p.mean.normalize(total)
	for i := range p.frames {
		p.frames[i].normalize(total / float64(len(p.frames)))
	}
	return p
}

func (b *bands) normalize(power float64) {
	for i := range b {
		b[i] = decibels(b[i]/power + bandFloor)
	}
}

func (b *bands) distance(other *bands) float64 {
	sum := 0.0
	for i := range b {
		d := b[i] - other[i]
		sum += d * d
	}
	return math.Sqrt(sum / bandCount)
}

// A Likeness is how far one recording is from another, in dB. Less is nearer.
type Likeness struct {
	Spectrum float64 // between the long-term spectra
	Frames   float64 // between frames, once time has been warped to match them

	shares []float64 // of Frames, for each frame of the reference
}

// Share returns the part of Frames that arises within a phone of the reference.
func (l Likeness) Share(p Phone) (sum float64) {
	for i := p.Start / bandHop; i < min(p.End/bandHop, len(l.shares)); i++ {
		sum += l.shares[i]
	}
	return sum
}

// Compare measures other against p, the reference.
func (p *Print) Compare(other *Print) Likeness {
	a, b := p.frames, other.frames
	l := Likeness{Spectrum: p.mean.distance(&other.mean), shares: make([]float64, len(a))}
	if len(a) == 0 || len(b) == 0 {
		l.Frames = math.Inf(1)
		return l
	}
	// Only the cells near the diagonal are kept: those of row i start at column first(i).
	first := func(i int) int { return i*len(b)/len(a) - maxWarp }
	costs := make([][2 * maxWarp]float64, len(a))
	at := func(i, j int) float64 {
		switch {
		case i < 0 && j < 0:
			return 0
		case i < 0 || j < 0 || j < first(i) || j >= first(i)+2*maxWarp:
			return math.Inf(1)
		}
		return costs[i][j-first(i)]
	}
	// step returns the least cost of a cell, and the cell from which that comes.
	step := func(i, j int) (cost float64, fromI, fromJ int) {
		d := a[i].distance(&b[j])
		switch both, up, left := at(i-1, j-1)+2*d, at(i-1, j)+d, at(i, j-1)+d; {
		case both <= up && both <= left:
			return both, i - 1, j - 1
		case up <= left:
			return up, i - 1, j
		default:
			return left, i, j - 1
		}
	}
	for i := range a {
		for j := max(first(i), 0); j < min(first(i)+2*maxWarp, len(b)); j++ {
			costs[i][j-first(i)], _, _ = step(i, j)
		}
	}
	length := float64(len(a) + len(b))
	l.Frames = at(len(a)-1, len(b)-1) / length
	for i, j := len(a)-1, len(b)-1; i >= 0 && j >= 0; {
		cost, fromI, fromJ := step(i, j)
		l.shares[i] += (cost - at(fromI, fromJ)) / length
		i, j = fromI, fromJ
	}
	return l
}
