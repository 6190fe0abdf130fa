package pbswitch_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/pbswitch/othello"
)

func TestStart(t *testing.T) {
	r := start(t)
	assert.Equal(t, state{
		Board: strings.Repeat("-", 64), Turn: "none", Colour: 4, Level: 1, Eligible: true,
		Message: "N: new game   ?: help   Right button: menus",
	}, r.state())
	r.expect("N: new game ?: help Right button: menus", "Games Played 0 of 10 Total Score 0", "Me 00", "You 00", "Pass")
	assert.Equal(t, []string{"Computer", "Level 1", "Play Colour/Random", "First Move/Random", "Keyboard On"}, r.ticks())
	assert.Equal(t, "No game is on. Press N to play.", r.clicks("d3").Message)
	assert.Equal(t, "No game is on. Press N to play.", r.do("key p").Message)
}

func TestNewGame(t *testing.T) {
	r := start(t)
	s := r.do(youFirst)
	assert.Equal(t, strings.Repeat("-", 27)+"MY------YM"+strings.Repeat("-", 27), s.Board)
	assert.Equal(t, "you", s.Turn)
	r.expect("Me 02", "You 02", "Your move.")
}

func TestMoveAndAnswer(t *testing.T) {
	r := start(t)
	r.do(youFirst)
	r.Run("click d3", `wait text "Thinking..."`)
	r.expect("You 04", "Me 01")
	assert.Equal(t, "me", r.state().Turn)
	assert.Equal(t, "you", r.do().Turn)
	r.expect("You 03", "Me 03", "I switched 1 button. Your move.")
}

func TestTrapsInEveryDirection(t *testing.T) {
	r := start(t)
	r.do("key h", youFirst)
	s := r.clicks(strings.TrimSuffix(shortest, " c5"))
	require.Equal(t, 5, s.count("M"))
	assert.Zero(t, r.clicks("c5").count("M"), "along the row and both diagonals")
}

func TestIllegalClicks(t *testing.T) {
	r := start(t)
	before := r.do(youFirst)
	for sq, why := range map[string]string{"a1": "That button would trap nothing.", "d4": "That button is already switched."} {
		before.Message = why
		assert.Equal(t, before, r.clicks(sq))
		r.expect(why)
	}
	r.do("key e")
	r.expect("No round is under way.")
}

func TestPassCountsMoves(t *testing.T) {
	r := start(t)
	before := r.do(youFirst)
	before.Message = "You have 4 moves available."
	assert.Equal(t, before, r.clicks("Pass"))
	r.clicks("a1")
	assert.Equal(t, before, r.do("key p"))
	r.expect(before.Message)

	r.do("key h")
	r.clicks("d3 Pass")
	r.expect(`"Me" has 3 moves available.`)
}

func TestPassWithNoMove(t *testing.T) {
	for _, pass := range []string{"click Pass", "key p"} {
		r := start(t)
		r.do("key h", youFirst)
		stuck := r.clicks(findGame(mustPass, 14))
		r.expect("must Pass.")
		r.clicks("h8")
		r.expect("No button traps anything.")
		after := r.do(pass)
		assert.Equal(t, stuck.Board, after.Board)
		assert.NotEqual(t, stuck.Turn, after.Turn)
	}
}

func TestComputerPasses(t *testing.T) {
	for seed := range uint64(50) {
		r := startWith(t, apps.Config{Seed: seed})
		for s := r.do("key n"); s.Turn != "none"; {
			s = r.move(othello.Average)
			if strings.Contains(s.Message, "so I pass") {
				assert.Equal(t, "you", s.Turn)
				assert.NotZero(t, r.position().Moves())
				assert.Zero(t, r.position().WithTurn(othello.White).Moves())
				return
			}
		}
	}
	t.Fatal("the computer never had to pass")
}

func TestGameEndsWhenNobodyCanMove(t *testing.T) {
	r := start(t)
	r.do("key h", youSecond)
	s := r.clicks(shortest)
	assert.Equal(t, []any{"none", 1, -13}, []any{s.Turn, s.Games, s.Total}, "empty buttons go to nobody")
	r.expect("Me 13", "You 00", `"Me" wins by 13. Press N to go on.`, "Games Played 1 of 10 Total Score -13")
}

func TestDrawnGame(t *testing.T) {
	r := start(t)
	r.do("key h", youFirst)
	s := r.clicks(findGame(func(p othello.Position) bool { return p.Over() && p.Score(othello.Black) == 0 }, 70))
	assert.Equal(t, []int{1, 0}, []int{s.Games, s.Total})
	r.expect("The game is a draw.")
}

func TestTwoPlayers(t *testing.T) {
	r := start(t)
	assert.Equal(t, "me", r.do("key h", youSecond, "wait 5s").Turn, "the computer leaves Me to the friend")
	assert.Positive(t, r.pens("Pass")[4])
	assert.Zero(t, r.pens("Pass")[5])
	assert.Equal(t, "you", r.clicks("d3").Turn)
	assert.Positive(t, r.pens("Pass")[5])
	assert.Zero(t, r.pens("Pass")[4])

	r.do("key a", youFirst)
	assert.Zero(t, r.pens("Pass")[4]+r.pens("Pass")[5], "against the computer it is plain")
}

func TestPlayColourAndFirstMove(t *testing.T) {
	for _, c := range []struct {
		keys   string
		colour int
		turn   string
	}{{"f2 f5", 4, "you"}, {"f2 f6", 4, "me"}, {"f3 f5", 5, "me"}, {"f3 f6", 5, "you"}} {
		r := start(t)
		r.do("key h " + c.keys)
		for range 6 {
			s := r.do("key n")
			assert.Equal(t, []any{c.colour, c.turn}, []any{s.Colour, s.Turn}, c.keys)
			assert.Positive(t, r.pens(othello.Square(strings.Index(s.Board, "Y")).String())[c.colour], c.keys)
		}
	}
}

func TestRandomChoices(t *testing.T) {
	r, seen := start(t), map[string]bool{}
	r.do("key h f2 f5 f1 f4")
	for range 40 {
		s := r.do("key n")
		seen[fmt.Sprint(s.Colour, s.Turn)] = true
	}
	assert.Len(t, seen, 4)
}

// duel has the computer play itself, with every key typed ahead.
func duel(level int) string { return fmt.Sprintf("key %d f5 n%s", level, strings.Repeat(" f2 f3", 62)) }

func TestComputerAgainstComputer(t *testing.T) {
	boards := map[string]bool{}
	for _, level := range some(1, 2, 3) {
		r := start(t)
		s := r.do(duel(level))
		assert.Equal(t, []any{"none", 1, s.margin(), ""}, []any{s.Turn, s.Games, s.Total, s.Requester})
		assert.True(t, r.position().Over())
		assert.True(t, r.shows(fmt.Sprint("win by ", max(s.margin(), -s.margin()))), "the keys left over do not hide the result")
		assert.NotContains(t, boards, s.Board, "each level plays its own game")
		boards[s.Board] = true
	}
}

func TestEachSwapMakesOneMove(t *testing.T) {
	s := start(t).do(youFirst, "key f3 f2 f3 f2 f3")
	assert.Equal(t, []any{64 - 4 - 5, 5, "you"}, []any{s.count("-"), s.Colour, s.Turn})
}

func TestSeedDecidesThePlay(t *testing.T) {
	board := func(seed uint64, first ...string) string {
		return startWith(t, apps.Config{Seed: seed}).do(append(first, "key f5 n"+strings.Repeat(" f2 f3", 6))...).Board
	}
	assert.Equal(t, board(3), board(3, "wait 77", "key t"), "and neither timing nor talk does")
	assert.NotEqual(t, board(3), board(4))
}

func TestScriptInTheDocs(t *testing.T) {
	page, err := os.ReadFile("../../docs/pbswitch.md")
	require.NoError(t, err)
	script := regexp.MustCompile("## In scripts\n\n```\n([^`]+)").FindSubmatch(page)
	require.NotNil(t, script)
	assert.Equal(t, 64-4-3, start(t).do(string(script[1])).count("-"))
}
