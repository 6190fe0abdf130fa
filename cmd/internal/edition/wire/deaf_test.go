package wire

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dice"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/narrator"
)

// heckler starts the dice game, and now and then speaks over it. Its state is
// what it has seen of the sound in every field.
func heckler(p *apps.Process) error {
	type glance struct {
		Mouth narrator.Mouth
		Quiet bool
	}
	var glances []glance
	apps.Report(p, "heckler", func() []glance { return glances })
	p.Launch(dice.Program(dice.Options{}))
	for {
		if p.Rand.IntN(200) == 0 {
			if _, err := p.Narrator.Write("BRAA4VOW.", narrator.DefaultVoice()); err != nil {
				return err
			}
		}
		glances = append(glances, glance{p.Narrator.Mouth(), p.Audio.Quiet()})
		p.Delay(1)
	}
}

func TestNobodyCanTellThatNobodyListens(t *testing.T) {
	port := machine.Port{Program: apps.Program{Name: "heckler", Main: heckler}}
	for seed := range uint64(4) {
		heard, other := both(t, machine.Setup{Program: "heckler", Seed: seed, Standard: intuition.Standard(seed % 2)}, port)
		chance, deaf, quiet := rand.New(rand.NewPCG(seed, 0)), false, map[bool]int{}
		for field := range 1000 {
			var in machine.Input
			if chance.IntN(50) == 0 {
				key := input.KeyFor(rune("pscns"[chance.IntN(5)]))
				in.Events = []input.Event{{Kind: input.KeyDown, Key: key, Char: key.Char(false)}, {Kind: input.KeyUp, Key: key}}
			}
			want, _ := heard.Step(in)
			deaf = deaf != (chance.IntN(1+int(seed)*20) == 0)
			in.Deaf = deaf
			got, failures := other.Step(in)
			require.Empty(t, failures)
			require.Equal(t, heard.Status(), other.Status(), "seed %d, field %d", seed, field)
			if deaf {
				want = nil
			}
			require.Len(t, got, len(want))
			quiet[heard.Status().Quiet]++
		}
		require.Greater(t, min(quiet[true], quiet[false]), 50)
		assertSamePicture(t, heard, other)
		want, err := heard.Dump()
		require.NoError(t, err)
		got, err := other.Dump()
		require.NoError(t, err)
		require.Equal(t, want.State, got.State)
	}
}
