package dice

import (
	"fmt"
	"strconv"

	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/intuition"
)

const about = `Musical Dice Game

After version 1.0 of 1994, by Marzio De Biasi.
The music is K. 516f, attributed to W. A. Mozart.

Click a die to throw it again, or step it with
Shift or the wheel. The cursor keys choose a bar
and its sum, and Space throws both its dice.`

var tempos = []struct {
	label string
	tempo waltz.Tempo
}{{"Adagio", 80}, {"Andante", 110}, {"Allegretto", waltz.DefaultTempo}, {"Allegro", 190}, {"Presto", 260}}

// The menus of both windows, with the items whose ticks follow the game.
type menus struct {
	strip   []*intuition.Menu
	actions map[*intuition.Item]func() error

	tempos                        []*intuition.Item
	otherTempo, fortepiano        *intuition.Item
	sample, filter, score, shrink *intuition.Item
}

func (g *game) makeMenus() {
	m := &g.menus
	m.actions = map[*intuition.Item]func() error{}
	item := func(label string, command rune, action func() error) *intuition.Item {
		it := &intuition.Item{Label: label, Command: command}
		m.actions[it] = action
		return it
	}
	checkItem := func(label string, command rune, action func() error) *intuition.Item {
		it := item(label, command, action)
		it.CheckIt = true
		return it
	}
	for _, t := range tempos {
		it := checkItem(t.label, 0, func() error { return g.setTempo(t.tempo) })
		it.Hint = strconv.Itoa(int(t.tempo))
		m.tempos = append(m.tempos, it)
	}
	m.otherTempo = checkItem("Other...", 0, g.askTempo)
	m.fortepiano = checkItem("Fortepiano", 0, func() error { return g.setInstrument(nil, "") })
	m.sample = checkItem("Sample...", 0, g.askSample)
	m.filter = checkItem("LED Filter", 'L', g.toggleFilter)
	m.score = checkItem("Score", 'W', g.toggleScore)
	m.shrink = checkItem("Small", 'Z', func() error { return g.openWindow(g.layout == large) })
	m.strip = []*intuition.Menu{
		{Title: "Project", Items: []*intuition.Item{
			item("Open...", 'O', g.askOpen),
			item("Save...", 'S', g.saveWaltz),
			item("Save as MIDI...", 'M', g.saveMIDI),
			{},
			item("About...", '?', g.showAbout),
			item("Quit", 'Q', func() error { g.quitting = true; return nil }),
		}},
		{Title: "Settings", Items: []*intuition.Item{
			{Label: "Tempo", Items: append(m.tempos, &intuition.Item{}, m.otherTempo)},
			{Label: "Instrument", Items: []*intuition.Item{m.fortepiano, m.sample}},
			m.filter,
		}},
		{Title: "Windows", Items: []*intuition.Item{m.score, m.shrink}},
	}
}

// updateMenus sets the check marks from the game's state, overriding what a pick did to them.
func (g *game) updateMenus() {
	m := &g.menus
	m.otherTempo.Checked, m.otherTempo.Hint = true, strconv.Itoa(int(g.music.Tempo))
	for i, t := range tempos {
		m.tempos[i].Checked = t.tempo == g.music.Tempo
		if m.tempos[i].Checked {
			m.otherTempo.Checked, m.otherTempo.Hint = false, ""
		}
	}
	_, file := dos.Split(g.sample)
	m.sample.Hint = fmt.Sprintf("%.20s", file)
	m.fortepiano.Checked, m.sample.Checked = g.music.Instrument == nil, g.music.Instrument != nil
	m.filter.Checked = g.Audio.Chip().LED()
	m.score.Checked, m.shrink.Checked = g.score != nil, g.layout != large
}

func (g *game) pick(items []*intuition.Item) error {
	for _, item := range items {
		if err := g.showError(g.menus.actions[item]()); err != nil {
			return err
		}
	}
	return nil
}

func (g *game) showAbout() error {
	_, err := g.activeWindow().SystemRequest(intuition.Question{Title: "About", Text: about})
	return err
}
