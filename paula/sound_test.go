package paula_test

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/paula"
)

const (
	second = int(paula.PAL)
	field  = 71051
)

func square(n int) []int8 {
	return slices.Concat(slices.Repeat([]int8{127}, n/2), slices.Repeat([]int8{-128}, n/2))
}

// hardware returns a chip with the real machine's separation.
func hardware(model paula.Model, led bool) *paula.Chip {
	c := paula.New(paula.PAL)
	c.SetOutput(paula.Output{Model: model, Separation: 100, Volume: 100})
	c.SetLED(led)
	return c
}

func eachStage(t *testing.T, test func(t *testing.T, model paula.Model, led bool)) {
	for _, model := range []paula.Model{paula.A500, paula.A1200} {
		for _, led := range []bool{false, true} {
			t.Run(fmt.Sprintf("%v led %v", model, led), func(t *testing.T) { test(t, model, led) })
		}
	}
}

func peak(frames []paula.Frame) (left, right float32) {
	for _, f := range frames {
		left, right = max(left, f.Left, -f.Left), max(right, f.Right, -f.Right)
	}
	return left, right
}

// meter returns a function that gives the left side's level in dB at a frequency.
func meter(frames []paula.Frame) func(hz float64) float64 {
	windowed := make([]complex128, len(frames))
	for i, f := range frames {
		windowed[i] = complex(float64(f.Left)*math.Pow(math.Sin(math.Pi*float64(i)/float64(len(frames))), 8), 0)
	}
	return func(hz float64) float64 {
		sum, turn := complex128(0), cmplx.Rect(1, 2*math.Pi*hz/paula.FrameRate)
		for _, x := range windowed {
			sum = sum*turn + x
		}
		return 20 * math.Log10(cmplx.Abs(sum))
	}
}

// steady plays a square on channel 0, and returns its meter and its frequency.
func steady(c *paula.Chip, period, length int) (level func(hz float64) float64, hz float64) {
	load(c, 0, square(length), uint16(period), 64)
	dmaOn(c, 1)
	c.Run(second/2, nil)
	return meter(c.Run(second/2, nil)), float64(c.Clock()) / float64(period*length)
}

// circuit is the gain in dB of the analogue stages, from their parts.
func circuit(model paula.Model, led bool, hz float64) float64 {
	s := complex(0, 2*math.Pi*hz)
	low, high := s*360*100e-9, s*1390*22.33e-6
	if model == paula.A1200 {
		low, high = s*680*6.8e-9, s*1360*22e-6
	}
	h := high / (1 + high) / (1 + low)
	if led {
		h /= 1 + s*3.9e-9*20e3 + s*s*1e8*6.8e-9*3.9e-9
	}
	return 20 * math.Log10(cmplx.Abs(h))
}

func TestFiltersMatchTheCircuit(t *testing.T) {
	eachStage(t, func(t *testing.T, model paula.Model, led bool) {
		level, hz := steady(hardware(model, led), 2000, 128) // 14 Hz, where the high-pass shows
		offset := level(hz) - circuit(model, led, hz)
		for k := 3.0; k*hz < 20000; k += 40 {
			assert.InDelta(t, circuit(model, led, k*hz), level(k*hz)+20*math.Log10(k)-offset, 0.01, "%.0f Hz", k*hz)
		}
	})
}

func TestUltrasoundDoesNotFoldDown(t *testing.T) {
	eachStage(t, func(t *testing.T, model paula.Model, led bool) {
		level, hz := steady(hardware(model, led), 124, 8)
		fundamental := level(hz)
		for k := 7.0; k < 2000; k += 2 {
			folded := math.Abs(math.Remainder(k*hz, paula.FrameRate))
			if folded < 20000 && math.Abs(math.Remainder(folded, hz)) > 30 && (k < 100 || !testing.Short()) {
				require.Less(t, level(folded)-fundamental, -100.0, "harmonic %v at %.0f Hz", k, folded)
			}
		}
	})
}

func TestClocksSetThePitch(t *testing.T) {
	for _, clock := range []paula.Clock{paula.PAL, paula.NTSC} {
		level, hz := steady(paula.New(clock), 124, 8)
		assert.Greater(t, level(hz), max(level(hz-0.1), level(hz+0.1)))
		assert.Len(t, paula.New(clock).Run(3*int(clock), nil), 3*paula.FrameRate)
	}
	assert.Equal(t, 424, paula.PAL.Period(8363))
	assert.Equal(t, 428, paula.NTSC.Period(8363))
}

func TestSidesSeparationAndVolume(t *testing.T) {
	play := func(n int, o paula.Output) (left, right float32) {
		c := paula.New(paula.PAL)
		c.SetOutput(o)
		load(c, n, square(32), 200, 64)
		dmaOn(c, 1<<n)
		return peak(c.Run(field, nil))
	}
	full, _ := play(0, paula.Output{Separation: 100, Volume: 100})
	require.Greater(t, full, float32(0.2))
	for _, tc := range []struct {
		channel, separation, volume int
		left, right                 float32
	}{
		{0, 100, 100, 1, 0}, {1, 100, 100, 0, 1}, {2, 100, 100, 0, 1}, {3, 100, 100, 1, 0},
		{0, 0, 100, 0.5, 0.5}, {1, 50, 100, 0.25, 0.75}, {0, 100, 25, 0.25, 0}, {0, 100, 0, 0, 0},
		{0, 900, 900, 1, 0}, {0, -1, -1, 0, 0},
	} {
		left, right := play(tc.channel, paula.Output{Separation: tc.separation, Volume: tc.volume})
		assert.InDelta(t, tc.left, left/full, 1e-6, "%+v", tc)
		assert.InDelta(t, tc.right, right/full, 1e-6, "%+v", tc)
	}
}

func TestFourChannelsAtFullVolumeDoNotClip(t *testing.T) {
	random, noise := rand.New(rand.NewPCG(1, 1)), make([]int8, 20000)
	for i := range noise {
		noise[i] = square(2)[random.IntN(2)]
	}
	eachStage(t, func(t *testing.T, model paula.Model, led bool) {
		for _, tc := range []struct {
			data   []int8
			period uint16
		}{{square(2), 124}, {square(8), 124}, {square(32), 60000}, {noise, 124}} {
			c := hardware(model, led)
			for n := range paula.Channels {
				load(c, n, tc.data, tc.period, 64)
			}
			dmaOn(c, 15)
			left, right := peak(c.Run(second/2, nil))
			assert.Less(t, max(left, right), float32(1))
		}
	})
}

func TestAHeldLevelDrainsToExactlyZero(t *testing.T) {
	eachStage(t, func(t *testing.T, model paula.Model, led bool) {
		c := hardware(model, led)
		require.True(t, c.Quiet())
		load(c, 0, nil, 200, 64)
		c.SetDAT(0, 0x7F7F)
		frames := c.Run(second/4, nil)
		assert.False(t, c.Quiet())
		assert.InDelta(t, 1/math.E, frames[2000+1460].Left/frames[2000].Left, 0.01, "the time constant is near 30 ms")

		frames = c.Run(second/4, nil)
		require.True(t, c.Quiet())
		last, _ := frames[slices.Index(frames, paula.Frame{})-1].Int16()
		assert.Zero(t, last, "the cut is below 16 bits")
		assert.Equal(t, make([]paula.Frame, paula.FrameRate), c.Run(second, nil))
	})
}

func TestSettingsChangeWithoutAClick(t *testing.T) {
	for name, change := range map[string]func(*paula.Chip){
		"led":        func(c *paula.Chip) { c.SetLED(true) },
		"model":      func(c *paula.Chip) { c.SetOutput(paula.Output{Model: paula.A1200, Separation: 100, Volume: 100}) },
		"separation": func(c *paula.Chip) { c.SetOutput(paula.Output{Volume: 100}) },
		"volume":     func(c *paula.Chip) { c.SetOutput(paula.Output{Separation: 100, Volume: 10}) },
	} {
		t.Run(name, func(t *testing.T) {
			changed, always := hardware(paula.A500, false), hardware(paula.A500, false)
			change(always)
			var frames [2][]paula.Frame
			for i, c := range []*paula.Chip{changed, always} {
				load(c, 0, square(8), 40000, 64)
				dmaOn(c, 1)
				frames[i] = c.Run(10000, nil)[100:] // on the square's first plateau
				change(c)
				frames[i] = c.Run(second, frames[i])
			}
			for i := 1; i < 1000; i++ {
				require.InDelta(t, frames[0][i-1].Left, frames[0][i].Left, 0.001)
			}
			for i := paula.FrameRate / 2; i < paula.FrameRate; i++ {
				require.InDelta(t, frames[1][i].Left, frames[0][i].Left, 1e-5, "the change took effect")
			}
		})
	}
}

// abuse writes random values to random registers, and lets time pass between
// them in slices of at most the given length.
func abuse(seed uint64, clock paula.Clock, slice int) (frames []paula.Frame) {
	random, c, data := rand.New(rand.NewPCG(seed, 0)), paula.New(clock), make([]int8, 99)
	for i := range data {
		data[i] = int8(random.Uint32())
	}
	for range 1000 {
		n, word := random.IntN(paula.Channels), uint16(random.Uint32())
		switch random.IntN(10) {
		case 0, 1:
			load(c, n, data[word%99:], word%700, word>>8)
		case 2:
			c.SetLEN(n, word%4)
		case 3:
			c.SetDAT(n, word)
		case 4:
			c.SetDMACON(word &^ paula.DMAMaster)
		case 5:
			dmaOn(c, word&15)
		case 6:
			c.SetADKCON(word & (paula.Set | 0x11<<n))
		case 7:
			c.SetINTREQ(word)
		case 8:
			c.SetLED(word%2 == 0)
		case 9:
			c.SetOutput(paula.Output{Model: paula.Model(n % 2), Separation: int(word % 101), Volume: int(word >> 9)})
		}
		for left := random.IntN(4000); left > 0; left -= slice {
			frames = c.Run(min(left, slice), frames)
		}
	}
	return frames
}

func TestFramesDoNotDependOnSlicing(t *testing.T) {
	for seed := range uint64(5) {
		require.True(t, slices.Equal(abuse(seed, paula.PAL, field), abuse(seed, paula.PAL, 37)), "seed %d", seed)
	}
}

func TestFramesAreTheSameEverywhere(t *testing.T) {
	hash := sha256.New()
	for _, clock := range []paula.Clock{paula.PAL, paula.NTSC} {
		require.NoError(t, binary.Write(hash, binary.LittleEndian, abuse(1, clock, field)))
	}
	assert.Equal(t, "d15872a6c502517c", fmt.Sprintf("%.8x", hash.Sum(nil)))
}

func TestRunDoesNotAllocate(t *testing.T) {
	c := paula.New(paula.PAL)
	load(c, 0, square(8), 124, 64)
	dmaOn(c, 15)
	frames := make([]paula.Frame, 0, 1000)
	assert.Zero(t, testing.AllocsPerRun(20, func() { c.Run(field, frames) }))
}

// BenchmarkPeriodOne is the most work that registers can ask for: a step on
// every channel at every tick.
func BenchmarkPeriodOne(b *testing.B) {
	c := paula.New(paula.PAL)
	for n := range paula.Channels {
		load(c, n, square(2), 1, 64)
	}
	dmaOn(c, 15)
	var frames []paula.Frame
	for b.Loop() {
		frames = c.Run(field, frames[:0])
	}
	b.ReportMetric(float64(c.Now())/float64(second)/b.Elapsed().Seconds(), "x-real-time")
}

func TestInt16RoundsAndSaturates(t *testing.T) {
	for steps, want := range map[float32]int16{
		0: 0, 0.4: 0, 0.6: 1, -0.6: -1, 2.5: 2, -1000.4: -1000, 32766.6: 32767, 32768: 32767, 1e9: 32767, -32767.6: -32768, -1e9: -32768,
	} {
		left, right := paula.Frame{Left: steps / 32768}.Int16()
		assert.Equal(t, [2]int16{want, 0}, [2]int16{left, right}, "%v", steps)
	}
}

func TestParseModel(t *testing.T) {
	model, err := paula.ParseModel("A1200")
	require.NoError(t, err)
	assert.Equal(t, paula.A1200, model)
	_, err = paula.ParseModel("a600")
	assert.EqualError(t, err, `unknown model "a600": use a500 or a1200`)
}
