package intuition

import (
	"image"
	"slices"
	"unicode"

	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/intuition/internal/textline"
	"github.com/lorraine/lorraine/intuition/look"
)

const defaultMaxChars = 255

// A String lets the user edit the Gadget's Text, in Latin-1. Return sends
// GadgetUp; Esc or a click elsewhere ends the editing silently, and keeps the
// text. Its usual height is 14.
type String struct {
	labelLeft
	MaxChars int  // 0 means 255
	History  bool // the Up and Down keys go to the window, for the program to change the text
}

// A caret is the cursor of a string gadget, counted in characters.
type caret struct {
	on        bool
	at, first int // first is the leftmost character that shows
}

// An editor is the state of the active string gadget.
type editor struct {
	gadget *Gadget
	undo   string
}

// textBox returns the whole cells that fit in the gadget.
func (String) textBox(g *Gadget) image.Rectangle {
	inner := gfx.Inset(g.Box, 6, 0)
	row := gfx.Centre(image.Pt(inner.Dx(), gfx.CellSize), inner)
	row.Max.X -= row.Dx() % gfx.CellSize
	return row
}

func (s String) draw(c look.Canvas, g *Gadget) gfx.Pen {
	g.window.Look().Field(c, g.Box)
	box := s.textBox(g)
	port, start := c.Clip(box), box.Min.Sub(image.Pt(g.caret.first*gfx.CellSize, 0))
	port.Text(start, g.Text, c.Pens.Text)
	if g.caret.on {
		port.Complement(gfx.Box(start.X+g.caret.at*gfx.CellSize, start.Y, gfx.CellSize, gfx.CellSize))
	}
	return c.Pens.Text
}

func (s String) press(g *Gadget) {
	g.window.ActivateGadget(g)
	s.moveCaret(g, (g.mouse().X-s.textBox(g).Min.X)/gfx.CellSize)
}

// moveCaret moves the cursor, and scrolls to keep it in sight.
func (s String) moveCaret(g *Gadget, to int) {
	c, columns := &g.caret, max(s.textBox(g).Dx()/gfx.CellSize, 1)
	length := len([]rune(g.Text))
	c.at = clamp(to, length)
	c.first = max(min(c.first, c.at, length+1-columns), c.at+1-columns, 0)
}

// ActivateGadget puts the cursor at the end of a string gadget of the active
// window, so that the user can type at once.
func (w *Window) ActivateGadget(g *Gadget) {
	s, ok := g.Kind.(String)
	if !ok || g.Disabled || !w.Active() || !slices.Contains(w.liveGadgets(), g) {
		return
	}
	w.in.stopEditing()
	w.in.editing = &editor{gadget: g, undo: g.Text}
	w.in.keyboard.repeatAt = 0 // don't repeat a held key into the gadget
	g.caret.on = true
	s.moveCaret(g, len(g.Text))
}

// TypeInto gives a string gadget a key press that came to the window instead,
// as one typed ahead does, and activates the gadget if need be. It ignores any
// other message.
func (w *Window) TypeInto(g *Gadget, m Message) {
	if !m.isPress() {
		return
	}
	if !g.caret.on {
		w.ActivateGadget(g)
	}
	if g.caret.on {
		w.in.edit(m.Key, m.Char, m.Qualifier)
	}
}

// leavesToWindow reports whether the editor leaves a key to the window.
func (e *editor) leavesToWindow(key input.Key) bool {
	s, _ := e.gadget.Kind.(String)
	return s.History && (key == input.KeyUpArrow || key == input.KeyDownArrow)
}

func (in *Intuition) stopEditing() {
	if in.editing != nil {
		in.editing.gadget.caret = caret{}
		in.editing = nil
	}
}

// edit gives a key to the active string gadget.
func (in *Intuition) edit(key input.Key, char rune, held input.Qualifier) {
	g := in.editing.gadget
	switch {
	case char == '\r':
		in.keyboard.repeatAt = 0
		in.stopEditing()
		g.send(GadgetUp)
	case key == input.KeyEsc || g.Disabled:
		in.keyboard.repeatAt = 0
		in.stopEditing()
	case key == input.KeyTab:
		g.window.ActivateGadget(g.nextString(direction(held)))
	default:
		if s, ok := g.Kind.(String); ok {
			text := []rune(g.Text)
			l := textline.Line{Text: text, At: min(g.caret.at, len(text))}
			editLine(&l, key, char, held, in.editing.undo)
			s.accept(g, l)
		}
	}
}

// accept stores an edited line, unless that made it too long.
func (s String) accept(g *Gadget, l textline.Line) {
	limit := s.MaxChars
	if limit == 0 {
		limit = defaultMaxChars
	}
	if len(l.Text) > max(limit, len([]rune(g.Text))) {
		g.window.screen.Beep()
		return
	}
	g.Text = string(l.Text)
	s.moveCaret(g, l.At)
}

// nextString returns the string gadget that Tab goes to, which may be g itself.
func (g *Gadget) nextString(by int) *Gadget {
	all := g.window.liveGadgets()
	for i, n := slices.Index(all, g), 0; n < len(all); n++ {
		i = (i + by + len(all)) % len(all)
		if _, ok := all[i].Kind.(String); ok && !all[i].Disabled {
			return all[i]
		}
	}
	return g
}

func editLine(l *textline.Line, key input.Key, char rune, held input.Qualifier, undo string) {
	switch letter := unicode.ToLower(char); {
	case l.Key(key, held.Has(input.Shift)):
	case held.Has(input.Ctrl):
		l.Control(letter)
	case held.Has(input.RightAmiga) && letter == 'x':
		l.Set("")
	case held.Has(input.RightAmiga) && letter == 'q':
		l.Set(undo)
	case !held.Has(input.Amiga) && unicode.IsPrint(char) && char <= unicode.MaxLatin1:
		l.Insert(char)
	}
}
