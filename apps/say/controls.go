package say

import (
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/narrator"
)

// controls are the window's gadgets.
type controls struct {
	base narrator.Voice // for all that has no gadget

	text, rate, pitch, sex, mode *intuition.Gadget
	say, stop, quit              *intuition.Gadget
}

func newControls(v narrator.Voice, text string) controls {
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
	button := func(name, label string, left int) *intuition.Gadget {
		return &intuition.Gadget{Name: name, Label: label, Box: gfx.Box(left, 122, 88, 14)}
	}
	return controls{
		base: v,
		text: &intuition.Gadget{
			Name: "text", Label: "_Text", Box: gfx.Box(left, 16, phonemeBox.Dx(), 14), Text: text, Kind: intuition.String{},
		},
		rate:  slider("rate", "_Rate", 86, v.Rate, narrator.MinRate, narrator.MaxRate),
		pitch: slider("pitch", "_Pitch", 104, v.Pitch, narrator.MinPitch, narrator.MaxPitch),
		sex:   cycle("sex", "Se_x", 86, int(v.Sex), "Male", "Female"),
		mode:  cycle("mode", "_Mode", 104, int(v.Mode), "Natural", "Robotic", "Manual"),
		say:   button("speak", "_Speak", faceBox.Min.X),
		stop:  button("stop", "St_op", (windowSize.X-88)/2),
		quit:  button("quit", "_Quit", phonemeBox.Max.X-88),
	}
}

func (c controls) gadgets() []*intuition.Gadget {
	return []*intuition.Gadget{c.text, c.rate, c.pitch, c.sex, c.mode, c.say, c.stop, c.quit}
}

func (c controls) voice() narrator.Voice {
	v := c.base
	v.Rate, v.Pitch = c.rate.Value, c.pitch.Value
	v.Sex, v.Mode = narrator.Sex(c.sex.Value), narrator.Mode(c.mode.Value)
	return v
}
