package dice

import (
	"image"
	"slices"
	"strconv"

	"github.com/lorraine/lorraine/apps/dice/internal/staff"
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
)

const scoreMargin = 4 // beside the systems

// A scoreWindow shows the whole waltz, and marks the bar that is being played.
type scoreWindow struct {
	*intuition.Window
	score    staff.Score
	scroller *intuition.Gadget
	drawnAt  int                             // the scroller's value when all was last drawn
	bars     [waltz.Places]*intuition.Gadget // by place; nil for those of the repeat
}

// toggleScore opens the score as large as it needs or the screen allows, or closes it.
func (g *game) toggleScore() (err error) {
	if g.score != nil {
		g.score.Close()
		g.score = nil
		return nil
	}
	s := &scoreWindow{scroller: &intuition.Gadget{Name: "scroller", Kind: intuition.Scroller{Step: 7}, InBorder: true}}
	gadgets := []*intuition.Gadget{s.scroller}
	for place := range s.bars {
		if bar := g.player.Waltz().Bar(place); place == staff.WrittenPlace(place) {
			s.bars[place] = &intuition.Gadget{Name: "bar" + strconv.Itoa(bar.Number), Kind: intuition.Boolean{Highlight: intuition.HighlightNone}}
			if bar.Repeat {
				s.bars[place].Name += "b"
			}
			gadgets = append(gadgets, s.bars[place])
		}
	}
	// Zoomed, it has one system, and leaves the small window in sight.
	const border = intuition.BorderTop + intuition.BorderBottom
	box, zoom := g.desk(), g.desk()
	zoom.Max.Y = zoom.Min.Y + staff.SmallHeight + border
	s.Window, err = g.OpenWindow(intuition.NewWindow{
		Title: "Score", ScreenTitle: "Click a bar to play from there.  P plays, S stops, N composes.",
		Box: box, Zoom: zoom, MinSize: image.Pt(240, zoom.Dy()),
		Flags: intuition.CloseGadget | intuition.DragBar | intuition.DepthGadget | intuition.SizeGadget | intuition.Activate,
		IDCMP: commonIDCMP | intuition.MouseMove, Port: &g.port, Gadgets: gadgets, Menus: g.menus.strip,
	})
	if err != nil {
		return err
	}
	g.score = s
	s.update(view{}, g.view())
	return nil
}

func (g *game) handleScore(m intuition.Message) error {
	switch place := slices.Index(g.score.bars[:], m.Gadget); {
	case m.Class == intuition.CloseWindow:
		return g.toggleScore()
	case m.Class == intuition.GadgetUp && place >= 0:
		g.player.PlayFrom(place)
	}
	return nil
}

// update redraws what differs between the old view and v. It scrolls only when the bar
// changes, so that the user can scroll elsewhere meanwhile.
func (s *scoreWindow) update(old, v view) {
	if v.waltz != old.waltz {
		s.score = staff.NewScore(v.waltz, s.Inner().Dx()-2*scoreMargin)
		s.scroller.Total, s.scroller.Visible = s.score.Height(), s.Inner().Dy()
	}
	top, bar := s.scroller.Value, s.score.Boxes()[staff.WrittenPlace(v.place)]
	moved := v.waltz != old.waltz || v.place != old.place
	if moved && (bar.Min.Y < top || bar.Max.Y > top+s.scroller.Visible) {
		top = bar.Min.Y
	}
	s.scroller.ScrollTo(top)
	switch c := s.Canvas(); {
	case v.waltz != old.waltz || s.scroller.Value != s.drawnAt:
		s.draw(v)
	case moved:
		s.paint(s.frame(old), v)
		s.paint(s.frame(v), v)
	default:
		s.score.Mark(c.Offset(s.origin()), v.place, v.now, musicPens(c))
	}
}

// origin returns where the score's top left corner is in the window.
func (s *scoreWindow) origin() image.Point {
	return s.Inner().Min.Add(image.Pt(scoreMargin, -s.scroller.Value))
}

// frame returns the outline of the bar that is being played.
func (s *scoreWindow) frame(v view) image.Rectangle {
	return gfx.Inset(s.bars[staff.WrittenPlace(v.place)].Box, -2, 0).Sub(image.Pt(1, 0))
}

func (s *scoreWindow) draw(v view) {
	boxes := s.score.Boxes()
	for place, bar := range s.bars {
		if bar != nil {
			bar.Box = boxes[place].Add(s.origin())
		}
	}
	s.drawnAt = s.scroller.Value
	s.paint(s.Inner(), v)
}

// paint draws a part of the window afresh.
func (s *scoreWindow) paint(part image.Rectangle, v view) {
	c, pens := s.Canvas().Clip(part), musicPens(s.Canvas())
	c.Fill(part, pens.Paper)
	c.Outline(s.frame(v), 2, 1, pens.Sounding)
	s.score.Draw(c.Offset(s.origin()), v.place, v.now, pens)
}
