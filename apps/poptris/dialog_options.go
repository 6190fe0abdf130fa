package poptris

import (
	"fmt"
	"image"
	"unicode"

	"github.com/lorraine/lorraine/apps/poptris/internal/rules"
	"github.com/lorraine/lorraine/apps/poptris/internal/store"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
)

// An optionsDialog edits a draft of the settings.
type optionsDialog struct {
	draft store.Settings
	focus int // the field that the keys work; after the last come OK and Cancel
}

// A field is one line of the dialog: a number from 0 to most, or a check box.
type field struct {
	name, label string // the first letter of both is the hot key
	number      *int
	most        int
	check       *bool
}

func (d *optionsDialog) fields() []field {
	return []field{
		{name: "Level", label: "Level", number: &d.draft.Level, most: rules.MaxLevel},
		{name: "Height", label: "Height", number: &d.draft.Height, most: rules.MaxHeight},
		{name: "Mark", label: "Mark where the shape will land", check: &d.draft.Landing},
		{name: "Sound", label: "Sound effects", check: &d.draft.Sound},
	}
}

// choice names the gadget of one of a field's numbers.
func (f field) choice(n int) command { return command(fmt.Sprint(f.name, " ", n)) }

func (d *optionsDialog) draw(v *view) {
	fields := d.fields()
	s := v.drawDialog("Options", 40, len(fields)+4, v.scheme.Dialog)
	s.page.Print(s.line().Min, "A new game starts with:", s.Text)
	for i, f := range fields {
		line := s.line()
		s.cursor(line, i == d.focus)
		if f.check != nil {
			s.checkBox(line, f)
			continue
		}
		s.numbers(line, f)
		if fields[i+1].check != nil {
			rule := s.rule()
			if d.changesStart(v.files.Settings()) && v.underWay() {
				s.page.Centre(rule, " Restart to use these ", s.Hot)
			}
		}
	}
	s.line()
	line := s.line()
	ok := s.page.Print(line.Min.Add(image.Pt(9, 0)), "« OK »", s.Hot)
	s.button(accept, ok, s.Colours)
	s.cursor(ok.Sub(image.Pt(2, 0)), d.focus == len(fields))
	back := s.page.Print(line.Min.Add(image.Pt(21, 0)), "< Cancel >", s.Text)
	s.hotLetter(back, 'C', s.Colours)
	s.button(cancel, back, s.Colours)
	s.cursor(back.Sub(image.Pt(2, 0)), d.focus == len(fields)+1)
}

func (s *dialogBody) cursor(at image.Rectangle, focused bool) {
	if focused {
		s.page.Print(at.Min, "►", s.Hot)
	}
}

func (s *dialogBody) numbers(line image.Rectangle, f field) {
	s.hotLetter(s.page.Print(line.Min.Add(image.Pt(2, 0)), f.label, s.Text), rune(f.label[0]), s.Colours)
	for n := range f.most + 1 {
		text, pair := fmt.Sprintf(" %d ", n), s.Text
		if n == *f.number {
			text, pair = fmt.Sprintf("(%d)", n), s.Chosen
		}
		s.button(f.choice(n), s.page.Print(line.Min.Add(image.Pt(10+3*n, 0)), text, pair), s.Colours)
	}
}

func (s *dialogBody) checkBox(line image.Rectangle, f field) {
	box := "[ ] "
	if *f.check {
		box = "[X] "
	}
	cells := s.page.Print(line.Min.Add(image.Pt(2, 0)), box+f.label, s.Text)
	s.page.Tint(gfx.Box(cells.Min.X+len(box), cells.Min.Y, 1, 1), s.Hot)
	s.button(command(f.name), cells, s.Colours)
}

func (d *optionsDialog) key(u *popUp, s keystroke) {
	fields := d.fields()
	stops, by := len(fields)+2, directions[s.key]
	if s.key == input.KeyTab {
		by.Y = 1
		if s.shift {
			by.Y = -1
		}
	}
	onCancel := d.focus == stops-1
	switch {
	case by.Y != 0:
		d.focus = (d.focus + by.Y + stops) % stops
	case s.char == 'c', onCancel && (s.key == input.KeyReturn || s.key == input.KeySpace):
		d.click(u, cancel)
	case s.char == 'o', s.key == input.KeyReturn, s.key == input.KeySpace && d.focus == len(fields):
		d.click(u, accept)
	case d.focus < len(fields):
		fields[d.focus].edit(s)
	case by.X != 0:
		d.focus = len(fields) + max(by.X, 0)
	}
	for i, f := range fields {
		if s.char == unicode.ToLower(rune(f.name[0])) {
			d.focus = i
			f.edit(keystroke{key: input.KeySpace})
		}
	}
}

func (f field) edit(s keystroke) {
	by, digit := directions[s.key].X, int(s.char-'0')
	switch {
	case f.check != nil:
		*f.check = *f.check != (s.key == input.KeySpace || by != 0)
	case digit >= 0 && digit <= f.most:
		*f.number = digit
	default:
		*f.number = min(max(*f.number+by, 0), f.most)
	}
}

func (d *optionsDialog) click(u *popUp, c command) {
	switch c {
	case accept:
		u.closeDialog()
		d.apply(u)
	case cancel:
		u.closeDialog()
	}
	for i, f := range d.fields() {
		if f.check != nil && c == command(f.name) {
			d.focus, *f.check = i, !*f.check
		}
		for n := 0; f.number != nil && n <= f.most; n++ {
			if c == f.choice(n) {
				d.focus, *f.number = i, n
			}
		}
	}
}

func (d *optionsDialog) changesStart(old store.Settings) bool {
	return d.draft.Level != old.Level || d.draft.Height != old.Height
}

// apply saves the draft. A new level or height starts a new game at once, unless a
// game is under way.
func (d *optionsDialog) apply(u *popUp) {
	old := u.files.Settings()
	if d.draft == old {
		return
	}
	u.files.Change(func(s *store.Settings) {
		s.Level, s.Height, s.Landing, s.Sound = d.draft.Level, d.draft.Height, d.draft.Landing, d.draft.Sound
	})
	if d.changesStart(old) && !u.underWay() {
		u.do(restart)
	}
	if d.draft.Sound && !old.Sound {
		u.speaker.Play(rules.Cleared)
	}
}
