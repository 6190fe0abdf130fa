package console_test

import (
	"bufio"
	"fmt"
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host/hosttest"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/console"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
)

// start runs a function on a console of 20 columns and 3 rows.
func start(t *testing.T, main func(*apps.Process, *console.Console) error) *hosttest.Rig {
	return hosttest.Start(t, apps.Config{}, apps.Program{Name: "test", Main: func(p *apps.Process) error {
		c, err := console.Open(p.Intuition, p.Task, intuition.NewWindow{Box: gfx.Box(0, 0, 168, 37)})
		if err != nil {
			return err
		}
		return main(p, c)
	}})
}

func shown(r *hosttest.Rig) []string { return r.Dump().Screens[0].Windows[0].Text }

func TestLineEditing(t *testing.T) {
	var line string
	r := start(t, func(_ *apps.Process, c *console.Console) error {
		lines := bufio.NewScanner(c)
		for lines.Scan() {
			line = lines.Text()
		}
		return lines.Err()
	})
	for _, c := range []struct {
		script []string
		want   string
	}{
		{[]string{`type "dir c:"`, "key shift+left", "key del", `type "D"`, "key shift+right", "key backspace"}, "Dir c"},
		{[]string{`type "list ram: all "`, "key ctrl+w", `type "né"`}, "list ram: né"},
		{[]string{`type "ab"`, "key left", "key ctrl+k", "key ctrl+a", "key ctrl+y"}, "ba"},
		{[]string{`type "xy"`, "key left", "key ctrl+u"}, "y"},
		{[]string{`type "no"`, "key ctrl+x"}, ""},
		{[]string{"key up", "key up", "key up", "key down"}, "ba"},
		{[]string{`type "di"`, "key shift+up"}, "Dir c"},
		{[]string{"key up", "key up", "key shift+down"}, ""},
	} {
		r.Run(append(c.script, "key return", "wait idle")...)
		assert.Equal(t, c.want, line, c.script)
	}
	r.Run(`key ctrl+\`)
	assert.True(t, r.Machine().Done())
}

func TestTypingPausesOutputAndTheWheelBringsItBack(t *testing.T) {
	r := start(t, func(p *apps.Process, c *console.Console) (err error) {
		for n := 1; err == nil; n++ {
			_, err = fmt.Fprintln(c, n)
			p.Delay(1)
		}
		return err
	})
	r.Run("wait 9")
	require.NoError(t, r.Step(input.Event{Kind: input.KeyDown, Key: input.KeyFor('x'), Char: 'x'}, input.Event{Kind: input.KeyUp, Key: input.KeyFor('x')}))
	r.Run("wait 20")
	last := shown(r)
	require.Equal(t, []string{"10", "11", "x"}, last)

	require.NoError(t, r.Step(input.Event{Kind: input.MouseMove, To: image.Pt(50, 50)}, input.Event{Kind: input.Wheel, To: image.Pt(0, -2)}))
	assert.Equal(t, []string{"4", "5", "6"}, shown(r))
	r.Run(`type "0123456789012345678"`)
	assert.Equal(t, []string{"11", "x0123456789012345678"}, shown(r), "the cursor has gone on to a row of its own")
	r.Run("key ctrl+x", "wait 5")
	assert.NotContains(t, shown(r), "11")
}
