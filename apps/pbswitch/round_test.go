package pbswitch_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/pbswitch/othello"
	"github.com/lorraine/lorraine/apps/saved"
)

func TestRoundLengths(t *testing.T) {
	for _, level := range some(1, 2, 3) {
		games, disk := [...]int{1: 10, 2: 10, 3: 40}[level], saved.RAMDisk{}
		r := startOn(t, disk)
		r.do(fmt.Sprint("key h f5 f2 ", level))
		for range games - 1 {
			r.Run("key n")
			r.clicks(shortest)
		}
		r.expect(fmt.Sprintf("Games Played %d of %d Total Score +%d", games-1, games, 13*(games-1)))
		r.Run("key n")
		s := r.clicks(shortest)
		assert.Equal(t, []any{games, 13 * games, ""}, []any{s.Games, s.Total, s.Requester})
		r.expect(fmt.Sprintf("of %d FINAL SCORE +%d", games, 13*games), "The round is over.")
		assert.NotContains(t, disk, champFile)
		assert.Zero(t, startOn(t, disk).state().Waiting)

		s = r.do("key n")
		assert.Equal(t, []int{0, 0}, []int{s.Games, s.Total})
	}
}

func TestFullRoundAgainstTheComputer(t *testing.T) {
	if testing.Short() {
		t.Skip("ten whole games are too slow for a short run")
	}
	r, total := start(t), 0
	for game := 1; game <= 10; game++ {
		s := r.playGame(othello.Average)
		total += s.margin()
		require.Equal(t, []int{game, total}, []int{s.Games, s.Total})
		if game < 10 && s.margin() > 0 {
			r.expect(fmt.Sprintf("You win by %d!", s.margin()))
		}
	}
	require.Equal(t, "name", r.state().Requester)
	r.do(`type "Ann"`, "key return c")
	r.expect(fmt.Sprint("1 Ann ", total))
	r.Run("key c q")
	assert.True(t, r.Machine().Done(), "a round that is over needs no care")
}

func TestEligibility(t *testing.T) {
	const ink, glow = 1, 7
	for keys, eligible := range map[string]bool{"a": true, "f2": true, "f3 3": true, "h": false, "f5": false, "f6": false, "h f6 a f4": true} {
		r := start(t)
		assert.Equal(t, eligible, r.do("key "+keys).Eligible, keys)
		a1, p := r.Gadget("a1"), r.Machine().Picture()
		ground := p.Pix[(a1.Y-10)*p.Size.X+a1.X+2] // of the progressive score
		assert.EqualValues(t, map[bool]int{true: ink, false: glow}[eligible], ground, keys)
	}
}

// enders are all the ways to end a round from its first options.
var enders = []string{"h", "2", "3", "f2", "f3", "f5", "f6", "e", "n", "q"}

func TestBeCarefulCancel(t *testing.T) {
	r := start(t)
	before, ticks := r.beginRound(), r.ticks()
	for _, item := range manual {
		for _, key := range enders {
			if key != item[1] {
				continue
			}
			for _, way := range [][2]string{{"key " + key, "key c"}, {pick(item[0]), "click Cancel"}} {
				assert.Equal(t, "careful", r.do(way[0]).Requester, way)
				r.expect("Be Careful")
				assert.Equal(t, before, r.do(way[1]), way)
				assert.Equal(t, ticks, r.ticks(), way)
			}
		}
	}
	assert.Equal(t, before, r.do("key a 1 f1 f4"), "what is chosen already is no change")
	assert.Equal(t, before.Board, r.do("key l t t s m u").Board, "nor are the other preferences")
}

func TestBeCarefulOK(t *testing.T) {
	for i, key := range enders[:len(enders)-1] {
		r := start(t)
		r.beginRound()
		ticks := r.ticks()
		s := r.do("key "+key, []string{"key o", "click OK"}[i%2])
		assert.Equal(t, []any{"", 0, 0}, []any{s.Requester, s.Games, s.Total}, key)
		if key == "n" {
			assert.LessOrEqual(t, 64-s.count("-"), 5, "a new game")
			continue
		}
		assert.Equal(t, "none", s.Turn, key)
		assert.Equal(t, key == "e", assert.ObjectsAreEqual(ticks, r.ticks()), key)
		r.expect("FINAL SCORE 0")
	}
	r := start(t)
	r.beginRound()
	r.Run("key q o")
	assert.True(t, r.Machine().Done())
}

func TestRoundIsUnderWayFromItsFirstMove(t *testing.T) {
	r := start(t)
	s := r.do(youFirst, "key n 2 e")
	assert.Equal(t, []any{"", "you", 2}, []any{s.Requester, s.Turn, s.Level})
	assert.Equal(t, "you", r.do("key f6").Turn, "Color5 now moves first, and is the computer")
	assert.Equal(t, "careful", r.do("key 1").Requester)
}

func TestOptionChangeEndsRound(t *testing.T) {
	for _, key := range some("n", "a", "2", "f4", "f6") {
		r := start(t)
		r.do("key h", youFirst)
		r.clicks(shortest)
		r.do("key n", "click d3")
		r.Run("key " + key)
		assert.Empty(t, r.state().Requester, "two players are not asked")
		r.expect("The round is over. FINAL SCORE +13")
		s := r.do()
		assert.Equal(t, []int{0, 0}, []int{s.Games, s.Total}, key)
	}
}

func TestEndRound(t *testing.T) {
	r := start(t)
	r.do("key h", youFirst)
	r.clicks(shortest)
	assert.Equal(t, "none", r.do("key n", "click d3", "key e").Turn)
	r.expect("Games Played 1 of 10 FINAL SCORE +13")
	r.do("key n")
	r.expect("Games Played 0 of 10 Total Score 0")
}

func TestPlayColourKeepsTheGameWhileFirstMoveIsFixed(t *testing.T) {
	r := start(t)
	r.do("key h", youFirst)
	r.clicks(shortest)
	before := r.do("key n", "click d3")
	after := r.do("key f3")
	assert.Equal(t, strings.NewReplacer("Y", "M", "M", "Y").Replace(before.Board), after.Board)
	assert.Equal(t, []any{5, "you", 1, 13}, []any{after.Colour, after.Turn, after.Games, after.Total})
	assert.Equal(t, after.Board, r.do("key f1").Board)
}

func TestKeysTypedAheadAnswerRequesters(t *testing.T) {
	r := start(t)
	s := r.do(youSecond, "key 2 c v r m t u 3 o l")
	assert.Equal(t, []any{3, "", "none"}, []any{s.Level, s.Requester, s.Turn})
	assert.Equal(t, "348", r.palette()[0])
	assert.Equal(t, []string{"Computer", "Level 3", "Play Colour/Always Color5", "First Move/Always Color4", "Level Display", "Keyboard On"}, r.ticks())
}

func TestClickBehindARequesterLeavesTheMachineIdle(t *testing.T) {
	assert.Equal(t, "careful", start(t).do(youSecond, "key e", "click a1").Requester)
}
