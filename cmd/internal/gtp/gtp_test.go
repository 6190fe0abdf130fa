package gtp

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/pbswitch/othello"
)

var engine = Engine{Level: othello.Average, Seed: 1, Version: "1.2"}

func converse(t *testing.T, e Engine, input string) []string {
	t.Helper()
	var out strings.Builder
	require.NoError(t, e.Serve(t.Context(), strings.NewReader(input), &out))
	answers := strings.Split(out.String(), "\n\n")
	require.Empty(t, answers[len(answers)-1], "each answer ends in a blank line")
	return answers[:len(answers)-1]
}

// opening returns the commands for moves that alternate from Black.
func opening(moves string) (commands string) {
	for i, move := range strings.Fields(moves) {
		commands += "play " + othello.Colour(i%2).String() + " " + move + "\n"
	}
	return commands
}

var (
	blackIsStuck = opening("d3 c3 b3 b2 f5 a3 a1 c1")
	blackHasWon  = opening("d3 c3 b3 d2 e1 d6 d7 e3 f4")
)

func TestCommands(t *testing.T) {
	for _, c := range []struct{ name, before, input, want string }{
		{"identity", "", "protocol_version\nname\nversion", "= 2|= Lorraine|= 1.2"},
		{"ids", "", "7 name\n8 nonsense\n9", "=7 Lorraine|?8 unknown command|?9 unknown command"},
		{"untidy lines", "", "\ufeff# hello\r\n\r\n \t\n\tNa\x01ME # who?\r\n", "= Lorraine"},
		{"known", "", "known_command undo\nknown_command redo", "= true|= false"},
		{"quit", "", "quit\nname", "= "},
		{"games", "", "list_games\nset_game Othello\nset_game Reversi\nset_game Go", "= Othello|= |= |? unsupported game"},
		{"sizes", "", "boardsize 8\nboardsize 19\nboardsize big", "= |? unacceptable size|? syntax error"},
		{"settings", "", "komi 6.5\ntime_settings 300 0 0\ntime_left b 20 0", "= |= |= "},
		{"bad settings", "", "komi x\ntime_settings 1\ntime_left red 1 1", "? syntax error|? syntax error|? syntax error"},
		{"bad words", "", "play red d3\nplay b z9\ngenmove red", "? syntax error|? syntax error|? syntax error"},
		{"illegal", "", "play b a1\nplay b d4\nplay b pass\nplay B D3", "? illegal move|? illegal move|? illegal move|= "},
		{"out of turn", "", "play w e3\ngenmove w\nreg_genmove w", "? illegal move|? illegal move|? illegal move"},
		{"undo", "play b d3\n", "undo\nundo\nplay b c4", "= |? cannot undo|= "},
		{"clear", "play b d3\n", "clear_board\nundo\nplay b c4", "= |? cannot undo|= "},
		{"pass sent", blackIsStuck, "play b pass\nplay w e3", "= |= "},
		{"pass generated", blackIsStuck, "genmove b\nplay w e3", "= pass|= "},
		{"pass implied", blackIsStuck, "play w e3", "= "},
		{"implied pass is undone", blackIsStuck, "play w e3\nundo\nplay b pass", "= |= |= "},
		{"failure implies no pass", blackIsStuck, "play w h8\nplay b pass", "? illegal move|= "},
		{"unfinished", "", "final_score", "? cannot score"},
		{"finished", blackHasWon, "genmove b\ngenmove b\ngenmove w\nfinal_score", "= pass|= pass|= pass|= B+64"},
	} {
		t.Run(c.name, func(t *testing.T) {
			answers := converse(t, engine, c.before+c.input)
			setUp := strings.Count(c.before, "\n")
			assert.Equal(t, strings.Repeat("= ", setUp), strings.Join(answers[:setUp], ""))
			assert.Equal(t, c.want, strings.Join(answers[setUp:], "|"))
		})
	}
}

func TestShowBoard(t *testing.T) {
	assert.Equal(t, "= \n"+`  a b c d e f g h
1 - - - - - - - -
2 - - - - - - - -
3 - - - X - - - -
4 - - - X X - - -
5 - - - X O - - -
6 - - - - - - - -
7 - - - - - - - -
8 - - - - - - - -
black (X) 4, white (O) 1, white to move`, converse(t, engine, "play b d3\nshowboard")[1])
	assert.Contains(t, converse(t, engine, blackHasWon+"showboard")[9], "13, white (O) 0, game over")
}

func TestListedCommandsAreAnswered(t *testing.T) {
	names := strings.Fields(converse(t, engine, "list_commands")[0])[1:]
	assert.Subset(t, names, []string{"protocol_version", "boardsize", "komi", "play", "genmove", "quit"})
	for _, name := range names {
		assert.NotContains(t, converse(t, engine, name)[0], "unknown")
	}
}

func TestFinalScore(t *testing.T) {
	for want, discs := range map[string][2]othello.Set{"B+62": {3, 1 << 63}, "W+62": {1 << 63, 3}, "0": {1, 1 << 63}} {
		p, err := othello.NewPosition(discs[0], discs[1], othello.White)
		require.NoError(t, err)
		got, err := (&session{position: p}).finalScore()
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
}

func TestGamesFollowTheSeed(t *testing.T) {
	game := "clear_board\n" + strings.Repeat("genmove b\ngenmove w\n", 45) + "final_score\n"
	two := converse(t, engine, game+game)
	first, second := two[:len(two)/2], two[len(two)/2:]
	assert.NotContains(t, strings.Join(two, ""), "?")
	assert.NotEqual(t, first, second)
	assert.Equal(t, first, converse(t, engine, game))
	assert.NotEqual(t, first, converse(t, Engine{Level: engine.Level, Seed: 2}, game))
	assert.NotEqual(t, first, converse(t, Engine{Level: othello.Frivolous, Seed: engine.Seed}, game))
}

func TestSuggestionIsNotPlayed(t *testing.T) {
	answers := converse(t, engine, "reg_genmove b\ngenmove b")
	assert.Equal(t, answers[0], answers[1])
}

func TestHistoryIsBounded(t *testing.T) {
	answers := converse(t, engine, blackHasWon+strings.Repeat("play b pass\n", maxHistory)+strings.Repeat("undo\n", maxHistory+1))
	assert.Equal(t, []string{"= ", "? cannot undo"}, answers[len(answers)-2:])
}

func TestFailures(t *testing.T) {
	long := strings.NewReader(strings.Repeat("x", 1<<20))
	require.ErrorContains(t, engine.Serve(t.Context(), long, io.Discard), "longer than 64 KB")

	broken := errors.New("broken")
	require.ErrorIs(t, engine.Serve(t.Context(), iotest.ErrReader(broken), io.Discard), broken)

	r, w := io.Pipe()
	require.NoError(t, r.Close())
	require.ErrorIs(t, engine.Serve(t.Context(), strings.NewReader("name\n"), w), io.ErrClosedPipe)
}

func TestCancelWhileWaitingForALine(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	r, w := io.Pipe()
	go func() {
		_, err := io.WriteString(w, "half a li") // returns once Serve is reading
		assert.NoError(t, err)
		cancel()
	}()
	require.ErrorIs(t, engine.Serve(ctx, r, io.Discard), context.Canceled)
	require.NoError(t, w.Close())
}

func FuzzServe(f *testing.F) {
	f.Add(blackIsStuck + "genmove w\nundo\nshowboard\nfinal_score")
	f.Add(blackHasWon + "1 genmove b # c\r\n2\tboardsize 8\nlist_commands\nquit")
	f.Add("komi 1e999\ntime_left w -1 0\nknown_command \xff\nset_game reversi\n\x01")
	f.Fuzz(func(t *testing.T, input string) {
		answers := converse(t, engine, input[:min(len(input), maxLine-1)])
		require.LessOrEqual(t, len(answers), strings.Count(input, "\n")+1)
		for _, answer := range answers {
			require.Regexp(t, `^[=?]\d* [ -~\n]*$`, answer)
		}
	})
}
