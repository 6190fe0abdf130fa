package icons

import (
	"encoding/binary"
	"slices"

	"github.com/lorraine/lorraine/intuition/gfx"
)

// Encode returns the icon as a .info file. Characters outside Latin-1 become '?'.
func (i *Icon) Encode() []byte {
	toolTypes := slices.Concat(i.ToolTypes, i.newIcon)
	data := appendStruct(nil, i.diskObject(len(toolTypes) > 0))
	if w := i.Window; w != nil {
		const workbenchScreen = 1
		data = appendStruct(data, drawerData{
			Left: int16(w.Box.Min.X), Top: int16(w.Box.Min.Y), Width: int16(w.Box.Dx()), Height: int16(w.Box.Dy()),
			ScreenType: workbenchScreen, ScrollX: int32(w.Scroll.X), ScrollY: int32(w.Scroll.Y),
		})
	}
	data = appendImage(appendImage(data, i.Image), i.Selected)
	if i.DefaultTool != "" {
		data = appendText(data, i.DefaultTool)
	}
	if len(toolTypes) > 0 {
		data = order.AppendUint32(data, uint32(4*(len(toolTypes)+1)))
		for _, line := range toolTypes {
			data = appendText(data, line)
		}
	}
	if i.ToolWindow != "" {
		data = appendText(data, i.ToolWindow)
	}
	if w := i.Window; w != nil {
		data = appendStruct(data, drawerView{uint32(w.Show), uint16(w.ViewBy)})
	}
	return append(data, i.rest...)
}

func (i *Icon) diskObject(hasToolTypes bool) diskObject {
	const relVerifyAndImmediate, boolGadget = 3, 1
	o := diskObject{
		Magic: magic, Flags: gadgetIsImage, Activation: relVerifyAndImmediate, GadgetType: boolGadget,
		Image: pointer(i.Image != nil), Selected: pointer(i.Selected != nil),
		Revision: uint8(i.Revision), Type: i.Type,
		DefaultTool: pointer(i.DefaultTool != ""), ToolTypes: pointer(hasToolTypes),
		X: unplaced, Y: unplaced,
		DrawerData: pointer(i.Window != nil), ToolWindow: pointer(i.ToolWindow != ""),
		Stack: int32(i.Stack),
	}
	if i.Image != nil {
		o.Width, o.Height = uint16(i.Image.Bounds().Dx()), uint16(i.Image.Bounds().Dy())
	}
	if i.Placed {
		o.X, o.Y = int32(i.Place.X), int32(i.Place.Y)
	}
	switch {
	case i.Selected != nil:
		o.Flags |= highlightImage
	case i.Backfill:
		o.Flags |= highlightBackfill
	}
	return o
}

func pointer(present bool) uint32 {
	if present {
		return 1
	}
	return 0
}

func appendStruct[T diskObject | drawerData | drawerView | imageHeader](data []byte, value T) []byte {
	data, _ = binary.Append(data, order, value) // fails only for types of no fixed size
	return data
}

func appendImage(data []byte, b *gfx.Bitmap) []byte {
	if b == nil {
		return data
	}
	size := b.Bounds().Size()
	data = appendStruct(data, imageHeader{
		Width: uint16(size.X), Height: uint16(size.Y), Depth: uint16(b.Depth()), Data: 1, PlanePick: 1<<b.Depth() - 1,
	})
	for plane := range b.Depth() {
		for y := range size.Y {
			data = b.AppendPlane(data, plane, y)
		}
	}
	return data
}

func appendText(data []byte, text string) []byte {
	chars := []rune(text)
	data = order.AppendUint32(data, uint32(len(chars)+1))
	for _, c := range chars {
		if c > 0xFF {
			c = '?'
		}
		data = append(data, byte(c))
	}
	return append(data, 0)
}
