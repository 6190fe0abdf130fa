package paula

import (
	"fmt"
	"strings"
)

// Model is a machine whose analogue output stage is imitated.
type Model int

// The models.
const (
	A500  Model = iota // warm: a fixed low-pass at 4.4 kHz
	A1200              // bright: a fixed low-pass at 34 kHz
)

// String returns "a500" or "a1200".
func (m Model) String() string {
	if m == A1200 {
		return "a1200"
	}
	return "a500"
}

// ParseModel is the inverse of [Model.String], in any letter case.
func ParseModel(name string) (Model, error) {
	for _, m := range [...]Model{A500, A1200} {
		if strings.EqualFold(name, m.String()) {
			return m, nil
		}
	}
	return 0, fmt.Errorf("unknown model %q: use a500 or a1200", name)
}

// Output holds the listener's choices, which no Amiga program can see.
type Output struct {
	Model      Model
	Separation int // percent: 0 is mono, 100 is the hardware's hard left and right
	Volume     int // percent of amplitude, 0 to 100
}

// DefaultOutput is an A500 at full volume, with a separation that is kind to
// headphones.
func DefaultOutput() Output { return Output{Model: A500, Separation: 35, Volume: 100} }

// Output returns the present choices.
func (c *Chip) Output() Output { return c.output }

// SetOutput changes the choices without a click, at any time. Percentages are
// clamped to 0..100, and an unknown model is an A500.
func (c *Chip) SetOutput(o Output) {
	if o.Model != A1200 {
		o.Model = A500
	}
	o.Separation = max(0, min(o.Separation, 100))
	o.Volume = max(0, min(o.Volume, 100))
	c.mix()
	c.output = o
	c.mixer.model = o.Model
	c.mixer.setGains(o.Separation, o.Volume)
}

// LED reports whether the LED filter is in circuit.
func (c *Chip) LED() bool { return c.mixer.led }

// SetLED switches the 3.1 kHz low-pass that is in circuit while the power LED
// is bright. The model's fixed filters apply either way.
func (c *Chip) SetLED(on bool) {
	c.mix()
	c.mixer.led = on
}

// SetDeaf stops or restarts the output. A deaf chip, for when nobody listens,
// makes no frames and costs next to nothing, but a program sees no difference. On
// a restart the sound fades in over 10 ms.
func (c *Chip) SetDeaf(deaf bool) {
	if deaf == c.deaf {
		return
	}
	c.mix()
	c.deaf = deaf
	if deaf {
		c.mixer.stop()
		return
	}
	c.mixer.resume(c.now)
	for n := range c.channel {
		// A level that has been held for long has leaked away through the high-pass.
		if ch := &c.channel[n]; c.now-ch.changed < leakTicks {
			c.mixer.step(ch.n, c.now, ch.level)
		}
	}
}
