package dialog

import (
	"image"
	"slices"

	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
)

const (
	listRows, listRow = 3, 9
	listHeight        = listRows*listRow + 5
	toolTypesHeight   = listHeight + 15
)

// toolTypes is a list of lines, with a field under it that edits the chosen one.
type toolTypes struct {
	lines  []string
	chosen int // or -1
	box    image.Rectangle

	scroller, field, add, remove *intuition.Gadget
}

func newToolTypes(lines []string, top int, add func(*intuition.Gadget) *intuition.Gadget) *toolTypes {
	t := &toolTypes{lines: slices.Clone(lines), chosen: -1, box: image.Rect(fieldLeft, top, fieldRight-18, top+listHeight)}
	t.scroller = add(&intuition.Gadget{
		Name: "scroller", Kind: intuition.Scroller{}, Box: image.Rect(t.box.Max.X, top, fieldRight, t.box.Max.Y+14), Visible: listRows,
	})
	t.field = add(&intuition.Gadget{Name: "tooltype", Kind: intuition.String{}, Box: gfx.Box(fieldLeft, t.box.Max.Y, t.box.Dx(), 14)})
	t.add = add(&intuition.Gadget{Label: "_New", Box: gfx.Box(fieldLeft-104, top+14, 46, 14)})
	t.remove = add(&intuition.Gadget{Label: "_Del", Box: gfx.Box(fieldLeft-54, top+14, 46, 14)})
	t.choose(-1)
	return t
}

func (t *toolTypes) choose(i int) {
	t.chosen, t.field.Text = i, ""
	t.field.Disabled, t.remove.Disabled = i < 0, i < 0
	t.scroller.Total = len(t.lines)
	top := t.scroller.Value
	if i >= 0 {
		t.field.Text, top = t.lines[i], min(max(top, i+1-listRows), i)
	}
	t.scroller.ScrollTo(top)
}

func (t *toolTypes) handle(m intuition.Message) {
	if t.chosen >= 0 {
		t.lines[t.chosen] = t.field.Text
	}
	switch row := t.scroller.Value + (m.Mouse.Y-t.box.Min.Y-2)/listRow; {
	case m.Gadget == t.add:
		t.lines = append(t.lines, "")
		t.choose(len(t.lines) - 1)
		m.Window.ActivateGadget(t.field)
	case m.Gadget == t.remove && t.chosen >= 0:
		t.lines = slices.Delete(t.lines, t.chosen, t.chosen+1)
		t.choose(-1)
	case m.Class == intuition.MouseButtons && !m.Released && m.Mouse.In(t.box) && row < len(t.lines):
		t.choose(row)
		m.Window.ActivateGadget(t.field)
	}
}

// result returns the lines that are not empty.
func (t *toolTypes) result() []string {
	return slices.DeleteFunc(slices.Clone(t.lines), func(line string) bool { return line == "" })
}

func (t *toolTypes) draw(w *intuition.Window) {
	c := w.Canvas()
	c.Text(t.box.Min.Add(image.Pt(-12*gfx.CellSize, 3)), "Tool Types:", c.Pens.Text)
	w.Look().Panel(c, t.box, false)
	for i := t.scroller.Value; i < min(t.scroller.Value+listRows, len(t.lines)); i++ {
		row, pen := gfx.Box(t.box.Min.X+2, t.box.Min.Y+2+(i-t.scroller.Value)*listRow, t.box.Dx()-4, listRow), c.Pens.Text
		if i == t.chosen {
			c.Fill(row, c.Pens.Fill)
			pen = c.Pens.FillText
		}
		c.Text(row.Min.Add(image.Pt(4, 1)), clip(t.lines[i], row.Dx()/gfx.CellSize-1), pen)
	}
}
