package dos_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/lorraine/lorraine/apps/dos"
)

func ExampleParseArgs() {
	args, _ := dos.ParseArgs("FROM/M/A,TO=AS/A,BUF/K/N,ALL/S", `one "all" buf=9 ALL RAM:`)
	fmt.Println(args.List("FROM"), args.String("TO"), args.Int("BUF", 1), args.Has("ALL"))
	// Output: [one all] RAM: 9 true
}

func TestTemplates(t *testing.T) {
	for _, c := range []struct{ template, line, want string }{
		{"A,B", "b 1 2", `["2"] ["1"]`},
		{"A,B", `x=y B = "two words"`, `["x=y"] ["two words"]`},
		{"A,B", `"" "b"`, `[""] ["b"]`},
		{"A/M,B/K", "1 b 2 3", `["1" "3"] ["2"]`},
		{"A,B/F", `1 say "it" a  way`, `["1"] ["say \"it\" a  way"]`},
		{"A,B/F", `1 "just this"`, `["1"] ["just this"]`},
		{"A/S,B/N", "-7 a", `["A"] ["-7"]`},
		{"A/A,B", "b 1", "required argument missing"},
		{"A/M/A,B/A", "1", "required argument missing"},
		{"A/M,B/A/K", "1 2", "required argument missing"},
		{"A/N", "2147483648", "bad number"},
		{"A/K", "a", "value after keyword missing"},
		{"A/K", "1", "wrong number of arguments"},
		{"", "1", "wrong number of arguments"},
		{"A", `"1`, "unmatched quotes"},
		{"A/Q", "", "bad template"},
	} {
		args, err := dos.ParseArgs(c.template, c.line)
		got := fmt.Sprintf("%q %q", args.List("A"), args.List("b"))
		if err != nil {
			got = err.Error()
		}
		assert.Equal(t, c.want, got, "%s with %s", c.template, c.line)
	}
}

func TestAQuotedWordComesBackWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		word := rapid.OneOf(rapid.String(), rapid.StringMatching("[a*\"Nn$` \n]*")).Draw(t, "word")
		first, rest, err := dos.Cut(dos.Quote(word) + " next")
		require.NoError(t, err)
		require.Equal(t, []string{word, "next"}, []string{first, rest})
	})
}
