package dice

import (
	"bytes"
	"cmp"
	"fmt"
	"strconv"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dice/player"
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/apps/saved"
)

type settings struct {
	tempo  waltz.Tempo
	sample string // the path of the instrument; empty for the fortepiano
	filter bool
}

func settingsFile() saved.File[settings] {
	return saved.File[settings]{
		Name: "Dice.prefs", Kind: "DiceSettings", Version: 1,
		Comment: "Written by the dice game's Settings menu. A flag on the command line overrides its line.",
		Default: func() settings { return settings{tempo: waltz.DefaultTempo} },
		Parse:   (*settings).parse, Print: settings.entries,
	}
}

func (s settings) entries() [][]string {
	entries := [][]string{{"tempo", strconv.Itoa(int(s.tempo))}, {"filter", saved.OnOff(s.filter)}}
	if s.sample != "" {
		entries = append(entries, []string{"instrument", s.sample})
	}
	return entries
}

func (s *settings) parse(e saved.Entry) (err error) {
	if err := e.Want(1); err != nil {
		return err
	}
	switch e.Key {
	case "tempo":
		var n int
		n, err = e.Int(0, int(waltz.MinTempo), int(waltz.MaxTempo))
		s.tempo = waltz.Tempo(n)
	case "filter":
		s.filter, err = e.Switch(0)
	case "instrument":
		s.sample = e.Words[0]
	default:
		err = e.Unknown()
	}
	return err
}

// savedMusic returns the given options with the saved settings filled in where they
// are unset, and the instrument's path. It sets the filter until the program ends. On
// an error, defaults replace whatever could not be loaded.
func savedMusic(p *apps.Process, given Options) (music player.Options, sample string, err error) {
	s, _, err := settingsFile().Load(p.Disk)
	p.Audio.Chip().SetLED(s.filter)
	p.AtExit(func() { p.Audio.Chip().SetLED(false) })

	music = player.Options{Tempo: cmp.Or(given.Tempo, s.tempo), Instrument: given.Instrument}
	if err != nil || music.Instrument != nil || s.sample == "" {
		return music, "", err
	}
	music.Instrument, err = readInstrument(p.DOS, s.sample)
	if err != nil {
		return music, "", fmt.Errorf("%w\nThe fortepiano plays instead", err)
	}
	return music, s.sample, nil
}

func readInstrument(d *dos.DOS, path string) (instrument *player.Instrument, err error) {
	data, err := d.ReadFile(path)
	if err == nil {
		instrument, err = player.ReadInstrument(bytes.NewReader(data))
	}
	if err != nil {
		return nil, fmt.Errorf("%s cannot be the instrument: %w", path, err)
	}
	return instrument, nil
}

func (g *game) loadSettings(given Options) (err error) {
	g.music, g.sample, err = savedMusic(g.Process, given)
	g.player.SetOptions(g.music)
	return err
}

// saveSetting stores only one change, so that values from command-line flags are not saved too.
func (g *game) saveSetting(change func(*settings)) error {
	_, err := settingsFile().Update(g.Disk, func(s settings) settings {
		change(&s)
		return s
	})
	return err
}

func (g *game) useTempo(tempo waltz.Tempo) {
	g.music.Tempo = tempo
	g.player.SetOptions(g.music)
}

func (g *game) setTempo(tempo waltz.Tempo) error {
	g.useTempo(tempo)
	return g.saveSetting(func(s *settings) { s.tempo = tempo })
}

// setInstrument changes and saves the instrument. If the waltz is stopped, it plays
// the current bar as a preview.
func (g *game) setInstrument(instrument *player.Instrument, path string) error {
	g.music.Instrument, g.sample = instrument, path
	g.player.SetOptions(g.music)
	if !g.player.Playing() {
		g.player.PlayBar(g.view().place)
	}
	return g.saveSetting(func(s *settings) { s.sample = path })
}

func (g *game) openSample(path string) error {
	instrument, err := readInstrument(g.DOS, path)
	if err != nil {
		return err
	}
	g.samples.Drawer, g.samples.File = dos.Split(path)
	return g.setInstrument(instrument, path)
}

func (g *game) toggleFilter() error {
	on := !g.Audio.Chip().LED()
	g.Audio.Chip().SetLED(on)
	return g.saveSetting(func(s *settings) { s.filter = on })
}
