package poptris

import "github.com/lorraine/lorraine/apps/poptris/internal/rules"

// state is the game's entry in a dump.
type state struct {
	Well    []string       `json:"well"`
	Piece   string         `json:"piece"`
	Cells   [][2]int       `json:"cells"`
	Next    string         `json:"next"`
	Score   int            `json:"score"`
	Lines   int            `json:"lines"`
	Level   int            `json:"level"`
	Stats   map[string]int `json:"stats"`
	Shown   bool           `json:"shown"`
	Paused  bool           `json:"paused"`
	Over    bool           `json:"over"`
	Demo    bool           `json:"demo"`
	Waiting bool           `json:"waiting"`
}

func (s *session) state() state {
	g := s.game
	st := state{
		Cells: [][2]int{}, Next: g.Next.String(), Score: g.Score, Lines: g.Lines, Level: g.Level,
		Stats: map[string]int{}, Shown: s.shown, Paused: s.paused, Over: g.Over,
		Demo: s.player != nil, Waiting: s.files.Waiting(),
	}
	for _, row := range g.Well {
		st.Well = append(st.Well, row.String())
	}
	for shape, count := range g.Stats {
		st.Stats[rules.Shape(shape).String()] = count
	}
	if !g.Over {
		st.Piece = g.Piece.Shape.String()
		for _, c := range g.Piece.Cells() {
			st.Cells = append(st.Cells, [2]int{c.Row, c.Column})
		}
	}
	return st
}
