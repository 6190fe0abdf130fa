package dice_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dice"
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/cmd/host/hosttest"
	"github.com/lorraine/lorraine/intuition/input"
)

// Pixels of bar 10 in the large window on a PAL screen.
const firstDie, secondDie, number = "108 152", "138 152", "123 166"

// startSevens begins with every throw a four and a three.
func startSevens(t *testing.T) *hosttest.Rig {
	t.Helper()
	w, err := waltz.ParseDice(strings.Repeat("7,", waltz.Bars))
	require.NoError(t, err)
	return hosttest.Start(t, apps.Config{Seed: 1}, dice.Program(dice.Options{Waltz: w}))
}

func TestItStartsFromAGivenWaltz(t *testing.T) {
	r := startSevens(t)
	assert.Equal(t, [waltz.Bars]int{104, 157, 27, 167, 154, 68, 118, 91, 138, 71, 150, 29, 101, 162, 23, 151}, state(r).Measures)
}

func TestAClickThrowsOneDieAndPlaysItsBar(t *testing.T) {
	r := startSevens(t)
	want, seen := state(r).Dice, map[int]bool{}
	for range 40 {
		r.Run("click " + firstDie)
		sum := state(r).Dice[9]
		assert.NotEqual(t, want[9], sum)
		want[9], seen[sum-3] = sum, true
		assert.Equal(t, want, state(r).Dice)
	}
	assert.Equal(t, map[int]bool{1: true, 2: true, 3: true, 4: true, 5: true, 6: true}, seen)

	assert.Greater(t, peak(r.Listen("wait 1500ms")), 0.1)
	assert.Less(t, peak(r.Listen("wait 1s")), 0.001)
	assert.False(t, state(r).Playing)
	r.Run(fmt.Sprintf(`expect "Bar 10, measure %d"`, state(r).Measures[9]))
}

func TestAWaltzThatIsPlayingGoesOnFromTheChangedBar(t *testing.T) {
	r := startSevens(t)
	r.Run("key p", "wait 10", "click "+secondDie, "wait 1500ms", `expect "Bar 11,"`)
	assert.True(t, state(r).Playing)
}

func TestSteppingADie(t *testing.T) {
	r := startSevens(t)
	var sums []int
	note := func() { sums = append(sums, state(r).Dice[9]) }
	for range 4 {
		r.Run("keydown shift", "click "+secondDie, "keyup shift")
		note()
	}
	for _, notches := range []int{1, -2} {
		require.NoError(t, r.Step(input.Event{Kind: input.Wheel, To: image.Pt(0, notches)}))
		note()
	}
	r.Run("click " + number)
	note()
	assert.Equal(t, []int{8, 9, 10, 5, 10, 6, 6}, sums)
}

func TestTheKeysReachEveryBarAndSum(t *testing.T) {
	r := startSevens(t)
	r.Run("key left", `expect "Bar 16,"`, "key right right", `expect "Bar 2,"`)
	var sums []int
	for _, key := range strings.Fields(strings.Repeat("down ", 6) + strings.Repeat("up ", 11)) {
		r.Run("key " + key)
		sums = append(sums, state(r).Dice[1])
	}
	assert.Equal(t, []int{6, 5, 4, 3, 2, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 12}, sums)
	r.Run("key space")
	assert.Less(t, state(r).Dice[1], 11)
}
