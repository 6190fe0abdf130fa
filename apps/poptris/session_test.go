package poptris_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/poptris"
	"github.com/lorraine/lorraine/apps/saved"
)

func TestAGameCanBeBroughtBack(t *testing.T) {
	for name, end := range map[string]func(desk, saved.Disk) desk{
		"restart": func(d desk, _ saved.Disk) desk { d.Run("key r r"); return d },
		"demo":    func(d desk, _ saved.Disk) desk { d.Run("key d", "wait 3s"); return d },
		"reset": func(d desk, _ saved.Disk) desk {
			d.Run("keydown ctrl", "key lamiga+ramiga", "keyup ctrl", `wait text "Bring back"`)
			return d
		},
		"quit":   func(d desk, disk saved.Disk) desk { d.Run("key q"); return startFrom(t, disk) },
		"closed": func(d desk, disk saved.Disk) desk { d.Machine().Close(); return startFrom(t, disk) },
	} {
		disk := saved.RAMDisk{}
		d := startFrom(t, disk)
		d.Run("key o down 3 return")
		d.clear(1)
		want := d.after("key up left p")
		d = end(d, disk)
		require.Equal(t, []bool{false, true}, []bool{d.state().Paused, d.state().Waiting}, "%s: a new game, and no question", name)
		assert.Equal(t, want, d.after(`click "Bring back"`), name)

		d.Run("key p")
		s := d.lose()
		assert.Equal(t, []string{fmt.Sprintf("score %d %d 0", s.Score, s.Lines)}, entries(disk[scoresName])[1:], "%s: it counts once", name)
		assert.False(t, startFrom(t, disk).state().Waiting, name)
	}
}

func TestASecondSlipLosesNothing(t *testing.T) {
	d := start(t)
	good := d.after("key space left space right space").Score
	poor := d.after("key r" + strings.Repeat(" space r", 7) + " space").Score
	var scores []int
	for range 6 {
		scores = append(scores, d.after("key u").Score)
	}
	assert.Contains(t, scores, good)
	assert.Equal(t, poor, d.state().Score, "each comes back in turn")
}

func TestNames(t *testing.T) {
	disk := saved.RAMDisk{}
	d := startFrom(t, disk)
	d.Run("key t")
	d.lacks("Your name")
	s := d.lose()
	d.Run("key t", `type "Zoë Quirk-Smithers"`, "key backspace", `expect "Zoë Quirk-S_"`, "key return", `expect "GAME OVER"`)
	assert.Equal(t, []string{"Lorraine PopTrisScores 2", fmt.Sprintf(`score %d 0 0 "Zoë Quirk-S"`, s.Score)}, entries(disk[scoresName]))

	first := d.after("key r space").Score
	assert.False(t, d.after("key r b", `click "Type name"`, `expect "Zoë Quirk-S_"`, `type "Bo"`, "click OK").Paused)
	second := d.after("key u p space").Score
	require.Greater(t, second, first)
	d.Run("key r t", "key backspace", "key esc")
	startFrom(t, disk).Run("key b", `expect "0 0 Zoë Quirk-S"`, fmt.Sprintf(`expect "2. %d 0 0 B"`, second))
}

// demonstrate watches a demonstration until it has cleared so many lines in one game.
func demonstrate(t testing.TB, seed uint64, lines int) {
	disk := saved.RAMDisk{}
	d := startWith(t, apps.Config{Seed: seed, Disk: disk}, poptris.Options{Display: poptris.CGA, Demo: true})
	s := d.state()
	require.Equal(t, []any{true, 9}, []any{s.Demo, s.Level})
	for s.Lines < lines {
		before := s
		s = d.after("wait 5s")
		require.Greater(t, s.pieces(), before.pieces(), "seed %d is lost after %d lines", seed, before.Lines)
	}
	d.Run(`expect "Best 0"`, "key q")
	assert.Empty(t, disk, "neither its score nor its game is kept")
}

// After 110 lines the shapes fall as fast as they ever will.
func TestTheDemoPlaysOnAtTheTopSpeed(t *testing.T) { demonstrate(t, 1, 160) }

// BenchmarkDemo plays each game with another seed, and fails if one is lost before 1,000 lines.
func BenchmarkDemo(b *testing.B) {
	for seed := uint64(1); b.Loop(); seed++ {
		demonstrate(b, seed, 1000)
	}
}

func TestTheDemoKeepsItsKeysToItself(t *testing.T) {
	var typed []rune
	d := boot(t, apps.Config{}, office(&typed))
	d.Run("key f9")
	corner := d.corner()
	s := d.after("click Demo", "keydown shift", "wait 5s", "keyup shift")
	assert.Greater(t, s.pieces(), 4)
	assert.Equal(t, corner, d.corner(), "Shift and its arrows do not move the window")
	assert.Equal(t, d.after("key esc").Well, d.after("wait 5s").Well)
	assert.Empty(t, typed)
	assert.False(t, d.after("key f9 r").Demo)
}

// The monkey seldom ends a game, so here it starts where only that leads.
func TestMonkeyAfterAGame(t *testing.T) {
	for i, keys := range []string{"key t", "key r b", "key r space r u", "key d"} {
		for seed := range uint64(4) {
			disk := saved.RAMDisk{}
			d := startWith(t, apps.Config{Seed: seed, Disk: disk}, poptris.Options{Display: displays[seed]})
			d.lose()
			d.Run(keys)
			d.Monkey(seed+uint64(i)<<8, 200)
			d.Machine().Close()
			startFrom(t, disk).lacks("Trouble")
		}
	}
}

func TestGameOverLeavesTheKeysInReach(t *testing.T) {
	d := start(t)
	d.lose()
	d.Run("click Best", `expect "« OK »"`, "click OK", "click Quit")
	assert.True(t, d.Machine().Done())
}
