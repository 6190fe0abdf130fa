package paula_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/paula"
)

const (
	line       = 227
	firstByte  = 2*line + 14 // when sound starts, for DMA switched on at tick 0
	interrupt0 = paula.IntAudio0
)

// load fills channel n's latches.
func load(c *paula.Chip, n int, data []int8, period, volume uint16) {
	c.SetLC(n, data)
	c.SetLEN(n, uint16(len(data)/2))
	c.SetPER(n, period)
	c.SetVOL(n, volume)
}

func dmaOn(c *paula.Chip, channels uint16) { c.SetDMACON(paula.Set | paula.DMAMaster | channels) }

// playing returns a chip whose channel 0 is about to play its first byte, at
// volume 1 so that levels read as bytes, and with no interrupt pending.
func playing(period uint16, data ...int8) *paula.Chip {
	c := paula.New(paula.PAL)
	load(c, 0, data, period, 1)
	dmaOn(c, 1)
	c.Run(firstByte, nil)
	c.SetINTREQ(interrupt0)
	return c
}

// levels lets count periods pass, and returns channel n's level in each.
func levels(c *paula.Chip, n, period, count int) (got []int) {
	for range count {
		c.Run(period, nil)
		got = append(got, c.Status(n).Level)
	}
	return got
}

// interrupts lets ticks pass, and returns those at which channel 0 interrupted,
// counted from now.
func interrupts(c *paula.Chip, ticks int) (at []int) {
	c.SetINTENA(paula.Set | paula.IntMaster | interrupt0)
	start := c.Now()
	for left := ticks; left > 0; left = ticks - int(c.Now()-start) {
		c.RunToInterrupt(left, nil)
		if c.INTREQ()&interrupt0 != 0 {
			at = append(at, int(c.Now()-start)-1)
			c.SetINTREQ(interrupt0)
		}
	}
	return at
}

func TestDMAStartPassesThroughItsStates(t *testing.T) {
	c := paula.New(paula.PAL)
	load(c, 0, []int8{3, 4, 5, 6}, 200, 2)
	c.SetDMACON(paula.Set | paula.DMAAudio0)
	assert.Equal(t, paula.Status{}, c.Status(0), "the master bit is still off")
	c.SetDMACON(paula.Set | paula.DMAMaster)
	assert.Equal(t, paula.Status{State: paula.Starting, TicksLeft: line + 14}, c.Status(0))

	c.Run(line+14, nil)
	assert.Zero(t, c.INTREQ())
	c.Run(1, nil)
	assert.Equal(t, paula.Status{State: paula.Priming, TicksLeft: line - 1}, c.Status(0))
	assert.EqualValues(t, interrupt0, c.INTREQ(), "the first interrupt comes before any sound")

	c.Run(line, nil)
	assert.Equal(t, paula.Status{State: paula.HighByte, TicksLeft: 199, Level: 6}, c.Status(0))
	c.Run(200, nil)
	assert.Equal(t, paula.LowByte, c.Status(0).State)
	assert.Equal(t, 8, c.Status(0).Level)
}

func TestNTSCLinesAlternate(t *testing.T) {
	c := paula.New(paula.NTSC)
	for _, want := range []int{227, 228, 227, 228} {
		dmaOn(c, 1)
		assert.Equal(t, want+14, c.Status(0).TicksLeft)
		c.SetDMACON(1)
		c.Run(want, nil)
	}
}

func TestBlocksLoop(t *testing.T) {
	for name, data := range map[string][]int8{"one word": {1, 2}, "two": {1, 2, 3, 4}, "three": {1, 2, 3, 4, 5, -6}} {
		for i, level := range levels(playing(124, data...), 0, 124, 1000) {
			require.EqualValues(t, data[i%len(data)], level, "%s, byte %d", name, i)
		}
	}
}

func TestInterruptComesAsTheLastWordStarts(t *testing.T) {
	assert.Equal(t, []int{800, 2000, 3200}, interrupts(playing(200, 1, 2, 3, 4, 5, 6), 3600))
	assert.Equal(t, []int{0, 400, 800}, interrupts(playing(200, 1, 2), 1200))

	timer := playing(200, 0, 0, 0, 0)
	timer.SetVOL(0, 0)
	assert.Equal(t, []int{400, 1200}, interrupts(timer, 1600), "a silent channel still keeps time")
}

func TestLocationAndLengthAreTakenAtTheWrap(t *testing.T) {
	c := playing(500, 1, 2, 3, 4)
	load(c, 0, []int8{7, 8}, 500, 1)
	assert.Equal(t, []int{1, 2, 3, 4, 7, 8, 7, 8}, levels(c, 0, 500, 8))

	c = playing(500, 1, 2, 3, 4)
	c.Run(500, nil)
	require.True(t, c.Status(0).Armed, "the last word has been fetched")
	load(c, 0, []int8{7, 8}, 500, 1)
	assert.Equal(t, []int{2, 3, 4, 1, 2, 3, 4, 7, 8}, levels(c, 0, 500, 9))
}

func TestAtStartLengthIsTakenBeforeLocation(t *testing.T) {
	c := paula.New(paula.PAL)
	load(c, 0, []int8{1, 2, 3, 4}, 200, 1)
	dmaOn(c, 1)
	load(c, 0, []int8{5, 6, 7, 8, 9, 10}, 200, 1)
	c.Run(firstByte, nil)
	assert.Equal(t, []int{5, 6, 7, 8, 5, 6, 7, 8, 9, 10}, levels(c, 0, 200, 10))
}

func TestPeriodAndVolumeAreTakenAtTheNextByte(t *testing.T) {
	c := playing(1000, 1, 2)
	c.Run(10, nil)
	c.SetPER(0, 200)
	c.SetVOL(0, 10)
	assert.Equal(t, []int{1}, levels(c, 0, 990, 1))
	assert.Equal(t, []int{20, 10, 20}, levels(c, 0, 200, 3))
}

func TestVolumeBitSixMeansFull(t *testing.T) {
	for written, want := range map[uint16]int{0: 0, 63: 63, 64: 64, 65: 64, 127: 64, 128: 0, 129: 1, 0xFF20: 32} {
		c := playing(200, -128, 0)
		c.SetVOL(0, written)
		assert.Equal(t, []int{-128 * want}, levels(c, 0, 200, 1), "VOL %d", written)
	}
}

func TestZeroMeans65536(t *testing.T) {
	c := playing(0, 1, 2)
	c.Run(1, nil)
	assert.Equal(t, 65535, c.Status(0).TicksLeft, "period")

	c = playing(124) // and no data, so that DMA reads zeros
	assert.Equal(t, []int{65535 * 248}, interrupts(c, 65536*248), "length")
}

func TestReadingPastTheDataGivesZeros(t *testing.T) {
	c := paula.New(paula.PAL)
	load(c, 0, []int8{1, 2, -3}, 200, 1)
	c.SetLEN(0, 3)
	dmaOn(c, 1)
	c.Run(firstByte, nil)
	assert.Equal(t, []int{1, 2, -3, 0, 0, 0, 1}, levels(c, 0, 200, 7))
}

func TestTooShortAPeriodRepeatsWords(t *testing.T) {
	ramp := make([]int8, 120)
	for i := range ramp {
		ramp[i] = int8(i)
	}
	const period, count = 50, 200
	got := levels(playing(period, ramp...), 0, period, count)
	assert.Equal(t, []int{0, 1, 0, 1, 0, 1, 2, 3}, got[:8])
	assert.InDelta(t, 2*period*count/line, got[count-1], 3, "DMA brings one word a line")

	assert.Len(t, interrupts(playing(1, 0, 0), 100*line), 100, "period 1 is not clamped, and stays bounded")
}

func TestDMAOff(t *testing.T) {
	t.Run("before the sound, idles at once", func(t *testing.T) {
		for _, ticks := range []int{0, line + 20} {
			c := paula.New(paula.PAL)
			dmaOn(c, 1)
			c.Run(ticks, nil)
			c.SetDMACON(paula.DMAMaster)
			assert.True(t, c.Quiet())
		}
	})
	t.Run("with an interrupt pending, ends the word and holds its level", func(t *testing.T) {
		c := playing(500, 1, 2, 3, 4, 5, 6)
		c.Run(500, nil)
		c.SetINTREQ(paula.Set | interrupt0)
		c.SetDMACON(1)
		assert.Equal(t, []int{2, 2, 2}, levels(c, 0, 500, 3))
		assert.Equal(t, paula.Idle, c.Status(0).State)
	})
	t.Run("with none, interrupts and plays the latch once more", func(t *testing.T) {
		c := playing(500, 1, 2, 3, 4, 5, 6)
		c.Run(500, nil)
		c.SetDMACON(1)
		assert.Equal(t, []int{2, 3, 4, 4, 4}, levels(c, 0, 500, 5))
		assert.EqualValues(t, interrupt0, c.INTREQ())
		assert.Equal(t, paula.Idle, c.Status(0).State)
	})
	t.Run("briefly, does not restart", func(t *testing.T) {
		c := playing(500, 1, 2, 3, 4, 5, 6)
		c.Run(100, nil)
		c.SetDMACON(1)
		load(c, 0, []int8{7, 8}, 500, 1)
		c.Run(400, nil)
		dmaOn(c, 1)
		assert.Equal(t, []int{2, 3, 4, 5, 6, 7, 8}, levels(c, 0, 500, 7))
	})
	t.Run("leaves an armed interrupt for the next start", func(t *testing.T) {
		c := playing(500, 1, 2, 3, 4)
		c.Run(500, nil)
		c.SetDMACON(1)
		c.Run(20*line-int(c.Now()), nil)
		require.Equal(t, paula.Status{Armed: true, Level: 4}, c.Status(0))
		c.SetINTREQ(interrupt0)
		dmaOn(c, 1)
		assert.Equal(t, []int{line + 14, firstByte, firstByte + 1000}, interrupts(c, 2000))
	})
}

func TestCPUFeedsWords(t *testing.T) {
	c := paula.New(paula.PAL)
	load(c, 0, nil, 10, 1)
	c.SetDAT(0, 0x01FE)
	assert.Equal(t, paula.Status{State: paula.HighByte, TicksLeft: 10, Level: 1}, c.Status(0))
	require.EqualValues(t, interrupt0, c.INTREQ())
	c.SetDAT(0, 0x0304)
	c.SetINTREQ(interrupt0)
	assert.Equal(t, []int{1, -2, 3, 4, 4}, levels(c, 0, 10, 5))
	assert.Equal(t, paula.Idle, c.Status(0).State, "the second interrupt was not cleared")

	c.SetDAT(0, 0x0506)
	assert.Equal(t, paula.Idle, c.Status(0).State, "and is still pending")
}

func TestModulation(t *testing.T) {
	// Channel 0 changes byte every 1000 ticks. Channel 1 is then made to play a
	// byte of 1, which shows its volume and its period.
	for name, tc := range map[string]struct {
		attach           uint16
		words            []int8
		volumes, periods []int
	}{
		"volume": {paula.AttachVolume0, []int8{0, 10, 0, 100, 1, -127}, []int{10, 10, 64, 64, 1, 1}, []int{7, 7, 7, 7, 7, 7}},
		"period": {paula.AttachPeriod0, []int8{1, 44, 0, 0, 0, 9}, []int{5, 5, 5, 5, 5, 5}, []int{7, 300, 300, 65536, 65536, 9}},
		"both": {
			paula.AttachVolume0 | paula.AttachPeriod0, []int8{0, 10, 0, 50, 0, 20, 0, 60},
			[]int{10, 10, 20, 20, 10, 10}, []int{7, 50, 50, 60, 60, 50},
		},
	} {
		t.Run(name, func(t *testing.T) {
			var volumes, periods []int
			for i := range tc.volumes {
				c := playing(1000, tc.words...)
				c.SetADKCON(paula.Set | tc.attach)
				load(c, 1, nil, 7, 5)
				c.Run(1000*(i+1), nil)
				assert.Zero(t, c.Status(0).Level, "a modulator is mute")
				c.SetDAT(1, 0x0101)
				volumes, periods = append(volumes, c.Status(1).Level), append(periods, c.Status(1).TicksLeft)
			}
			assert.Equal(t, tc.volumes, volumes)
			assert.Equal(t, tc.periods, periods)
		})
	}
}

func TestAttachingChannelThreeOnlyMutesIt(t *testing.T) {
	c := paula.New(paula.PAL)
	load(c, 0, []int8{1, 2}, 200, 1)
	load(c, 3, []int8{9, 9}, 200, 1)
	const both = (paula.AttachVolume0 | paula.AttachPeriod0) << 3
	c.SetADKCON(paula.Set | both)
	dmaOn(c, 0b1001)
	c.Run(firstByte, nil)
	assert.Equal(t, []int{1, 2, 1, 2}, levels(c, 0, 200, 4))
	assert.Zero(t, c.Status(3).Level)
	c.SetADKCON(both)
	assert.Equal(t, []int{9}, levels(c, 3, 200, 1))
}

func TestRunToInterruptNeedsBothEnables(t *testing.T) {
	for enables, want := range map[uint16]int64{interrupt0: 1000, paula.IntMaster: 1000, paula.IntMaster | interrupt0: line + 15} {
		c := paula.New(paula.PAL)
		c.SetINTENA(paula.Set | enables)
		dmaOn(c, 1)
		c.RunToInterrupt(1000, nil)
		assert.Equal(t, want, c.Now())
	}
}
