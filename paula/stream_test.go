package paula_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/paula"
)

// A sight is all that a program can see of a chip.
type sight struct {
	now      int64
	requests uint16
	quiet    bool
	channel  paula.Status
}

// perform plays random blocks at periods on both sides of the DMA's limit, and
// looks at the chip after each wait, which an interrupt ends early.
func perform(seed uint64, wait func(c *paula.Chip, ticks int)) (seen []sight) {
	random, data := rand.New(rand.NewPCG(seed, 0)), make([]int8, 600)
	for i := range data[:500] {
		data[i] = int8(random.IntN(5) - 2)
	}
	c := paula.New([]paula.Clock{paula.PAL, paula.NTSC}[seed%2])
	for round := range 300 {
		n, word, ticks := random.IntN(paula.Channels), uint16(random.Uint32()), random.IntN(field/2)
		switch random.IntN(12) {
		case 0, 1, 2:
			load(c, n, data[word%600:], 105+word%40, word%7)
		case 3:
			c.SetPER(n, 100+word%400)
		case 4:
			c.SetLEN(n, word%400)
		case 5:
			c.SetVOL(n, word%3)
		case 6, 7:
			dmaOn(c, word&15)
		case 8:
			c.SetDMACON(word & 15)
		case 9:
			c.SetADKCON(paula.Set | word&(word>>8)&(0x11<<n))
		default:
			c.SetADKCON(0xFF)
		}
		if round%100 < 85 {
			c.SetINTENA(paula.Set | paula.IntMaster | 5*interrupt0)
			c.SetINTREQ(15 * interrupt0)
		} else { // to see when it falls quiet
			c.SetINTENA(paula.IntMaster)
			c.SetDMACON(15)
			ticks = second / 20
		}
		wait(c, ticks)
		seen = append(seen, sight{c.Now(), c.INTREQ(), c.Quiet(), c.Status(n)})
	}
	return seen
}

func TestStreamingAndDeafnessChangeNothing(t *testing.T) {
	for seed := range uint64(6) {
		var plain, streamed []paula.Frame
		var chip *paula.Chip
		// A channel that is looked at between any two bytes never streams.
		want := perform(seed, func(c *paula.Chip, ticks int) {
			for ; ticks > 0; ticks -= 100 {
				plain = c.RunToInterrupt(min(ticks, 100), plain)
				for n := range paula.Channels {
					c.Status(n)
				}
			}
		})
		require.True(t, slices.ContainsFunc(want[50:], func(s sight) bool { return s.quiet }))

		require.Equal(t, want, perform(seed, func(c *paula.Chip, ticks int) {
			chip, streamed = c, c.Advance(ticks, streamed)
		}), "seed %d", seed)
		require.True(t, slices.Equal(plain, chip.Run(0, streamed)), "seed %d", seed)

		require.Equal(t, want, perform(seed, func(c *paula.Chip, ticks int) {
			c.SetDeaf(ticks%3 > 0)
			frames := c.RunToInterrupt(ticks, nil)
			require.False(t, ticks%3 > 0 && len(frames) > 0, "a deaf chip makes no frames")
		}), "seed %d", seed)
	}
}

func TestSoundResumesWithoutAClick(t *testing.T) {
	for _, skipped := range []int{1, 1000, field, 7 * second / 3} {
		heard, resumed := hardware(paula.A1200, false), hardware(paula.A1200, false)
		for _, c := range []*paula.Chip{heard, resumed} {
			load(c, 0, square(256), 200, 64)
			dmaOn(c, 1)
			c.Run(field, nil)
			c.SetDeaf(c == resumed)
			c.Run(skipped, nil)
			c.SetDeaf(false)
		}
		want, got := heard.Run(second/2, nil), resumed.Run(second/2, nil)
		require.Len(t, got, len(want))
		loudest, _ := peak(want)
		for i := range 480 {
			require.InDelta(t, 0, got[i].Left, 1.2*float64(loudest)*float64(i+1)/480, "it fades in")
		}
		for i := 480; i < len(got); i++ {
			require.InDelta(t, want[i].Left, got[i].Left, float64(loudest)/3, "with no thump")
		}
		assert.InDelta(t, want[len(want)-1].Left, got[len(got)-1].Left, 1e-5)
	}
}

func TestQuietMeansSilenceAfterTheGreatestStep(t *testing.T) {
	eachStage(t, func(t *testing.T, model paula.Model, led bool) {
		c := paula.New(paula.NTSC)
		c.SetOutput(paula.Output{Model: model, Volume: 100})
		c.SetLED(led)
		for _, word := range []uint16{0x8080, 0x7F7F} {
			c.SetINTREQ(15 * interrupt0)
			for n := range paula.Channels {
				load(c, n, nil, 200, 64)
				c.SetDAT(n, word)
			}
			for !c.Quiet() {
				c.Run(1000, nil)
			}
			require.Equal(t, make([]paula.Frame, paula.FrameRate), c.Run(int(paula.NTSC), nil))
		}
	})
}
