package obf

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	ending  = "--XOOX----OOOX--OOOXOOXXOXXOOXO-OXOOXOOOOOXXOXO-OOOOXX-XXOOXXXX-"
	wipeOut = "XO--------------------------------------------------------------"
	drawn   = "X--------------------------------------------------------------O"

	problems = ending + " X; B2:-20;\n" + wipeOut + " X;\n" + wipeOut + " O\n" + drawn + " O;\n"
	answers  = "b2 -20\nc1 +64\npass -64\npass +0\n"
)

func TestSolveInputAsPeopleSaveIt(t *testing.T) {
	for name, text := range map[string]string{
		"plain":            problems,
		"CRLF":             strings.ReplaceAll(problems, "\n", "\r\n"),
		"CR":               strings.ReplaceAll(problems, "\n", "\r"),
		"tabs":             strings.ReplaceAll(problems, " ", "\t"),
		"no spaces":        strings.ReplaceAll(problems, " ", ""),
		"spaced squares":   strings.ReplaceAll(problems, "-", " - "),
		"blank lines":      strings.ReplaceAll(problems, "\n", "  \n \t\n\n"),
		"lower case":       strings.ToLower(problems),
		"no final newline": strings.TrimSpace(problems),
		"byte-order mark":  "\ufeff" + problems,
		"stars and dots":   strings.NewReplacer("X", "*", "-", ".").Replace(problems),
		"comments":         "% probl\xe8mes\n# more\n" + problems,
	} {
		t.Run(name, func(t *testing.T) {
			var out strings.Builder
			require.NoError(t, Solve(t.Context(), iotest.OneByteReader(strings.NewReader(text)), &out))
			assert.Equal(t, answers, out.String())
		})
	}
}

func TestBadInputSolvesNothing(t *testing.T) {
	for line, want := range map[string]string{
		ending:                        "line 6: no colour to move",
		ending[1:] + " X":             "line 6: only 63 squares",
		ending[:8]:                    "line 6: only 8 squares",
		ending + "- X":                "line 6: more than 64 squares",
		ending + " X b2":              "line 6: more than 64 squares",
		ending + " -":                 "line 6: the colour to move is '-'",
		"-0" + ending[2:] + " X":      "line 6: square b1 is '0'",
		"\a":                          `line 6: square a1 is '\a'`,
		strings.Repeat("-", maxLine):  "line 6: longer than 64 KB",
		strings.Repeat("\n", 500_000): "more than 500000 lines",
	} {
		var out strings.Builder
		err := Solve(t.Context(), strings.NewReader(problems+"\r\n"+line+"\n"), &out)
		require.ErrorContains(t, err, want)
		assert.Empty(t, out.String())
	}
	assert.ErrorContains(t, Solve(t.Context(), strings.NewReader("\n"), io.Discard), "no problems")
}

func TestFailures(t *testing.T) {
	broken := errors.New("broken")
	cutShort := io.MultiReader(strings.NewReader(ending[:20]), iotest.ErrReader(broken))
	require.ErrorIs(t, Solve(t.Context(), cutShort, io.Discard), broken)

	r, w := io.Pipe()
	require.NoError(t, r.Close())
	require.ErrorIs(t, Solve(t.Context(), strings.NewReader(problems), w), io.ErrClosedPipe)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	require.ErrorIs(t, Solve(ctx, strings.NewReader(problems), io.Discard), context.Canceled)
}

func FuzzRead(f *testing.F) {
	f.Add(problems)
	f.Add("\ufeff% a\r" + strings.ToLower(ending) + "\t*\r\n")
	f.Add(ending[1:] + "é X")
	f.Fuzz(func(t *testing.T, text string) {
		positions, err := read(strings.NewReader(text))
		if err != nil {
			require.NotRegexp(t, "[[:cntrl:]]", err.Error())
		}
		for _, p := range positions {
			again, err := parse(p.String())
			require.NoError(t, err)
			require.Equal(t, p, again)
		}
	})
}
