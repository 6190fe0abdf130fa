package audio_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
)

// rig is a device, with a client that holds every channel at the precedence of music.
type rig struct {
	*audio.Client
	t      require.TestingT
	device *audio.Device
	chip   *paula.Chip
}

func newRig(t require.TestingT, clock paula.Clock) *rig {
	chip := paula.New(clock)
	device := audio.New(chip)
	return &rig{Client: holder(t, device, audio.Music, audio.All), t: t, device: device, chip: chip}
}

func newPALRig(t *testing.T) *rig { return newRig(t, paula.PAL) }

func holder(t require.TestingT, d *audio.Device, p audio.Precedence, m audio.Mask) *audio.Client {
	c := d.Open()
	got, err := c.Allocate(p, m)
	require.NoError(t, err)
	require.Equal(t, m, got)
	return c
}

// write queues a write at volume 1, so that levels read as bytes.
func (r *rig) write(m audio.Mask, period, cycles int, data ...int8) *audio.Request {
	request, err := r.Write(m, audio.Write{Data: data, Period: period, Volume: 1, Cycles: cycles})
	require.NoError(r.t, err)
	return request
}

func (r *rig) run(ticks int) []paula.Frame { return r.device.Run(ticks, nil) }

// runToStart stops just before the request's first byte.
func (r *rig) runToStart(request *audio.Request) {
	for ticks := 0; !request.Started(); ticks++ {
		if ticks > field {
			require.FailNow(r.t, "the write does not start")
		}
		r.run(1)
	}
}

// levels lets count periods pass, and returns channel 0's level at the end of each.
func (r *rig) levels(period, count int) (got []int) {
	for range count {
		r.run(period)
		got = append(got, r.chip.Status(0).Level)
	}
	return got
}

func (r *rig) requireFallsQuiet() {
	r.run(int(paula.PAL) * 6 / 10)
	require.True(r.t, r.device.Quiet())
	for n := range paula.Channels {
		require.Zero(r.t, r.chip.Status(n).Level, "channel %d is stuck", n)
	}
}
