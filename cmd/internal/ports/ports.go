// Package ports lists Lorraine's programs, and starts a machine with one.
package ports

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dice"
	"github.com/lorraine/lorraine/apps/dice/player"
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/apps/pbswitch"
	"github.com/lorraine/lorraine/apps/poptris"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/apps/say"
	"github.com/lorraine/lorraine/apps/workbench"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/narrator"
)

type options map[string]string

// number reads an option into n, if it is there.
func (o options) number(name string, n *int) (err error) {
	if text, ok := o[name]; ok {
		if *n, err = strconv.Atoi(text); err != nil {
			return fmt.Errorf("the %s must be a whole number, not %.40q", name, text)
		}
	}
	return nil
}

var all = map[string]struct {
	options []string
	build   func(options) (apps.Program, error)
}{
	"workbench": {nil, buildWorkbench},
	"pbswitch":  {nil, func(options) (apps.Program, error) { return pbswitch.Program(), nil }},
	"dice":      {[]string{"tempo", "instrument"}, buildDice},
	"poptris":   {[]string{"display", "row", "column"}, buildPopTris},
	"say":       {[]string{"text", "rate", "pitch", "sex", "mode"}, buildSay},
}

// Boot starts today's machine with the program that a setup names.
func Boot(setup machine.Setup, disk saved.Disk) (machine.Machine, error) {
	port, ok := all[setup.Program]
	if !ok {
		return nil, fmt.Errorf("this edition has no program called %.40q", setup.Program)
	}
	for _, name := range slices.Sorted(maps.Keys(setup.Options)) {
		if !slices.Contains(port.options, name) {
			return nil, fmt.Errorf("in this edition %s has no option %.40q", setup.Program, name)
		}
	}
	program, err := port.build(setup.Options)
	if err != nil {
		return nil, err
	}
	m := apps.New(apps.Config{
		Standard: setup.Standard, Seed: setup.Seed, Prefs: setup.Prefs, Disk: disk,
		HotKeys: map[input.Key]apps.Program{input.KeyF9: poptris.Program(poptris.Options{})},
	}, program)
	if setup.Heard != nil {
		m.SetOutput(*setup.Heard)
	}
	return machine.Native(m), nil
}

func buildWorkbench(options) (apps.Program, error) {
	return workbench.Program(
		pbswitch.Program(), dice.Program(dice.Options{}), poptris.Program(poptris.Options{}),
		say.Program(narrator.DefaultVoice(), ""),
	), nil
}

func buildDice(o options) (_ apps.Program, err error) {
	d := dice.Options{Tempo: waltz.DefaultTempo}
	if file, ok := o["instrument"]; ok {
		if d.Instrument, err = player.ReadInstrument(strings.NewReader(file)); err != nil {
			return apps.Program{}, fmt.Errorf("the instrument: %w", err)
		}
	}
	err = o.number("tempo", (*int)(&d.Tempo))
	return dice.Program(d), cmp.Or(err, d.Tempo.Check())
}

func buildPopTris(o options) (apps.Program, error) {
	var p poptris.Options
	place := func(name string) (*int, error) {
		if _, given := o[name]; !given {
			return nil, nil
		}
		n := new(int)
		return n, o.number(name, n)
	}
	var errRow, errColumn error
	p.Row, errRow = place("row")
	p.Column, errColumn = place("column")
	errDisplay := p.Display.Set(cmp.Or(o["display"], p.Display.String()))
	return poptris.Standalone(p), cmp.Or(errRow, errColumn, errDisplay, p.Check())
}

func buildSay(o options) (apps.Program, error) {
	const maxText = 1000 // bytes
	v := narrator.DefaultVoice()
	err := cmp.Or(
		o.number("rate", &v.Rate), o.number("pitch", &v.Pitch),
		o.number("sex", (*int)(&v.Sex)), o.number("mode", (*int)(&v.Mode)), v.Validate(),
	)
	if len(o["text"]) > maxText {
		err = fmt.Errorf("the Say window holds a line of at most %d bytes", maxText)
	}
	return say.Program(v, o["text"]), err
}
