// Package champs is P.B.Switch's Champions Table and the file that keeps it.
// It draws nothing.
package champs

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/lorraine/lorraine/apps/pbswitch/othello"
)

const (
	// Places is how many champions each level has.
	Places = 12
	// MaxName is the most characters in a name.
	MaxName = 16
)

// A Champion is a round that was won.
type Champion struct {
	Level othello.Level
	Score int
	Games int
	Name  string
}

// A Table lists champions by level, and within a level from the best down.
type Table []Champion

// Level returns the champions of one level, best first.
func (t Table) Level(level othello.Level) Table {
	return slices.DeleteFunc(slices.Clone(t), func(c Champion) bool { return c.Level != level })
}

// Place returns where a score would stand, from 1, or 0 if it earns no place.
// Of equal scores, the earlier stands higher.
func (t Table) Place(level othello.Level, score int) int {
	place := 1
	for _, c := range t {
		if c.Level == level && c.Score >= score {
			place++
		}
	}
	if score <= 0 || place > Places {
		return 0
	}
	return place
}

// Find returns a champion's place, from 1, or 0. Among identical entries it finds the latest.
func (t Table) Find(c Champion) int {
	for i, other := range slices.Backward(t.Level(c.Level)) {
		if other == c {
			return i + 1
		}
	}
	return 0
}

// With returns the table with more champions, less any whom they push out.
func (t Table) With(newcomers ...Champion) Table {
	all := slices.Concat(t, newcomers)
	slices.SortStableFunc(all, func(a, b Champion) int {
		return cmp.Or(cmp.Compare(a.Level, b.Level), cmp.Compare(b.Score, a.Score))
	})
	var kept Table
	for i, c := range all {
		if i < Places || all[i-Places].Level != c.Level {
			kept = append(kept, c)
		}
	}
	return kept
}

// Name tidies what was typed as a name: its words, with one space between them.
func Name(typed string) string {
	words := strings.FieldsFunc(typed, func(char rune) bool { return !unicode.IsPrint(char) || char == ' ' })
	return cmp.Or(strings.Join(words, " "), "Anonymous")
}
