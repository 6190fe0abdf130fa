package store

import (
	"cmp"
	"strconv"

	"github.com/lorraine/lorraine/apps/poptris/internal/rules"
	"github.com/lorraine/lorraine/apps/saved"
)

// Settings are what the Options dialog and the keys N and S choose.
type Settings struct {
	Level, Height               int
	Next, Stats, Landing, Sound bool
}

func settingsFile() saved.File[Settings] {
	return saved.File[Settings]{
		Name: "PopTris.options", Kind: "PopTrisOptions", Version: 1,
		Comment: "Written by the Options dialog, and by the keys N and S.",
		Default: func() Settings { return Settings{Next: true, Stats: true, Landing: true} },
		Parse:   (*Settings).parse, Print: Settings.entries,
	}
}

func (s Settings) entries() [][]string {
	return [][]string{
		{"level", strconv.Itoa(s.Level)},
		{"height", strconv.Itoa(s.Height)},
		{"next", saved.OnOff(s.Next)},
		{"stats", saved.OnOff(s.Stats)},
		{"landing", saved.OnOff(s.Landing)},
		{"sound", saved.OnOff(s.Sound)},
	}
}

func (s *Settings) parse(e saved.Entry) (err error) {
	switch e.Key {
	case "level":
		s.Level, err = e.Int(0, 0, rules.MaxLevel)
	case "height":
		s.Height, err = e.Int(0, 0, rules.MaxHeight)
	case "next":
		s.Next, err = e.Switch(0)
	case "stats":
		s.Stats, err = e.Switch(0)
	case "landing":
		s.Landing, err = e.Switch(0)
	case "sound":
		s.Sound, err = e.Switch(0)
	default:
		err = e.Unknown()
	}
	return cmp.Or(err, e.Want(1))
}
