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
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx/gfxtest"
	"github.com/lorraine/lorraine/intuition/input"
)

func TestTheDumpAtTheStart(t *testing.T) {
	empty := strings.Repeat(`"..........",`, 20)
	assert.JSONEq(t, `{"well": [`+strings.TrimSuffix(empty, ",")+`], "piece": "L", "cells": [[0,5],[1,3],[1,4],[1,5]], "next": "S",
		"score": 0, "lines": 0, "level": 0, "stats": {"I":0, "J":0, "L":1, "O":0, "S":0, "T":0, "Z":0},
		"shown": true, "paused": false, "over": false, "demo": false, "waiting": false}`, string(start(t).Dump().State["poptris"]))
}

func TestLeftAndRightMove(t *testing.T) {
	for line, left := range map[string]int{
		"key left": 2, "key kp4": 2, "click Left": 2, "key right": 4, "key kp6": 4, "click Right": 4,
		"key left left left left left": 0, "key kp6 kp6 kp6 kp6 kp6 kp6": 7, "key 4 6 6": 3,
	} {
		assert.Equal(t, left, start(t).after(line).left(), line)
	}
}

func TestFiveAndUpRotate(t *testing.T) {
	for _, line := range []string{"key kp5", "key 5", "key up", "key kp8", "click Rotate", "mousedown right"} {
		assert.ElementsMatch(t, [][2]int{{0, 4}, {1, 4}, {2, 4}, {2, 5}}, start(t).after(line).Cells, line)
	}
}

func TestEnterDownAndSpaceDrop(t *testing.T) {
	for _, line := range []string{"key return", "key kpenter", "key down", "key kp2", "key space", "click Drop"} {
		s := start(t).after(line)
		assert.Equal(t, []string{".....L....", "...LLL...."}, s.Well[18:], line)
		assert.Equal(t, "S", s.Piece)
		assert.Equal(t, 36, s.Score)
	}
}

func TestTheKeypadNeedsNoNumLock(t *testing.T) {
	for _, char := range []rune{0, '4'} {
		d := start(t)
		require.NoError(t, d.Step(input.Event{Kind: input.KeyDown, Key: input.KeyPad4, Char: char}))
		assert.Equal(t, 2, d.state().left())
	}
}

func TestSoftDrop(t *testing.T) {
	s := start(t).after("key z z Z", `click "Soft drop"`)
	assert.Equal(t, [2]int{4, 4}, [2]int{s.top(), s.Score})
}

// changes holds a key down, and returns the fields after the first in which a number changes.
func changes(d desk, key string, fields int, number func(state) int) (at []int) {
	last := number(d.after("keydown " + key))
	for field := 1; field <= fields; field++ {
		if now := number(d.after("wait 1")); now != last {
			at, last = append(at, field), now
		}
	}
	return at
}

func TestMovesRepeatAtASteadyRate(t *testing.T) {
	d := start(t)
	d.Run("key left left left")
	assert.Equal(t, []int{9, 12, 15, 18, 21, 24}, changes(d, "right", 50, state.left))
	d.Run("keyup right")
	assert.Equal(t, []int{9, 12, 15, 18, 21, 24}, changes(d, "kp4", 50, state.left))
	assert.Equal(t, []int{6, 8, 10, 12, 14}, changes(start(t), "z", 15, state.top))
}

func TestTheLaterOfLeftAndRightCounts(t *testing.T) {
	d := start(t)
	assert.Equal(t, 7, d.after("keydown left", "keydown right", "wait 30").left())
	assert.Equal(t, 0, d.after("keyup right", "wait 35").left())
	assert.Equal(t, 1, d.after("keyup left", "key right", "wait 30").left())
}

func TestNoOtherKeyRepeats(t *testing.T) {
	for _, key := range strings.Fields("space return down kp2 kpenter up 5 kp5 n s p r b o help shift+up shift+left") {
		held, tapped := start(t), start(t)
		held.Run("keydown "+key, "wait 97")
		tapped.Run("key "+key, "wait 96")
		assert.Equal(t, tapped.state(), held.state(), key)
		assert.True(t, gfxtest.Equal(tapped.picture(), held.picture()), key)
	}
}

func TestSpeedIsTheSameOnPALAndNTSC(t *testing.T) {
	for _, standard := range []intuition.Standard{intuition.PAL, intuition.NTSC} {
		d := startWith(t, apps.Config{Standard: standard}, poptris.Options{})
		assert.Equal(t, 14, d.after("wait 11.9s").top())
		assert.Equal(t, 15, d.after("wait 0.2s").top())
	}
}

func TestNAndSToggleTheirPanels(t *testing.T) {
	for _, toggles := range [][2]string{{"key n", "key s"}, {"click Next", "click Stats"}} {
		d := start(t)
		both := d.picture()
		d.Run(toggles[0], "screenshot without-next", toggles[1], "screenshot without-panels", toggles[0], toggles[1])
		assert.True(t, gfxtest.Equal(both, d.picture()))
	}
}

func TestPause(t *testing.T) {
	d := start(t)
	paused := d.after("key p", "expect PAUSED")
	assert.True(t, paused.Paused)
	serial := d.Machine().Picture().Serial
	assert.Equal(t, paused, d.after("key left up z space", "wait 10s"))
	assert.Equal(t, serial, d.Machine().Picture().Serial, "nothing is drawn meanwhile")
	assert.Equal(t, 1, d.after("key p", "wait 1s").top())
	d.lacks("PAUSED")
}

func TestLosingFocusPauses(t *testing.T) {
	d := start(t)
	d.Run("keydown left")
	d.event(input.FocusLost)
	d.event(input.FocusGained)
	assert.True(t, d.after("wait 1s").Paused)
	assert.Equal(t, 2, d.after("key p", "wait 1s").left(), "and no key is stuck")

	assert.True(t, d.after("click 4 200").Paused, "as does a click beside the pop-up")
	assert.False(t, d.after("key p").Paused, "which keeps the keyboard")

	d.Run("key o")
	d.event(input.FocusLost)
	d.event(input.FocusGained)
	assert.True(t, d.after("key c").Paused, "and a dialog does not undo it")
}

func TestShiftAndCursorKeysMoveTheWindow(t *testing.T) {
	d := start(t)
	before := d.state()
	d.Run("key shift+left shift+kp4 shift+up")
	assert.Equal(t, image.Pt(8, 3), d.corner())
	d.Run("key shift+right shift+down shift+down")
	assert.Equal(t, image.Pt(9, 5), d.corner())
	assert.Equal(t, before, d.state())
	d.Run("key p" + strings.Repeat(" shift+down shift+right", 15))
	assert.Equal(t, image.Pt(20, 8), d.corner(), "as far as the screen goes")
	d.Run("key esc f9")
	assert.Equal(t, image.Pt(20, 8), d.corner(), "where it comes back")
}

func TestDraggingMovesTheWindow(t *testing.T) {
	eachDisplay(t, func(t *testing.T, display poptris.Display) {
		d := startOn(t, display)
		from, bar, before := d.corner(), d.Gadget("Drag"), d.state()
		d.Run(fmt.Sprint("move ", bar.X+100, bar.Y+4), "mousedown left", fmt.Sprint("move ", bar.X+124, bar.Y+12), "wait 2s")
		assert.Equal(t, from.Add(image.Pt(3, 1)), d.corner())
		assert.Equal(t, before, d.state(), "the game waits")
		d.Run("move 0 0", "mouseup left", "move 600 190", "wait 5")
		assert.Zero(t, d.corner())

		placed := startWith(t, apps.Config{}, poptris.Options{Display: display, Row: new(0), Column: new(0)})
		assert.True(t, gfxtest.Equal(placed.picture(), d.picture()), "it leaves no trail")
		title := d.Gadget("PopTris")
		d.Run(fmt.Sprint("drag PopTris ", title.X+title.Width/2+16, 12))
		assert.Equal(t, image.Pt(2, 1), d.corner())
	})
}

func TestPlayingWithTheMouse(t *testing.T) {
	eachDisplay(t, func(t *testing.T, display poptris.Display) {
		d := startOn(t, display)
		assert.Equal(t, 7, d.after("move "+d.column(8)).left())
		assert.Equal(t, 0, d.after("move "+d.column(0)).left())
		s := d.after("mousedown right", "mouseup right", "doubleclick "+d.column(0))
		assert.Equal(t, []string{"..........", "L.........", "L.........", "LL........"}, s.Well[16:], "one piece, though two clicks")
		assert.Equal(t, 0, s.left(), "the next goes to the pointer")

		well := d.Gadget("Well")
		assert.Equal(t, 1, d.after("key right", fmt.Sprint("move ", well.X+1, well.Y+9), "wait 3").left(), "a jog leaves it to the keys")

		s = d.after("click Pause", "click Well")
		assert.False(t, s.Paused)
		assert.Equal(t, 2, s.pieces(), "the click that ends a pause drops nothing")
	})
}

func TestButtonsActOnRelease(t *testing.T) {
	d := start(t)
	d.Run("key space p")
	up := d.picture()
	d.Run("move Restart", "mousedown left")
	assert.False(t, gfxtest.Equal(up, d.picture()), "it lights up")
	assert.Equal(t, 2, d.after("move 0 0", "mouseup left").pieces())
	assert.True(t, gfxtest.Equal(up, d.picture()))
	assert.Equal(t, 1, d.after("click Restart").pieces())
	assert.Equal(t, 0, d.after("move Left", "mousedown left", "wait 20", "mouseup left").left(), "a held move repeats")
}

func TestRestart(t *testing.T) {
	d := start(t)
	s := d.after("key space space p r")
	assert.Equal(t, [2]int{0, 1}, [2]int{s.Score, s.pieces()})
	assert.False(t, s.Paused)
	assert.Equal(t, "..........", s.Well[19])
}

func TestLinesFlashWhileTheNextPieceCanMove(t *testing.T) {
	d := start(t)
	s := d.clear(1)
	d.Run("screenshot flash")
	assert.Equal(t, s.left()-1, d.after("key left").left())
	d.Run("wait 6", "screenshot flash-fading", "wait 8", "screenshot flash-gone")
}

func TestGameOver(t *testing.T) {
	d := start(t)
	s := d.lose()
	d.Run(`expect "GAME OVER"`, fmt.Sprintf(`expect "%d is a new record!"`, s.Score))
	assert.Empty(t, s.Piece)
	assert.Empty(t, s.Cells)
	assert.Equal(t, s, d.after("key left space p", "click Dialog", "click 412 272", "wait 2s", "key esc f9"))
	assert.False(t, d.after("click Restart").Over)
	d.lacks("GAME OVER")
}

func TestOptionsChooseLevelAndHeight(t *testing.T) {
	for _, lines := range [][]string{
		{"key o 7 down 4 return"},
		{"key o h right right right right l 9 right left left o"},
		{"key o 7 tab 4 tab tab tab space"},
		{"click Options", `click "Level 7"`, `click "Height 4"`, "click OK"},
	} {
		s := start(t).after(lines...)
		assert.Equal(t, 7, s.Level, lines)
		assert.Equal(t, "..........", s.Well[15])
		assert.Contains(t, s.Well[16], "#")
		assert.False(t, s.Paused)
	}
}

func TestOptionsCanBeCancelled(t *testing.T) {
	for _, line := range []string{"key c", "click Cancel", "key up return", "key shift+tab left right space", "key esc f9 p"} {
		d := start(t)
		assert.True(t, d.after("key o 7").Paused)
		assert.False(t, d.after(line).Paused, line)
		assert.Zero(t, d.after("key r").Level, line)
	}
}

func TestOptionsSpareAGameUnderWay(t *testing.T) {
	d := start(t)
	before := d.after("key space")
	assert.Equal(t, before, d.after("key o 7", `expect "Restart to use these"`, "key return"))
	assert.Equal(t, 7, d.after("key r").Level)
}
