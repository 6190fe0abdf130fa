package svx_test

import (
	"bytes"
	"fmt"
	"log"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
	"github.com/lorraine/lorraine/paula/svx"
)

func Example() {
	beep := svx.Octave{OneShot: slices.Repeat([]int8{90, 90, -90, -90}, 1000)}
	var file bytes.Buffer
	if err := svx.Write(&file, &svx.Voice{Name: "Beep", Rate: 8000, Volume: svx.Unity, Tracks: []svx.Track{{beep}}}); err != nil {
		log.Fatal(err)
	}

	voice, err := svx.Read(&file)
	if err != nil {
		log.Fatal(err)
	}
	device := audio.New(paula.New(paula.PAL))
	player, err := svx.Play(device, audio.Music, svx.Sound{Voice: voice})
	if err != nil {
		log.Fatal(err)
	}
	defer player.Close()
	var frames []paula.Frame
	for !player.Done() {
		frames = device.Run(int(paula.PAL)/100, frames)
	}
	fmt.Printf("%s lasts %.1f s\n", voice.Name, float64(len(frames))/paula.FrameRate)
	// Output: Beep lasts 0.5 s
}

func sine(n int, wavelength float64) []int8 {
	wave := make([]int8, n)
	for i := range wave {
		wave[i] = int8(math.Round(60 * math.Sin(2*math.Pi*float64(i)/wavelength)))
	}
	return wave
}

// hear plays the sounds, and returns the first count bytes on each channel.
func hear(t *testing.T, period, count int, sounds ...svx.Sound) (p *svx.Player, heard [paula.Channels][]int8) {
	chip := paula.New(paula.PAL)
	device := audio.New(chip)
	p, err := svx.Play(device, audio.Music, sounds...)
	require.NoError(t, err)
	frames := device.Run(2*227+14, nil)
	for range count {
		frames = device.Run(period, frames[:0])
		for n := range heard {
			heard[n] = append(heard[n], int8(chip.Status(n).Level/64))
		}
	}
	return p, heard
}

func TestPartsAndLoops(t *testing.T) {
	octaves := &svx.Voice{Rate: 8363, Tracks: []svx.Track{{{Repeat: []int8{1, 2}}, {Repeat: []int8{3, 4, 5, 6}}}}}
	quiet := mono([]int8{8, -8}, nil)
	quiet.Volume = svx.Unity / 4
	for name, tc := range map[string]struct {
		sound   svx.Sound
		want    []int8
		endless bool
	}{
		"one-shot":     {svx.Sound{Voice: mono([]int8{1, 2, 3}, nil)}, []int8{1, 2, 3, 0, 0, 0}, false},
		"then repeat":  {svx.Sound{Voice: mono([]int8{1, 2}, []int8{3, 4})}, []int8{1, 2, 3, 4, 3, 4, 3}, true},
		"odd parts":    {svx.Sound{Voice: mono([]int8{1}, []int8{2, 3, 4})}, []int8{1, 2, 3, 4, 2, 3, 4, 2, 3, 4, 2}, true},
		"loop of all":  {svx.Sound{Voice: mono([]int8{1}, []int8{2, 3}), Loop: true}, []int8{1, 2, 3, 1, 2, 3, 1, 2}, true},
		"high octave":  {svx.Sound{Voice: octaves}, []int8{1, 2, 1, 2}, true},
		"lower octave": {svx.Sound{Voice: octaves, Octave: 1}, []int8{3, 4, 5, 6, 3}, true},
		"period":       {svx.Sound{Voice: mono([]int8{1, 2}, nil), Period: 848}, []int8{1, 1, 2, 2, 0}, false},
		"volume":       {svx.Sound{Voice: quiet}, []int8{2, -2, 0}, false},
	} {
		p, heard := hear(t, 424, len(tc.want), tc.sound)
		assert.Equal(t, tc.want, heard[0], name)
		assert.Equal(t, tc.endless, p.Endless(), name)
		assert.Equal(t, !tc.endless, p.Done(), name)
		p.Close()
		assert.True(t, p.Done(), name)
	}
}

func TestPartsLongerThanOneWrite(t *testing.T) {
	long := sine(audio.MaxLength+2, 37.3)
	want := slices.Repeat(long, 4)
	p, heard := hear(t, 124, len(want), svx.Sound{Voice: mono(long, long), Period: 124})
	assert.True(t, slices.Equal(want, heard[0]))
	assert.EqualValues(t, 124*len(long), p.Ticks())
}

func TestChannelsAreGivenInOrder(t *testing.T) {
	one := func(level int8) svx.Sound { return svx.Sound{Voice: mono([]int8{level, level}, nil)} }
	stereo := svx.Sound{Voice: &svx.Voice{Rate: 8363, Tracks: slices.Concat(oneShot(8, 8), oneShot(9, 9))}}
	for want, sounds := range map[[4]int8][]svx.Sound{
		{1, 2, 3, 4}: {one(1), one(2), one(3), one(4)},
		{8, 9, 9, 8}: {stereo, stereo},
		{1, 9, 2, 8}: {one(1), stereo, one(2)},
	} {
		_, heard := hear(t, 424, 1, sounds...)
		assert.Equal(t, want[:], slices.Concat(heard[:]...))
	}
}

func TestARateBeyondPaulaKeepsItsPitchAndFoldsNothing(t *testing.T) {
	at44k := func(hz float64) []int8 {
		v := mono(sine(2000, 44100/hz), nil)
		v.Rate = 44100
		_, heard := hear(t, 161, 900, svx.Sound{Voice: v})
		return heard[0][20:]
	}
	assert.InDeltaSlice(t, sine(900, 22050.0/3000)[20:], at44k(3000), 1)
	assert.InDeltaSlice(t, make([]int8, 880), at44k(14000), 1)

	loop := svx.Octave{Repeat: sine(25, 25)}.ForDMA(2)
	assert.Empty(t, loop.OneShot)
	assert.InDeltaSlice(t, sine(50, 12.5), loop.Repeat, 1, "an odd loop has no seam")
}

func TestSoundsThatCannotBePlayed(t *testing.T) {
	good := svx.Sound{Voice: mono([]int8{1}, nil)}
	for want, sounds := range map[string][]svx.Sound{
		"sound 5: no channel is left":      {good, good, good, good, good},
		"sound 2: period 100 is out of":    {good, {Voice: good.Voice, Period: 100}},
		"sound 1: there is no octave 1":    {{Voice: good.Voice, Octave: 1}},
		"sound 1: its rate of 0 Hz cannot": {{Voice: &svx.Voice{Tracks: oneShot(1)}}},
	} {
		device := audio.New(paula.New(paula.PAL))
		_, err := svx.Play(device, audio.Music, sounds...)
		require.ErrorContains(t, err, want)
		assert.True(t, device.Quiet())
	}
}

func TestOncePlaysTheRepeatPartOnce(t *testing.T) {
	voice := mono([]int8{1, 2}, []int8{3, 4})
	voice.Tracks[0][0].Tail = []int8{5, 6}
	p, heard := hear(t, 400, 6, svx.Sound{Voice: voice, Period: 400, Once: true})
	assert.Equal(t, []int8{1, 2, 3, 4, 5, 6}, heard[0])
	assert.False(t, p.Endless())
	assert.Equal(t, int64(6*400), p.Ticks())

	p, _ = hear(t, 400, 20, svx.Sound{Voice: mono(nil, []int8{3, 4, 5}), Period: 400, Once: true, Loop: true})
	assert.True(t, p.Done())
}
