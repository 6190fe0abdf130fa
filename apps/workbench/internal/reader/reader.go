// Package reader shows the Workbench's own texts, ReadMe and Keys.
package reader

import (
	_ "embed"
	"image"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

// In these texts a line is a paragraph, and one that begins with * is a heading.
var (
	//go:embed readme.txt
	readMeText string
	//go:embed keys.txt
	keysText string
)

// ReadMe returns the program that shows the ReadMe.
func ReadMe() apps.Program { return readerOf("ReadMe", readMeText, 64) }

// Keys returns the program that says where the Amiga's keys are.
func Keys() apps.Program { return readerOf("Keys", keysText, 52) }

const (
	lineHeight       = 9
	marginX, marginY = 8, 4
	scrollerBorder   = 18
)

func readerOf(title, text string, columns int) apps.Program {
	return apps.Program{Name: strings.ToLower(title), Title: title, Icon: romsfree.ReadMeIcon, Main: func(p *apps.Process) error {
		r := &reader{text: strings.TrimSpace(text)}
		if err := r.open(p, title, columns); err != nil {
			return err
		}
		for r.draw(); r.handle(r.window.Next()); {
			r.draw()
		}
		return nil
	}}
}

// A reader shows a text in a window that can be sized and scrolled.
type reader struct {
	text     string
	window   *intuition.Window
	scroller *intuition.Gadget
	lines    []string

	// The ReadMe tells of the menus, so they must work while it is being read.
	start, end, quit intuition.Item
}

func (r *reader) open(p *apps.Process, title string, columns int) (err error) {
	desk := p.Intuition.Workbench().Bounds()
	desk.Min.Y += intuition.BorderTop
	around := image.Pt(intuition.BorderLeft+scrollerBorder+2*marginX, intuition.BorderTop+intuition.BorderBottom+2*marginY)
	rows := min(len(gfx.Wrap(r.text, columns)), (desk.Dy()-around.Y-16)/lineHeight)
	r.scroller = &intuition.Gadget{Name: "scroller", Kind: intuition.Scroller{}, InBorder: true}
	r.start, r.end, r.quit = intuition.Item{Label: "Start"}, intuition.Item{Label: "End"}, intuition.Item{Label: "Close", Command: 'Q'}
	r.window, err = p.OpenWindow(intuition.NewWindow{
		Title: title, ScreenTitle: "The cursor keys and Space scroll, and Esc closes the window.",
		Box:     gfx.Centre(around.Add(image.Pt(columns*gfx.CellSize, rows*lineHeight)), desk),
		MinSize: image.Pt(200, 60),
		Flags:   intuition.CloseGadget | intuition.DragBar | intuition.DepthGadget | intuition.SizeGadget | intuition.Activate,
		IDCMP: intuition.CloseWindow | intuition.RawKey | intuition.VanillaKey | intuition.MouseMove |
			intuition.NewSize | intuition.RefreshWindow | intuition.MenuPick,
		Gadgets: []*intuition.Gadget{r.scroller},
		Menus:   []*intuition.Menu{{Title: title, Items: []*intuition.Item{&r.start, &r.end, {}, &r.quit}}},
	})
	if err == nil {
		r.layOut()
	}
	return err
}

func (r *reader) page() image.Rectangle { return gfx.Inset(r.window.Inner(), marginX, marginY) }

func (r *reader) layOut() {
	r.lines = gfx.Wrap(r.text, r.page().Dx()/gfx.CellSize)
	r.scroller.Total, r.scroller.Visible = len(r.lines), r.page().Dy()/lineHeight
	r.scroller.ScrollTo(r.scroller.Value)
}

// handle reports whether the window stays open.
func (r *reader) handle(m intuition.Message) bool {
	step := 1
	if m.Qualifier.Has(input.Shift) || m.Key == input.KeySpace || m.Key == input.KeyBackspace {
		step = r.scroller.Visible - 1
	}
	switch {
	case m.Class == intuition.CloseWindow || m.Key == input.KeyEsc || slices.Contains(m.Picks, &r.quit):
		return false
	case slices.Contains(m.Picks, &r.start):
		r.scroller.ScrollTo(0)
	case slices.Contains(m.Picks, &r.end):
		r.scroller.ScrollTo(len(r.lines))
	case m.Class == intuition.NewSize:
		r.layOut()
	case m.Key == input.KeyDownArrow || m.Key == input.KeySpace:
		r.scroller.ScrollTo(r.scroller.Value + step)
	case m.Key == input.KeyUpArrow || m.Key == input.KeyBackspace:
		r.scroller.ScrollTo(r.scroller.Value - step)
	}
	return true
}

func (r *reader) draw() {
	c := r.window.Canvas()
	c.Fill(r.window.Inner(), c.Pens.Background)
	top := r.scroller.Value
	for i, line := range r.lines[top:min(top+r.scroller.Visible, len(r.lines))] {
		pen := c.Pens.Text
		line, heading := strings.CutPrefix(line, "*")
		if heading {
			pen = c.Pens.Highlight
		}
		c.Text(r.page().Min.Add(image.Pt(0, i*lineHeight)), line, pen)
	}
}
