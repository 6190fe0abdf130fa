package poptris

import (
	"fmt"
	"strings"

	"github.com/lorraine/lorraine/apps/poptris/internal/scheme"
	tm "github.com/lorraine/lorraine/apps/poptris/internal/textmode"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// A Display is one of the PC's text modes.
type Display uint8

// The displays.
const (
	VGA50 Display = iota // 80x50 cells in 16 colours
	EGA43                // 80x43 in 16 colours
	CGA                  // 80x25, with only the eight dark colours as backgrounds
	Mono                 // 80x25 in greys
)

// String returns the name that Set takes.
func (d Display) String() string {
	if d > Mono {
		return fmt.Sprintf("Display(%d)", uint8(d))
	}
	return [...]string{"vga50", "ega43", "cga", "mono"}[d]
}

// Set chooses a display by its name, in any letter case.
func (d *Display) Set(name string) error {
	for known := range Mono + 1 {
		if strings.EqualFold(name, known.String()) {
			*d = known
			return nil
		}
	}
	return fmt.Errorf("the display is vga50, ega43, cga or mono, not %.40q", name)
}

func (d Display) scheme() scheme.Scheme {
	return [...]func() scheme.Scheme{VGA50: scheme.VGA50, EGA43: scheme.EGA43, CGA: scheme.CGA, Mono: scheme.Mono}[d]()
}

func (d Display) palette() gfx.Palette {
	palette := tm.Palette()
	if d == Mono {
		for pen := tm.Blue; pen < tm.Grey; pen++ {
			palette[pen], palette[pen+tm.DarkGrey] = palette[tm.Grey], palette[tm.White]
		}
	}
	return palette
}
