package everywhere

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/pbswitch"
	"github.com/lorraine/lorraine/apps/pbswitch/othello"
	"github.com/lorraine/lorraine/cmd/host/hosttest"
)

// wholeGame returns a script that plays P.B.Switch to the end at level 3, with
// Conversation on. It is made by playing, so it outlives changes to the opponent.
func wholeGame(t *testing.T) string {
	t.Helper()
	rig := hosttest.Start(t, apps.Config{Seed: 1}, pbswitch.Program())
	var script []string
	run := func(lines ...string) {
		rig.Run(lines...)
		script = append(script, lines...)
	}
	run("key t 3 n", "wait idle")
	for {
		state := hosttest.State[struct {
			Board, Turn, Said string
			Level             int
		}](rig, "pbswitch")
		if state.Turn != "you" {
			require.Equal(t, 3, state.Level)
			require.NotEmpty(t, state.Said, "Conversation is off")
			require.Less(t, strings.Count(state.Board, "-"), 10, "the game ended before the solver had a part in it")
			run(fmt.Sprintf(`expect "You %02d"`, strings.Count(state.Board, "Y")))
			return strings.Join(script, "\n")
		}
		require.False(t, slices.Contains(script, "# "+state.Board), "the last click did nothing")
		run("# "+state.Board, "click "+reply(t, state.Board).String(), "wait idle")
	}
}

func reply(t *testing.T, board string) othello.Square {
	t.Helper()
	discs := map[rune]othello.Set{}
	for square, owner := range board {
		discs[owner] |= 1 << square
	}
	position, err := othello.NewPosition(discs['Y'], discs['M'], othello.Black)
	require.NoError(t, err)
	return othello.Choose(position, othello.Average, 1)
}
