package poptris_test

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/poptris"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/gfx/gfxtest"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

var letter = gfx.Box(20, 20, 300, 100)

// office is another program, with two windows and a pointer of its own. It
// keeps the keys that it gets, and calls PopUp for a G.
func office(typed *[]rune) apps.Program {
	return apps.Program{Name: "office", Main: func(p *apps.Process) error {
		w, err := p.OpenWindow(intuition.NewWindow{
			Title: "Letter", Box: letter, Flags: intuition.Activate | intuition.DragBar, IDCMP: intuition.VanillaKey,
		})
		if err != nil {
			return err
		}
		w.SetPointer(romsfree.Hand())
		if _, err := p.OpenWindow(intuition.NewWindow{Title: "Memo", Box: gfx.Box(200, 60, 300, 100)}); err != nil {
			return err
		}
		for {
			char := w.Next().Char
			if char == 'g' {
				if err := poptris.PopUp(p, poptris.Options{Display: poptris.CGA, Row: new(1), Column: new(2)}); err != nil {
					return err
				}
			}
			*typed = append(*typed, char)
		}
	}}
}

func TestEscLeavesNoTrace(t *testing.T) {
	for _, standard := range []intuition.Standard{intuition.PAL, intuition.NTSC} {
		for _, look := range []string{"1.3", "2.0"} {
			for _, call := range []string{"key f9", "key g"} {
				prefs := apps.DefaultPrefs()
				prefs.Look = look
				var typed []rune
				d := boot(t, apps.Config{Standard: standard, Prefs: prefs}, office(&typed))
				d.Run("move 50 50")
				picture, pointer, dump := d.picture(), d.Machine().Picture().Pointer, d.Dump().Screens

				assert.True(t, d.after(call, "key left space shift+down", "click 2 2", "key p o").Shown)
				d.Run("keydown esc")
				now := d.Machine().Picture()
				assert.Equal(t, picture, now.Paletted(), "in the very next field")
				assert.Equal(t, dump, d.Dump().Screens)
				assert.Equal(t, pointer.Art, now.Pointer.Art)

				d.Run("wait 2s", "keyup esc", "key x")
				assert.Equal(t, "x", string(slices.DeleteFunc(typed, func(r rune) bool { return r == 'g' })), "no key of the game's gets through")
			}
		}
	}
}

func TestPopUpReturnsWhenDismissed(t *testing.T) {
	for _, dismiss := range []string{"key esc", "key q", "click Close", "click Hide"} {
		var typed []rune
		d := boot(t, apps.Config{}, office(&typed))
		assert.Equal(t, 2, d.after("key g space").pieces())
		assert.Equal(t, image.Pt(2, 1), d.corner())
		assert.Empty(t, typed)
		d.Run(dismiss)
		assert.Equal(t, "g", string(typed))
		assert.NotContains(t, d.Dump().State, "poptris")
		d.Run("key g b", `expect "1. 3"`)
	}
}

func TestF9PopsUpOverAnotherProgram(t *testing.T) {
	d := boot(t, apps.Config{}, office(new([]rune)))
	s := d.after("key f9 space left")
	assert.False(t, d.after("key f9").Paused, "F9 again changes nothing")

	s.Shown, s.Paused = false, true
	assert.Equal(t, s, d.after("key esc", "wait 20s"))
	s.Shown = true
	assert.Equal(t, s, d.after("key f9", "expect PAUSED"))

	assert.True(t, d.after("key p lamiga+n").Paused, "behind another screen it pauses")
	assert.False(t, d.after("key f9 p").Paused, "and F9 fetches it")
	d.Run("key q")
	assert.NotContains(t, d.Dump().State, "poptris")
	assert.Len(t, d.Dump().Screens, 1)
}

func TestOnItsOwnItHidesBehindADatabase(t *testing.T) {
	d := start(t)
	s := d.after("key space", "keydown esc")
	assert.False(t, s.Shown)
	assert.Len(t, d.Dump().Screens, 1)
	d.lacks("PopTris")
	d.Run("keyup esc", `expect "Rec 220/"`, "key down down up space esc", `expect "Rec 221/"`, "click 100 36", `expect "Rec 213/"`, "wait 5s")
	s.Shown = true
	assert.Equal(t, s, d.after("key f9", "expect PAUSED"))
	assert.Equal(t, s, d.after("key esc", "click Resume"))
	d.Run("key lamiga+m down", "wait idle", `expect "Rec 214/"`)
}

func TestQuitting(t *testing.T) {
	for _, script := range []string{"key q", "key esc q", "key o q", "click Close", "click Quit", "key esc\nclick Quit", "key lamiga+m q"} {
		d := start(t)
		d.Run(script)
		assert.True(t, d.Machine().Done(), script)
		assert.NoError(t, d.Machine().Err())
	}
}

func TestPlace(t *testing.T) {
	for _, c := range []struct {
		options poptris.Options
		corner  image.Point
	}{
		{poptris.Options{}, image.Pt(10, 4)},
		{poptris.Options{Row: new(0)}, image.Pt(10, 0)},
		{poptris.Options{Row: new(8), Column: new(20)}, image.Pt(20, 8)},
		{poptris.Options{Display: poptris.EGA43}, image.Pt(15, 5)},
		{poptris.Options{Display: poptris.EGA43, Row: new(11), Column: new(30)}, image.Pt(30, 11)},
		{poptris.Options{Display: poptris.Mono, Row: new(3), Column: new(0)}, image.Pt(0, 3)},
	} {
		assert.Equal(t, c.corner, startWith(t, apps.Config{}, c.options).corner())
	}
}

func TestABadPlaceNamesTheRange(t *testing.T) {
	for message, o := range map[string]poptris.Options{
		"the pop-up does not fit at row 9: on vga50 the row is from 0 to 8 and the column from 0 to 20":      {Row: new(9)},
		"the pop-up does not fit at row -1: on cga the row is from 0 to 3 and the column from 0 to 20":       {Display: poptris.CGA, Row: new(-1)},
		"the pop-up does not fit at column 31: on ega43 the row is from 0 to 11 and the column from 0 to 30": {Display: poptris.EGA43, Column: new(31)},
		`the display is vga50, ega43, cga or mono, not "Display(4)"`:                                         {Display: 4},
	} {
		require.EqualError(t, o.Check(), message)
		m := apps.New(apps.Config{}, poptris.Standalone(o))
		require.ErrorContains(t, m.Err(), message)
		m.Close()
	}
}

func TestDisplayNames(t *testing.T) {
	var d poptris.Display
	for i, name := range []string{"vga50", "EGA43", "cga", "Mono"} {
		require.NoError(t, d.Set(name))
		assert.Equal(t, displays[i], d)
	}
	assert.EqualError(t, d.Set("hercules"), `the display is vga50, ega43, cga or mono, not "hercules"`)
}

func TestTheScreenIsTheSameInBothLooksAndStandards(t *testing.T) {
	prefs := apps.DefaultPrefs()
	prefs.Look = "1.3"
	eachDisplay(t, func(t *testing.T, display poptris.Display) {
		other := startWith(t, apps.Config{Standard: intuition.NTSC, Prefs: prefs}, poptris.Options{Display: display})
		assert.True(t, gfxtest.Equal(startOn(t, display).picture(), other.picture()))
	})
}

func TestMonkey(t *testing.T) {
	inputs := 6000
	if testing.Short() {
		inputs = 1500
	}
	eachDisplay(t, func(t *testing.T, display poptris.Display) {
		for seed, thrown := uint64(display)<<16, 0; thrown < inputs; seed++ {
			program := poptris.Standalone(poptris.Options{Display: display})
			if seed%4 == 3 {
				program = office(new([]rune))
			}
			thrown += boot(t, apps.Config{Seed: seed}, program).Monkey(seed, 1000)
		}
	})
}

func TestPopUpFailsWhenNoScreenCanOpen(t *testing.T) {
	m := apps.New(apps.Config{}, apps.Program{Name: "greedy", Main: func(p *apps.Process) error {
		for {
			if _, err := p.OpenScreen(intuition.NewScreen{Depth: 1}); err != nil {
				return poptris.PopUp(p, poptris.Options{})
			}
		}
	}})
	defer m.Close()
	assert.ErrorContains(t, m.Err(), "too many screens")
}

// dot returns the colour that a picture has at a dot of the display.
func dot(p *image.Paletted, display image.Point, x, y int) color.Color {
	return p.At(x*p.Rect.Dx()/display.X, y*p.Rect.Dy()/display.Y)
}

func TestItPopsUpOverTheWorkUnmoved(t *testing.T) {
	for standard, look := range map[intuition.Standard]string{intuition.PAL: "2.0", intuition.NTSC: "1.3"} {
		eachDisplay(t, func(t *testing.T, display poptris.Display) {
			prefs := apps.DefaultPrefs()
			prefs.Look, prefs.PopTrisDisplay = look, display.String()
			d := boot(t, apps.Config{Standard: standard, Prefs: prefs}, office(new([]rune)))
			before, area := d.picture(), standard.Display()
			d.Run("key f9", fmt.Sprintf("screenshot %s-floating-%s.png", display, look))
			p, screen, w := d.Machine().Picture(), d.Dump().Screens[0], d.window()
			require.Equal(t, area, image.Pt(p.Size.X*p.Dot.X, p.Size.Y*p.Dot.Y), "it fills as much of the display")

			after, changed := d.picture(), image.Rectangle{}
			for y := range area.Y {
				for x := range area.X {
					at := image.Pt(x, y/2)
					inactive := at.In(letter) && !at.In(gfx.Inset(letter, intuition.BorderLeft, intuition.BorderTop)) // its frame
					if dot(before, area, x, y) != dot(after, area, x, y) && !inactive {
						changed = changed.Union(gfx.Box(x, y/p.Dot.Y, 1, 1))
					}
				}
			}
			shadowed := gfx.Box(w.X, screen.Top+w.Y, w.Width+16, w.Height+8)
			assert.True(t, changed.In(shadowed), "%v has changed", changed)
		})
	}
}

func TestTheDisplayFollowsThePreferences(t *testing.T) {
	prefs := apps.DefaultPrefs()
	prefs.PopTrisDisplay = "cga"
	for height, o := range map[int]poptris.Options{200: {}, 344: {Display: poptris.EGA43}, 400: {OwnDisplay: true}} {
		assert.Equal(t, height, startWith(t, apps.Config{Prefs: prefs}, o).Dump().Screens[0].Height)
	}

	d := boot(t, apps.Config{}, apps.Program{Name: "prefs", Main: func(p *apps.Process) error {
		p.Delay(50)
		p.SetPrefs(prefs)
		p.Wait(p.Break)
		return nil
	}})
	s := d.after("key f9 space esc", "wait 50")
	assert.Equal(t, s.Well, d.after("key f9").Well)
	assert.Equal(t, 200, d.Dump().Screens[0].Height, "even for a game that was hidden meanwhile")
}

func TestTheHostsTitleHidesToo(t *testing.T) {
	d := start(t)
	for _, step := range [][2]string{{"wait 1", "PopTris"}, {"key esc", "STOCK.DBF"}, {"key f9", "PopTris"}} {
		d.Run(step[0])
		assert.Equal(t, step[1], d.Machine().Title())
	}
}

func TestFromAShell(t *testing.T) {
	var game *apps.Process
	run := func(args string) desk {
		return boot(t, apps.Config{}, apps.Program{Name: "shell", Main: func(p *apps.Process) (err error) {
			game, err = p.Start(poptris.Program(poptris.Options{}), apps.Command{Args: args})
			p.Wait(p.Break)
			return err
		}})
	}
	d := run("2 17 display CGA demo")
	assert.Equal(t, []any{image.Pt(17, 2), 200, true}, []any{d.corner(), d.Dump().Screens[0].Height, d.state().Demo})
	assert.False(t, game.Detached())
	d.Run("key esc")
	assert.True(t, game.Detached(), "the prompt comes back")

	for args, why := range map[string]string{"9": "the row is from 0 to 8", "display hercules": "not \"hercules\""} {
		run(args)
		assert.ErrorContains(t, game.Err(), why)
	}
}
