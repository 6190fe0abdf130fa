package pbswitch_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/pbswitch/othello"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/intuition/input"
)

// killed returns the files as a program that is killed now would leave them.
func killed(disk saved.RAMDisk) saved.RAMDisk { return maps.Clone(disk) }

// play makes a move, or starts the next game, and returns the state but for its message.
func (r rig) play() state {
	s := r.state()
	if s.Turn == "none" {
		s = r.do("key n")
	} else {
		s = r.move(othello.Average)
	}
	s.Message = ""
	return s
}

func TestAResumedRoundGoesOnExactly(t *testing.T) {
	disk := saved.RAMDisk{}
	whole, broken := start(t), startOn(t, disk)
	for _, r := range []rig{whole, broken} {
		r.do("key 2 f3")
	}
	for turn := range 70 {
		require.Equal(t, whole.play(), broken.play(), "turn %d", turn)
		if turn%4 == 1 || broken.state().Turn == "none" {
			disk = killed(disk)
			broken = startWith(t, apps.Config{Seed: uint64(turn), Disk: disk})
			broken.expect("A round is waiting")
			require.True(t, broken.do(pick("Action/Resume Round")).Eligible)
		}
	}
	assert.Equal(t, 2, broken.state().Games)
	assert.Equal(t, whole.ticks(), broken.ticks())
}

func TestResumingWhileTheComputerThought(t *testing.T) {
	disk := saved.RAMDisk{}
	r := startOn(t, disk)
	r.do("key 3", youFirst)
	r.Run("click d3")
	next := startOn(t, killed(disk))
	assert.Equal(t, r.do().Board, next.do("key r").Board)
}

func TestARoundOutlivesAReset(t *testing.T) {
	r := start(t)
	s := r.beginRound()
	r.Run("keydown ctrl", "key lamiga+ramiga", "keyup ctrl", `wait text "A round is waiting"`)
	assert.Equal(t, s.Board, r.do("key r").Board)
}

func TestEndingARoundOnPurposeClearsIt(t *testing.T) {
	for _, key := range []string{"e", "q", "n", "2", "h", "f6"} {
		disk := saved.RAMDisk{}
		r := startOn(t, disk)
		r.do(youFirst, "click d3", "wait idle")
		r.Run("key " + key + " o")
		next := startOn(t, disk)
		assert.Equal(t, "No round is waiting.", next.do("key r").Message, key)
	}
}

func TestANewRoundLeavesTheOldOneWaiting(t *testing.T) {
	disk := saved.RAMDisk{}
	old := startOn(t, disk).getAhead()
	r := startOn(t, disk)
	newer := r.beginRound()
	assert.Equal(t, "A round is under way. End it first.", r.do("key r").Message)

	r = startOn(t, disk)
	assert.Equal(t, newer.Board, r.do("key r").Board)
	r.expect("1 more waiting")
	assert.Equal(t, old.Total, r.do("key e o r").Total)
}

func TestTwoCopiesDoNotBothCashInOneRound(t *testing.T) {
	for name, c := range map[string][2]string{
		"between games": {"wait 1", "key e o"}, "at the next move": {"key n", ""}, "at the name": {"key e o", "key a return"},
	} {
		disk := saved.RAMDisk{}
		first := startOn(t, disk)
		first.getAhead()
		first.do(c[0])
		second := startOn(t, disk)
		if second.do("key r").Requester == "" {
			second.do("key e o")
		}
		if c[1] == "" {
			first.move(othello.Average)
		} else {
			first.do(c[1])
		}
		first.expect("Another copy of P.B.Switch has resumed this round.")
		assert.False(t, first.do("key o").Eligible, name)
		assert.Empty(t, first.do("key e o").Requester, name)
		second.do(`type "Bob"`, "key return")
		first.Machine().Close()
		assert.Equal(t, 1, strings.Count(string(disk[champFile]), "\nchampion"), name)
		assert.Contains(t, string(disk[champFile]), "Bob", name)
		assert.Zero(t, startOn(t, disk).state().Waiting, name)
	}
}

func TestARoundThatCannotBeSavedIsToldInTheBar(t *testing.T) {
	disk := &lockedDisk{saved.RAMDisk{}, true}
	r := startOn(t, disk)
	assert.Empty(t, r.beginRound().Requester)
	r.expect("the round cannot be saved")
	r.Run("key q k")
	r.expect("The round would be lost.")
	r.do("key c")
	disk.protected = false
	r.move(othello.Average)
	assert.False(t, r.shows("cannot be saved"))

	disk.protected = true
	next := startOn(t, disk)
	next.Run("key r")
	assert.Contains(t, next.complaint(), "read-only", "a round that cannot be claimed stays where it is")
}

// desk runs the game beside a program that, like Workbench, asks to quit when F10 is pressed.
func desk(t *testing.T, disk saved.Disk) rig {
	quit := apps.Program{Name: "quit", Main: func(p *apps.Process) error {
		p.RequestQuit()
		return nil
	}}
	return startWith(t, apps.Config{Seed: 1, Disk: disk, HotKeys: map[input.Key]apps.Program{input.KeyF10: quit}})
}

func TestQuittingFromOutsideIsCareful(t *testing.T) {
	played := saved.RAMDisk{}
	total := startOn(t, played).getAhead().Total
	for _, page := range []string{"l", "c", "m", "g"} {
		disk := killed(played)
		r := desk(t, disk)
		under := r.do("key r " + page).Requester
		require.Equal(t, "careful", r.do("key f10 f10").Requester)
		assert.Equal(t, under, r.do("key c").Requester, "Cancel")
		r.Run("key f10 k")
		assert.True(t, r.Machine().Done())

		r = desk(t, disk)
		assert.Equal(t, total, r.do("key r "+page).Total, "Keep")
		r.Run("key f10 o", `type "Ann"`, "key return")
		assert.True(t, r.Machine().Done())
		assert.Contains(t, string(disk[champFile]), "Ann", "OK")
		assert.Zero(t, startOn(t, disk).state().Waiting)
	}
}

func TestQuittingFromOutsideWithNothingAtStake(t *testing.T) {
	for keys, waiting := range map[string]int{"wait 1": 0, "key h n\nclick d3": 1} {
		disk := saved.RAMDisk{}
		r := desk(t, disk)
		r.do(keys)
		r.Run("key f10")
		assert.True(t, r.Machine().Done())
		assert.Equal(t, waiting, startOn(t, disk).state().Waiting)
	}
}
