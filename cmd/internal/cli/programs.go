package cli

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dice"
	"github.com/lorraine/lorraine/apps/pbswitch"
	"github.com/lorraine/lorraine/apps/poptris"
	"github.com/lorraine/lorraine/apps/say"
	"github.com/lorraine/lorraine/apps/workbench"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/narrator"
)

const workbenchName = "workbench"

// options are a program's own settings, as a recording keeps them. A run is
// always built from these, so that a replay of it is built alike.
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

// build returns the program of a name.
func build(name string, o options) (apps.Program, error) {
	switch name {
	case workbenchName:
		return workbench.Program(
			pbswitch.Program(), dice.Program(dice.Options{}), poptris.Program(poptris.Options{}),
			say.Program(narrator.DefaultVoice(), ""),
		), nil
	case "pbswitch":
		return pbswitch.Program(), nil
	case "dice":
		return buildDice(o)
	case "poptris":
		return buildPopTris(o)
	case "say":
		return buildSay(o)
	}
	return apps.Program{}, fmt.Errorf("this release has no program called %.40q", name)
}

func hotKeys() map[input.Key]apps.Program {
	return map[input.Key]apps.Program{input.KeyF9: poptris.Program(poptris.Options{})}
}

// savedFiles names all that any program stores.
func savedFiles() []string {
	return slices.Concat([]string{apps.PrefsFile().Name}, pbswitch.Files(), poptris.Files())
}
