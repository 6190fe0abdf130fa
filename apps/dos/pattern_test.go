package dos_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/lorraine/lorraine/apps/dos"
)

func TestPatterns(t *testing.T) {
	for _, c := range []struct{ pattern, matches, misses string }{
		{"#?.INFO", "disk.info", "disk.infos"},
		{"~(#?.info)", "info", "a.Info"},
		{"a~(b)c", "abbc", "abc"},
		{"x(%|y)", "x", "xyy"},
		{"[à-é]?", "Çx", "fx"},
		{"[~a-c]", "d", "B"},
		{"what'?", "what?", "whats"},
		{"it's#?", "it's it", "its it"},
		{"a|b", "b", "ab"},
		{strings.Repeat("#(", 40) + "#a" + strings.Repeat(")", 40) + "b", strings.Repeat("a", 29) + "b", strings.Repeat("a", 30)},
		{strings.Repeat("~", 200) + "a", "a", strings.Repeat("a", 30)},
	} {
		p, err := dos.ParsePattern(c.pattern)
		require.NoError(t, err, c.pattern)
		assert.Equal(t, []bool{true, false}, []bool{p.Match(c.matches), p.Match(c.misses)}, c.pattern)
	}
	for _, bad := range []string{"(a", "a)", "#", "~", "[a"} {
		_, err := dos.ParsePattern(bad)
		assert.Equal(t, dos.ErrBadTemplate, err, bad)
	}
}

// drawPattern returns a pattern, and the regular expression that means the same.
func drawPattern(t *rapid.T, depth int) (pattern, expression string) {
	leaves := [][2]string{{"a", "a"}, {"B", "b"}, {"?", "."}, {"%", "()"}, {"[b-c]", "[bc]"}, {"[~a]", "[^a]"}}
	kind := rapid.IntRange(0, min(depth, 3)).Draw(t, "kind")
	if kind == 0 {
		leaf := rapid.SampledFrom(leaves).Draw(t, "leaf")
		return leaf[0], leaf[1]
	}
	p, e := drawPattern(t, depth-1)
	if kind == 2 {
		return "#" + p, "(" + e + ")*"
	}
	q, f := drawPattern(t, depth-1)
	sign := map[int]string{3: "|"}[kind]
	return "(" + p + sign + q + ")", "(" + e + sign + f + ")"
}

func TestPatternsAgreeWithRegularExpressions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text, expression := drawPattern(t, 6)
		pattern, err := dos.ParsePattern(text)
		require.NoError(t, err)
		opposite, err := dos.ParsePattern("~" + text)
		require.NoError(t, err)
		oracle := regexp.MustCompile("^" + expression + "$")
		for _, name := range rapid.SliceOfN(rapid.StringMatching("[abc]{0,5}"), 20, 20).Draw(t, "names") {
			require.Equal(t, oracle.MatchString(name), pattern.Match(name), name)
			require.Equal(t, !oracle.MatchString(name), opposite.Match(name), name)
		}
	})
}
