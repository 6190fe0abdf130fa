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
	s := v.sheet("Best scores", v.tableColumns(), tableLines+2, v.scheme.Dialog)
	s.table(v.rank())
	s.line()
	s.okButton(s.besideName(s.line(), v.rank()))
}

func (d bestDialog) key(u *popUp, s stroke) {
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

// table lists the best scores, and marks the one of a rank. It returns the cells of that one's name.
func (s *sheet) table(rank int) (name image.Rectangle) {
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

// besideName offers to name a score that has a rank, and returns what is left of the line.
func (s *sheet) besideName(line image.Rectangle, rank int) image.Rectangle {
	if rank > 0 {
		right := line
		line.Max.X -= line.Dx() / 2
		right.Min.X = line.Max.X
		s.bracketButton(right, typeName, s.Colours)
	}
	return line
}

// drawGameOver is no dialog: the keys and buttons around it go on working.
func (v *view) drawGameOver() {
	s := v.sheet("GAME OVER", v.tableColumns(), tableLines+4, v.scheme.Alert)
	verdict, rank := fmt.Sprintf("You scored %d", v.game.Score), 0
	if v.latest == v.counted {
		rank = v.rank()
	}
	if rank == 1 {
		verdict = fmt.Sprintf("%d is a new record!", v.game.Score)
	}
	s.page.Centre(s.line(), verdict, s.Value)
	s.rule()
	s.table(rank)
	s.line()
	s.bracketButton(s.besideName(s.line(), rank), restart, s.Colours)
}

// A nameDialog takes a name for the latest score, in its line of the table.
type nameDialog struct {
	name    []rune
	offered bool // the name is an earlier one, which the first letter replaces
}

func (u *popUp) askName() {
	if u.rank() == 0 {
		return
	}
	name := cmp.Or(u.files.Best()[u.rank()-1].Name, u.lastName)
	d := &nameDialog{name: []rune(name), offered: true}
	if u.dialog == nil {
		u.open(d)
	} else {
		u.dialog = d // and play goes on afterwards if it would have
	}
}

// keepName saves what has been typed, however the dialog ends.
func (u *popUp) keepName() {
	if d, ok := u.dialog.(*nameDialog); ok {
		u.lastName = string(d.name)
		u.files.Name(u.latest, u.lastName)
		u.closeDialog()
		_ = u.files.Save() // run tells of any trouble
	}
}

func (d *nameDialog) draw(v *view) {
	s := v.sheet("Your name", namedColumns, tableLines+4, v.scheme.Dialog)
	s.page.Centre(s.line(), "Type it and press Enter", s.Value)
	s.rule()
	field := s.table(v.rank())
	s.page.Fill(field, ' ', v.scheme.Flash)
	s.page.Print(field.Min, string(d.name)+"_", v.scheme.Flash)
	s.line()
	s.okButton(s.line())
}

func (d *nameDialog) key(u *popUp, s stroke) {
	switch {
	case s.key == input.KeyReturn:
		u.keepName()
	case s.key == input.KeyBackspace:
		d.name, d.offered = d.name[:max(len(d.name)-1, 0)], false
	case !unicode.IsPrint(s.typed):
	case d.offered:
		d.name, d.offered = []rune{s.typed}, false
	case len(d.name) < store.MaxName:
		d.name = append(d.name, s.typed)
	}
}

func (*nameDialog) click(u *popUp, _ command) { u.keepName() }
