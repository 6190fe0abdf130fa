package intuition

import (
	"fmt"
	"image"
	"slices"

	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/intuition/look"
)

// A Question is what a simple requester asks.
type Question struct {
	Title string
	Text  string // broken into lines at newlines, and to fit
	// Choices label the buttons, from the positive one to the one that cancels.
	// Return or Left Amiga-V presses the first, Esc or Left Amiga-B the last,
	// and an underlined letter its own. With none there is one, "_OK".
	Choices []string
	// Until, if not nil, ends the question with the first choice once it is ready.
	Until exec.Signal
}

// Ask puts a question in a requester in the middle of the window, makes the
// window's task wait, and returns the index of the choice. Keys that were typed
// ahead answer it too. Other messages stay in the port.
func (w *Window) Ask(q Question) int {
	l := layQuestion(q, q.Title, w.Inner().Size(), w.screen.lores())
	return w.await(l, gfx.Centre(l.size, w.Inner()), true)
}

// SystemRequest is Ask in a window of its own, at the top left of the screen,
// for a question that might not fit. This window is blocked meanwhile.
func (w *Window) SystemRequest(q Question) (int, error) {
	w.cancelInput()
	w.blocked++
	defer func() { w.blocked-- }()
	return w.screen.SystemRequest(w.task, q)
}

// SystemRequest is like [Window.SystemRequest], for a task with no window to block.
func (s *Screen) SystemRequest(task *exec.Task, q Question) (int, error) {
	border := image.Pt(BorderLeft+BorderRight, BorderTop+BorderBottom)
	l := layQuestion(q, "", s.Bounds().Size().Sub(border), s.lores())
	own, err := s.in.OpenWindow(task, NewWindow{
		Screen: s, Title: q.Title, Box: image.Rectangle{Max: l.size.Add(border)},
		Flags: DragBar | DepthGadget | Activate,
	})
	if err != nil {
		return 0, fmt.Errorf("asking %q: %w", q.Text, err)
	}
	defer own.Close()
	return own.await(l, own.Inner(), false), nil
}

// await shows a question in a box until it is answered.
func (w *Window) await(l *layout, box image.Rectangle, framed bool) int {
	r := w.Request(NewRequester{Box: box, Gadgets: l.buttons, Noisy: true})
	r.question, r.framed = l, framed
	idcmp, asking := w.idcmp, w.asking
	w.idcmp, w.asking = idcmp|GadgetUp|VanillaKey, true
	defer func() {
		w.idcmp, w.asking = idcmp, asking
		r.End()
	}()

	ours := func(m Message) bool { return m.Window == w && m.isPress() || slices.Contains(l.buttons, m.Gadget) }
	for !l.untilReady() {
		m, ok := w.Port.GetIf(ours)
		if !ok {
			w.task.Wait(exec.When(func() bool { return w.Port.Count(ours) > 0 || l.untilReady() }))
		} else if choice := l.answer(w.Shortcut(m)); choice >= 0 {
			return choice
		}
	}
	return 0
}

// A layout is a question placed in its requester.
type layout struct {
	size    image.Point
	panel   image.Rectangle
	heading string
	lines   []string
	buttons []*Gadget
	until   exec.Signal // may be nil
}

func (l *layout) untilReady() bool { return l.until != nil && l.until.Ready() }

// The measures of a question, in hires pixels.
const (
	askMargin  = 10 // beside the panel; half of it above and below
	askPadding = 20 // inside the panel, likewise
	askLine    = 10
	askButton  = 16 // high
	askColumns = 64 // at most, to keep a long text readable
)

func layQuestion(q Question, heading string, room image.Point, lores bool) *layout {
	margin, padding := askMargin, askPadding
	if lores {
		margin, padding = margin/2, padding/3
	}
	l := &layout{heading: heading, until: q.Until}
	l.lines = gfx.Wrap(q.Text, min((room.X-2*margin-2*padding)/gfx.CellSize, askColumns))
	if heading != "" {
		l.lines = slices.Concat([]string{heading, ""}, l.lines)
	}
	around := 3*askMargin/2 + askPadding/2 + askButton
	l.lines = l.lines[:clamp((room.Y-around)/askLine, len(l.lines))]

	choices := q.Choices
	if len(choices) == 0 {
		choices = []string{"_OK"}
	}
	button, text := 0, 12*gfx.CellSize
	for _, choice := range choices {
		button = max(button, labelSize(choice).X+2*padding)
	}
	for _, line := range l.lines {
		text = max(text, gfx.TextSize(line).X)
	}
	width := min(max(text+2*padding, len(choices)*(button+margin)-margin), room.X-2*margin)
	l.panel = gfx.Box(margin, askMargin/2, width, len(l.lines)*askLine+askPadding/2)
	l.size = image.Pt(width+2*margin, len(l.lines)*askLine+around)
	for i, choice := range choices {
		left := (width - button) / 2
		if len(choices) > 1 {
			left = scale(width-button, i, len(choices)-1)
		}
		l.buttons = append(l.buttons, &Gadget{
			Label: choice, Kind: choiceButton{},
			Box: gfx.Box(margin+left, l.panel.Max.Y+askMargin/2, button, askButton),
		})
	}
	return l
}

func (l *layout) draw(c look.Canvas, style look.Look) {
	pen, widest := style.Requester(c, image.Rectangle{Max: l.size}, l.panel), 0
	for _, line := range l.lines {
		widest = max(widest, gfx.TextSize(line).X)
	}
	at := gfx.Centre(image.Pt(widest, len(l.lines)*askLine-2), l.panel).Min
	for i, line := range l.lines {
		if i == 0 && l.heading != "" {
			title := gfx.Centre(gfx.TextSize(line), gfx.Box(at.X, at.Y, widest, gfx.CellSize))
			c.Text(title.Min, line, pen)
			c.Fill(gfx.Box(title.Min.X, title.Max.Y+2, title.Dx(), 1), pen)
			continue
		}
		c.Text(at.Add(image.Pt(0, i*askLine)), line, pen)
	}
}

// answer returns the choice that a message makes, or -1.
func (l *layout) answer(m Message) int {
	amiga := m.Qualifier.Has(input.LeftAmiga)
	switch {
	case m.Qualifier.Has(input.Repeat): // ignore the repeats of the key that opened the requester
	case m.Class == GadgetUp:
		return slices.Index(l.buttons, m.Gadget)
	case m.Char == '\r' || amiga && m.Char == 'v':
		return 0
	case m.Key == input.KeyEsc || amiga && m.Char == 'b':
		return len(l.buttons) - 1
	}
	return -1
}

// A choiceButton is a Button in the style of a requester.
type choiceButton struct{ Button }

func (choiceButton) draw(c look.Canvas, g *Gadget) gfx.Pen {
	return g.window.Look().Choice(c, g.Box, g.pressed)
}
