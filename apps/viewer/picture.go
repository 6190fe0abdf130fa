package viewer

import (
	"image"
	"image/color"
	"slices"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/ilbm"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/intuition/look"
)

const (
	scrollStep  = 16         // pixels
	leastLines  = 200        // of a screen that is not interlaced
	monitorBits = 0xFFFF1000 // of a picture's Mode
	rateOf60Hz  = 16384      // of a Cycle
)

// A picture has a screen of its own mode, on which only the menus are drawn.
type picture struct {
	ilbm.Picture

	p      *apps.Process
	w      *intuition.Window
	shown  *gfx.Image  // Image, with its colours cycled
	scroll image.Point // the pixel at the screen's top left; negative if the picture is smaller

	cycle   *intuition.Item
	cycled  int          // fields since cycling began
	dragged *image.Point // the pixel that the left button holds
}

func openPicture(p *apps.Process, f file) (view, error) {
	decoded, err := ilbm.Decode(f.data)
	if err != nil {
		return nil, err
	}
	mode, linesPerRow := intuition.Mode(decoded.Mode)&(intuition.Hires|intuition.Lace), 2
	if mode&intuition.Lace != 0 {
		linesPerRow = 1
	}
	screen, err := p.OpenScreen(intuition.NewScreen{
		Title: f.name, Mode: mode, Depth: 2, NoBar: true, NTSC: decoded.Mode&monitorBits == ilbm.NTSC,
		Height: min(max(decoded.Image.Size.Y, 2*leastLines/linesPerRow), p.Intuition.Standard().Display().Y/linesPerRow),
		Pens:   look.Pens{Detail: 1, Block: 2, Text: 1, Shine: 2, Shadow: 1, Fill: 3, FillText: 1, Highlight: 2},
	})
	if err != nil {
		return nil, err
	}
	v := &picture{Picture: decoded, p: p, shown: decoded.Image}
	v.cycle = &intuition.Item{Label: "Cycle", Hint: "Tab", Toggle: true, Disabled: len(v.Cycles) == 0}
	v.w, err = p.OpenWindow(intuition.NewWindow{
		Screen: screen, Title: f.name, Box: screen.Bounds(), Menus: projectMenu(v.cycle),
		Flags: intuition.Backdrop | intuition.Borderless | intuition.Activate | intuition.ReportMouse,
		IDCMP: messages | intuition.MouseButtons | intuition.MouseWheel,
	})
	if err != nil {
		return nil, err
	}
	v.scrollTo(image.Point{})
	return v, nil
}

func (v *picture) window() *intuition.Window { return v.w }

func (v *picture) handle(m intuition.Message) bool {
	switch {
	case m.Class == intuition.MouseButtons && m.Button == input.LeftButton:
		v.dragged = nil
		if !m.Released {
			v.dragged = new(m.Mouse.Add(v.scroll))
		}
		return m.Double
	case m.Class == intuition.MouseMove && v.dragged != nil:
		v.scrollTo(v.dragged.Sub(m.Mouse))
	case m.Class == intuition.MouseWheel:
		v.scrollTo(v.scroll.Add(m.Wheel.Mul(scrollStep)))
	case m.Shortcut() == '\t' && !v.cycle.Disabled:
		v.cycle.Checked = !v.cycle.Checked
		fallthrough
	case slices.Contains(m.Picks, v.cycle):
		v.cycled, v.shown = 0, v.Image
		v.show()
	default:
		if by := scrollKey(m, image.Pt(scrollStep, scrollStep), v.w.Box().Size()); by != (image.Point{}) {
			v.scrollTo(v.scroll.Add(by))
		}
	}
	return false
}

// scrollTo keeps the screen full, or a small picture in its middle.
func (v *picture) scrollTo(corner image.Point) {
	spare := v.Image.Size.Sub(v.w.Box().Size())
	along := func(at, spare int) int {
		if spare < 0 {
			return spare / 2
		}
		return max(0, min(at, spare))
	}
	v.scroll = image.Pt(along(corner.X, spare.X), along(corner.Y, spare.Y))
	v.show()
}

func (v *picture) show() {
	border := color.RGBA{A: 0xFF}
	if v.shown.Pens != nil {
		border = v.shown.Colors[0]
	}
	style := v.w.Look().Style()
	v.w.Screen().SetColors([]color.RGBA{border, style.Palette[style.Pens.Detail].Wide(), style.Palette[style.Pens.Block].Wide()})
	v.w.Screen().SetImage(v.shown, v.scroll.Mul(-1))
}

func (v *picture) animating() bool { return v.cycle.Checked }

// tick rotates each range of colours by the steps that its rate gives for the elapsed time.
func (v *picture) tick() {
	if !v.animating() {
		return
	}
	v.cycled++
	elapsed, colors := v.p.Timing().Duration(v.cycled).Milliseconds(), slices.Clone(v.Image.Colors)
	for _, c := range v.Cycles {
		pens := colors[c.Low : int(c.High)+1]
		steps := int(elapsed * int64(c.Rate) * 60 / (1000 * rateOf60Hz) % int64(len(pens)))
		if !c.Reverse {
			steps = len(pens) - steps
		}
		copy(pens, slices.Concat(pens[steps:], pens[:steps]))
	}
	if !slices.Equal(colors, v.shown.Colors) {
		v.shown = &gfx.Image{Size: v.Image.Size, Pens: v.Image.Pens, Colors: colors}
		v.show()
	}
}

func (v *picture) describe(s *state) {
	s.Width, s.Height, s.Planes = v.Image.Size.X, v.Image.Size.Y, v.Planes
	s.Left, s.Top, s.Cycling = max(v.scroll.X, 0), max(v.scroll.Y, 0), v.animating()
}
