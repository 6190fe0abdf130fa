package look_test

import (
	"fmt"

	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/look"
)

// mint is 2.0 in other colours. A look may replace any method of another.
type mint struct {
	look.Look
	style look.Style
}

func (m *mint) Style() *look.Style { return &m.style }

func ExampleLook() {
	l := &mint{Look: look.V20(), style: *look.V20().Style()}
	l.style.Name, l.style.Palette = "mint", gfx.Palette{0x9BA, 0x000, 0xFFF, 0x4A8}

	b := gfx.NewBitmap(40, 14, 2)
	l.Button(look.Canvas{RastPort: b.RastPort(l.Style().Font), Pens: l.Style().Pens}, b.Bounds(), true)
	fmt.Println("a pressed button is", l.Style().Palette[b.At(20, 7)])
	// Output: a pressed button is 4A8
}
