package paula

import (
	"math"
	"sync"

	"github.com/lorraine/lorraine/paula/exact"
)

// The output stage answers a step with a sum of decaying exponentials, one for
// each of its poles: the high-pass's zero cancels the step's own 1/s. Such a
// response factors exactly into a recursion at the frame rate with the same
// poles, and a pulse that is one frame long for each pole. That pulse is
// band-limited and tabulated here, so a step costs one short row of additions
// and the filters are right at every frequency, in phase as well as in level.

const (
	taps      = 48 // frames that one step touches
	phaseBits = 7
	phases    = 1 << phaseBits // rows a frame; steps between rows are interpolated

	// The band limit is a Kaiser-windowed sinc, flat to 20 kHz and 110 dB down
	// from 28 kHz, which is the lowest frequency that folds to 20 kHz. It leaves
	// room in a row for four poles.
	sincFrames = taps - 4
	kaiserBeta = 11.3
)

// The parts on the boards, in ohms and farads.
const (
	a500LowRC   = 360 * 100e-9
	a500HighRC  = 1390 * 22.33e-6
	a1200LowRC  = 680 * 6.8e-9
	a1200HighRC = 1360 * 22e-6

	ledR, ledC1, ledC2 = 10e3, 6.8e-9, 3.9e-9 // Sallen-Key, with equal resistors
)

// row is the pulse for a step at one phase.
type row [taps]float32

// poles is the recursion y[n] = x[n] + a*y[n-1] + b*y[n-2].
type poles struct{ a, b float64 }

// stage is one model's output stage, with or without the LED filter.
type stage struct {
	rows           [phases + 1]row
	high, low, led poles
}

var stages [2][2]struct {
	once  sync.Once
	stage *stage // a pointer, so that the allocator aligns its rows to cache lines
}

func stageFor(model Model, led bool) *stage {
	s := &stages[model][index(led)]
	s.once.Do(func() {
		s.stage = new(stage)
		s.stage.build(model, led)
	})
	return s.stage
}

func index(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (s *stage) build(model Model, led bool) {
	highRC, lowRC := a500HighRC, a500LowRC
	if model == A1200 {
		highRC, lowRC = a1200HighRC, a1200LowRC
	}
	const frame, phase = 1.0 / FrameRate, 1.0 / FrameRate / phases // in seconds

	var p pulse
	p.sinc()
	s.high, s.low = rcPole(highRC, frame), rcPole(lowRC, frame)
	p.shape(rcPole(highRC, phase), s.high)
	p.shape(rcPole(lowRC, phase), s.low)
	if led {
		s.led = ledPoles(frame)
		p.shape(ledPoles(phase), s.led)
	}

	// The high-pass's pole sums the pulse into a step; the others must pass it whole.
	gain := float64(s.low.inverseDCGain()*s.led.inverseDCGain()) * phases / p.sum()
	for r := range s.rows {
		for t := range taps {
			s.rows[r][t] = float32(p[(t+1)*phases-r] * gain)
		}
	}
}

// rcPole returns the pole of a resistor and a capacitor, sampled every dt seconds.
func rcPole(rc, dt float64) poles { return poles{a: exact.Exp(-dt / rc)} }

// ledPoles returns the LED filter's pair of poles, sampled every dt seconds.
func ledPoles(dt float64) poles {
	const decay = 1 / (ledR * ledC1)
	ring := math.Sqrt(1/(ledR*ledR*ledC1*ledC2) - decay*decay)
	radius := exact.Exp(float64(-decay * dt))
	return poles{a: float64(2 * radius * exact.Cos(float64(ring*dt))), b: float64(-radius * radius)}
}

// inverseDCGain is the reciprocal of the recursion's gain at 0 Hz.
func (p poles) inverseDCGain() float64 { return 1 - p.a - p.b }

// pulse is a response sampled at every phase.
type pulse [taps*phases + 1]float64

func (p *pulse) sinc() {
	const centre = sincFrames * phases / 2
	p[centre] = bessel(kaiserBeta)
	for i := 1; i < centre; i++ {
		x, t := float64(float64(i)*(math.Pi/phases)), float64(i)/centre
		window := bessel(kaiserBeta * math.Sqrt(1-float64(t*t)))
		p[centre+i] = window * exact.Sin(x) / x
		p[centre-i] = p[centre+i]
	}
}

// shape passes the pulse through fine, the poles as sampled at every phase, and
// then takes out coarse, the same poles as the mixer will apply them.
func (p *pulse) shape(fine, coarse poles) {
	for i := range p {
		p[i] += float64(fine.a*p.at(i-1)) + float64(fine.b*p.at(i-2))
	}
	for i := len(p) - 1; i >= 0; i-- {
		p[i] -= float64(coarse.a*p.at(i-phases)) + float64(coarse.b*p.at(i-2*phases))
	}
}

func (p *pulse) at(i int) float64 {
	if i < 0 {
		return 0
	}
	return p[i]
}

func (p *pulse) sum() (sum float64) {
	for _, v := range p {
		sum += v
	}
	return sum
}

// bessel is the modified Bessel function I0.
func bessel(x float64) float64 {
	sum, term, quarterSquare := 1.0, 1.0, float64(x*x)/4
	for k := 1.0; term > 1e-12; k++ {
		term = float64(term*quarterSquare) / float64(k*k)
		sum += term
	}
	return sum
}
