package recording_test

import (
	"bytes"
	"fmt"
	"image"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/apps/workbench"
	"github.com/lorraine/lorraine/cmd/host/recording"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/input"
)

// version1 has every kind of line that the first release wrote, and must always open.
const version1 = `Lorraine Recording 1
release 1.0.0
program workbench
standard ntsc
seed 18446744073709551615
option text "two words %25 %22"
look 1.3
crt off
scale fit
fullscreen off
model a500
separation 35
volume 100
file Some.def "Lorraine Some 1%0Aname Zo%C3%AB%0A"
0 found 1 changed
1 move 120 88
1 mousedown left
1 doubledown left
1 mouseup right
2 keydown 7F E9
2 keyup 7F
2 unreadable 2 "permission denied"
2 unwritable 3 "no space left on device"
3 focus off
3 focus on
4 hash 0123ABCD 00000000
`

var version1Input = [][]input.Event{
	1: {
		{Kind: input.MouseMove, To: image.Pt(120, 88)}, {Kind: input.ButtonDown}, {Kind: input.ButtonDown, Double: true},
		{Kind: input.ButtonUp, Button: input.RightButton},
	},
	2: {{Kind: input.KeyDown, Key: input.KeyOther, Char: 'é'}, {Kind: input.KeyUp, Key: input.KeyOther}},
	3: {{Kind: input.FocusLost}, {Kind: input.FocusGained}},
}

func read(t *testing.T, text string) *recording.Recording {
	t.Helper()
	r, err := recording.Read(strings.NewReader(text))
	require.NoError(t, err)
	return r
}

func machine(t *testing.T) *apps.Machine {
	m := apps.New(apps.Config{}, workbench.Program())
	t.Cleanup(m.Close)
	return m
}

func TestVersion1Opens(t *testing.T) {
	r := read(t, version1)
	prefs := apps.DefaultPrefs()
	prefs.Look, prefs.Sound.Separation = "1.3", 35
	assert.Equal(t, recording.Setup{
		Edition: 1, Release: "1.0.0", Program: "workbench", Standard: intuition.NTSC, Seed: 1<<64 - 1, Prefs: prefs,
		Options: map[string]string{"text": `two words % "`},
		Files:   saved.RAMDisk{"Some.def": []byte("Lorraine Some 1\nname Zoë\n")},
	}, r.Setup)
	assert.Equal(t, 4, r.Fields)
	player := r.Play()
	for field, want := range version1Input {
		assert.Equal(t, want, append([]input.Event(nil), player.Input(field)...))
	}

	disk, keep := r.Disk(), func(old []byte) ([]byte, error) { return old, nil }
	data, err := disk.Read("Some.def")
	require.NoError(t, err)
	assert.Equal(t, "changed", string(data))
	require.EqualError(t, disk.Update("Some.def", keep), "permission denied")
	require.EqualError(t, disk.Update("Some.def", keep), "no space left on device")
	require.NoError(t, disk.Update("Some.def", keep))
}

func TestAJournalWritesWhatWasRead(t *testing.T) {
	var file bytes.Buffer
	j, err := recording.NewJournal(read(t, version1).Setup, &file)
	require.NoError(t, err)
	m := machine(t)
	for _, events := range version1Input[1:] {
		_, err := j.Step(m, events)
		require.NoError(t, err)
	}
	require.NoError(t, j.Close(m))
	old, again := read(t, version1), read(t, file.String())
	assert.Equal(t, old.Setup, again.Setup)
	assert.True(t, strings.HasPrefix(file.String(), "Lorraine Recording 2\nedition 1\n"))
	for line := range strings.Lines(version1) {
		if !regexp.MustCompile("Recording|hash|found|able ").MatchString(line) {
			assert.Contains(t, file.String(), line)
		}
	}
}

func TestALongJournalIsWholeInMemoryAndInItsFile(t *testing.T) {
	var file, memory bytes.Buffer
	j, err := recording.NewJournal(read(t, version1).Setup, &file)
	require.NoError(t, err)
	m := machine(t)
	for field := range 40_000 {
		_, err := j.Step(m, []input.Event{{Kind: input.MouseMove, To: image.Pt(field%640, field%511)}})
		require.NoError(t, err)
	}
	assert.Less(t, 40_000-read(t, file.String()).Fields, 50, "a kill now would lose less than a second")
	_, err = j.SoFar(m).WriteTo(&memory)
	require.NoError(t, err)
	require.NoError(t, j.Close(m))
	assert.Greater(t, file.Len(), 600_000)
	assert.True(t, bytes.Equal(file.Bytes(), memory.Bytes()))
}

func TestARecordingCutAnywhereInItsBodyStillOpens(t *testing.T) {
	for end := strings.Index(version1, "1 move"); end < len(version1); end++ {
		whole := version1[:strings.LastIndex(version1[:end], "\n")+1]
		assert.GreaterOrEqual(t, read(t, version1[:end]).Fields, read(t, whole).Fields)
	}
}

// endless is a recording that goes on for ever.
type endless struct{}

func (endless) Read(p []byte) (int, error) { return copy(p, bytes.Repeat([]byte{'#'}, len(p))), nil }

func TestWhatIsRefused(t *testing.T) {
	const head = "Lorraine Recording 1\nprogram dice\n"
	for text, want := range map[string]string{
		"":                                      "it is neither a recording nor a PNG screenshot",
		"wait 50\n":                             "it is neither a recording nor a PNG screenshot",
		"Lorraine Recording 3\n":                "this release reads up to 2",
		"Lorraine Recording 3\nsomething new\n": "this release reads up to 2",
		"Lorraine Recording 3\nedition 9\nsomething new\n":        "it is from edition 9, and this release has editions up to 2; upgrade",
		"Lorraine Recording 2\nedition 9\nsomething new\n":        "it is from edition 9",
		head + "file x " + strings.Repeat("a", 1<<20+1) + "\n":    "a saved file may have at most 1024 KB",
		head + "1 found 1 " + strings.Repeat("a", 1<<20+1) + "\n": "a saved file may have at most 1024 KB",
		head + "release" + strings.Repeat(" a", 70_000) + "\n":    "words",
		head + "disk a 00 YQ==\n":                                 "the disk does not have its SHA-256",
		head + strings.Repeat("disk a 00\n", 5):                   "only 4 drives",
		"Lorraine Recording 1\n":                                  "it names no program",
		head + "screenshot /tmp/x.png\n":                          `line 3: "screenshot" is not known here`,
		head + "1 screenshot x.png\n":                             `line 3: "screenshot" is not known here`,
		head + "9 keyup 01\n8 keyup 01\n":                         "line 4: field 8 comes after field 9",
		head + "99999999999 keyup 01\n":                           "a field from 0 to 5184000",
		head + "1 keydown FF 41\n":                                "keydown needs a hexadecimal number up to 7F",
		head + "file x %zz\n":                                     "invalid URL escape",
		head + strings.Repeat("1 focus on\n", 70_000):             "field 1 has more than 65536 inputs",
	} {
		_, err := recording.Read(strings.NewReader(text))
		require.ErrorContains(t, err, want)
	}
	if !testing.Short() {
		_, err := recording.Read(io.MultiReader(strings.NewReader(head), endless{}))
		require.ErrorContains(t, err, "larger than a recording may be")
	}
}

func FuzzRead(f *testing.F) {
	f.Add(version1)
	f.Add("lorraine recording 1\r\nprogram dice\r\n0 keyup 1\r\n\r\n7 move 1")
	f.Fuzz(func(t *testing.T, text string) {
		r, err := recording.Read(strings.NewReader(text))
		if err != nil {
			return
		}
		require.LessOrEqual(t, r.Fields, recording.MaxFields)
		var again bytes.Buffer
		_, err = recording.NewJournal(r.Setup, &again)
		require.NoError(t, err)
		require.Equal(t, fmt.Sprint(r.Files, r.Seed, r.Prefs), func(s recording.Setup) string {
			return fmt.Sprint(s.Files, s.Seed, s.Prefs)
		}(read(t, again.String()).Setup))
		machine(t).Step(r.Play().Input(r.Fields)...)
	})
}
