package match_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/match"
	"github.com/lorraine/lorraine/apps/pbswitch/othello"
)

func TestRefusals(t *testing.T) {
	m := match.New(match.Options{Level: 1}, rand.New(rand.NewPCG(1, 1)))
	_, err := m.Play(othello.SquareAt(3, 2))
	require.ErrorIs(t, err, match.ErrNoGame)

	m.NextGame()
	before := m.Game()
	for sq, want := range map[othello.Square]error{
		othello.Pass: match.ErrHasMoves, othello.SquareAt(3, 3): match.ErrSwitched, othello.SquareAt(0, 0): match.ErrNoTrap,
	} {
		_, err = m.Play(sq)
		require.ErrorIs(t, err, want)
	}
	assert.Equal(t, before, m.Game())
	assert.Zero(t, m.Round())
}

func TestChangeEndsRound(t *testing.T) {
	random, fixed := match.Options{Level: 1}, match.Options{Level: 1, FirstMove: match.Color5}
	for _, c := range []struct {
		from, to match.Options
		ends     bool
	}{
		{random, random, false},
		{random, fixed, true},
		{fixed, random, true},
		{random, match.Options{Level: 2}, true},
		{random, match.Options{Level: 1, Human: true}, true},
		{random, match.Options{Level: 1, PlayColour: match.Color4}, true},
		{fixed, match.Options{Level: 1, FirstMove: match.Color5, PlayColour: match.Color4}, false},
		{fixed, match.Options{Level: 2, FirstMove: match.Color5, PlayColour: match.Color4}, true},
	} {
		m := match.New(c.from, rand.New(rand.NewPCG(1, 1)))
		m.NextGame()
		assert.False(t, m.ChangeEndsRound(c.to), "before the first move")
		_, err := m.Play(othello.SquareAt(3, 2))
		require.NoError(t, err)
		assert.Equal(t, c.ends, m.ChangeEndsRound(c.to), c)
		m.Change(c.to)
		assert.Equal(t, !c.ends, m.Round().UnderWay, c)
		assert.Equal(t, c.ends, m.Game().Turn() == match.Nobody, c)
	}
}

// Whatever is done, a round's total is that of the games that were finished in
// it, and an eligible round was played under one set of options throughout.
func TestRandomUse(t *testing.T) {
	chance := rand.New(rand.NewPCG(2, 2))
	m := match.New(match.Options{Level: 1}, chance)
	colours := []match.Colour{match.Random, match.Color4, match.Color5}
	var games, total, fullRounds int
	for range 60_000 {
		game, round := m.Game(), m.Round()
		switch n := chance.IntN(1500); {
		case n == 0:
			m.EndRound()
		case n < 4:
			next := m.Options()
			next.PlayColour = colours[chance.IntN(3)]
			if n == 1 {
				next.FirstMove, next.Level = colours[chance.IntN(3)], othello.Level(1+chance.IntN(2))
			}
			changed := next != m.Options()
			m.Change(next)
			require.False(t, changed && next.Eligible() && m.Round().UnderWay)
		case n == 4 || game.Turn() == match.Nobody:
			ends := m.NextGameEndsRound() || round.Final
			m.NextGame()
			require.Equal(t, ends || !round.UnderWay, m.Round() == match.Round{})
		default:
			moves := append(slices.Collect(game.Moves().All()), othello.Pass)
			move, err := m.Play(moves[chance.IntN(max(len(moves)-1, 1))])
			require.NoError(t, err)
			require.Equal(t, game.Turn(), move.By)
			require.Equal(t, move.Flips, m.Game().Buttons(move.By)&(game.Buttons(match.You)|game.Buttons(match.Me))&^game.Buttons(move.By))
			if m.Game().Turn() == match.Nobody {
				games, total = games+1, total+m.Game().Margin()
				require.Equal(t, games == 10, m.Round().Final)
				fullRounds += games / 10
			}
		}
		round = m.Round()
		if !round.UnderWay && !round.Final {
			games, total = 0, 0
		}
		require.Equal(t, []int{games, total}, []int{round.Games, round.Total})
	}
	assert.Positive(t, fullRounds)
}
