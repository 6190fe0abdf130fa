package intuition

import (
	"image"
	"image/color"
	"slices"

	"github.com/lorraine/lorraine/intuition/gfx"
)

// Workbench returns the screen that all programs share: hires, with the four
// colours of the look unless it was given others. It opens, in front, when it
// is first asked for.
func (in *Intuition) Workbench() *Screen {
	if in.workbench == nil {
		in.workbench = in.addScreen(NewScreen{Title: "Workbench Screen", Mode: Hires, Depth: in.workbenchDepth()})
		in.recolorWorkbench()
	}
	return in.workbench
}

// SetWorkbenchColors gives the Workbench screen four or eight colours, or the look's
// own if colors is nil. If their number changes, its windows are sent RefreshWindow.
func (in *Intuition) SetWorkbenchColors(colors []color.RGBA) {
	in.colors = slices.Clone(colors)
	in.recolorWorkbench()
}

func (in *Intuition) workbenchDepth() int {
	if len(in.colors) > 4 {
		return 3
	}
	return 2
}

func (in *Intuition) recolorWorkbench() {
	s, depth := in.workbench, in.workbenchDepth()
	if s == nil {
		return
	}
	if depth != s.bitmap.Depth() {
		s.palette, s.bitmap = make(gfx.Palette, 1<<depth), withDepth(s.bitmap, depth)
		s.damageAll()
		for _, w := range s.windows {
			w.bitmap = withDepth(w.bitmap, depth)
			for _, r := range w.requesters {
				r.bitmap = withDepth(r.bitmap, depth)
			}
			w.send(Message{Class: RefreshWindow})
		}
	}
	s.SetPalette(in.look.Style().Palette)
	if len(in.colors) == 0 {
		return
	}
	colors := in.colors[:min(len(in.colors), len(s.palette))]
	s.SetColors(colors)
	if slices.Equal(colors, appendWide(nil, s.palette)) {
		s.colors = nil // the 12-bit palette is already exact
	}
}

func withDepth(old *gfx.Bitmap, depth int) *gfx.Bitmap {
	b := gfx.NewBitmap(old.Bounds().Dx(), old.Bounds().Dy(), depth)
	b.RastPort(nil).Blit(image.Point{}, old)
	return b
}
