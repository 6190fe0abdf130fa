package dice

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/asl"
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/apps/saved"
)

const waltzSuffix = ".waltz"

// waltzFile is the format of Save: a line for each bar, with its number and its dice.
func waltzFile(path string) saved.File[waltz.Waltz] {
	return saved.File[waltz.Waltz]{
		Name: path, Kind: "Waltz", Version: 1, Comment: "For the Musical Dice Game: each bar, and its two dice.",
		Default: func() (w waltz.Waltz) { return w },
		Parse: func(w *waltz.Waltz, e saved.Entry) error {
			if e.Key != "bar" {
				return e.Unknown()
			}
			bar, errBar := e.Int(0, 1, waltz.Bars)
			first, errFirst := e.Int(1, 1, faces)
			second, errSecond := e.Int(2, 1, faces)
			if err := cmp.Or(e.Want(3), errBar, errFirst, errSecond); err != nil {
				return err
			}
			if w[bar-1] != (waltz.Throw{}) {
				return fmt.Errorf("bar %d comes twice", bar)
			}
			w[bar-1] = waltz.Throw{first, second}
			return nil
		},
		Print: func(w waltz.Waltz) (entries [][]string) {
			for i, throw := range w {
				entries = append(entries, []string{"bar", strconv.Itoa(i + 1), strconv.Itoa(throw[0]), strconv.Itoa(throw[1])})
			}
			return entries
		},
	}
}

// open takes a sample as the instrument, and any other file as a waltz.
func (g *game) open(path string) error {
	data, err := g.DOS.ReadFile(path)
	if err != nil {
		return fmt.Errorf("%s cannot be read: %w", path, err)
	}
	if bytes.HasPrefix(data, []byte("FORM")) {
		return g.openSample(path)
	}
	w, _, err := waltzFile(path).Load(saved.RAMDisk{path: data})
	if err != nil {
		return fmt.Errorf("%w\nThe game opens saved waltzes and 8SVX samples", err)
	}
	if missing := slices.Index(w[:], waltz.Throw{}); missing >= 0 {
		return fmt.Errorf("%s %w: bar %d has no dice", path, saved.ErrDamaged, missing+1)
	}
	g.player.Load(w)
	g.waltzes.Drawer, g.waltzes.File = dos.Split(path)
	return nil
}

// ask puts up a file requester, and unless it is cancelled uses the path.
func (g *game) ask(r *asl.FileRequester, title string, use func(path string) error) error {
	r.Title = title
	path, err := r.Request(g.Process, g.activeWindow())
	if path == "" {
		return err
	}
	return use(path)
}

func (g *game) askOpen() error {
	g.waltzes.Save = false
	return g.ask(&g.waltzes, "Open a Waltz", g.open)
}

func (g *game) askSample() error { return g.ask(&g.samples, "Choose an 8SVX Sample", g.openSample) }

func (g *game) saveWaltz() error {
	encoded := saved.RAMDisk{}
	if err := waltzFile(name).Save(encoded, g.player.Waltz()); err != nil {
		return err
	}
	g.waltzes.File = cmp.Or(g.waltzes.File, "Untitled"+waltzSuffix)
	return g.save(&g.waltzes, "Save the Waltz", encoded[name])
}

func (g *game) saveMIDI() error {
	w, tempo := g.player.Waltz(), g.music.Tempo
	data, err := w.LabelledMIDI(tempo, fmt.Sprintf("Lorraine %s: %s, dice %s, tempo %d", apps.Release(), name, w.Dice(), tempo))
	if err != nil {
		return err
	}
	r := g.waltzes // a copy, so that Save does not offer the MIDI file's name
	r.File = cmp.Or(strings.TrimSuffix(r.File, waltzSuffix), "Untitled") + ".mid"
	return g.save(&r, "Save as MIDI", data)
}

func (g *game) save(r *asl.FileRequester, title string, data []byte) error {
	r.Save = true
	return g.ask(r, title, func(path string) error {
		if err := g.DOS.WriteFile(path, data); err != nil {
			return fmt.Errorf("%s cannot be saved: %w", path, err)
		}
		return nil
	})
}
