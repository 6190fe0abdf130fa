// Package console is the Amiga's CON: window: a stream of text that obeys the
// console's control sequences, and reads lines that the user can edit.
//
// What is written is UTF-8, or Latin-1 where it is not; what is read is UTF-8.
// Of the sequences, those for a page's length and margins and the requests for
// reports do nothing. Lines and Cell serve programs that show such text in a
// window of their own.
package console

import (
	"io"
	"unicode"

	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/intuition/input"
)

const (
	scrollback = 500  // rows that the wheel can bring back
	typeAhead  = 4096 // bytes of lines that nobody has read
	wheelRows  = 3
)

// A Console is a window to read and write. Any task may use it, and waits until
// its Read or Write can go ahead.
type Console struct {
	// OnBreak is called for Ctrl-C to Ctrl-F, with the letter in lower case.
	OnBreak func(letter rune)

	window   *intuition.Window
	task     *exec.Task
	page     *page
	editor   editor
	view     view
	typed    []byte // whole lines, not yet read
	eof      bool   // Ctrl-\ was typed after those lines
	waiting  int    // tasks that wait for the user
	changed  bool
	closed   bool
	activeAt int
}

// Open opens a console that lasts until it is closed or the task ends. The
// close gadget, if the window has one, closes it.
func Open(in *intuition.Intuition, t *exec.Task, spec intuition.NewWindow) (*Console, error) {
	spec.IDCMP = intuition.RawKey | intuition.VanillaKey | intuition.NewSize | intuition.RefreshWindow |
		intuition.CloseWindow | intuition.ActiveWindow | intuition.InactiveWindow | intuition.MouseWheel
	w, err := in.OpenWindow(t, spec)
	if err != nil {
		return nil, err
	}
	c := &Console{window: w, task: t, page: newPage(Size(w.Inner()), scrollback), changed: true}
	t.Spawn(c.serve)
	return c, nil
}

func (c *Console) serve(t *exec.Task) error {
	defer c.Close()
	for !c.closed {
		// Take one message a turn, so that the reader handles a line before the next is echoed.
		if m, ok := c.window.Port.Get(); ok {
			c.handle(m)
		}
		if !c.closed && !c.window.Port.Ready() {
			c.draw()
		}
		t.Wait(c.window.Port, exec.When(func() bool { return c.changed || c.closed }))
	}
	return nil
}

func (c *Console) handle(m intuition.Message) {
	switch m.Class {
	case intuition.CloseWindow:
		c.Close()
	case intuition.NewSize, intuition.RefreshWindow:
		c.view.grid = Grid{}
	case intuition.ActiveWindow:
		c.activeAt = m.Field
	case intuition.MouseWheel:
		c.view.back -= m.Wheel.Y * wheelRows
	case intuition.RawKey, intuition.VanillaKey:
		c.view.back = 0
		c.key(m)
	}
}

func (c *Console) key(m intuition.Message) {
	letter := unicode.ToLower(m.Char)
	if unicode.IsControl(letter) {
		letter = m.Key.Char(false)
	}
	switch ctrl := m.Qualifier.Has(input.Ctrl); {
	case m.Qualifier.Has(input.Amiga):
	case m.Char == '\r' && len(c.typed) < typeAhead:
		line := c.editor.finish() + "\n"
		c.page.write(line)
		c.typed = append(c.typed, line...)
	case !ctrl:
		c.editor.key(m.Key, m.Char, m.Qualifier.Has(input.Shift))
	case letter == '\\':
		c.editor.recall(0)
		c.eof = true
	case letter < 'c' || letter > 'f':
		c.editor.control(letter)
	case c.OnBreak != nil:
		c.editor.recall(0) // a half-typed line would block the program's output
		c.OnBreak(letter)
	}
}

// Write shows text. It waits while the user is in the middle of a line, which is
// how output is paused. Once the console is closed it drops the text.
func (c *Console) Write(text []byte) (int, error) {
	c.waitUntil(func() bool { return len(c.editor.Text) == 0 })
	c.page.write(Decode(text))
	c.changed, c.view.back = true, 0
	return len(text), nil
}

// Read waits for a whole line. It gives io.EOF once for Ctrl-\, and always when
// the console is closed.
func (c *Console) Read(p []byte) (int, error) {
	c.waitUntil(c.Ready)
	if len(c.typed) == 0 || c.closed {
		c.eof = false
		return 0, io.EOF
	}
	n := copy(p, c.typed)
	c.typed = c.typed[n:]
	return n, nil
}

// Ready reports whether Read would return at once.
func (c *Console) Ready() bool { return len(c.typed) > 0 || c.eof || c.closed }

func (c *Console) waitUntil(done func() bool) {
	if !done() && !c.closed {
		c.waiting++
		defer func() { c.waiting-- }()
		c.task.Wait(exec.When(func() bool { return done() || c.closed }))
	}
}

// Waiting reports whether a Read or a Write waits for the user.
func (c *Console) Waiting() bool { return c.waiting > 0 }

// ActiveAt returns the field in which the window last became the active one.
func (c *Console) ActiveAt() int { return c.activeAt }

// Close closes the window.
func (c *Console) Close() {
	c.closed = true
	c.window.Close()
}

// Closed reports whether the window is closed.
func (c *Console) Closed() bool { return c.closed }
