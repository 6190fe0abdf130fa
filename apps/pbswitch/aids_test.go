package pbswitch_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/pbswitch"
	"github.com/lorraine/lorraine/apps/pbswitch/othello"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host/hosttest"
)

// lit returns the empty buttons that look unlike the others.
func (r rig) lit() (squares othello.Set) {
	plain := start(r.t).pens("a1")
	for sq := range r.position().Empty().All() {
		if !maps.Equal(plain, r.pens(sq.String())) {
			squares |= 1 << sq
		}
	}
	return squares
}

func TestTakeBackAndHintAskFirst(t *testing.T) {
	for _, key := range []string{"key b", "key i"} {
		disk := saved.RAMDisk{}
		r := startOn(t, disk)
		r.getAhead()
		before := r.beginRound()
		assert.Equal(t, "careful", r.do(key).Requester)
		r.expect("ineligible for the Champions Table")
		assert.Equal(t, before, r.do("key c"))
		assert.False(t, r.do(key, "key o").Eligible)
		assert.False(t, startOn(t, killed(disk)).do("key r").Eligible, "resuming is no way round it")
		assert.Empty(t, r.do(key).Requester, "once is enough")
		assert.Empty(t, r.do("key e o").Requester, "no champion")
		assert.True(t, r.do("key n").Eligible, "the next round is")
	}
}

func TestTakeBack(t *testing.T) {
	r := start(t)
	states := []state{r.do(youSecond)}
	for states[len(states)-1].Turn != "none" {
		states = append(states, r.move(othello.Average))
	}
	for _, want := range slices.Backward(states[:len(states)-1]) {
		if strings.Contains(want.Message, "must Pass") {
			continue
		}
		got := r.do("key b")
		got.Message = want.Message
		require.Equal(t, want, got)
	}
	assert.Equal(t, "There is no move to take back.", r.do("key b").Message)
}

func TestTakeBackWithTwoPlayers(t *testing.T) {
	r := start(t)
	r.do("key h", youFirst)
	r.clicks(shortest)
	s := r.do("key b b")
	assert.Equal(t, []any{"e6f4e3f6g5d6e7", "me", 0, 0}, []any{s.Transcript, s.Turn, s.Games, s.Total})
}

func TestHint(t *testing.T) {
	r := start(t)
	assert.True(t, r.do("key i").Eligible, "with no game there is none to pay for")
	for r.do(youFirst); r.position().Empty().Len() > 12 || r.position().Moves().Len() < 2; {
		r.move(othello.Average)
	}
	best, err := othello.Solve(t.Context(), r.position())
	require.NoError(t, err)
	assert.Equal(t, fmt.Sprintf("Try %v, the lit button.", best.Move), r.do("key i").Message)
	assert.Equal(t, othello.Set(1)<<best.Move, r.lit())
	r.clicks(best.Move.String())
	assert.Zero(t, r.lit())
}

func TestMarkMoves(t *testing.T) {
	disk := saved.RAMDisk{}
	r := startOn(t, disk)
	r.beginRound()
	assert.Zero(t, r.lit())
	assert.True(t, r.do("key k s").Eligible)
	for range 3 {
		assert.Equal(t, r.position().Moves(), r.lit())
		r.move(othello.Average)
	}
	assert.Contains(t, startOn(t, disk).ticks(), "Mark Moves")
}

func TestReview(t *testing.T) {
	r := start(t)
	assert.Empty(t, r.do(youFirst, "key g").Requester, "not in the middle of a game")
	r.do("key h")
	end := r.playGame(othello.Frivolous)
	picture, moves := r.Machine().Picture().Paletted(), len(end.Transcript)/2
	assert.Equal(t, "review", r.do("key g").Requester)
	r.expect(fmt.Sprint("Move 0 of ", moves), "Me 02 You 02", "Best ending: ")
	for _, step := range []struct {
		line string
		move int
	}{
		{"key left right", 1}, {"click Forward", 2}, {"click Back", 1}, {"click Last", moves}, {"key right left", moves - 1},
		{"click First", 0}, {"keydown right\nwait 6s\nkeyup right", moves},
	} {
		r.do(step.line)
		r.expect(fmt.Sprintf("Move %d of %d", step.move, moves))
	}
	r.expect(fmt.Sprintf("%s Me %02d You %02d", end.Transcript[2*moves-2:], end.count("M"), end.count("Y")), "The result: ")
	assert.Regexp(t, `^That lost \d+; [a-h][1-8] was best`, r.do("key e").Message)
	assert.Equal(t, end, r.do("click Resume"))
	assert.Equal(t, picture, r.Machine().Picture().Paletted())
}

func TestSaveGame(t *testing.T) {
	disk := &lockedDisk{RAMDisk: saved.RAMDisk{}}
	r := startOn(t, disk)
	assert.Equal(t, "There is no move to save yet.", r.do("key w").Message)
	r.do("key h", youFirst)
	r.clicks(shortest)
	assert.Equal(t, "Saved as Home:PBSwitch-001.txt.", r.do("key w").Message)
	var text []byte
	hosttest.Start(t, apps.Config{Disk: disk}, apps.Program{Name: "type", Main: func(p *apps.Process) (err error) {
		text, err = p.DOS.ReadFile("Home:PBSwitch-001.txt")
		return err
	}})
	assert.Equal(t, "e6f4e3f6g5d6e7f5c5\n", string(text))

	r = startOn(t, disk)
	r.do("key r g")
	r.expect("The game ended too soon for the solver.")
	assert.Equal(t, "Saved as Home:PBSwitch-002.txt.", r.do("click Save").Message)
	disk.protected = true
	r.Run("key s")
	assert.Contains(t, r.complaint(), "Home:PBSwitch-003.txt cannot be saved")
}

func TestDemo(t *testing.T) {
	disk := saved.RAMDisk{}
	r := rig{hosttest.Start(t, apps.Config{Seed: 1, Disk: disk}, pbswitch.Demo()), t}
	for range 2 {
		for r.Run("wait 10s"); r.state().Turn != "none"; {
			r.Run("wait 3s")
		}
		r.Run(`wait text "Another game follows."`, `expect "Demonstration"`)
	}
	r.Run("key space", "wait 5s")
	assert.True(t, r.Machine().Done())
	assert.Empty(t, disk)
}
