package store

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/lorraine/lorraine/apps/poptris/internal/rules"
	"github.com/lorraine/lorraine/apps/saved"
)

// The size of the table of best scores, and the most characters in a name.
const (
	MaxScores = 5
	MaxName   = 12
)

// A Result is how a game stood when it was counted.
type Result struct{ Points, Lines, Level int }

// ResultOf returns how a game stands.
func ResultOf(s rules.State) Result { return Result{s.Score, s.Lines, s.Level} }

// A Score is a line of the table. Its name may be empty.
type Score struct {
	Result
	Name string
}

// Scores are the best games, best first. Of two equal ones, the earlier ranks higher.
type Scores []Score

// Rank returns a result's place, from 1, or 0. Among equal results it finds the latest.
func (s Scores) Rank(r Result) int {
	for i, other := range slices.Backward(s) {
		if other.Result == r {
			return i + 1
		}
	}
	return 0
}

// Named reports whether any score has a name.
func (s Scores) Named() bool {
	return slices.ContainsFunc(s, func(score Score) bool { return score.Name != "" })
}

func (s Scores) with(score Score) Scores {
	s = append(slices.Clone(s), score)
	slices.SortStableFunc(s, func(a, b Score) int { return cmp.Compare(b.Points, a.Points) })
	return s[:min(len(s), MaxScores)]
}

// withResult returns the table with a game's result, in place of any that the same game had before.
func (s Scores) withResult(r, before Result) Scores {
	rank := s.Rank(before)
	if rank == 0 || before.Points == 0 {
		return s.with(Score{Result: r})
	}
	return slices.Concat(s[:rank-1], s[rank:]).with(Score{r, s[rank-1].Name})
}

func (s Scores) withName(r Result, name string) Scores {
	s = slices.Clone(s)
	if rank := s.Rank(r); rank > 0 {
		s[rank-1].Name = tidyName(name)
	}
	return s
}

// tidyName returns the words of a name, with one space between them.
func tidyName(name string) string {
	words := strings.FieldsFunc(name, func(char rune) bool { return !unicode.IsPrint(char) || char == ' ' })
	return norm.NFC.String(strings.Join(words, " "))
}

func scoresFile() saved.File[Scores] {
	return saved.File[Scores]{
		Name: "PopTris.scores", Kind: "PopTrisScores", Version: 2,
		Comment: "The best games: score POINTS LINES LEVEL",
		Default: func() Scores { return nil },
		Parse:   (*Scores).parse, Print: Scores.entries, Oldest: Scores.version,
	}
}

// version is 2 once a score has a name.
func (s Scores) version() int {
	if s.Named() {
		return 2
	}
	return 1
}

func (s Scores) entries() (entries [][]string) {
	for _, score := range s {
		entry := append([]string{"score"}, numbers(score.Points, score.Lines, score.Level)...)
		if score.Name != "" {
			entry = append(entry, score.Name)
		}
		entries = append(entries, entry)
	}
	return entries
}

func (s *Scores) parse(e saved.Entry) error {
	if e.Key != "score" {
		return e.Unknown()
	}
	points, errPoints := e.Int(0, 0, math.MaxInt32)
	lines, errLines := e.Int(1, 0, math.MaxInt32)
	level, errLevel := e.Int(2, 0, math.MaxInt32)
	if err := cmp.Or(errPoints, errLines, errLevel); err != nil {
		return err
	}
	name := tidyName(strings.Join(e.Words[3:], " "))
	if utf8.RuneCountInString(name) > MaxName {
		return fmt.Errorf("the name %.40q has more than %d characters", name, MaxName)
	}
	*s = s.with(Score{Result{points, lines, level}, name})
	return nil
}

func numbers(values ...int) (words []string) {
	for _, n := range values {
		words = append(words, strconv.Itoa(n))
	}
	return words
}
