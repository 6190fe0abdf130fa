package icons

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/intuition/gfx"
)

const (
	magic       = 0xE3100001 // with the version
	unplaced    = math.MinInt32
	maxSide     = 1024 // pixels
	newIconMark = "*** DON'T EDIT THE FOLLOWING LINES!! ***"
)

// The low bits of the gadget's flags say how it shows that it is selected.
const (
	highlightBackfill = 1
	highlightImage    = 2
	highlightBits     = 3
	gadgetIsImage     = 4
)

// The file's structures. A pointer in them only says that its part follows.
type (
	diskObject struct {
		Magic                  uint32
		_                      [8]byte
		Width, Height          uint16
		Flags                  uint16
		Activation, GadgetType uint16
		Image, Selected        uint32
		_                      [17]byte
		Revision               uint8
		Type                   Type
		_                      uint8
		DefaultTool, ToolTypes uint32
		X, Y                   int32
		DrawerData, ToolWindow uint32
		Stack                  int32
	}
	drawerData struct {
		Left, Top, Width, Height int16
		_                        [38]byte
		ScreenType               uint16
		ScrollX, ScrollY         int32
	}
	drawerView struct {
		Show   uint32
		ViewBy uint16
	}
	imageHeader struct {
		_                    [4]byte
		Width, Height, Depth uint16
		Data                 uint32
		PlanePick            uint8
		_                    [5]byte
	}
)

var (
	order    = binary.BigEndian
	errShort = errors.New("it ends too soon")
)

// Decode reads a .info file. An image has at most 1024 pixels a side.
func Decode(data []byte) (*Icon, error) {
	if len(data) < 4 || order.Uint32(data) != magic {
		return nil, errors.New("not an icon")
	}
	r := &reader{data: data}
	icon := r.icon()
	if r.err != nil {
		return nil, fmt.Errorf("damaged icon: %w", r.err)
	}
	return icon, nil
}

// A reader gives zero values after its first error.
type reader struct {
	data []byte
	err  error
}

func (r *reader) take(n int64) []byte {
	if r.err == nil && n > int64(len(r.data)) {
		r.err = errShort
	}
	if r.err != nil {
		return nil
	}
	taken := r.data[:n]
	r.data = r.data[n:]
	return taken
}

func read[T any](r *reader) (value T) {
	data := r.take(int64(binary.Size(value)))
	if r.err == nil {
		_, r.err = binary.Decode(data, order, &value)
	}
	return value
}

func (r *reader) icon() *Icon {
	o := read[diskObject](r)
	i := &Icon{Type: o.Type, Stack: int(o.Stack), Backfill: o.Flags&highlightBits == highlightBackfill}
	if o.Revision == 1 {
		i.Revision = 1
	}
	if o.X != unplaced && o.Y != unplaced {
		i.Placed, i.Place = true, image.Pt(int(o.X), int(o.Y))
	}
	if o.DrawerData != 0 {
		d := read[drawerData](r)
		i.Window = &Window{
			Box:    gfx.Box(int(d.Left), int(d.Top), int(d.Width), int(d.Height)),
			Scroll: image.Pt(int(d.ScrollX), int(d.ScrollY)),
		}
	}
	if o.Image != 0 {
		i.Image = r.image()
	}
	if o.Selected != 0 {
		second := r.image()
		if o.Flags&highlightBits == highlightImage {
			i.Selected = second
		}
	}
	if o.DefaultTool != 0 {
		i.DefaultTool = r.text()
	}
	if o.ToolTypes != 0 {
		i.ToolTypes, i.newIcon = r.toolTypes()
	}
	if o.ToolWindow != 0 {
		i.ToolWindow = r.text()
	}
	if i.Window != nil && len(r.data) >= binary.Size(drawerView{}) && r.data[0] == 0 {
		view := read[drawerView](r)
		if view.Show <= uint32(ShowAll) && view.ViewBy <= uint16(BySize) {
			i.Window.Show, i.Window.ViewBy = Show(view.Show), ViewBy(view.ViewBy)
		}
	}
	i.rest = append(i.rest, r.data...)
	return i
}

func (r *reader) image() *gfx.Bitmap {
	h := read[imageHeader](r)
	if h.Width > maxSide || h.Height > maxSide || h.Depth > 8 {
		r.err = fmt.Errorf("its image is %d by %d with %d planes, and the limit is %d a side with 8", h.Width, h.Height, h.Depth, maxSide)
	}
	width, height, depth := int(h.Width), int(h.Height), int(h.Depth)
	stride := gfx.PlaneBytes(width)
	planes := r.take(int64(stride * height * depth))
	if len(planes) == 0 {
		return nil
	}
	b := gfx.NewBitmap(width, height, depth)
	for plane := range depth {
		for y := range height {
			b.SetPlane(plane, y, planes[(plane*height+y)*stride:])
		}
	}
	return b
}

// text reads a counted string of Latin-1.
func (r *reader) text() string {
	var text strings.Builder
	for _, c := range r.take(int64(read[uint32](r))) {
		if c == 0 {
			break
		}
		text.WriteRune(rune(c))
	}
	return text.String()
}

func (r *reader) toolTypes() (visible, newIcon []string) {
	for n := read[uint32](r) / 4; n > 1 && r.err == nil; n-- {
		visible = append(visible, r.text())
	}
	mark := slices.Index(visible, newIconMark)
	if mark < 0 {
		return visible, nil
	}
	if mark > 0 && visible[mark-1] == " " {
		mark--
	}
	return append([]string(nil), visible[:mark]...), visible[mark:]
}
