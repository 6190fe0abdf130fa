package tube

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

func noise(chance *rand.Rand, n int) []Pixel {
	row := make([]Pixel, n)
	for i := range row {
		row[i] = Pixel(chance.Uint32()) & []Pixel{0xFFFFFF, 0x030303, 0}[chance.IntN(3)]
	}
	return row
}

func TestAssemblyHasTheBytesOfItsTwin(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		room, pixels := 1+chance.IntN(300), 1+chance.IntN(150)
		first := chance.IntN(room)
		taps := newAxis(room, first, first+1+chance.IntN(room-first), pixels, chance.IntN(whole))
		line, got, want := noise(chance, pixels+2*margin), noise(chance, room), noise(chance, room)
		taps.stretch(got, line)
		taps.stretchGo(want, line)
		require.True(t, slices.Equal(want, got), "stretching %d to %d", pixels, room)

		from, to, share := noise(chance, room), noise(chance, room), chance.Int32N(whole+1)
		fade(got, from, to, share)
		fadeGo(want, from, to, share)
		require.True(t, slices.Equal(want, got), "fading by %d", share)

		mask, shift := newMask(chance.IntN(6)), chance.IntN(2)
		mask.cover(got, shift, 0)
		mask.coverGo(want, (*[8]Pixel)(mask.slots[shift:]))
		require.True(t, slices.Equal(want, got), "a mask of %d", mask.triad)

		beams := make([]beam, len(line))
		for x, p := range line {
			beams[x] = beamOf(p)
		}
		blurred := blur(slices.Clone(beams))
		blurGo(beams)
		require.True(t, slices.Equal(beams[:len(blurred)], blurred), "blurring %d", len(beams))
	}
}

func TestTheColoursOfABeamStayApart(t *testing.T) {
	const brightest = 255 * 255
	pack := func(r, g, b int) beam { return beam(r)<<(2*colourBits) | beam(g)<<colourBits | beam(b) }
	for sum := range 7*brightest + 1 {
		rest, v := 7*brightest-sum, sum/7
		if pack(sum, rest, sum).seventh() != pack(v, rest/7, v) {
			require.FailNow(t, "a wrong seventh", "of %d", sum)
		}
		toward := func(from, to int) int { return (from*(whole-glowShare) + to*glowShare) / whole }
		if pack(v, brightest, 0).withGlow(pack(rest/7, v, v)) != pack(toward(v, rest/7), toward(brightest, v), toward(0, v)) {
			require.FailNow(t, "a wrong glow", "on %d", v)
		}
	}
}
