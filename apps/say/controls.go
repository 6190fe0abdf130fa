package say

import (
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/narrator"
)

// controls are the window's gadgets.
type controls struct {
	base narrator.Voice // supplies the settings that have no gadget

	text, rate, pitch, sex, mode, timbre *intuition.Gadget
	say, stop, quit                      *intuition.Gadget
}

func newControls(v narrator.Voice) controls {
	left := phonemeBox.Min.X
	slider := func(name, label string, top, value, least, most int) *intuition.Gadget {
		return &intuition.Gadget{
			Name: name, Label: label, Box: gfx.Box(left, top, 136, 14), Value: value,
			Kind: intuition.Slider{Min: least, Max: most, Step: 10, Number: true},
		}
	}
	cycle := func(name, label string, top, value int, choices ...string) *intuition.Gadget {
		return &intuition.Gadget{
			Name: name, Label: label, Box: gfx.Box(phonemeBox.Max.X-108, top, 108, 14), Value: value,
			Kind: intuition.Cycle{Choices: choices},
		}
	}
	button := func(name, label string, left, width int) *intuition.Gadget {
		return &intuition.Gadget{Name: name, Label: label, Box: gfx.Box(left, 122, width, 14)}
	}
	return controls{
		base: v,
		text: &intuition.Gadget{
			Name: "text", Label: "_Text", Box: gfx.Box(left, 16, phonemeBox.Dx(), 14), Kind: intuition.String{History: true},
		},
		rate:   slider("rate", "_Rate", 86, v.Rate, narrator.MinRate, narrator.MaxRate),
		pitch:  slider("pitch", "_Pitch", 104, v.Pitch, narrator.MinPitch, narrator.MaxPitch),
		sex:    cycle("sex", "Se_x", 86, int(v.Sex), "Male", "Female"),
		mode:   cycle("mode", "_Mode", 104, int(v.Mode), "Natural", "Robotic", "Manual"),
		timbre: cycle("voice", "_Voice", 122, int(v.Timbre), "Amiga", "Clear"),
		say:    button("speak", "_Speak", faceBox.Min.X, faceBox.Dx()),
		stop:   button("stop", "St_op", left, 64),
		quit:   button("quit", "_Quit", left+72, 64),
	}
}

func (c controls) gadgets() []*intuition.Gadget {
	return []*intuition.Gadget{c.text, c.rate, c.pitch, c.sex, c.mode, c.timbre, c.say, c.stop, c.quit}
}

func (c controls) voice() narrator.Voice {
	v := c.base
	v.Rate, v.Pitch = c.rate.Value, c.pitch.Value
	v.Sex, v.Mode, v.Timbre = narrator.Sex(c.sex.Value), narrator.Mode(c.mode.Value), narrator.Timbre(c.timbre.Value)
	return v
}
