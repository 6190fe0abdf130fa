package dice_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dice"
	"github.com/lorraine/lorraine/cmd/host/hosttest"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx/gfxtest"
	"github.com/lorraine/lorraine/intuition/look"
)

func TestFollowingTheMusicMatchesDrawingAfresh(t *testing.T) {
	for seed, menu := range []string{"Windows Score", "Windows Score", "Windows Small"} {
		var rigs [2]*hosttest.Rig
		for i := range rigs {
			config := apps.Config{Seed: uint64(seed), Standard: intuition.Standard(seed % 2)}
			rigs[i] = hosttest.Start(t, config, dice.Program(dice.Options{Tempo: 400}))
			rigs[i].Run("menu "+menu, "key p")
		}
		patched, afresh := rigs[0], rigs[1]
		for range 30 {
			patched.Run("wait 23")
			afresh.Run("wait 21")
			for _, l := range []look.Look{look.V13(), look.V20()} {
				afresh.Machine().Intuition().SetLook(l)
				afresh.Run("wait 1")
			}
			require.True(t, gfxtest.Equal(afresh.Machine().Picture().Paletted(), patched.Machine().Picture().Paletted()), menu)
		}
	}
}
