package store

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/lorraine/lorraine/apps/poptris/internal/rules"
	"github.com/lorraine/lorraine/apps/saved"
)

const (
	maxGames = 5
	// Weeks of play stay below these, and they keep the sums within 32 bits.
	maxLevel = 500_000
	maxCount = 20_000_000
)

// games are the unfinished games, in the order in which they will be brought back.
type games []rules.State

// with inserts a game at an index. If the list is full, it first drops the game with
// the lowest score.
func (g games) with(game rules.State, at int) games {
	if len(g) == maxGames {
		g = g.without(slices.MinFunc(g, func(a, b rules.State) int { return cmp.Compare(a.Score, b.Score) }))
	}
	return slices.Insert(slices.Clone(g), min(at, len(g)), game)
}

func (g games) without(game rules.State) games {
	if i := slices.Index(g, game); i >= 0 {
		return slices.Concat(g[:i], g[i+1:])
	}
	return g
}

func gamesFile() saved.File[games] {
	return saved.File[games]{
		Name: "PopTris.games", Kind: "PopTrisGames", Version: 1,
		Comment: "game POINTS LINES LEVEL SHAPE ROW COLUMN TURNS NEXT, the count of each shape, and the stack from its top",
		Default: func() games { return nil },
		Parse:   (*games).parse, Print: games.entries,
	}
}

func (g games) entries() (entries [][]string) {
	for _, s := range g {
		p := s.Piece
		entry := slices.Concat([]string{"game"}, numbers(s.Score, s.Lines, s.Level),
			[]string{p.Shape.String()}, numbers(p.Corner.Row, p.Corner.Column, p.Turns),
			[]string{s.Next.String()}, numbers(s.Stats[:]...))
		if top := slices.IndexFunc(s.Well[:], func(row rules.Row) bool { return row != rules.Row{} }); top >= 0 {
			for _, row := range s.Well[top:] {
				entry = append(entry, row.String())
			}
		}
		entries = append(entries, entry)
	}
	return entries
}

func (g *games) parse(e saved.Entry) error {
	if e.Key != "game" {
		return e.Unknown()
	}
	w := entryReader{Entry: e}
	s := rules.State{Score: w.number(0, rules.MaxScore), Lines: w.number(0, maxCount), Level: w.number(0, maxLevel)}
	s.Piece.Shape = w.shape()
	s.Piece.Corner = rules.Cell{Row: w.number(-3, rules.Rows), Column: w.number(-3, rules.Columns)}
	s.Piece.Turns, s.Next = w.number(0, 3), w.shape()
	for shape := range s.Stats {
		s.Stats[shape] = w.number(0, maxCount)
	}
	if w.err != nil {
		return w.err
	}
	stack := e.Words[w.read:]
	if len(stack) > rules.Rows {
		return fmt.Errorf("the well has %d rows, not %d", rules.Rows, len(stack))
	}
	for i, text := range stack {
		row, ok := rules.ParseRow(text)
		if !ok {
			return fmt.Errorf("%.40q is not a row of the well", text)
		}
		s.Well[rules.Rows-len(stack)+i] = row
	}
	*g = g.with(s, maxGames)
	return s.Check()
}

// An entryReader reads the words of an entry in turn, and keeps the first error.
type entryReader struct {
	saved.Entry
	read int
	err  error
}

func (w *entryReader) number(least, most int) int { return w.advance(w.Int(w.read, least, most)) }

func (w *entryReader) shape() rules.Shape {
	return rules.Shape(w.advance(w.Choice(w.read, "I", "J", "L", "O", "S", "T", "Z")))
}

func (w *entryReader) advance(n int, err error) int {
	w.read, w.err = w.read+1, cmp.Or(w.err, err)
	return n
}
