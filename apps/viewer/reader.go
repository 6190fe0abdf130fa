package viewer

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/apps/dos/filetype"
	"github.com/lorraine/lorraine/apps/viewer/internal/document"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
)

const maxRetrace = 100 // pages

// A guide's buttons, from the left.
const (
	contentsButton = iota
	indexButton
	helpButton
	retraceButton
	previousButton
	nextButton
)

var (
	buttonLabels = []string{"_Contents", "_Index", "_Help", "_Retrace", "Browse _<", "Browse _>"}
	buttonKeys   = []rune("cihr<>")
)

// A reader shows a text, or a guide and the files that it links to.
type reader struct {
	*page

	p       *apps.Process
	at      place
	visited []place
	opened  map[string]*document.Document // by path
}

// A place is a line of a node in a file.
type place struct {
	name, path string
	document   *document.Document
	node       *document.Node
	line       int
}

func openDocument(p *apps.Process, f file) (view, error) {
	d, err := document.Read(f.data)
	if err != nil {
		return nil, err
	}
	screen := p.Intuition.Workbench()
	screen.ToFront()
	box := screen.Bounds()
	box.Min.Y = intuition.BorderTop
	g, err := openPage(p, intuition.NewWindow{Title: f.name, Box: box, Zoom: gfx.Centre(box.Size().Mul(2).Div(3), box)})
	if err != nil {
		return nil, err
	}
	if d.Guide {
		const width, height = 88, 13
		for i, label := range buttonLabels {
			g.head = append(g.head, &intuition.Gadget{
				Name: strings.ReplaceAll(label, "_", ""), Label: label,
				Box: gfx.Box(intuition.BorderLeft+4+i*(width+4), intuition.BorderTop+2, width, height),
			})
		}
	}
	r := &reader{page: g, p: p, opened: map[string]*document.Document{f.path: d}}
	r.goTo(place{f.name, f.path, d, d.Main, 0})
	return r, nil
}

func (r *reader) goTo(to place) {
	r.at, r.lineHeight = to, gfx.CellSize
	if to.document.Guide {
		r.lineHeight = linkHeight
	}
	r.w.SetTitle(fmt.Sprintf("%.200s", cmp.Or(to.node.Title, to.name)))
	r.show(to.node, to.line)
	for i, button := range r.head {
		target := r.target(i)
		button.Disabled = target == "" || to.document.Node(target) == to.node
		if i == retraceButton {
			button.Disabled = len(r.visited) == 0
		}
	}
}

// target returns where a button leads.
func (r *reader) target(button int) string {
	n := r.at.node
	return [...]string{
		contentsButton: n.Contents, indexButton: n.Index, helpButton: n.Help, previousButton: n.Previous, nextButton: n.Next,
	}[button]
}

func (r *reader) handle(m intuition.Message) bool {
	button := slices.Index(buttonKeys, m.Shortcut())
	link := slices.IndexFunc(r.links, func(l shownLink) bool { return l.gadget.Selected })
	clicked := m.Class == intuition.GadgetUp
	if clicked {
		button = slices.Index(r.head, m.Gadget)
		link = slices.IndexFunc(r.links, func(l shownLink) bool { return l.gadget == m.Gadget })
	}
	switch {
	case button >= 0 && button < len(r.head):
		r.press(button)
	case link >= 0 && (clicked || m.Shortcut() == '\r'):
		r.follow(r.links[link].Target, r.links[link].Line)
	case m.Key == input.KeyTab && !m.Released && len(r.links) > 0:
		r.selectNext(link, m.Qualifier.Has(input.Shift))
	default:
		r.page.handle(m)
	}
	return false
}

// selectNext selects the next or the previous visible link. present is the selected link, or -1.
func (r *reader) selectNext(present int, back bool) {
	next := (present + 1) % len(r.links)
	if back {
		next = (max(present, 0) + len(r.links) - 1) % len(r.links)
	}
	for i, link := range r.links {
		link.gadget.Selected = i == next
	}
}

func (r *reader) press(button int) {
	switch {
	case r.head[button].Disabled:
	case button == retraceButton:
		last := r.visited[len(r.visited)-1]
		r.visited = r.visited[:len(r.visited)-1]
		r.goTo(last)
	default:
		r.follow(r.target(button), 0)
	}
}

// follow goes where a link leads, or says in the title why it cannot.
func (r *reader) follow(target string, line int) {
	to, err := r.find(target)
	switch {
	case err != nil:
		r.w.SetTitle(fmt.Sprintf("Can't follow the link: %.200s", err))
		r.w.Screen().Beep()
	case to.document == nil:
		r.p.Open(Program(), to.path)
	default:
		r.at.line, to.line = r.topSourceLine(), line
		r.visited = append(r.visited[max(len(r.visited)+1-maxRetrace, 0):], r.at)
		r.goTo(to)
	}
}

// find returns the place that a target names. It has no document if it is a file
// of another kind, such as a picture.
func (r *reader) find(target string) (place, error) {
	if target == "" {
		return place{}, errors.New("it would run something, and Lorraine does not")
	}
	to := r.at
	to.node = to.document.Node(target)
	if slash := strings.LastIndexByte(target, '/'); to.node == nil && slash > 0 && to.path != "" {
		f, err := r.readBeside(target[:slash])
		if err != nil {
			return place{}, err
		}
		to = place{name: f.name, path: f.path, document: r.opened[f.path]}
		if kind := filetype.Of(f.data); kind != filetype.Guide && kind != filetype.Text {
			return place{path: f.path}, nil
		}
		if to.document == nil {
			to.document, err = document.Read(f.data)
			if err != nil {
				return place{}, fmt.Errorf("%s: %w", f.name, err)
			}
			r.opened[f.path] = to.document
		}
		to.node = to.document.Node(target[slash+1:])
	}
	if to.node == nil {
		return place{}, fmt.Errorf("%s is missing", target)
	}
	return to, nil
}

// readBeside reads a path relative to the guide's directory. Guides often name an
// assign that an installer would have made, so if that fails it looks for the file's
// bare name in that directory.
func (r *reader) readBeside(path string) (file, error) {
	dir, _ := dos.Split(r.at.path)
	f, err := readFile(r.p, dos.Join(dir, path))
	if err != nil {
		_, name := dos.Split(path)
		if beside, err := readFile(r.p, dos.Join(dir, name)); err == nil {
			return beside, nil
		}
	}
	return f, err
}

func (r *reader) describe(s *state) {
	r.page.describe(s)
	s.File = r.at.name
	if r.at.document.Guide {
		s.Node = r.at.node.Name
	}
}
