package player

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/paula/svx"
)

const (
	maxInstrumentBytes = 1 << 20 // twice the chip RAM of an A500
	middleC            = waltz.Pitch(60)

	minCycle, maxCycle = 2, 8192 // bytes in a cycle of the sound in the file

	// Octaves are added to those in the file until they span these cycles.
	shortCycle = 16 // brings D6 within 5 cents at a legal period
	longCycle  = 32 // keeps the bytes of C2 much shorter than a field
)

// ReadInstrument reads an IFF 8SVX file of up to a megabyte of samples. Its pitch
// is given by the samples per cycle in its header; if that is 0, it is taken to
// be middle C at its own rate. Its repeat part sounds for as long as a key is
// down. Of a stereo sound the left side is used.
func ReadInstrument(r io.Reader) (*Instrument, error) {
	voice, err := svx.Read(r)
	if err != nil {
		return nil, err
	}
	cycle := float64(voice.SamplesPerCycle)
	if cycle == 0 {
		cycle = float64(voice.Rate) / frequency(middleC)
	}
	if cycle < minCycle || cycle > maxCycle {
		return nil, fmt.Errorf("an instrument needs %d to %d samples in a cycle, but this has %.0f", minCycle, maxCycle, math.Floor(cycle))
	}
	octaves, size := voice.Tracks[0], 0
	for _, o := range octaves {
		size += len(o.OneShot) + len(o.Repeat)
	}
	if size == 0 {
		return nil, errors.New("the instrument has no samples")
	} else if size > maxInstrumentBytes {
		return nil, fmt.Errorf("an instrument may have %d samples, but this has %d: cut it down to one note", maxInstrumentBytes, size)
	}

	for cycle > shortCycle {
		octaves, cycle = slices.Insert(octaves, 0, octaves[0].ForDMA(2)), cycle/2
	}
	for math.Ldexp(cycle, len(octaves)-1) < longCycle {
		lowest := octaves[len(octaves)-1]
		octaves = append(octaves, svx.Octave{OneShot: stretch(lowest.OneShot), Repeat: stretch(lowest.Repeat)})
	}
	var in Instrument
	for i, o := range slices.Backward(octaves) {
		data := slices.Concat(o.OneShot, o.Repeat)
		in.samples = append(in.samples, sample{
			cycle: math.Ldexp(cycle, i), data: func() []int8 { return data },
			repeat: len(o.Repeat), level: voice.PaulaVolume(),
		})
	}
	return &in, nil
}

// stretch doubles each byte, which sounds the same on Paula as doubling the period.
func stretch(data []int8) []int8 {
	out := make([]int8, 0, 2*len(data))
	for _, x := range data {
		out = append(out, x, x)
	}
	return out
}
