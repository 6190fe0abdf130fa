package pbswitch_test

import (
	"image"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

// leaves calls visit for each item that can be picked, with its path.
func leaves(items []intuition.MenuDump, path string, visit func(string, intuition.MenuDump)) {
	for _, item := range items {
		if len(item.Items) == 0 {
			visit(path+item.Label, item)
		}
		leaves(item.Items, path+item.Label+"/", visit)
	}
}

// ticks lists the items that are ticked.
func (r rig) ticks() (ticked []string) {
	for _, menu := range r.Dump().Menus {
		leaves(menu.Items, "", func(path string, item intuition.MenuDump) {
			if item.Checked {
				ticked = append(ticked, path)
			}
		})
	}
	return ticked
}

// under returns the gadget that the pointer is on.
func (r rig) under() string {
	d := r.Dump()
	for _, g := range d.Screens[0].Windows[0].Gadgets {
		if image.Point(d.Pointer).In(gfx.Box(g.X, g.Y, g.Width, g.Height)) {
			return g.Name
		}
	}
	return ""
}

// manual has the menus as the manual lists them, each followed by the added items, with the key of each item.
var manual = [][2]string{
	{"Action/Next Game", "n"}, {"Action/Champs", "c"}, {"Action/End Round", "e"}, {"Action/Notice", "v"}, {"Action/Quit", "q"},
	{"Action/Resume Round", "r"}, {"Action/Take Back", "b"}, {"Action/Hint", "i"}, {"Action/Review Game", "g"}, {"Action/Save Game", "w"},
	{"Opponent/Computer", "a"}, {"Opponent/Human", "h"},
	{"Level of Play/Level 1", "1"}, {"Level of Play/Level 2", "2"}, {"Level of Play/Level 3", "3"},
	{"Preferences/Play Colour/Random", "f1"},
	{"Preferences/Play Colour/Always Color4", "f2"}, {"Preferences/Play Colour/Always Color5", "f3"},
	{"Preferences/First Move/Random", "f4"},
	{"Preferences/First Move/Always Color4", "f5"}, {"Preferences/First Move/Always Color5", "f6"},
	{"Preferences/Level Display", "l"}, {"Preferences/Conversation", "t"}, {"Preferences/Keyboard On", ""},
	{"Preferences/Modify Colours", "m"}, {"Preferences/Save Menu Set-up", "s"}, {"Preferences/Mark Moves", "k"},
}

func pick(path string) string { return `menu "` + strings.ReplaceAll(path, "/", `" "`) + `"` }

func TestMenus(t *testing.T) {
	var want, got []string
	for _, item := range manual {
		want = append(want, item[0])
	}
	leaves(start(t).Dump().Menus, "", func(path string, _ intuition.MenuDump) { got = append(got, path) })
	assert.Equal(t, want, got)
}

func TestEachKeyDoesWhatItsItemDoes(t *testing.T) {
	outcome := func(before string, lines ...string) any {
		r := start(t)
		r.Run(append([]string{before}, lines...)...)
		if r.Machine().Done() {
			return "quit"
		}
		return []any{r.do(), r.ticks()}
	}
	for _, item := range manual {
		path, key := item[0], item[1]
		if key == "" {
			continue
		}
		before := "wait 1"
		if slices.Contains([]string{"a", "1", "f1", "f4"}, key) { // which are chosen at the start
			before = "key h 2 f2 f5"
		}
		picked := outcome(before, pick(path))
		assert.NotEqual(t, outcome(before), picked, path)
		assert.Equal(t, picked, outcome(before, "key "+key), path)
		if len(key) == 1 && key >= "a" {
			assert.Equal(t, picked, outcome(before, "key shift+"+key), path)
		}
	}
}

func TestKeyboardOn(t *testing.T) {
	r := start(t)
	r.do(youFirst, pick("Preferences/Keyboard On"))
	before, ticks := r.state(), r.ticks()
	assert.NotContains(t, ticks, "Keyboard On")
	before.Message = "Keys need Keyboard On, under Preferences."
	for _, item := range slices.Concat(manual, [][2]string{{"Pass", "p"}}) {
		if item[1] != "" {
			assert.Equal(t, before, r.do("key "+item[1]), item[0])
		}
	}
	assert.Equal(t, ticks, r.ticks())

	assert.Equal(t, "help", r.do("key help").Requester)
	assert.NotEqual(t, before.Board, r.do("key help", "move d2", "key down return").Board)
	assert.Empty(t, r.do(pick("Action/End Round"), "key c").Requester, "a requester's keys still work")
	assert.Equal(t, "notice", r.do(pick("Preferences/Keyboard On"), "key v").Requester)
}

func TestLevelDisplay(t *testing.T) {
	r := start(t)
	r.do("key 2 p")
	assert.False(t, r.shows("Level 2"))
	r.do("key l")
	r.expect("Level 2")
	r.do("key 3 p")
	r.expect("Level 3")
	r.do("key l")
	assert.False(t, r.shows("Level 3"))
}

func TestPages(t *testing.T) {
	for _, page := range []struct {
		key, name string
		text      []string
	}{
		{"c", "champs", []string{"Champions Table", "Level 1", "Level 2", "Level 3", "12 ...."}},
		{"v", "notice", []string{"Version 1.50", "9th July 1993", "Copyright © 1991-93 Les E. Lamb", "a new port"}},
		{"help", "help", []string{"Keyboard Equivalents", "Next Game", "Save Menu Set-up", "F6"}},
		{"?", "help", []string{"Keyboard Equivalents"}},
	} {
		r := start(t)
		game := r.do(youFirst)
		for _, resume := range []string{"key c", "key v", "key r", "click Resume", "key help", "key esc", "key return"} {
			assert.Equal(t, page.name, r.do("key "+page.key, "key n q", "click d3").Requester)
			r.expect(page.text...)
			assert.Equal(t, game, r.do(resume), resume)
			r.expect("You 02")
		}
	}
}

func TestHeldKeysActOnce(t *testing.T) {
	r := start(t)
	r.Run("keydown c")
	for range 60 {
		require.Equal(t, "champs", r.do("wait 1").Requester)
	}
	r.do("keyup c", "key r", "move a1", "keydown right", "wait 2s")
	assert.Equal(t, "h1", r.under(), "but for the cursor keys")
}

func TestCursorKeysAndReturn(t *testing.T) {
	r := start(t)
	assert.Equal(t, romsfree.Hand(), r.Machine().Picture().Pointer.Art)
	r.do("key h", youFirst, "key return")
	r.expect("Put the hand on a button first.")
	for _, step := range [][2]string{
		{"down", "a1"}, {"up left", "a1"}, {"right right right down down", "d3"},
		{"down down down down down down down", "Pass"}, {"left up", "d8"}, {"up up up up up", "d3"},
	} {
		r.do("key " + step[0])
		assert.Equal(t, step[1], r.under(), step[0])
	}
	r.do("key return")
	r.expect("You 04")
	r.do("move Pass", "key kpenter")
	r.expect("3 moves available")
}

func TestTypedAheadHand(t *testing.T) {
	want := start(t)
	want.do("key h", youFirst)

	r := start(t)
	r.do("key h", youFirst, "move d3", "key return left return down return")
	r.do("click e3", "move f4", "key return", "move h8")
	assert.Equal(t, want.clicks("d3 c3 c4 e3 f4"), r.state())
}

func TestRemembers128Keys(t *testing.T) {
	r := start(t)
	r.Run(youSecond) // and the computer is busy
	var burst []input.Event
	for _, char := range strings.Repeat("l", 127) + "v" {
		key := input.KeyFor(char)
		burst = append(burst, input.Event{Kind: input.KeyDown, Key: key, Char: char}, input.Event{Kind: input.KeyUp, Key: key})
	}
	require.NoError(t, r.Step(burst...))
	assert.Equal(t, "notice", r.do().Requester)
	assert.True(t, r.item("Preferences", "Level Display").Checked)
}

func TestPointerMovesWhileThinking(t *testing.T) {
	r := start(t)
	r.Run("key 3", youSecond, "move h8")
	r.expect("Thinking...")
	assert.Equal(t, "h8", r.under())
	assert.False(t, r.Machine().Idle())
}

func TestWaitingCostsNothing(t *testing.T) {
	r := start(t)
	r.do(youSecond, "wait idle", "wait 1s")
	serial := r.Machine().Picture().Serial
	assert.Zero(t, testing.AllocsPerRun(100, func() { r.Machine().Step() }))
	assert.Equal(t, serial, r.Machine().Picture().Serial)
	assert.True(t, r.Machine().Quiet())
}

func TestMonkey(t *testing.T) {
	inputs := 12_000
	if testing.Short() {
		inputs /= 8
	}
	disk := saved.RAMDisk{}
	for seed := uint64(0); inputs > 0; seed++ {
		r := startWith(t, apps.Config{Seed: seed, Standard: intuition.Standard(seed % 2), Disk: disk})
		assert.Empty(t, r.state().Requester, "what the last run saved can be read")
		inputs -= r.Monkey(seed, min(inputs, 3000))
	}
}

// The monkey seldom finishes a game, so here it starts at each screen that only comes after one.
func TestMonkeyAfterAGame(t *testing.T) {
	played := saved.RAMDisk{}
	startOn(t, played).getAhead()
	for i, keys := range []string{"g", "g e", "e o", "e o return", "q", "b", "k n i o"} {
		for seed := range uint64(3) {
			disk := maps.Clone(played)
			r := startWith(t, apps.Config{Seed: seed, Standard: intuition.Standard(seed % 2), Disk: disk})
			r.do("key r " + keys)
			r.Monkey(seed+uint64(i)<<8, 250)
			assert.Empty(t, startOn(t, disk).state().Requester, "what it saved can be read")
		}
	}
}
