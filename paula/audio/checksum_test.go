package audio_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
)

func TestTheSumTellsSoundsApart(t *testing.T) {
	type sound struct {
		channel, delay, last, period, volume, cycles int
		led, cut, bright                             bool
	}
	sumOf := func(s sound) uint32 {
		r := newPALRig(t)
		if s.bright {
			r.chip.SetOutput(paula.Output{Model: paula.A1200, Separation: 35, Volume: 100})
		}
		r.run(1000 + s.delay)
		require.Zero(t, r.device.Sum())
		request, err := r.Write(audio.Channel(s.channel), audio.Write{
			Data: []int8{1, 2, 3, int8(s.last)}, Period: 500 + s.period, Volume: 9 + s.volume, Cycles: 20 + s.cycles,
		})
		require.NoError(t, err)
		r.run(5000)
		r.chip.SetLED(s.led)
		if s.cut {
			request.Abort()
		}
		r.run(field)
		return r.device.Sum()
	}
	sums := map[uint32]sound{}
	for _, s := range []sound{
		{}, {channel: 1}, {delay: 300}, {last: 1}, {period: 1}, {volume: 1}, {cycles: 1}, {led: true}, {cut: true}, {bright: true},
	} {
		sum := sumOf(s)
		assert.NotContains(t, sums, sum, "%+v", s)
		assert.Equal(t, sum, sumOf(s))
		sums[sum] = s
	}
}
