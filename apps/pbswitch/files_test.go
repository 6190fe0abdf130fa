package pbswitch_test

import (
	"errors"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/pbswitch"
	"github.com/lorraine/lorraine/apps/saved"
)

// A lockedDisk cannot be written to while its tab is open.
type lockedDisk struct {
	saved.RAMDisk
	protected bool
}

func (d *lockedDisk) Update(name string, change func([]byte) ([]byte, error)) error {
	if d.protected {
		return errors.New("the folder is read-only")
	}
	return d.RAMDisk.Update(name, change)
}

// complaint answers a requester about a file, and returns all that could be read meanwhile.
func (r rig) complaint() string {
	r.t.Helper()
	require.Equal(r.t, "file", r.do().Requester)
	text := strings.Join(r.Dump().Text(), " ")
	r.Run("key o")
	return text
}

func TestFilesAreMadeOnlyWhenNeeded(t *testing.T) {
	disk := saved.RAMDisk{}
	r := startOn(t, disk)
	r.do("key c c")
	assert.Empty(t, disk)
	r.getAhead()
	r.do("key c c l m t u")
	assert.Equal(t, []string{roundFile}, slices.Collect(maps.Keys(disk)))
	r.do("key s")
	assert.ElementsMatch(t, []string{roundFile, setupFile}, slices.Collect(maps.Keys(disk)))
	r.do("key m s u e o return")
	assert.ElementsMatch(t, pbswitch.Files(), slices.Collect(maps.Keys(disk)))
}

func TestSaveMenuSetup(t *testing.T) {
	disk := saved.RAMDisk{}
	r := startOn(t, disk)
	r.do("key h 3 f3 f5 l t", pick("Preferences/Keyboard On"), pick("Preferences/Save Menu Set-up"))
	r.expect("saved in PBSwitchSetup.def")

	next := startOn(t, disk)
	assert.Equal(t, []string{
		"Human", "Level 3", "Play Colour/Always Color5", "First Move/Always Color4", "Level Display", "Conversation",
	}, next.ticks())
	next.expect("Level 3", "0 of 40", "Right button: menus, Next Game.")
	s := next.do(pick("Action/Next Game"))
	assert.Equal(t, []any{5, "me"}, []any{s.Colour, s.Turn})
}

func TestBadFilesAreNamedAndKept(t *testing.T) {
	for text, why := range map[string]string{"\x00\x01rubbish": "is damaged", "Lorraine KIND 9\nnew thing\n": "is from a later version"} {
		disk := saved.RAMDisk{}
		for _, name := range pbswitch.Files() {
			disk[name] = []byte(strings.Replace(text, "KIND", name[:len(name)-4], 1))
		}
		before := maps.Clone(disk)
		r := startOn(t, disk)
		for _, name := range []string{setupFile, colourFile, champFile, roundFile} {
			assert.Contains(t, r.complaint(), name+" "+why)
		}
		r.getAhead()
		r.Run("key s")
		assert.Contains(t, r.complaint(), setupFile)
		for _, keys := range []string{"key m s", "key l"} {
			r.Run(keys)
			assert.Contains(t, r.complaint(), colourFile)
		}
		r.Run("key u e o", `type "Ann"`, "key return")
		assert.Contains(t, r.complaint(), champFile)
		assert.Equal(t, "champs", r.do("key c").Requester)
		r.expect("1 Ann")
		assert.Equal(t, before, disk)
	}
}

func TestReadOnlyFolder(t *testing.T) {
	disk := &lockedDisk{saved.RAMDisk{}, true}
	r := startOn(t, disk)
	r.Run("key s")
	assert.Contains(t, r.complaint(), setupFile+" cannot be saved: the folder is read-only")
	r.Run("key m s")
	assert.Contains(t, r.complaint(), colourFile+" cannot be saved")
	r.Run("key u")
	r.getAhead()
	r.Run("key e o", `type "Ann"`, "key return")
	assert.Contains(t, r.complaint(), champFile+" cannot be saved")

	r.Run("key q")
	r.expect("The new champions would be lost.")
	assert.Empty(t, r.do("key c").Requester)
	disk.protected = false
	r.Run("key q")
	assert.True(t, r.Machine().Done())
	assert.Contains(t, string(disk.RAMDisk[champFile]), "Ann")
}

func TestQuitWithoutTheChampion(t *testing.T) {
	r := startOn(t, &lockedDisk{saved.RAMDisk{}, true})
	r.getAhead()
	r.Run("key q o return o o")
	assert.True(t, r.Machine().Done())
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	r := startOn(t, saved.RAMDisk{
		setupFile:  []byte("\uFEFFlorraine pbswitchsetup 1\r\n\r\nLEVEL\t2  \r\nFirst-Move Color5"),
		colourFile: []byte("Lorraine PBSwitchColor 1\nCOLOR 4 0af # blue\n"),
		champFile:  []byte("Lorraine PBSwitchChamp 1\r\nchampion 2 5 1 Zo\xEB Lee\r\nChampion 2 50 3 Ann"),
	})
	s := r.do("key c")
	assert.Equal(t, []any{"champs", 2, false, "0AF"}, []any{s.Requester, s.Level, s.Eligible, r.palette()[4]})
	r.expect("1 Ann 50", "2 Zoë Lee 5")
}

func TestFaultsNameTheirLine(t *testing.T) {
	deal := "7063673a" + strings.Repeat("0", 32) + " 1 color4 color4"
	for _, c := range [][3]string{
		{setupFile, "level 4", "from 1 to 3"}, {setupFile, "opponent cat", "computer or human"},
		{setupFile, "speed 9", "not known"}, {setupFile, "keyboard on off", "2 words"},
		{colourFile, "color 8 000", "from 0 to 7"}, {colourFile, "color 1 0F", "three hexadecimal"},
		{colourFile, "color 1 red", "three hexadecimal"}, {colourFile, "pen 1 000", "not known"},
		{roundFile, "round 1 computer 1 random random 0 0 off off", "color4 or color5"},
		{roundFile, "round 1 computer 1 random random 0 0 off off 00 1 color4 color4", "chance or seed"},
		{roundFile, "round 1 computer 1 random random 1 65 off off " + deal, "does not fit"},
		{roundFile, "round 1 computer 1 random random 10 5 off off " + deal, "ends after"},
		{roundFile, "round 1 computer 1 random random 0 0 off off " + deal + " f5 a1", "move 2, a1"},
	} {
		text := startOn(t, saved.RAMDisk{c[0]: []byte("Lorraine " + c[0][:len(c[0])-4] + " 1\n" + c[1])}).complaint()
		assert.Contains(t, text, c[0]+" is damaged: line 2", c)
		assert.Contains(t, text, c[2], c)
	}
}

func TestFilesInTheDocs(t *testing.T) {
	page, err := os.ReadFile("../../docs/pbswitch.md")
	require.NoError(t, err)
	example := func(name string) []byte {
		return regexp.MustCompile("Lorraine " + name[:len(name)-4] + " 1\n[^`]*").Find(page)
	}
	disk := saved.RAMDisk{champFile: example(champFile)}
	r := startOn(t, disk)
	r.do("key s m s u c")
	r.expect("1 Ann Lee 312")
	assert.Equal(t, string(example(setupFile)), string(disk[setupFile]))
	assert.Equal(t, string(example(colourFile)), string(disk[colourFile]))
}

func TestWhatIsUnsavedIsOfferedAgainAtTheEnd(t *testing.T) {
	disk := &lockedDisk{saved.RAMDisk{}, true}
	r := startOn(t, disk)
	r.getAhead()
	r.Run("key e o", `type "Ann"`, "key return")
	r.complaint()
	s := r.beginRound()
	disk.protected = false
	r.Machine().Close()
	assert.Contains(t, string(disk.RAMDisk[champFile]), "Ann")
	assert.Equal(t, s.Board, startOn(t, disk).do("key r").Board)
}

// The files in testdata/1.0.0 were saved by that release.
func TestFilesOfTheFirstRelease(t *testing.T) {
	disk := saved.RAMDisk{}
	for _, name := range []string{champFile, colourFile, setupFile} {
		data, err := os.ReadFile("testdata/1.0.0/" + name)
		require.NoError(t, err)
		disk[name] = data
	}
	before := maps.Clone(disk)
	r := startOn(t, disk)
	assert.Equal(t, "358", r.palette()[0])
	assert.Equal(t, []string{"Computer", "Level 3", "Play Colour/Always Color5", "First Move/Random", "Level Display", "Keyboard On"}, r.ticks())
	r.do("key s m s u c")
	r.expect("1 Ann Zoë ")
	assert.Equal(t, before, disk, "and that release can still read them")
}
