package apps

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/paula"
)

// PrefsFile returns the file in which preferences are saved.
func PrefsFile() saved.File[Prefs] {
	return saved.File[Prefs]{
		Name: "Lorraine.prefs", Kind: "Prefs", Version: 2,
		Comment: "Written by the Prefs window. A flag on the command line overrides its line.",
		Default: DefaultPrefs, Parse: (*Prefs).parse, Print: Prefs.entries,
	}
}

func (p Prefs) entries() [][]string {
	either := func(second bool, a, b string) string {
		if second {
			return b
		}
		return a
	}
	patterns := PatternNames()
	return [][]string{
		{"look", p.Look},
		{"crt", saved.OnOff(p.CRT)},
		{"scale", p.Scale.String()},
		{"fullscreen", saved.OnOff(p.Fullscreen)},
		{"model", p.Sound.Model.String()},
		{"separation", strconv.Itoa(p.Sound.Separation)},
		{"volume", strconv.Itoa(p.Sound.Volume)},
		{"video", either(p.Video == intuition.NTSC, "pal", "ntsc")},
		{"colors", either(p.EightColors, "4", "8")},
		append([]string{"palette"}, p.paletteWords()...),
		{"pattern", strings.ToLower(patterns[max(0, min(p.Pattern, len(patterns)-1))])},
		{"poptris", cmp.Or(p.PopTrisDisplay, PopTrisDisplays()[0])},
		{"voice", either(p.ClearVoice, "amiga", "clear")},
	}
}

func (p Prefs) paletteWords() (words []string) {
	if p.Palette == ([8]gfx.Color{}) {
		return []string{"default"}
	}
	for _, c := range p.Palette {
		words = append(words, c.String())
	}
	return words
}

func (p *Prefs) parse(e saved.Entry) (err error) {
	var n int
	word := strings.Join(e.Words, " ")
	switch e.Key {
	case "look":
		_, err = e.Choice(0, "1.3", "2.0")
		p.Look = word
	case "crt":
		p.CRT, err = e.Switch(0)
	case "scale":
		p.Scale, err = ParseScale(word)
	case "fullscreen":
		p.Fullscreen, err = e.Switch(0)
	case "model":
		p.Sound.Model, err = paula.ParseModel(word)
	case "separation":
		p.Sound.Separation, err = e.Int(0, 0, 100)
	case "volume":
		p.Sound.Volume, err = e.Int(0, 0, 100)
	case "video":
		n, err = e.Choice(0, "pal", "ntsc")
		p.Video = intuition.Standard(n)
	case "colors":
		n, err = e.Choice(0, "4", "8")
		p.EightColors = n == 1
	case "palette":
		return p.parsePalette(e.Words)
	case "pattern":
		p.Pattern, err = e.Choice(0, PatternNames()...)
	case "poptris":
		n, err = e.Choice(0, PopTrisDisplays()...)
		p.PopTrisDisplay = ""
		if n > 0 {
			p.PopTrisDisplay = PopTrisDisplays()[n]
		}
	case "voice":
		n, err = e.Choice(0, "amiga", "clear")
		p.ClearVoice = n == 1
	default:
		err = e.Unknown()
	}
	return cmp.Or(err, e.Want(1))
}

func (p *Prefs) parsePalette(words []string) error {
	clear(p.Palette[:])
	if len(words) == 1 && strings.EqualFold(words[0], "default") {
		return nil
	}
	if len(words) != len(p.Palette) {
		return fmt.Errorf("palette needs default or %d colours, not %d words", len(p.Palette), len(words))
	}
	for i, word := range words {
		rgb, err := strconv.ParseUint(word, 16, 12)
		if err != nil || len(word) != 3 {
			return fmt.Errorf("a colour is three hexadecimal digits, such as 68B, not %.40q", word)
		}
		p.Palette[i] = gfx.Color(rgb)
	}
	return nil
}
