package narrator

import "github.com/lorraine/lorraine/narrator/internal/speaker"

// A glottis makes voicing and aspiration. Its pulse is the slope of the flow
// t²-t³, which accounts for the radiation at the lips.
type glottis struct {
	phase  float64 // through the period, from 0 to 1
	level  float64 // of this pulse
	last   float64 // the previous sample of the pulse
	voice  float64 // the output of the voicing's tilt filter
	breath float64 // the output of the aspiration's tilt filter
	noise  noise
}

// render fills source for the cascade and turbulence for the parallel branch.
func (g *glottis) render(source, turbulence *frame, pitch float64, e *excitation, c *speaker.Cascade) {
	step := pitch / SampleRate
	// High pulses come more often, so each must be weaker.
	level := e.voicing * min(1, (pitch+200)/(2*pitch+90))
	if g.level == 0 {
		// Start late in a pulse, so that voicing begins on time.
		g.phase, g.level = mul(c.OpenQuotient, 2.0/3), level
	}
	breath, closedGain := e.breath*c.BreathGain, 1.0
	perOpening, makeUp := 1/c.OpenQuotient, 1/(1-c.Brightness)
	if g.level > 0.05 {
		closedGain = c.Ripple
	}
	for i := range source {
		pulse, noise := 0.0, g.noise.next()
		if left := c.OpenQuotient - g.phase; left > 0 {
			t := g.phase * perOpening
			pulse = mul(g.level*t, 2-mul(3, t))
			if left < step {
				pulse = mul(pulse, left/step) // closure falls between two samples
			}
		} else {
			noise = mul(noise, closedGain)
		}
		g.phase += step
		if g.phase >= 1 {
			g.phase--
			g.level = level
		}
		bright := mul(pulse-mul(c.Brightness, g.last), makeUp)
		g.last = pulse
		g.voice = lerp(bright, g.voice, e.tilt)
		g.breath = lerp(mul(noise, breath), g.breath, c.BreathTilt)
		source[i], turbulence[i] = g.voice+g.breath, noise
	}
	g.voice, g.breath = flushDenormal(g.voice), flushDenormal(g.breath)
}

// flushDenormal ends a decay before it reaches the denormal numbers, which are slow.
func flushDenormal(x float64) float64 {
	if x > -1e-20 && x < 1e-20 {
		return 0
	}
	return x
}
