package player

import (
	"bytes"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
	"github.com/lorraine/lorraine/paula/svx"
)

// A studio is a player and a recording of all that it has played.
type studio struct {
	*Player
	device *audio.Device
	frames []paula.Frame
}

func newStudio(clock paula.Clock, w waltz.Waltz, options Options) *studio {
	chip := paula.New(clock)
	chip.SetOutput(paula.Output{Model: paula.A500, Separation: 100, Volume: 100})
	device := audio.New(chip)
	return &studio{Player: New(device, w, options), device: device}
}

func (s *studio) field() {
	s.Update()
	s.frames = s.device.Run(int(s.chip.Clock())/50, s.frames)
}

// run lets seconds pass, and returns their sound.
func (s *studio) run(seconds float64) []paula.Frame {
	from := len(s.frames)
	for range int(math.Round(seconds * 50)) {
		s.field()
	}
	return s.frames[from:]
}

// frameAt returns where in the recording a moment of the music belongs, worked
// out from the tempo alone.
func (s *studio) frameAt(bars int, into waltz.Pulses) float64 {
	const mixerDelay = 0.0005
	eighths := 3*float64(bars) + float64(into)/float64(waltz.Eighth)
	return (float64(s.origin)/float64(s.chip.Clock()) + mixerDelay + eighths*60/float64(s.options.Tempo)) * paula.FrameRate
}

// always returns the waltz in which every throw has the same sum. The eleven
// such waltzes hold all 176 measures.
func always(t testing.TB, sum int) waltz.Waltz {
	t.Helper()
	w, err := waltz.ParseDice(strings.Repeat(fmt.Sprint(sum, ","), waltz.Bars))
	require.NoError(t, err)
	return w
}

func hertz(p waltz.Pitch) float64 { return 440 * math.Pow(2, float64(p-69)/12) }

func cents(hz float64, p waltz.Pitch) float64 { return 1200 * math.Log2(hz/hertz(p)) }

func peak(frames []paula.Frame) (most float64) {
	for _, f := range frames {
		most = max(most, math.Abs(float64(f.Left)), math.Abs(float64(f.Right)))
	}
	return most
}

func svxFile(t testing.TB, rate, cycle int, octaves ...svx.Octave) []byte {
	t.Helper()
	var file bytes.Buffer
	require.NoError(t, svx.Write(&file, &svx.Voice{Tracks: []svx.Track{octaves}, Rate: rate, SamplesPerCycle: cycle, Volume: svx.Unity}))
	return file.Bytes()
}

func instrumentOf(t testing.TB, file []byte) *Instrument {
	t.Helper()
	in, err := ReadInstrument(bytes.NewReader(file))
	require.NoError(t, err)
	return in
}

func sineWave(length int, cycle float64) []int8 {
	data := make([]int8, length)
	for i := range data {
		data[i] = int8(math.Round(100 * math.Sin(2*math.Pi*float64(i)/cycle)))
	}
	return data
}
