package pbswitch

import (
	"fmt"
	"image"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/art"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/champs"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/console"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/intuition/look"
)

func newNameGadget() *intuition.Gadget {
	return &intuition.Gadget{
		Name: "Name", Label: "Your name", Box: gfx.Box(146, 62, (champs.MaxName+1)*gfx.CellSize+12, 14),
		Kind: intuition.String{MaxChars: champs.MaxName},
	}
}

// askName has a new champion type into the name gadget.
func (a *app) askName(name *intuition.Gadget, c champs.Champion, place int) {
	const width, height = console.DisplayWidth - 14, 104
	ok := &intuition.Gadget{Label: "OK", Box: gfx.Box((width-96)/2, 83, 96, 14)}
	a.request(&panel{
		name: "name", box: gfx.Centre(image.Pt(width, height), a.console.Board), gadgets: []*intuition.Gadget{name, ok},
		draw: func(canvas look.Canvas) {
			rp := canvas.RastPort
			rp.Fill(rp.Bounds(), art.PenPanel)
			sign := art.Well(rp, gfx.Box(12, 6, width-24, 49), art.PenInk)
			a.colours.DrawTitle(rp, gfx.Box(sign.Min.X, sign.Min.Y+4, sign.Dx(), 16), "New Champion!")
			for _, left := range [...]int{sign.Min.X + 6, sign.Max.X - 50} {
				a.colours.DrawBigCup(rp, image.Pt(left, sign.Min.Y+3))
			}
			rp.TextIn(gfx.Box(sign.Min.X, sign.Min.Y+26, sign.Dx(), 8),
				fmt.Sprintf("FINAL SCORE %s from %s", signed(c.Score), count(c.Games, "game")), art.PenGlow)
			rp.TextIn(gfx.Box(sign.Min.X, sign.Min.Y+36, sign.Dx(), 8),
				fmt.Sprintf("takes %s place on Level %d", ordinal(place), c.Level), art.PenGlow)
		},
	}, func(m intuition.Message) bool {
		switch {
		case m.Qualifier.Has(input.Repeat): // the key that led here, still held
		case m.Char == '\r' || m.Gadget == name || m.Gadget == ok:
			return true
		default:
			a.window.TypeInto(name, m)
		}
		return false
	})
}
