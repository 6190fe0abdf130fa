package player

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
	"github.com/lorraine/lorraine/paula/svx"
)

const (
	barSeconds  = 1.2 // at the default tempo
	passSeconds = waltz.Places * barSeconds

	c2, g4, d6 waltz.Pitch = 36, 67, 86
)

// hearMeasures plays the waltz of one sum and listens for each stroke in it, but
// for the G4 of bar 8. It skips the repeat, apart from the second ending.
func hearMeasures(t testing.TB, sum int, heard func(bar waltz.Bar, n waltz.Note, h hearing)) {
	for _, run := range [][2]int{{0, 8}, {15, waltz.Places}} {
		s := newStudio([]paula.Clock{paula.PAL, paula.NTSC}[sum%2], always(t, sum), Options{})
		s.from = run[0]
		s.Continue()
		s.run(float64(run[1]-run[0]) * barSeconds)
		both := s.ears()
		for place := run[0]; place < run[1]; place++ {
			bar := s.Waltz().Bar(place)
			for _, written := range bar.Notes {
				for _, n := range written.Strokes() {
					if bar.Number != 8 || n.Pitch != g4 {
						heard(bar, n, s.hear(both, place-run[0], bar, n))
					}
				}
			}
		}
	}
}

func TestEveryNoteOfEveryMeasureIsHeard(t *testing.T) {
	last := 12
	if testing.Short() {
		last = 2
	}
	measures := map[int]bool{}
	for sum := 2; sum <= last; sum++ {
		hearMeasures(t, sum, func(bar waltz.Bar, n waltz.Note, h hearing) {
			measures[bar.Measure] = true
			assert.True(t, h.found(), "measure %d, %v at pulse %d: %+v", bar.Measure, n.Pitch, n.Onset, h)
		})
	}
	assert.Len(t, measures, (last-1)*waltz.Bars)
}

func TestTheEarIsNotFooled(t *testing.T) {
	s := newStudio(paula.PAL, always(t, 7), Options{})
	s.Play()
	s.run(8 * barSeconds)
	both := s.ears()
	for place := range 8 {
		for _, n := range s.Waltz().Bar(place).Notes {
			flat, sharp, late := n, n, n
			flat.Pitch--
			sharp.Pitch++
			late.Onset++
			for _, wrong := range []waltz.Note{flat, sharp, late} {
				assert.False(t, s.hear(both, place, s.Waltz().Bar(place), wrong).found(), "bar %d: %+v", place+1, wrong)
			}
		}
	}
}

func TestBarEightDropsItsG4(t *testing.T) {
	s := newStudio(paula.PAL, always(t, 7), Options{})
	s.from = 7
	s.Continue()
	s.run(0.1)
	var sounding []string
	for i := range s.voices {
		sounding = append(sounding, s.voices[i].notes[0].pitch.String())
	}
	assert.Equal(t, []string{"G2", "G5", "D5", "B4"}, sounding)
}

// The instrument is a short blip, so that each onset is an edge out of silence.
func TestOnsetsFallOnTheirFrame(t *testing.T) {
	blip := instrumentOf(t, svxFile(t, 8000, 16, svx.Octave{OneShot: slices.Repeat([]int8{100}, 16)}))
	for _, clock := range []paula.Clock{paula.PAL, paula.NTSC} {
		s := newStudio(clock, always(t, 7), Options{Instrument: blip, Tempo: 137})
		s.chip.SetOutput(paula.Output{Model: paula.A1200, Separation: 100, Volume: 100})
		s.Play()
		s.run(32)
		var errors []float64
		for place := range waltz.Places {
			for _, n := range s.Waltz().Bar(place).Notes {
				if n.Hand == waltz.Right {
					want := s.frameAt(place, n.Onset)
					errors = append(errors, steepestRise(s.frames, int(want), 8)-want)
				}
			}
		}
		assert.Less(t, slices.Max(errors)-slices.Min(errors), 1.0)
		assert.InDelta(t, 0, errors[0], 3)
	}
}

// steepestRise returns the frame, with its fraction, of an edge on the right.
func steepestRise(frames []paula.Frame, near, reach int) float64 {
	rise := func(i int) float64 { return float64(frames[i].Right - frames[i-1].Right) }
	at := near
	for i := near - reach; i <= near+reach; i++ {
		if rise(i) > rise(at) {
			at = i
		}
	}
	return float64(at) + (rise(at-1)-rise(at+1))/(2*(rise(at-1)-2*rise(at)+rise(at+1)))
}

func TestEveryPitchIsInTuneAtALegalPeriod(t *testing.T) {
	instruments := []*Instrument{fortepiano()}
	for _, cycle := range []int{2, 7, 16, 17, 32, 100, 8192} {
		instruments = append(instruments, instrumentOf(t, svxFile(t, 8363, cycle, svx.Octave{Repeat: sineWave(cycle, float64(cycle))})))
	}
	for i, in := range instruments {
		for _, clock := range []paula.Clock{paula.PAL, paula.NTSC} {
			for p := c2; p <= d6; p++ {
				tone := in.tone(p, clock)
				assert.GreaterOrEqual(t, tone.period, audio.MinPeriod)
				assert.InDelta(t, 0, cents(float64(clock)/float64(tone.period)/tone.cycle, p), 5, "instrument %d, %v", i, p)
			}
		}
	}
}

// A steady sine shows up any note that is cut off rather than faded: its slope
// has a limit, and a click goes beyond it. The fortepiano's own samples start and
// end at zero.
func TestNothingClicks(t *testing.T) {
	sine := instrumentOf(t, svxFile(t, 8363, 512, svx.Octave{Repeat: sineWave(512, 512)}))
	for p := c2; p <= d6; p++ {
		n := note{stroke: stroke{release: 50 * millisecond}, tone: sine.tone(p, paula.PAL)}
		for _, end := range []ticks{30 * millisecond, 60 * millisecond, n.release + damping} {
			n.played = 0
			data := make([]int8, end/ticks(n.period)+1) // the last stands for the rest that follows
			n.render(data[:len(data)-1], 0, end)
			steepest := 0.0
			for i := 1; i < len(data); i++ {
				steepest = max(steepest, math.Abs(float64(data[i])-float64(data[i-1])))
			}
			assert.Less(t, steepest, 100*2*math.Pi/n.cycle+4, "%v", p)
			assert.InDelta(t, 0, data[len(data)-2], 4, "%v", p)
		}
	}
}

func TestTheSoundIsTheSameEverywhere(t *testing.T) {
	s := newStudio(paula.PAL, always(t, 11), Options{Tempo: waltz.MaxTempo, Once: true})
	s.Play()
	s.run(11)
	assert.InDelta(t, 0.5, peak(s.frames), 0.25, "loud enough, and far from clipping")

	// The bytes given to Paula are hashed, so that only the player is held here.
	hash := sha256.New()
	for i := range s.voices {
		require.NoError(t, binary.Write(hash, binary.BigEndian, s.voices[i].buffer))
	}
	assert.Equal(t, "dd56effae7d74ee6", fmt.Sprintf("%x", hash.Sum(nil)[:8]))
}

// BenchmarkHearing reports the worst that the ear finds in all 176 measures.
func BenchmarkHearing(b *testing.B) {
	var strokes, off, late float64
	for sum := 2; sum <= 12; sum++ {
		hearMeasures(b, sum, func(_ waltz.Bar, _ waltz.Note, h hearing) {
			strokes, off, late = strokes+1, max(off, math.Abs(h.cents)), max(late, math.Abs(h.late))
		})
	}
	b.ReportMetric(strokes, "strokes")
	b.ReportMetric(off, "worst-cents")
	b.ReportMetric(1000*late, "worst-ms")
}

func BenchmarkPass(b *testing.B) {
	for b.Loop() {
		s := newStudio(paula.PAL, always(b, 7), Options{Once: true})
		for s.Play(); !s.Idle(); s.frames = s.frames[:0] {
			s.field()
		}
	}
	b.ReportMetric(passSeconds*float64(b.N)/b.Elapsed().Seconds(), "x-real-time")
}
