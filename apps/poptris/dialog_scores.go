package poptris

import "fmt"

type bestDialog struct{ readOnly }

const (
	tableColumns = 28
	tableLines   = 1 + maxScores
)

func (bestDialog) draw(v *view) {
	s := v.sheet("Best scores", tableColumns, tableLines+2, v.scheme.dialog)
	s.table()
	s.line()
	s.okButton(s.line())
}

// table lists the best scores, and marks that of this game.
func (s *sheet) table() {
	s.page.Print(s.line().Min, fmt.Sprintf("%13s %6s %6s ", "Score", "Lines", "Level"), s.hot)
	for i := range maxScores {
		text, pair := fmt.Sprintf(" %d.%10s %6s %6s ", i+1, "-", "-", "-"), s.text
		if i < len(s.best) {
			text = fmt.Sprintf(" %d.%10d %6d %6d ", i+1, s.best[i].points, s.best[i].lines, s.best[i].level)
		}
		if i+1 == s.rank {
			pair = s.chosen
		}
		s.page.Print(s.line().Min, fmt.Sprintf("%.*s", tableColumns, text), pair)
	}
}

// drawGameOver is no dialog: the keys and buttons around it go on working.
func (v *view) drawGameOver() {
	s := v.sheet("GAME OVER", tableColumns, tableLines+4, v.scheme.alert)
	verdict := fmt.Sprintf("You scored %d", v.game.Score)
	if v.rank == 1 {
		verdict = fmt.Sprintf("%d is a new record!", v.game.Score)
	}
	s.page.Centre(s.line(), verdict, s.value)
	s.rule()
	s.table()
	s.line()
	s.bracketButton(s.line(), restart, s.colours)
}
