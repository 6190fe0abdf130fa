package poptris

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/lorraine/lorraine/apps/poptris/internal/rules"
	"github.com/lorraine/lorraine/apps/saved"
)

// settings are what the Options dialog and the keys N and S choose.
type settings struct {
	level, height               int
	next, stats, landing, sound bool
}

func settingsFile() saved.File[settings] {
	return saved.File[settings]{
		Name: "PopTris.options", Kind: "PopTrisOptions", Version: 1,
		Comment: "Written by the Options dialog, and by the keys N and S.",
		Default: func() settings { return settings{next: true, stats: true, landing: true} },
		Parse:   (*settings).parse, Print: settings.entries,
	}
}

func (s settings) entries() [][]string {
	return [][]string{
		{"level", strconv.Itoa(s.level)},
		{"height", strconv.Itoa(s.height)},
		{"next", saved.OnOff(s.next)},
		{"stats", saved.OnOff(s.stats)},
		{"landing", saved.OnOff(s.landing)},
		{"sound", saved.OnOff(s.sound)},
	}
}

func (s *settings) parse(e saved.Entry) (err error) {
	switch e.Key {
	case "level":
		s.level, err = e.Int(0, 0, rules.MaxLevel)
	case "height":
		s.height, err = e.Int(0, 0, rules.MaxHeight)
	case "next":
		s.next, err = e.Switch(0)
	case "stats":
		s.stats, err = e.Switch(0)
	case "landing":
		s.landing, err = e.Switch(0)
	case "sound":
		s.sound, err = e.Switch(0)
	default:
		err = e.Unknown()
	}
	return cmp.Or(err, e.Want(1))
}

// A score is how one game ended.
type score struct{ points, lines, level int }

// scores are the best games, best first.
type scores []score

const maxScores = 5

// with returns the table after more games. Of two equal scores, the earlier ranks higher.
func (s scores) with(games ...score) scores {
	s = slices.Concat(s, games)
	slices.SortStableFunc(s, func(a, b score) int { return cmp.Compare(b.points, a.points) })
	return s[:min(len(s), maxScores)]
}

// rank returns a game's place, from 1, or 0. Of any that are alike it finds the latest.
func (s scores) rank(game score) int {
	for i, other := range slices.Backward(s) {
		if other == game {
			return i + 1
		}
	}
	return 0
}

func scoresFile() saved.File[scores] {
	return saved.File[scores]{
		Name: "PopTris.scores", Kind: "PopTrisScores", Version: 1,
		Comment: "The best games: score POINTS LINES LEVEL",
		Default: func() scores { return nil },
		Parse:   (*scores).parse, Print: scores.entries,
	}
}

func (s scores) entries() (entries [][]string) {
	for _, game := range s {
		entries = append(entries, []string{"score", strconv.Itoa(game.points), strconv.Itoa(game.lines), strconv.Itoa(game.level)})
	}
	return entries
}

func (s *scores) parse(e saved.Entry) error {
	if e.Key != "score" {
		return e.Unknown()
	}
	points, errPoints := e.Int(0, 0, math.MaxInt32)
	lines, errLines := e.Int(1, 0, math.MaxInt32)
	level, errLevel := e.Int(2, 0, math.MaxInt32)
	*s = s.with(score{points, lines, level})
	return cmp.Or(e.Want(3), errPoints, errLines, errLevel)
}
