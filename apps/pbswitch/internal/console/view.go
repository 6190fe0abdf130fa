package console

import (
	"github.com/lorraine/lorraine/apps/pbswitch/internal/art"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/match"
	"github.com/lorraine/lorraine/apps/pbswitch/othello"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// The size of the board.
const (
	Side        = 8
	Buttons     = Side * Side
	EveryButton = ^othello.Set(0)
)

// A View is all that the console shows. Comparing two tells what to draw again.
type View struct {
	Faces    [Buttons]art.Face
	Progress string
	Eligible bool
	Message  string
	Level    othello.Level // 0 while the level display is off
	Yours    match.Colour
	Turn     match.Side
	PassPen  gfx.Pen
	Colours  art.Colours
}

// Pen returns the pen that You or Me plays with.
func (v *View) Pen(s match.Side) gfx.Pen {
	if s == match.You {
		return gfx.Pen(v.Yours)
	}
	return gfx.Pen(v.Yours.Other())
}

// score counts the buttons that show a side's colour, so the score changes as each one turns.
func (v *View) score(s match.Side) (n int) {
	pen := v.Pen(s)
	for sq := range v.Faces {
		if v.Faces[sq].Pen == pen {
			n++
		}
	}
	return n
}
