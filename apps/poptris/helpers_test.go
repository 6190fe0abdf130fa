package poptris_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/poptris"
	"github.com/lorraine/lorraine/cmd/host/hosttest"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/input"
)

var displays = []poptris.Display{poptris.VGA50, poptris.EGA43, poptris.CGA, poptris.Mono}

// state is the dump's poptris object, as a script reads it.
type state struct {
	Well                               []string
	Piece, Next                        string
	Cells                              [][2]int
	Score, Lines, Level                int
	Stats                              map[string]int
	Shown, Paused, Over, Demo, Waiting bool
}

func (s state) left() int { return s.least(1) }
func (s state) top() int  { return s.least(0) }

func (s state) least(axis int) int {
	return min(s.Cells[0][axis], s.Cells[1][axis], s.Cells[2][axis], s.Cells[3][axis])
}

func (s state) pieces() (n int) {
	for _, count := range s.Stats {
		n += count
	}
	return n
}

// A desk is a machine with F9 set as the host sets it.
type desk struct {
	*hosttest.Rig
	t testing.TB
}

func boot(t testing.TB, config apps.Config, program apps.Program) desk {
	t.Helper()
	config.Seed = max(config.Seed, 1)
	config.HotKeys = map[input.Key]apps.Program{input.KeyF9: poptris.Program(poptris.Options{})}
	return desk{hosttest.Start(t, config, program), t}
}

// start runs the game alone. Its first pieces are L and S.
func start(t testing.TB) desk { return startOn(t, poptris.VGA50) }

func startOn(t testing.TB, d poptris.Display) desk {
	return startWith(t, apps.Config{}, poptris.Options{Display: d})
}

func startWith(t testing.TB, config apps.Config, o poptris.Options) desk {
	return boot(t, config, poptris.Standalone(o))
}

func eachDisplay(t *testing.T, test func(*testing.T, poptris.Display)) {
	some := displays
	if testing.Short() {
		some = []poptris.Display{poptris.CGA}
	}
	for _, d := range some {
		t.Run(d.String(), func(t *testing.T) { test(t, d) })
	}
}

func (d desk) state() state { return hosttest.State[state](d.Rig, "poptris") }

// after plays script lines, and returns the state then.
func (d desk) after(lines ...string) state {
	d.t.Helper()
	d.Run(lines...)
	return d.state()
}

func (d desk) window() intuition.WindowDump { return d.Dump().Screens[0].Windows[0] }

// corner returns the pop-up's column and row.
func (d desk) corner() image.Point { return image.Pt(d.window().X/8, d.window().Y/8) }

func (d desk) picture() *image.Paletted { return d.Machine().Picture().Paletted() }

func (d desk) lacks(text string) {
	d.t.Helper()
	assert.NotContains(d.t, strings.Join(d.Dump().Text(), "\n"), text)
}

// column returns the pixel in the middle of a column of the well, as a script writes it.
func (d desk) column(n int) string {
	well := d.Gadget("Well")
	return fmt.Sprint(well.X+(2*n+1)*well.Width/20, well.Y+well.Height/2)
}

func (d desk) event(kind input.Kind) { require.NoError(d.t, d.Step(input.Event{Kind: kind})) }

// lose drops pieces until the game is over.
func (d desk) lose() state {
	s := d.after("key" + strings.Repeat(" space", 20))
	require.True(d.t, s.Over)
	return s
}
