package narrator

import (
	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
)

const bufferLength = 512 // samples, as in the original

// A buffer is a stretch of one utterance on its way to a pair of channels.
type buffer struct {
	request *Request
	samples []int8  // may be empty if last
	events  []Event // those not heard yet
	first   int64   // the number in the utterance of samples[0]
	last    bool

	writes  []*audio.Request // one for each channel; none until it is sent
	started int64            // the tick at which the writes began
}

// nextBuffer makes the next samples of r.
func nextBuffer(r *Request) *buffer {
	b := &buffer{request: r, samples: make([]int8, bufferLength), first: r.synth.position()}
	b.samples = b.samples[:r.synth.Read(b.samples)]
	b.events = append(b.events, r.synth.Events()...)
	b.last = len(b.samples) < bufferLength
	if b.last {
		r.synth = nil
	}
	return b
}

// period returns the ticks that a sample lasts. The original works it out from
// the NTSC clock on every machine, so a PAL Amiga speaks 1% lower.
func (b *buffer) period() int { return int(paula.NTSC) / b.request.voice.Frequency }

// send queues b on both of the client's channels.
func (b *buffer) send(c *audio.Client, chip *paula.Chip) error {
	for _, side := range [...]audio.Mask{audio.Left, audio.Right} {
		w, err := c.Write(c.Channels()&side, audio.Write{
			Data: b.samples, Period: b.period(), Volume: b.request.voice.Volume, Cycles: 1,
		})
		if err != nil {
			return err
		}
		w.OnStart = func() { b.started = chip.Now() }
		b.writes = append(b.writes, w)
	}
	return nil
}

// abortWrites aborts b's writes, so that it can be sent again.
func (b *buffer) abortWrites() {
	for _, w := range b.writes {
		w.Abort()
	}
	b.writes = nil
}

// played returns how many of b's samples have been heard by now, and whether
// it is over.
func (b *buffer) played(now int64) (n int, over bool) {
	switch {
	case len(b.samples) == 0:
		return 0, true
	case len(b.writes) == 0 || !b.writes[0].Started():
		return 0, false
	case b.writes[0].Done() && b.writes[0].Err() == nil:
		return len(b.samples), true
	}
	return int(min((now-b.started)/int64(b.period())+1, int64(len(b.samples)))), false
}

// fadeIn lets b begin after a silence, without a click.
func (b *buffer) fadeIn() {
	const ramp = 64
	b.samples = append([]int8(nil), b.samples...) // the channels may still be reading the old ones
	for i := range min(ramp, len(b.samples)) {
		b.samples[i] = int8(int(b.samples[i]) * i / ramp)
	}
}
