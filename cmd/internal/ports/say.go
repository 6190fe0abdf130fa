package ports

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/say"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/narrator"
)

func sayPort() machine.Port {
	usual := narrator.DefaultVoice()
	number := func(name, letter, value, unit string, byDefault, least, most int) machine.Option {
		return machine.Option{
			Name: name, Letter: letter, Value: value, Default: strconv.Itoa(byDefault), Least: least, Most: most,
			Help: fmt.Sprintf("in %s, %d to %d", unit, least, most),
		}
	}
	return machine.Port{
		Program: say.Program(usual, ""),
		Summary: "Speak with the narrator",
		Help: `Speak the text, or a file, or standard input. With --wav nothing plays aloud.

With --window, or any other flag that is about a screen, open the Say window.`,
		Options: []machine.Option{
			{Name: "text"}, {Name: "sex"}, {Name: "mode"},
			{Name: "voice", Value: "amiga|clear", Default: "amiga", Help: "the Amiga's own voice, or a clearer one", Check: func(name string) error {
				_, err := narrator.ParseTimbre(name)
				return err
			}},
			number("rate", "s", "RATE", "words a minute", usual.Rate, narrator.MinRate, narrator.MaxRate),
			number("pitch", "p", "PITCH", "Hz", usual.Pitch, narrator.MinPitch, narrator.MaxPitch),
		},
		With: func(o machine.Options) (apps.Program, error) {
			const maxText = 1000 // bytes
			voice, err := Voice(o)
			if len(o["text"]) > maxText {
				err = fmt.Errorf("the Say window holds a line of at most %d bytes", maxText)
			}
			return say.Program(voice, o["text"]), err
		},
	}
}

// Voice returns the voice that Say's options choose.
func Voice(o machine.Options) (narrator.Voice, error) {
	v := narrator.DefaultVoice()
	err := cmp.Or(o.Int("rate", &v.Rate), o.Int("pitch", &v.Pitch), o.Int("sex", (*int)(&v.Sex)), o.Int("mode", (*int)(&v.Mode)))
	v.Timbre, _ = narrator.ParseTimbre(cmp.Or(o["voice"], v.Timbre.String())) // the option has checked it
	return v, cmp.Or(err, v.Validate())
}
