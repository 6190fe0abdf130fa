package poptris

import (
	"image"

	"github.com/lorraine/lorraine/apps/poptris/internal/scheme"
	tm "github.com/lorraine/lorraine/apps/poptris/internal/textmode"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
)

// A dialog stops the game and takes its keys and clicks, all but those that
// hide, quit or move the pop-up.
type dialog interface {
	draw(v *view)
	key(u *popUp, s keystroke)
	click(u *popUp, c command)
}

func (u *popUp) open(d dialog) {
	u.dialog, u.resumeOnClose = d, !u.paused
	u.setPaused(true)
}

func (u *popUp) closeDialog() {
	u.dialog = nil
	u.setPaused(!u.resumeOnClose)
}

// A dialogBody is the inside of a dialog, which is filled from the top down.
type dialogBody struct {
	*view
	scheme.Colours
	next image.Rectangle // the first line that is free
}

// drawDialog draws an empty dialog in the middle of the window, for so many columns and lines.
func (v *view) drawDialog(heading string, columns, lines int, in scheme.Colours) *dialogBody {
	pitch := v.layout.pitch
	if (lines+1)*pitch+1 > v.layout.window.Y-2 {
		pitch = 1
	}
	box := gfx.Centre(image.Pt(columns+6, (lines-1)*pitch+5), v.page.Bounds())
	v.page.Frame(box, tm.Double, in.Frame)
	v.page.Shadow(box)
	v.page.Centre(box, " "+heading+" ", in.Title)
	v.buttons = append(v.buttons, button{cover, box})
	return &dialogBody{v, in, gfx.Box(box.Min.X+3, box.Min.Y+2, columns, pitch)}
}

func (s *dialogBody) line() image.Rectangle {
	line := s.next
	s.next = s.next.Add(image.Pt(0, s.next.Dy()))
	line.Max.Y = line.Min.Y + 1
	return line
}

func (s *dialogBody) rule() image.Rectangle {
	line := s.line()
	s.page.Fill(line, '─', s.Frame)
	return line
}

func (s *dialogBody) okButton(line image.Rectangle) {
	s.button(accept, s.page.Centre(line, "« OK »", s.Hot), s.Colours)
}

// readOnly is embedded by the dialogs that only show information.
type readOnly struct{}

func (readOnly) click(u *popUp, _ command) { u.closeDialog() }

func (readOnly) key(u *popUp, s keystroke) {
	switch c := s.command(); {
	case s.key == input.KeyReturn, s.key == input.KeySpace, c == showBest, c == showHelp:
		u.closeDialog()
	case c == pause:
		u.resumeOnClose = true
		u.closeDialog()
	}
}

// A noticeDialog shows an error with a saved file.
type noticeDialog struct {
	readOnly
	message string
}

// showFileError opens a notice for the next file error that the user has not seen.
func (u *popUp) showFileError() {
	if u.dialog != nil {
		return
	}
	if err := u.files.NextError(); err != nil {
		u.open(noticeDialog{message: err.Error()})
	}
}

func (d noticeDialog) draw(v *view) {
	const columns, mostLines = 40, 9
	lines := gfx.Wrap(d.message+".", columns)
	lines = append(lines[:min(len(lines), mostLines)], "", "The file has been left as it was.", "You can still play.", "")
	s := v.drawDialog("Trouble", columns, len(lines)+1, v.scheme.Alert)
	for _, text := range lines {
		s.page.Print(s.line().Min, text, s.Text)
	}
	s.okButton(s.line())
}

type helpDialog struct{ readOnly }

func (helpDialog) draw(v *view) {
	help := [][2]string{
		{"Keypad", "4 and 6 move, 5 rotates"},
		{"Drop", "Down, Enter or Space"},
		{"Mouse", "Point in the well to move;"},
		{"", "left drops, right rotates"},
		{"Window", "Drag its title, or press"},
		{"", "Shift with the arrow keys"},
		{"Esc", "Hides the game at once"},
		{"U", "Brings back a game you left"},
		{"D", "The game plays itself"},
	}
	s := v.drawDialog("Help", 36, len(help)+5, v.scheme.Dialog)
	for _, h := range help {
		line := s.line()
		s.page.Print(line.Min, h[0], s.Hot)
		s.page.Print(line.Min.Add(image.Pt(9, 0)), h[1], s.Text)
	}
	s.rule()
	s.page.Centre(s.line(), "After PopTris v0.91862437½", s.Text)
	s.page.Centre(s.line(), "by Gerald F. Garcia, Jr.", s.Text)
	s.line()
	s.okButton(s.line())
}
