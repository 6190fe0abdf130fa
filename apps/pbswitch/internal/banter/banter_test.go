package banter

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/match"
	"github.com/lorraine/lorraine/apps/pbswitch/othello"
	"github.com/lorraine/lorraine/narrator"
	"github.com/lorraine/lorraine/narrator/translator"
)

func TestRemarksAreManyAndCanBeSpoken(t *testing.T) {
	seen := map[string]bool{}
	for o := None + 1; o < occasions; o++ {
		assert.GreaterOrEqual(t, len(remarks[o]), 4, o)
		for _, remark := range remarks[o] {
			assert.NotContains(t, seen, remark)
			seen[remark] = true
			phonemes := translator.Translate(remark)
			assert.NotEmpty(t, phonemes)
			_, err := narrator.NewSynthesizer(phonemes, narrator.DefaultVoice())
			require.NoError(t, err, remark)
		}
	}
	assert.GreaterOrEqual(t, len(seen), 60)
}

func TestNoEarlyRepeat(t *testing.T) {
	talker := New(1)
	assert.Empty(t, talker.Remark(None))
	for o := None + 1; o < occasions; o++ {
		var said []string
		for range 100 {
			remark := talker.Remark(o)
			require.NotContains(t, said[max(len(said)-len(remarks[o])+2, 0):], remark)
			said = append(said, remark)
		}
		assert.Subset(t, said, remarks[o])
	}
}

func TestOnMove(t *testing.T) {
	chance, seen := rand.New(rand.NewPCG(1, 1)), map[Occasion]bool{}
	for game := range 200 {
		options := match.Options{Level: othello.Frivolous, Human: game%2 == 0}
		m := match.New(options, chance)
		seen[OnStart(options)] = true
		for m.NextGame(); m.Game().Turn() != match.Nobody; {
			move, err := m.Play(m.Game().Choose(othello.Frivolous))
			require.NoError(t, err)
			o := OnMove(options, move, m.Game())
			seen[o] = true
			byMe, corner := move.By == match.Me, slices.Contains([]string{"a1", "h1", "a8", "h8"}, move.Square.String())
			fits := map[Occasion]bool{
				None: !corner && move.Flips.Len() < 6, Draw: m.Game().Margin() == 0,
				MyWin: m.Game().Margin() < 0, YourWin: m.Game().Margin() > 0, TheirWin: m.Game().Margin() != 0,
				MyPass: byMe && move.Flips == 0, YourPass: !byMe && move.Flips == 0, TheirPass: move.Flips == 0,
				MyCorner: byMe && corner, YourCorner: !byMe && corner, TheirCorner: corner,
				MySwing: byMe && move.Flips.Len() > 5, YourSwing: !byMe && move.Flips.Len() > 5, TheirSwing: move.Flips.Len() > 5,
			}
			require.True(t, fits[o], "occasion %d for %+v", o, move)
			require.True(t, o < MyCorner || options.Human == (o >= TheirStart))
		}
	}
	assert.Len(t, seen, int(occasions)-3, "all but Hello, Illegal and Champion")
}
