package poptris_test

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/poptris"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/intuition/gfx/gfxtest"
)

const (
	optionsName = "PopTris.options"
	scoresName  = "PopTris.scores"
	gamesName   = "PopTris.games"
)

func startFrom(t testing.TB, disk saved.Disk) desk {
	return startWith(t, apps.Config{Disk: disk}, poptris.Options{})
}

func entries(file []byte) []string {
	return slices.DeleteFunc(strings.Split(string(file), "\n"), func(line string) bool { return line == "" || line[0] == '#' })
}

func TestOptionsAreSaved(t *testing.T) {
	disk := saved.RAMDisk{}
	first, second := startFrom(t, disk), startFrom(t, disk)
	first.Run("key o return")
	assert.Empty(t, disk, "looking writes nothing")
	first.Run("key o 3 down 2", "click Mark", "click Sound", "key return")
	second.Run("key n")
	assert.Equal(t, []string{"Lorraine PopTrisOptions 1", "level 3", "height 2", "next off", "stats on", "landing off", "sound on"},
		entries(disk[optionsName]), "two copies lose nothing of each other's")

	d := startFrom(t, disk)
	assert.Equal(t, 3, d.state().Level)
	d.Run("key o", `expect "(2)"`, `expect "[ ] Mark"`, `expect "[X] Sound"`, "key c space q")
	assert.ElementsMatch(t, poptris.Files(), slices.Collect(maps.Keys(disk)))
}

func TestEveryEndingKeepsTheScoreOnce(t *testing.T) {
	for name, end := range map[string]func(desk){
		"restart":      func(d desk) { d.Run("key r q") },
		"quit":         func(d desk) { d.Run("key q") },
		"quit hidden":  func(d desk) { d.Run("key esc q") },
		"switched off": func(d desk) { d.Machine().Close() },
	} {
		disk := saved.RAMDisk{}
		d := startFrom(t, disk)
		d.Run("key space")
		end(d)
		assert.Equal(t, []string{"Lorraine PopTrisScores 1", "score 36 0 0"}, entries(disk[scoresName]), name)
	}
}

func TestBestScoresKeepTheTopFive(t *testing.T) {
	disk := saved.RAMDisk{}
	d := startFrom(t, disk)
	// Another copy of the game writes these meanwhile, in another editor's manner.
	disk[scoresName] = []byte("\xEF\xBB\xBFlorraine poptrisscores 1\r\nscore 3 0 0\r\nSCORE\t9000 30 3 \r\n\r\nscore 1 0 0\r\nscore 2 0 0\r\nscore 4 0 0")
	s := d.lose()
	d.Run(fmt.Sprintf(`expect "You scored %d"`, s.Score), `expect "Best 9000"`, "key q")
	assert.Equal(t, []string{"score 9000 30 3", fmt.Sprintf("score %d 0 0", s.Score), "score 4 0 0", "score 3 0 0", "score 2 0 0"},
		entries(disk[scoresName])[1:])
	startFrom(t, disk).Run("key b", `expect "1. 9000 30 3"`)
}

func TestAFileThatIsNotUnderstoodIsLeftAlone(t *testing.T) {
	disk := saved.RAMDisk{
		optionsName: []byte("Lorraine PopTrisOptions 1\nlevel 12\n"),
		scoresName:  []byte("Lorraine PopTrisScores 9\n"),
	}
	before := maps.Clone(disk)
	d := startFrom(t, disk)
	assert.True(t, d.after(`expect "PopTris.options is damaged: line 2"`).Paused)
	assert.False(t, d.after("key return", `expect "PopTris.scores is from a later"`, "click OK", "key n").Paused, "each is told once")
	d.lose()
	d.Run(`expect "new record"`, "key q")
	require.True(t, d.Machine().Done())
	assert.Equal(t, before, disk)
}

type fullDisk struct{ saved.RAMDisk }

func (fullDisk) Update(string, func([]byte) ([]byte, error)) error { return errors.New("disk full") }

func TestAFailedSaveIsTold(t *testing.T) {
	d := startFrom(t, fullDisk{})
	d.Run("key s", `expect "PopTris.options cannot be saved: disk"`, "key return s space b q", `expect "PopTris.scores cannot be saved"`, "key q")
	assert.True(t, d.Machine().Done())

	assert.ErrorContains(t, startFrom(t, fullDisk{}).Try("key space esc q"), "disk full", "with the pop-up gone, it is the program's error")
}

// A fillingDisk runs out of room as it writes, for as long as it is full.
type fillingDisk struct {
	saved.RAMDisk
	full bool
}

func (d *fillingDisk) Update(name string, change func([]byte) ([]byte, error)) error {
	if !d.full {
		return d.RAMDisk.Update(name, change)
	}
	_, err := change(d.RAMDisk[name])
	return errors.Join(err, errors.New("disk full"))
}

func TestUnsavedScoresStayAndAreSavedLater(t *testing.T) {
	disk := &fillingDisk{RAMDisk: saved.RAMDisk{}, full: true}
	d := startFrom(t, disk)
	first := d.after("key space space").Score
	second := d.after("key r", `expect "cannot be saved"`, "key return space").Score
	d.Run("key r b", fmt.Sprintf(`expect "1. %d"`, first), fmt.Sprintf(`expect "2. %d"`, second))
	disk.full = false
	d.Run("key q")
	assert.Equal(t, []string{"Lorraine PopTrisScores 1", fmt.Sprintf("score %d 0 0", first), fmt.Sprintf("score %d 0 0", second)},
		entries(disk.RAMDisk[scoresName]))
}

func TestTheLandingMarkCanBeSwitchedOff(t *testing.T) {
	d := start(t)
	marked := d.picture()
	d.Run("key o m return", "screenshot without-mark", "key o down down space return")
	assert.True(t, gfxtest.Equal(marked, d.picture()))
}

func TestWhatIsUnsavedIsOfferedAgainAtTheEnd(t *testing.T) {
	disk := &fillingDisk{RAMDisk: saved.RAMDisk{}, full: true}
	d := startFrom(t, disk)
	s := d.after("key n return space")
	d.Run("key r return b t", `type "Ann"`)
	disk.full = false
	d.Machine().Close()
	assert.Contains(t, entries(disk.RAMDisk[optionsName]), "next off")
	assert.Contains(t, entries(disk.RAMDisk[scoresName]), "score 36 0 0 Ann")
	assert.Equal(t, s.Well, startFrom(t, disk).after("key u").Well)
}

func TestAKeyDoesNotParseALargeFileAgain(t *testing.T) {
	const lines = 5000
	d := startFrom(t, saved.RAMDisk{
		optionsName: []byte("Lorraine PopTrisOptions 1\n" + strings.Repeat("level 1\n", lines) + "damage"),
		scoresName:  []byte("Lorraine PopTrisScores 1\n" + strings.Repeat("score 1 0 0\n", lines) + "damage"),
		gamesName:   []byte("Lorraine PopTrisGames 1\n" + strings.Repeat("game 0 0 0 T 0 3 0 I 0 0 0 0 0 1 0\n", lines) + "damage"),
	})
	d.Run("key return return return")
	assert.Less(t, testing.AllocsPerRun(2, func() { d.Run("key n space r u") }), float64(lines), "to parse takes several for each line")
}

// The files in testdata/1.0.0 were saved by that release.
func TestFilesOfTheFirstRelease(t *testing.T) {
	disk := saved.RAMDisk{}
	for _, name := range []string{optionsName, scoresName} {
		data, err := os.ReadFile("testdata/1.0.0/" + name)
		require.NoError(t, err)
		disk[name] = data
	}
	options, scores := string(disk[optionsName]), string(disk[scoresName])
	d := startFrom(t, disk)
	d.Run("key n n b", `expect "1. 88 0 3"`, `expect "2. 60 0 3"`, "key return o", `expect "(3)"`, `expect "(2)"`, "key c z q")
	assert.Equal(t, options, string(disk[optionsName]))
	assert.Equal(t, scores+"score 1 0 3\n", string(disk[scoresName]), "with no name in it, that release can still read it")
}

func TestDamagedGames(t *testing.T) {
	const game = "game 0 0 0 T 0 3 0 I 0 0 0 0 0 1 0 "
	for line, why := range map[string]string{
		game + "IIII":                            "not a row",
		game + "IIIIIIIIII":                      "full row",
		game + strings.Repeat("IIIIIIIII. ", 20): "no room",
		game + strings.Repeat("I......... ", 21): "20 rows",
		"game 0 0 0 Q":                           "not \"Q\"",
	} {
		d := startFrom(t, saved.RAMDisk{gamesName: []byte("Lorraine PopTrisGames 1\n" + line)})
		assert.Contains(t, strings.Join(d.Dump().Text(), " "), "PopTris.games is damaged: line 2")
		for word := range strings.FieldsSeq(why) {
			assert.Contains(t, strings.Join(d.Dump().Text(), " "), word)
		}
	}
}
