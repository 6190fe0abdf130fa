package rounds

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/match"
	"github.com/lorraine/lorraine/apps/pbswitch/othello"
	"github.com/lorraine/lorraine/apps/saved"
)

func round(t testing.TB, games int) Round {
	game, err := match.Deal{Seed: 7, Yours: match.Color4, First: match.Color5}.Replay(othello.SquareAt(5, 4))
	require.NoError(t, err)
	return Round{Record: match.Record{
		Options: match.Options{Level: othello.Strong}, Round: match.Round{Games: games, UnderWay: true}, Game: game,
	}}
}

func TestAFullFileDropsTheShortestRound(t *testing.T) {
	disk := saved.RAMDisk{}
	long := NewKeeper(disk)
	require.NoError(t, long.Keep(round(t, 30)))
	for range 2 * maxRounds {
		require.NoError(t, NewKeeper(disk).Keep(round(t, 0)))
	}
	require.NoError(t, long.Keep(round(t, 31)))
	assert.Equal(t, maxRounds-1, long.Waiting())
}

func TestDeletingTheFileTakesNoRoundAway(t *testing.T) {
	disk := saved.RAMDisk{}
	k := NewKeeper(disk)
	require.NoError(t, k.Keep(round(t, 1)))
	delete(disk, FileName)
	require.NoError(t, k.Keep(round(t, 2)))
	r, found, err := NewKeeper(disk).Resume()
	require.NoError(t, err)
	assert.Equal(t, []any{true, round(t, 2).Record}, []any{found, r.Record})
	assert.ErrorIs(t, k.Clear(), ErrTaken)
}

// FuzzFile holds that a round that can be resumed can be taken back, played on and saved.
func FuzzFile(f *testing.F) {
	disk := saved.RAMDisk{}
	require.NoError(f, NewKeeper(disk).Keep(round(f, 3)))
	f.Add(disk[FileName])
	f.Fuzz(func(t *testing.T, data []byte) {
		k := NewKeeper(saved.RAMDisk{FileName: data})
		r, found, _ := k.Resume() // an error only means that there is none
		if !found {
			return
		}
		m := match.New(r.Options, nil)
		m.Restore(r.Record)
		for m.TakeBack(); m.Game().Turn() != match.Nobody; {
			_, err := m.Play(m.Game().Choose(othello.Frivolous))
			require.NoError(t, err)
		}
		require.NoError(t, k.Keep(Round{Record: m.Record()}))
		require.NoError(t, k.Read())
	})
}
