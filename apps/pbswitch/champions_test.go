package pbswitch_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/pbswitch/othello"
	"github.com/lorraine/lorraine/apps/saved"
)

// fullTable returns a file with twelve champions of level 1, who all have one score.
func fullTable(score int) []byte {
	text := []byte("Lorraine PBSwitchChamp 1\n")
	for i := range 12 {
		text = fmt.Appendf(text, "champion 1 %d 10 Player%c\n", score, 'A'+i)
	}
	return text
}

func TestChampionOfARoundEndedEarly(t *testing.T) {
	for _, ender := range some("key q", "key e", "key 2", "key h", "key f3", "key n n") {
		disk := saved.RAMDisk{}
		r := startOn(t, disk)
		s := r.getAhead()
		require.Equal(t, "name", r.do(ender, "key o").Requester, ender)
		r.expect("New Champion!", "takes 1st place on Level 1")
		assert.NotContains(t, disk, champFile)
		r.Run(`type "Zoë Lee"`, "key return")
		assert.Contains(t, string(disk[champFile]), fmt.Sprintf("\nchampion 1 %d %d \"Zoë Lee\"\n", s.Total, s.Games), ender)
		assert.Equal(t, ender == "key q", r.Machine().Done())

		next := startOn(t, disk)
		next.do("key c")
		next.expect(fmt.Sprint("1 Zoë Lee ", s.Total))
	}
}

func TestChampionsName(t *testing.T) {
	for _, c := range some(
		[]string{"Bo", `type "  Box"`, "key backspace", "click OK"},
		[]string{"Anonymous", "key return"},
		[]string{"Nicoq", `type "Ni"`, "key esc", `type "coq"`, "key return"},
		[]string{"abcdefghijklmnop", `type "abcdefghijklmnopqrs"`, "key return"},
	) {
		want, lines := c[0], c[1:]
		r := start(t)
		s := r.getAhead()
		r.do("key e", "keydown o", "wait 2s", "keyup o")
		r.do(lines...)
		r.expect(fmt.Sprintf("FINAL SCORE +%d: %s is 1st", s.Total, want))
	}
}

func TestSwitchingOffAtTheNameKeepsTheChampion(t *testing.T) {
	disk := saved.RAMDisk{}
	r := startOn(t, disk)
	s := r.getAhead()
	require.Equal(t, "name", r.do("key e o", `type "Zed"`).Requester)
	r.Machine().Close()
	assert.Contains(t, string(disk["PBSwitchChamp.tbl"]), fmt.Sprintf("champion 1 %d %d Zed\n", s.Total, s.Games))
}

func TestNameTypedAhead(t *testing.T) {
	r := start(t)
	r.getAhead()
	r.do("key n")
	r.Run("click "+othello.Choose(r.position(), othello.Frivolous, 1).String(), "key e o", `type "Anx"`, "key backspace n return c")
	require.Empty(t, r.state().Requester, "no key has been read yet")
	assert.Equal(t, "champs", r.do().Requester)
	r.expect("1 Ann ")
}

func TestNoChampion(t *testing.T) {
	disk := saved.RAMDisk{}
	r := startOn(t, disk)
	r.do("key f5")
	r.getAhead()
	assert.Empty(t, r.do("key e o").Requester, "not eligible")

	r.do("key f4 2")
	for s := r.state(); s.Total >= 0; {
		s = r.playGame(othello.Frivolous)
	}
	r.expect("I win by")
	assert.Empty(t, r.do("key e o").Requester, "a total below 0")
	assert.NotContains(t, disk, champFile)
}

func TestTwelvePlaces(t *testing.T) {
	score := start(t).getAhead().Total

	r := startOn(t, saved.RAMDisk{champFile: fullTable(score)})
	r.getAhead()
	assert.Empty(t, r.do("key e o").Requester, "a tie does not push anybody out")
	r.expect("not enough for the table")

	disk := saved.RAMDisk{champFile: fullTable(score - 1)}
	r = startOn(t, disk)
	r.getAhead()
	r.do("key e o", `type "Ann"`, "key return c")
	r.expect("1 Ann", "12 PlayerK")
	assert.False(t, r.shows("PlayerL"))
	assert.Equal(t, 12, strings.Count(string(disk[champFile]), "\nchampion"))
}

func TestLastPlace(t *testing.T) {
	eleven, _, _ := strings.Cut(string(fullTable(640)), "champion 1 640 10 PlayerL")
	r := startOn(t, saved.RAMDisk{champFile: []byte(eleven)})
	s := r.getAhead()
	r.do("key e o", `type "Christopher Wren"`, "key return")
	r.expect(fmt.Sprintf("FINAL SCORE +%d: Christopher Wren is 12th", s.Total))
}

func TestTwoCopiesLoseNoChampion(t *testing.T) {
	disk := saved.RAMDisk{}
	first, second := startOn(t, disk), startOn(t, disk)
	for _, r := range []rig{first, second} {
		r.getAhead()
		r.do("key e o")
	}
	first.do(`type "Ann"`, "key return")
	second.do(`type "Bob"`, "key return")
	second.expect("Bob is 2nd")
	for _, r := range []rig{first, second} {
		r.do("key c")
		r.expect("1 Ann", "2 Bob")
	}
}

func TestTheTableShowsAfterTheName(t *testing.T) {
	for next, requester := range map[string]string{"key c": "champs", "click d3": "", "key n": "", "menu Action Notice": "notice"} {
		r := startOn(t, saved.RAMDisk{champFile: []byte(someChampions)})
		s := r.getAhead()
		assert.Empty(t, r.do("key e o", `type "Bo"`, "keydown return", "wait 2s", "keyup return").Requester, "it is in no script's way")
		r.expect("Level 1 Champions", "1 Ann 312", fmt.Sprint("Bo ", s.Total), "FINAL SCORE")
		assert.Equal(t, requester, r.do(next).Requester)
		assert.False(t, r.shows("Level 1 Champions"), next)
	}
}

func TestAKeyDoesNotParseALargeFileAgain(t *testing.T) {
	const lines = 2000
	disk := saved.RAMDisk{
		champFile:  []byte("Lorraine PBSwitchChamp 1\n" + strings.Repeat("champion 1 5 1 Ann\n", lines)),
		colourFile: []byte("Lorraine PBSwitchColor 1\n" + strings.Repeat("color 0 123\n", lines)),
		roundFile:  []byte("Lorraine PBSwitchRound 1\n" + strings.Repeat("issued 1\n", lines)),
	}
	r := startOn(t, disk)
	for _, keys := range []string{"key c c", "key m l c", "key r"} {
		assert.Less(t, testing.AllocsPerRun(2, func() { r.Run(keys) }), float64(lines), "%s: to parse takes several for each line", keys)
	}
}
