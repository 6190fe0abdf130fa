package dialog

import (
	"fmt"
	"image"
	"slices"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/apps/workbench/internal/object"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/icons"
	"github.com/lorraine/lorraine/intuition/input"
)

const (
	infoWidth  = 540
	fieldLeft  = 124
	fieldRight = infoWidth - 14
)

var (
	pictureBox = gfx.Box(236, 28, 144, 52)

	// The last four bits are inverted on the disk: a set bit forbids the action.
	bitNames = [...]string{"Script", "Archived", "Readable", "Writable", "Executable", "Deletable"}
	bits     = [...]dos.Protection{dos.Script, dos.Archived, dos.NoRead, dos.NoWrite, dos.NoExecute, dos.NoDelete}
)

const invertedBits = dos.Archived - 1

type information struct {
	*apps.Process
	of     *object.Object
	icon   icons.Icon // as it was
	window *intuition.Window

	gadgets       []*intuition.Gadget
	bits          []*intuition.Gadget
	comment, tool *intuition.Gadget
	toolTypes     *toolTypes
	save, cancel  *intuition.Gadget
}

// Information returns the window that describes an object, and changes what can be changed.
func Information(o *object.Object) apps.Program {
	return apps.Program{Name: "information", Title: "Information", Multiple: true, Main: func(p *apps.Process) error {
		in := &information{Process: p, of: o}
		err := in.open()
		for done := false; err == nil && !done; {
			in.draw()
			done, err = in.handle(in.window.Shortcut(in.window.Next()))
		}
		return err
	}}
}

func (in *information) add(g *intuition.Gadget) *intuition.Gadget {
	in.gadgets = append(in.gadgets, g)
	return g
}

func (in *information) open() (err error) {
	o, top := in.of, 104
	o.Identify(in.Process)
	if o.Icon != nil {
		in.icon = *o.Icon
	}
	field := func(name, label, text string, most int) *intuition.Gadget {
		box := image.Rect(fieldLeft, top-12, fieldRight, top+2)
		top += 15
		return in.add(&intuition.Gadget{Name: name, Label: label, Text: text, Box: box, Kind: intuition.String{MaxChars: most}})
	}
	if !o.IsDisk() && !o.NoFile {
		for i, name := range bitNames {
			in.bits = append(in.bits, in.add(&intuition.Gadget{
				Label: name, Box: gfx.Box(fieldRight-26, 16+12*i, 26, 11), Kind: intuition.Checkbox{},
				Selected: (o.Protection^invertedBits)&bits[i] != 0,
			}))
		}
		in.comment = field("comment", "Comment:", o.Note, 79)
	}
	if o.Type() == icons.Project || in.icon.DefaultTool != "" {
		in.tool = field("tool", "Default Tool:", in.icon.DefaultTool, 0)
	}
	if !o.IsDisk() {
		in.toolTypes = newToolTypes(in.icon.ToolTypes, top-12, in.add)
		top += toolTypesHeight
	}
	in.save = in.add(&intuition.Gadget{Label: "_Save", Box: gfx.Box(14, top-10, 88, 14), Disabled: o.Volume.ReadOnly})
	in.cancel = in.add(&intuition.Gadget{Label: "_Cancel", Box: gfx.Box(fieldRight-88, top-10, 88, 14)})
	desk := in.Intuition.Workbench().Bounds()
	desk.Min.Y = intuition.BorderTop
	in.window, err = in.OpenWindow(intuition.NewWindow{
		Title: "Information", ScreenTitle: o.Path, Box: gfx.Centre(image.Pt(infoWidth, top+8), desk),
		Flags: flags, IDCMP: idcmp | intuition.MouseButtons | intuition.MouseMove, Gadgets: in.gadgets,
	})
	return err
}

// facts returns pairs of a name and a value.
func (in *information) facts() [][2]string {
	o, v, block := in.of, in.of.Volume, int64(in.of.Volume.BlockSize)
	number := func(n int64) string { return fmt.Sprint(n) }
	status := "Read/Write"
	if v.ReadOnly {
		status = "Read Only"
	}
	date := [][2]string{{"Changed", dos.FormatDate(o.Date)}, {"at", o.Date.Format("15:04:05")}}
	switch {
	case o.IsDisk():
		return [][2]string{
			{"Blocks", number(v.Size / block)}, {"Used", number(v.Used / block)},
			{"Free", number(max(v.Size-v.Used, 0) / block)}, {"Block size", number(block)}, {"Status", status}, date[0],
		}
	case o.Dir || o.NoFile:
		return date
	}
	facts := [][2]string{{"Blocks", number(dos.Blocks(o.Info.Size))}, {"Bytes", number(o.Info.Size)}}
	if in.icon.Stack > 0 {
		facts = append(facts, [2]string{"Stack", number(int64(in.icon.Stack))})
	}
	return append(facts, date...)
}

func (in *information) draw() {
	c, o := in.window.Canvas(), in.of
	c.Fill(in.window.Inner(), c.Pens.Background)
	c.Text(image.Pt(14, 16), fmt.Sprintf("%s  (%s)", clip(o.Name, 36), o.Type()), c.Pens.Highlight)
	for i, fact := range in.facts() {
		c.Text(image.Pt(fieldLeft-13*gfx.CellSize, 30+10*i), fmt.Sprintf("%11s: %s", fact[0], fact[1]), c.Pens.Text)
	}
	in.window.Look().Panel(c, pictureBox, true)
	inside := c
	inside.RastPort = c.Clip(gfx.Inset(pictureBox, 2, 1))
	o.Draw(inside, in.window, gfx.Centre(o.Size(), pictureBox), false)
	if in.toolTypes != nil {
		in.toolTypes.draw(in.window)
	}
}

func (in *information) handle(m intuition.Message) (done bool, err error) {
	if in.toolTypes != nil {
		in.toolTypes.handle(m)
	}
	if m.Gadget != in.save {
		return m.Gadget == in.cancel || m.Class == intuition.CloseWindow || m.Key == input.KeyEsc, nil
	}
	failure := in.store()
	if failure != nil {
		_, err = in.window.SystemRequest(intuition.Question{Title: "Information", Text: in.of.Name + " cannot be saved: " + failure.Error() + "."})
	}
	return failure == nil, err
}

// store writes only what has changed, so that a file gets no icon for a new comment.
func (in *information) store() error {
	o, tool, types := in.of, in.icon.DefaultTool, in.icon.ToolTypes
	if in.tool != nil {
		tool = in.tool.Text
	}
	if in.toolTypes != nil {
		types = in.toolTypes.result()
	}
	if in.comment != nil {
		protection := o.Protection
		for i, box := range in.bits {
			if box.Selected != ((protection^invertedBits)&bits[i] != 0) {
				protection ^= bits[i]
			}
		}
		if err := in.DOS.SetProtection(o.Path, protection); err != nil {
			return err
		}
		if err := in.DOS.SetNote(o.Path, in.comment.Text); err != nil {
			return err
		}
	}
	if tool == in.icon.DefaultTool && slices.Equal(types, in.icon.ToolTypes) {
		return nil
	}
	return o.SaveIcon(in.Process, func(icon *icons.Icon) { icon.DefaultTool, icon.ToolTypes = tool, types })
}
