package player

import (
	"math"
	"sync"

	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
	"github.com/lorraine/lorraine/paula/exact"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

// An Instrument is one sound sampled at several pitches. Players may share it.
type Instrument struct {
	samples []sample // lowest first
}

type sample struct {
	cycle  float64       // bytes in one cycle of the fundamental
	data   func() []int8 // a function, so that a sample is made only if it is played
	repeat int           // how many bytes at the end loop while the key is down
	level  int           // 0 to 64
}

// A tone is a sample and the period that brings it to a pitch.
type tone struct {
	*sample
	period int
}

var fortepiano = sync.OnceValue(func() *Instrument {
	var piano Instrument
	for _, s := range romsfree.Fortepiano() {
		piano.samples = append(piano.samples, sample{cycle: romsfree.FortepianoRate / s.Pitch, data: s.Data, level: audio.MaxVolume})
	}
	return &piano
})

func frequency(p waltz.Pitch) float64 { return 440 * exact.Pow(2, float64(p-69)/12) }

// tone returns the sample and the shortest legal period that play a pitch in tune.
// Periods are whole numbers, 14 cents apart near the limit, so the sample nearest in
// pitch may be passed over.
func (in *Instrument) tone(pitch waltz.Pitch, clock paula.Clock) (t tone) {
	const tolerance = 0.0028 // 4.8 cents
	hz := frequency(pitch)
	for i := range in.samples {
		ideal := float64(clock) / (hz * in.samples[i].cycle)
		period := max(math.Round(ideal), audio.MinPeriod)
		t = tone{&in.samples[i], int(period)}
		if math.Abs(period/ideal-1) <= tolerance {
			break
		}
	}
	return t
}

// read fills out with the bytes from an offset on, as if the key stayed down.
func (s *sample) read(out []int8, offset int) {
	data := s.data()
	for len(out) > 0 {
		if past := offset - len(data); past >= 0 {
			if s.repeat == 0 {
				clear(out)
				return
			}
			offset = len(data) - s.repeat + past%s.repeat
		}
		n := copy(out, data[offset:])
		out, offset = out[n:], offset+n
	}
}
