package pbswitch_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/banter"
	"github.com/lorraine/lorraine/apps/pbswitch/othello"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/paula"
)

// bursts counts the sounds that have 20 ms of quiet between them, and the frames that are loud.
func bursts(sound []paula.Frame) (count, loud int) {
	last := -1000
	for i, frame := range sound {
		if max(frame.Left, -frame.Left) > 0.02 {
			if i-last > 960 {
				count++
			}
			last = i
			loud++
		}
	}
	return count, loud
}

func TestAClickForEachButton(t *testing.T) {
	for _, standard := range []intuition.Standard{intuition.PAL, intuition.NTSC} {
		r := startWith(t, apps.Config{Standard: standard})
		r.do("key h", youFirst)
		r.clicks(strings.TrimSuffix(shortest, " c5"))
		clicks, _ := bursts(r.Listen("click a1", "wait 1s"))
		assert.Equal(t, 1, clicks, "a button that does not latch")
		clicks, _ = bursts(r.Listen("click c5", "wait idle"))
		assert.Equal(t, 1+5, clicks, "the one pressed and each that it traps")
	}
}

// isFor reports whether a remark is one of an occasion's.
func isFor(o banter.Occasion, remark string) bool {
	talker := banter.New(0)
	for range 100 {
		if talker.Remark(o) == remark {
			return true
		}
	}
	return false
}

func TestConversationSwitch(t *testing.T) {
	r := start(t)
	assert.Empty(t, r.do(youFirst, "click a1", "wait 1s").Said)

	_, loud := bursts(r.Listen("key t", "wait idle"))
	assert.Greater(t, loud, 4800, "it is heard, and wait idle waits for it")
	assert.True(t, isFor(banter.Hello, r.state().Said))

	r.Run("click a1", "click a1", "click a1", "wait 10", "key t", "wait 10")
	assert.True(t, r.Machine().Idle(), "turning it off stops the talk")
}

func TestTalkDoesNotPileUp(t *testing.T) {
	r := start(t)
	r.do("key t", youFirst)
	before := r.Machine().Field()
	r.clicks(strings.Repeat("a1 ", 20))
	assert.Less(t, r.Machine().Timing().Duration(r.Machine().Field()-before).Seconds(), 10.0)
}

func TestConversation(t *testing.T) {
	r := start(t)
	said := func(o banter.Occasion, s state) {
		t.Helper()
		assert.True(t, isFor(o, s.Said), "%q is not for occasion %d", s.Said, o)
	}
	r.getAhead()
	r.Run("key t")
	said(banter.Champion, r.do("key e o"))
	said(banter.Start, r.do("key return", youFirst))
	said(banter.Illegal, r.clicks("a1"))

	said(banter.TheirStart, r.do("key h n"))
	said(banter.TheirWin, r.clicks(shortest))
	r.do("key n")
	said(banter.TheirPass, r.clicks(findGame(mustPass, 14)+" Pass"))
	r.do("key n")
	said(banter.TheirCorner, r.clicks(findGame(func(p othello.Position) bool { return !p.Empty().Has(0) }, 10)))

	s := r.do("key a", duel(1))
	require.NotZero(t, s.Total)
	said(map[bool]banter.Occasion{true: banter.YourWin, false: banter.MyWin}[s.Total > 0], s)
}
