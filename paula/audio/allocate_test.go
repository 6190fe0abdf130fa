package audio_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
)

func TestChoiceOfMask(t *testing.T) {
	type held = map[int]audio.Precedence
	for name, tc := range map[string]struct {
		held  held
		ask   audio.Precedence
		masks []audio.Mask
		want  audio.Mask
		err   error
	}{
		"the first":               {nil, -128, audio.AnyPair(), 3, nil},
		"free before robbing":     {held{0: -128, 1: -128}, 100, audio.AnyPair(), 12, nil},
		"the lowest victims":      {held{0: 10, 1: 5, 2: 20, 3: 0}, 50, audio.AnyPair(), 10, nil},
		"the earlier of equals":   {held{0: 9, 1: 5, 2: 5, 3: 5}, 50, audio.AnyChannel(), 2, nil},
		"never an equal":          {held{0: 5}, 5, []audio.Mask{1}, 0, audio.ErrAllocFailed},
		"never the unstoppable":   {held{0: audio.Unstoppable}, 127, []audio.Mask{3}, 0, audio.ErrAllocFailed},
		"nothing, for no masks":   {held{0: 5}, 0, nil, 0, nil},
		"no channel beyond three": {nil, 0, []audio.Mask{16}, 0, audio.ErrAllocFailed},
	} {
		t.Run(name, func(t *testing.T) {
			device := audio.New(paula.New(paula.PAL))
			for n, p := range tc.held {
				holder(t, device, p, audio.Channel(n))
			}
			c := device.Open()
			got, err := c.Allocate(tc.ask, tc.masks...)
			require.ErrorIs(t, err, tc.err)
			assert.Equal(t, tc.want, got)
			assert.Equal(t, tc.want, c.Channels())
		})
	}
}

func TestStealing(t *testing.T) {
	r := newPALRig(t)
	var lost []audio.Mask
	r.OnStolen = func(m audio.Mask) { lost = append(lost, m) }
	robbed, spared := r.write(1, 200, 0, 1, 2), r.write(4, 200, 0, 1, 2)
	r.run(field)

	speech := holder(t, r.device, audio.Speech, 3)
	word, err := speech.Write(1, audio.Write{Data: []int8{5, 6}, Period: 200, Volume: 1, Cycles: 1})
	require.NoError(t, err)
	r.runToStart(word)
	assert.Equal(t, []int{5, 6, 0}, r.levels(200, 3))
	assert.Equal(t, []audio.Mask{3}, lost)
	require.ErrorIs(t, robbed.Err(), audio.ErrAborted)
	assert.False(t, spared.Done())

	_, err = r.Write(1, audio.Write{Data: square})
	require.ErrorIs(t, err, audio.ErrNoAllocation)
	require.ErrorIs(t, r.Flush(audio.All), audio.ErrNoAllocation)
	assert.True(t, spared.Done(), "the command still reached the channels that are left")
	require.ErrorIs(t, r.Free(3), audio.ErrNoAllocation)
	assert.EqualValues(t, 3, speech.Channels())
}

func TestWaitingAllocations(t *testing.T) {
	r := newPALRig(t)
	low, high := r.device.Open().Await(-20, 1), r.device.Open().Await(-10, 1)
	other, withdrawn, closing := r.device.Open().Await(-10, 2), r.device.Open().Await(0, 1), r.device.Open()
	closed := closing.Await(0, 1)
	withdrawn.Abort()
	closing.Close()
	require.ErrorIs(t, withdrawn.Err(), audio.ErrAborted)
	require.ErrorIs(t, closed.Err(), audio.ErrAborted)
	require.ErrorIs(t, closing.Await(127, 1).Err(), audio.ErrNoAllocation)

	require.NoError(t, r.Free(1))
	assert.EqualValues(t, 1, high.Channels())
	assert.False(t, low.Done() || other.Done())
	require.NoError(t, r.SetPrecedence(2, -11))
	assert.EqualValues(t, 2, other.Channels())
	assert.EqualValues(t, 12, r.Channels())
}

func TestLock(t *testing.T) {
	r := newPALRig(t)
	lock, err := r.Lock(3)
	require.NoError(t, err)
	note := r.write(1, 200, 0, 1, 2)
	_, err = r.device.Open().Allocate(audio.Speech, 1)
	require.ErrorIs(t, err, audio.ErrAllocFailed)
	r.device.Open().Await(audio.Background, 1)
	assert.False(t, lock.Done(), "neither of those will take it")

	thief := r.device.Open().Await(audio.Speech, 1)
	require.ErrorIs(t, lock.Err(), audio.ErrStolen)
	r.run(field)
	assert.False(t, thief.Done() || note.Done())
	require.NoError(t, r.Free(1))
	assert.EqualValues(t, 1, thief.Channels())

	lock, err = r.Lock(12)
	require.NoError(t, err)
	require.NoError(t, r.Free(4))
	assert.False(t, lock.Done())
	require.NoError(t, r.Free(8))
	assert.True(t, lock.Done())
	require.NoError(t, lock.Err())
	_, err = r.Lock(1)
	require.ErrorIs(t, err, audio.ErrNoAllocation)
}

func TestAnEffectFreesItsChannel(t *testing.T) {
	r := newPALRig(t)
	click := audio.Write{Data: square, Period: 200, Volume: 64}
	require.ErrorIs(t, r.device.Play(audio.Effect, click), audio.ErrAllocFailed)
	require.NoError(t, r.Free(4))
	require.NoError(t, r.device.Play(audio.Effect, click))
	assert.False(t, r.device.Quiet())
	waiter := r.device.Open().Await(audio.Background, 4)
	r.run(1000)
	assert.NotZero(t, r.chip.Status(2).Level)
	assert.False(t, waiter.Done())
	r.requireFallsQuiet()
	assert.True(t, waiter.Done())
}

func TestANewDeviceSilencesAChipInUse(t *testing.T) {
	chip := paula.New(paula.PAL)
	chip.SetLC(0, square)
	chip.SetLEN(0, 4)
	chip.SetPER(0, 500)
	chip.SetVOL(0, 64)
	chip.SetDMACON(paula.Set | paula.DMAMaster | 15)
	chip.Run(field, nil)
	(&rig{t: t, device: audio.New(chip), chip: chip}).requireFallsQuiet()
}

// Whatever clients do, from callbacks too, every request is answered once and
// closing them all leaves silence.
func TestRandomCommands(t *testing.T) {
	seeds := uint64(150)
	if testing.Short() {
		seeds = 20
	}
	for seed := range seeds {
		r, random := newPALRig(t), rand.New(rand.NewPCG(seed, 0))
		clients, open := []*audio.Client{r.Client, r.device.Open(), r.device.Open()}, 0
		requests, budget := []*audio.Request{r.write(1, 124, 0, 1, 2)}, 2000
		var command func()
		track := func(request *audio.Request, err error) {
			if err == nil {
				open++
				requests = append(requests, request)
				request.OnStart = command
				request.OnDone = func() { open--; command() }
			}
		}
		command = func() {
			budget--
			if budget < 0 {
				return
			}
			c, m, p := clients[random.IntN(3)], audio.Mask(random.IntN(16)), audio.Precedence(random.IntN(5))
			period, when := 124+random.IntN(300), audio.When(random.IntN(2) == 0)
			w := audio.Write{Data: square[:2+2*random.IntN(4)], Period: period, Volume: 64, Cycles: random.IntN(4)}
			var err error
			switch random.IntN(22) {
			case 0:
				track(c.Await(p, m), nil)
			case 1:
				track(c.Lock(m))
			case 2:
				track(c.WaitCycle(m))
			case 3:
				track(c.Rest(m, 2*period))
			case 4:
				requests[len(requests)-1-random.IntN(min(5, len(requests)))].Abort()
			case 5, 6:
				err = c.Finish(m, when)
			case 7:
				err = c.SetPeriodVolume(m, period, 30, when)
			case 8:
				err = c.SetPrecedence(m, p)
			case 9, 10:
				err = []func(audio.Mask) error{c.Free, c.Flush, c.Reset, c.Stop, c.Start}[random.IntN(5)](m)
			default:
				track(c.Write(m, w))
			}
			if err != nil {
				require.ErrorIs(t, err, audio.ErrNoAllocation)
			}
		}
		for budget > 0 {
			command()
			r.run(random.IntN(1 << random.IntN(13)))
		}
		for _, c := range clients {
			c.Close()
		}
		r.requireFallsQuiet()
		require.Zero(t, open, "seed %d", seed)
	}
}
