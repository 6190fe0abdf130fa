package poptris_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/poptris"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/input"
)

// The bot knows nothing of package rules. It sees the dump and presses keys.

// place plays the falling piece. It learns the piece's four positions by turning it.
func (d desk) place() state {
	bestTurns, bestLeft, bestValue := 0, 0, math.MinInt
	var lefts [4]int
	s := d.state()
	for turns := range 4 {
		if turns > 0 {
			s = d.after("key kp5")
		}
		lefts[turns] = s.left()
		for left := range 10 {
			if value, fits := judge(s, left-s.left()); fits && value > bestValue {
				bestTurns, bestLeft, bestValue = turns, left, value
			}
		}
	}
	by := bestLeft - lefts[bestTurns]
	return d.after("key" + strings.Repeat(" kp5", (bestTurns+1)%4) +
		strings.Repeat(" kp4", max(-by, 0)) + strings.Repeat(" kp6", max(by, 0)) + " kpenter")
}

// judge values the well that a shift and a drop would leave: low, smooth and without holes is best.
func judge(s state, shift int) (value int, fits bool) {
	free := func(fall int) bool {
		return !slices.ContainsFunc(s.Cells, func(c [2]int) bool {
			row, column := c[0]+fall, c[1]+shift
			return row >= 20 || column < 0 || column >= 10 || s.Well[row][column] != '.'
		})
	}
	if !free(0) {
		return 0, false
	}
	fall, well := 0, slices.Clone(s.Well)
	for free(fall + 1) {
		fall++
	}
	for _, c := range s.Cells {
		row, column := c[0]+fall, c[1]+shift
		well[row] = well[row][:column] + "#" + well[row][column+1:]
	}
	well = slices.DeleteFunc(well, func(row string) bool { return !strings.Contains(row, ".") })
	before := 0
	for column := range 10 {
		height := 0
		for row := range well {
			if well[row][column] != '.' {
				height = max(height, len(well)-row)
			} else if height > 0 {
				value -= 36
			}
		}
		value -= 51 * height
		if column > 0 {
			value -= 18 * max(height-before, before-height)
		}
		before = height
	}
	return value + 76*(20-len(well)), true
}

// clear plays until so many lines have gone.
func (d desk) clear(lines int) (s state) {
	for s.Lines < lines {
		s = d.place()
		require.False(d.t, s.Over, "the bot lost after %d lines", s.Lines)
	}
	return s
}

func TestBotClearsAHundredLines(t *testing.T) {
	d := start(t)
	s := d.clear(100)
	assert.Equal(t, 10, s.Level)
	assert.Equal(t, 4*(s.pieces()-1)-10*s.Lines, 200-strings.Count(strings.Join(s.Well, ""), "."), "cells are conserved")
	d.Run(`expect "Level 10"`)
}

// BenchmarkHourOfPlay presses five keys a second at level 9 with sound on, restarting
// before each game is lost, and composes a picture each second as a recording's hashes do.
func BenchmarkHourOfPlay(b *testing.B) {
	keys := []input.Key{
		input.KeyPad5, input.KeyPad4, input.KeyPad4, input.KeyPad4, input.KeyPad4, input.KeySpace,
		input.KeyPad6, input.KeyPad6, input.KeyPad6, input.KeyPad6, input.KeySpace,
		input.KeyPad5, input.KeyPad4, input.KeySpace, input.KeyPad6, input.KeySpace,
	}
	hour := apps.TimingOf(intuition.PAL).Fields(time.Hour)
	for b.Loop() {
		d := startWith(b, apps.Config{}, poptris.Options{})
		d.Run("key o 9 s return")
		m := d.Machine()
		for field := range hour {
			const keyFields, gameKeys = 10, 60
			key := keys[field/keyFields%len(keys)]
			if field/keyFields%gameKeys == 0 {
				key = input.KeyFor('r')
			}
			switch field % keyFields {
			case 0:
				m.Step(input.Event{Kind: input.KeyDown, Key: key, Char: key.Char(false)})
			case 3:
				m.Step(input.Event{Kind: input.KeyUp, Key: key})
			default:
				m.Step()
			}
			if field%50 == 0 {
				m.Picture()
			}
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N), "s/hour")
}
