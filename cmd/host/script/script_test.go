package script_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host/hosttest"
	"github.com/lorraine/lorraine/cmd/host/script"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
)

// witness is a program that writes down each message, and shows "Too  late" in field 100.
func witness(log *[]string) apps.Program {
	return apps.Program{Name: "witness", Main: func(p *apps.Process) error {
		w, err := p.OpenWindow(intuition.NewWindow{
			Title: "Witness", Box: gfx.Box(100, 50, 300, 100), Flags: intuition.DragBar,
			IDCMP: intuition.RawKey | intuition.VanillaKey | intuition.GadgetDown | intuition.MouseButtons | intuition.MenuPick,
			Gadgets: []*intuition.Gadget{
				{Name: "one", Label: "_Save As", Box: gfx.Box(10, 20, 80, 14)},
				{Name: "two", Label: "One", Box: gfx.Box(110, 20, 80, 14)},
			},
			Menus: []*intuition.Menu{{Title: "Action", Items: []*intuition.Item{
				{Label: "About..."}, {Label: "Quit"}, {Label: "First Move", Items: []*intuition.Item{{Label: "Always", Name: "Always Color4"}}},
			}}},
		})
		for late := p.After(100); err == nil; {
			if p.Wait(w.Port, late); late.Ready() {
				w.Canvas().Text(w.Inner().Max.Div(2), "Too  late", 1)
				late = exec.Timer{}
			}
			for m, ok := w.Port.Get(); ok; m, ok = w.Port.Get() {
				*log = append(*log, describe(m))
			}
		}
		return err
	}}
}

func describe(m intuition.Message) string {
	switch m.Class {
	case intuition.GadgetDown:
		return fmt.Sprint(m.Gadget.Name, " ", m.Double)
	case intuition.MouseButtons:
		return fmt.Sprint(m.Mouse, m.Released)
	case intuition.MenuPick:
		for _, item := range m.Picks {
			return item.Label
		}
		return "no pick"
	}
	text := fmt.Sprintf("%02X", m.Key)
	if m.Char > ' ' {
		text = string(m.Char)
	}
	if m.Qualifier.Has(input.Shift) {
		text = "shift " + text
	}
	return text
}

func TestCommandsBecomeRealInput(t *testing.T) {
	for _, c := range []struct {
		text   string
		fields int
		log    []string
	}{
		{"# nothing\n\n  WAIT 50 # fields", 50, nil},
		{"wait 2s\nwait 0.5s", 125, nil},
		{"key N f2 HELP kp5 ? + é", 14, []string{"n", "51", "5F", "5", "?", "+", "é"}},
		{"key shift+left shift+1 Shift+=", 6, []string{"shift 4F", "shift !", "shift +"}},
		{"keydown shift\nkey a\nkeyup shift\nkey a", 6, []string{"shift A", "a"}},
		{"key alt+return return", 4, []string{"44"}},
		{"type “I’m”", 6, []string{"shift I", "'", "m"}},
		{"click ONE\nclick one", 4, []string{"one false", "one false"}},
		{`doubleclick "save as"`, 4, []string{"one false", "one true"}},
		{"click 120 120", 2, []string{"(20,70) false", "(20,70) true"}},
		{"drag 120 120 two", 3, []string{"(20,70) false", "(150,27) true"}},
		{"move two\nmousedown left\nmouseup left", 3, []string{"two false"}},
		{"menu action about", 3, []string{"About..."}},
		{`menu Action "First Move" "Always Color4"`, 4, []string{"Always"}},
		{"mousedown right\nexpect Action", 1, nil},
		{`wait text "Too late"` + "\n" + `expect "oo   l"` + "\nwait idle", 100, nil},
	} {
		var log []string
		r := hosttest.Start(t, apps.Config{}, witness(&log))
		r.Run(c.text)
		assert.Equal(t, c.log, log, c.text)
		assert.Equal(t, c.fields, r.Machine().Field(), c.text)
	}
}

func TestABadLineIsFoundBeforeAnythingRuns(t *testing.T) {
	for line, want := range map[string]string{
		"clik d3":                  `unknown command "clik"; the nearest are click,`,
		"key retrun":               `unknown key "retrun"; the nearest are return,`,
		"key f11":                  `unknown key "f11"`,
		"key shift+":               `unknown key ""`,
		"click Save As":            "put quotes around a name with spaces",
		"drag 1 2":                 "is not two places",
		`drag "" one`:              "is not two places",
		"type \"a\tb\"":            "as in key tab",
		"mousedown middle":         `unknown button "middle"`,
		"menu Action":              `menu is written like this: menu Action "Next Game"`,
		"wait -1":                  `cannot wait "-1"`,
		"wait 25h":                 `cannot wait "25h"`,
		"wait text":                "a text in quotes",
		`expect ""`:                "the text to look for is empty",
		`expect "You 04`:           "a quote is opened and not closed",
		"type €":                   "'€' cannot be typed",
		"screenshot a.jpg":         "must end in .png or .iff",
		"screenshot a.iff crt":     "an IFF holds only raw pixels",
		"screenshot my shot.png":   "put quotes around a path with spaces",
		strings.Repeat("x", 70000): "it is longer than 64 KB",
	} {
		_, err := script.Parse(strings.NewReader("dump\n\n" + line))
		var syntax *script.SyntaxError
		require.ErrorAs(t, err, &syntax, line)
		assert.Equal(t, 3, syntax.Line)
		assert.ErrorContains(t, err, want)
	}
}

func TestAFailureSaysWhatIsThere(t *testing.T) {
	for line, want := range map[string]string{
		"click twu":          `line 2: unknown gadget "twu"; the nearest are two, one, Drag`,
		"menu Action Abot":   `line 2: unknown menu item "Abot"; the nearest are About..., Quit, "First Move"`,
		"click 700 10":       "line 2: pixel 700 10 is off the front screen, which is 640 by 256",
		"expect witness":     `line 2: "witness" does not show; the nearest that does is "Witness", "One", "Workbench Screen"`,
		`wait text "Never"`:  `line 2: "Never" did not show within a minute; the nearest that does is "Workbench Screen", "Witness", "Save As"`,
		"quit\nexpect Never": "line 2: quit",
	} {
		assert.EqualError(t, hosttest.Start(t, apps.Config{}, witness(new([]string))).Try("wait 1\n"+line), want)
	}
}

func FuzzScript(f *testing.F) {
	f.Add("key shift+left + a\ntype “Zoë”\nclick 1 2\ndrag one 3 4\nmenu Action About\nmouseup\ndump\nexpect x")
	f.Add("\xFF\xFEk\x00e\x00y\x00 \x00+\x00+\x00")
	f.Fuzz(func(t *testing.T, text string) {
		commands, err := script.Parse(strings.NewReader(text))
		if err != nil {
			require.ErrorAs(t, err, new(*script.SyntaxError))
			require.NotContains(t, err.Error(), "\n")
			return
		}
		r := hosttest.Start(t, apps.Config{}, witness(new([]string)))
		runner := script.Runner{Stage: &brief{Rig: r}, Dumps: new(strings.Builder)}
		for _, c := range commands {
			if c.Screenshot != "" {
				continue
			}
			if err := runner.Run(c); err != nil {
				require.ErrorContains(t, err, fmt.Sprintf("line %d: ", c.Line))
			}
		}
	})
}

// brief is a stage that ends the longest wait.
type brief struct{ *hosttest.Rig }

func (b *brief) Step(events ...input.Event) error {
	if b.Machine().Field() > 500 {
		return script.ErrQuit
	}
	return b.Rig.Step(events...)
}
