package poptris

import (
	"cmp"
	"fmt"
	"image"
	"unicode"

	"github.com/lorraine/lorraine/apps/poptris/internal/store"
	tm "github.com/lorraine/lorraine/apps/poptris/internal/textmode"
	"github.com/lorraine/lorraine/intuition/input"
)

const (
	plainColumns = 28 // of the table without its names
	namedColumns = plainColumns + 1 + store.MaxName + 1
	tableLines   = 1 + store.MaxScores
)

// tableColumns leaves room for names only when there is one, since a wide table hides the list of keys.
func (v *view) tableColumns() int {
	if v.files.Best().Named() {
		return namedColumns
	}
	return plainColumns
}

type bestDialog struct{ readOnly }

func (bestDialog) draw(v *view) {
	s := v.drawDialog("Best scores", v.tableColumns(), tableLines+2, v.scheme.Dialog)
	s.table(v.rank())
	s.line()
	s.okButton(s.addNameButton(s.line(), v.rank()))
}

func (d bestDialog) key(u *popUp, s keystroke) {
	if s.command() == typeName {
		u.askName()
	} else {
		d.readOnly.key(u, s)
	}
}

func (d bestDialog) click(u *popUp, c command) {
	if c == typeName {
		u.askName()
	} else {
		u.closeDialog()
	}
}

// table lists the best scores, and highlights the one at rank. It returns the cells of
// that score's name.
func (s *dialogBody) table(rank int) (name image.Rectangle) {
	row := func(pair tm.Pair, words ...any) image.Rectangle {
		line := s.line()
		s.page.Fill(line, ' ', pair)
		s.page.Print(line.Min, fmt.Sprintf("%.*s", line.Dx(), fmt.Sprintf("%3s%10v %6v %6v  %s", words...)), pair)
		return line
	}
	row(s.Hot, "", "Score", "Lines", "Level", "Name")
	best := s.files.Best()
	for i := range store.MaxScores {
		switch place := fmt.Sprint(i+1, "."); {
		case i >= len(best):
			row(s.Text, place, "-", "-", "-", "")
		case i+1 == rank:
			name = row(s.Chosen, place, best[i].Points, best[i].Lines, best[i].Level, best[i].Name)
			name.Min.X += plainColumns + 1
		default:
			row(s.Text, place, best[i].Points, best[i].Lines, best[i].Level, best[i].Name)
		}
	}
	return name
}

// addNameButton puts the Type name button in the right half of a line if the score has
// a rank. It returns what is left of the line.
func (s *dialogBody) addNameButton(line image.Rectangle, rank int) image.Rectangle {
	if rank > 0 {
		right := line
		line.Max.X -= line.Dx() / 2
		right.Min.X = line.Max.X
		s.bracketButton(right, typeName, s.Colours)
	}
	return line
}

// drawGameOver draws the final score. It is not modal: the keys and buttons around it
// go on working.
func (v *view) drawGameOver() {
	s := v.drawDialog("GAME OVER", v.tableColumns(), tableLines+4, v.scheme.Alert)
	verdict, rank := fmt.Sprintf("You scored %d", v.game.Score), 0
	if v.latest == v.recorded {
		rank = v.rank()
	}
	if rank == 1 {
		verdict = fmt.Sprintf("%d is a new record!", v.game.Score)
	}
	s.page.Centre(s.line(), verdict, s.Value)
	s.rule()
	s.table(rank)
	s.line()
	s.bracketButton(s.addNameButton(s.line(), rank), restart, s.Colours)
}

// A nameDialog takes a name for the latest score, in its line of the table.
type nameDialog struct {
	name      []rune
	suggested bool // the name is an earlier one, which the first letter replaces
}

func (u *popUp) askName() {
	if u.rank() == 0 {
		return
	}
	name := cmp.Or(u.files.Best()[u.rank()-1].Name, u.lastName)
	d := &nameDialog{name: []rune(name), suggested: true}
	if u.dialog == nil {
		u.open(d)
	} else {
		u.dialog = d // not u.open, which would overwrite resumeOnClose
	}
}

// saveName saves what has been typed, however the dialog ends.
func (u *popUp) saveName() {
	if d, ok := u.dialog.(*nameDialog); ok {
		u.lastName = string(d.name)
		u.files.Name(u.latest, u.lastName)
		u.closeDialog()
		_ = u.files.Save() // run shows any error
	}
}

func (d *nameDialog) draw(v *view) {
	s := v.drawDialog("Your name", namedColumns, tableLines+4, v.scheme.Dialog)
	s.page.Centre(s.line(), "Type it and press Enter", s.Value)
	s.rule()
	field := s.table(v.rank())
	s.page.Fill(field, ' ', v.scheme.Flash)
	s.page.Print(field.Min, string(d.name)+"_", v.scheme.Flash)
	s.line()
	s.okButton(s.line())
}

func (d *nameDialog) key(u *popUp, s keystroke) {
	switch {
	case s.key == input.KeyReturn:
		u.saveName()
	case s.key == input.KeyBackspace:
		d.name, d.suggested = d.name[:max(len(d.name)-1, 0)], false
	case !unicode.IsPrint(s.typed):
	case d.suggested:
		d.name, d.suggested = []rune{s.typed}, false
	case len(d.name) < store.MaxName:
		d.name = append(d.name, s.typed)
	}
}

func (*nameDialog) click(u *popUp, _ command) { u.saveName() }
