package pagehost

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"io"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/intuition/input"
)

func zipOf(t *testing.T, namesAndTexts ...string) string {
	var archive strings.Builder
	w := zip.NewWriter(&archive)
	for i := 0; i < len(namesAndTexts); i += 2 {
		file, err := w.Create(namesAndTexts[i])
		require.NoError(t, err)
		_, err = io.WriteString(file, namesAndTexts[i+1])
		require.NoError(t, err)
	}
	require.NoError(t, w.Close())
	return archive.String()
}

// withLabel returns a PNG whose text under a keyword begins otherwise.
func withLabel(png []byte, key, text string) string {
	png = bytes.Clone(png)
	start := bytes.Index(png, []byte("tEXt"+key+"\x00"))
	end := start + 4 + int(binary.BigEndian.Uint32(png[start-4:]))
	copy(png[start:end], "tEXt"+key+"\x00"+text)
	binary.BigEndian.PutUint32(png[end:], crc32.ChecksumIEEE(png[start:end]))
	return string(png)
}

func TestBadRequestsLeaveTheMachineAlone(t *testing.T) {
	b := openTab(t, saved.RAMDisk{}, "pbswitch")
	b.run("key n\nwait 60\nscreenshot a.png")
	shot := b.got["file"][0].data
	before, open := b.dump(), request{Verb: "open", Name: "x"}
	const head = "Lorraine Recording 1\nprogram dice\n"
	for want, c := range map[string]struct {
		request
		data string
	}{
		"no program called":      {request{Verb: "start", Program: "doom"}, ""},
		"the seed is":            {request{Verb: "start", Seed: "-1"}, ""},
		"the look is":            {request{Verb: "start", Look: "3.1"}, ""},
		"x: it is no screenshot": {open, ""},
		"cut short":              {open, string(shot[:len(shot)/2])},
		"not verified: field 5":  {open, head + "5 hash 00000000 00000000\n"},
		"its label Field is":     {open, withLabel(shot, "Field", "9")},
		"at is a field":          {request{Verb: "open", At: "noon"}, string(shot)},
		"line 3":                 {open, head + "5 wobble\n"},
		"limit of 16 MB":         {open, strings.Repeat("text\n", 4<<20)},
		"x: ":                    {open, "FORM\x00\x00\x00\x04ILBM"},
		"none of Lorraine's":     {request{Verb: "restore", Name: "a.zip"}, zipOf(t, "a", "b")},
		"cannot be a name":       {request{Verb: "restore", Name: "a.zip"}, zipOf(t, "Home/a:b", "c")},
		"a file and a drawer":    {request{Verb: "restore", Name: "a.zip"}, zipOf(t, "Home/a", "", "Home/a/b", "")},
		"no room":                {request{Verb: "restore", Name: "big"}, strings.Repeat("x", 900<<10)},
		"not one of Lorraine's":  {request{Verb: "restore", Name: "Lorraine.prefs"}, "milk, eggs"},
	} {
		assert.Contains(t, b.try(c.request, c.data), want)
		assert.Equal(t, before, b.dump(), want)
	}
}

func TestADiskOpensAndItsScreenshotNeedsIt(t *testing.T) {
	disk, open := zipOf(t, "Letter", "Dear Ann"), request{Verb: "open", Name: "Mail.zip"}
	b := openTab(t, saved.RAMDisk{}, "dice")
	b.do(open, disk)
	b.run(`wait text "Letter"`)
	shot := b.file(request{Verb: "screenshot"})

	other := openTab(t, saved.RAMDisk{}, "")
	assert.Contains(t, other.try(request{Verb: "open"}, shot), `"Mail.zip" is missing`)
	other.do(open, disk)
	other.do(request{Verb: "open", Name: "a.png"}, shot)
	assert.Contains(t, other.text("verdict"), "a.png is verified (workbench")

	other.do(request{Verb: "open", Name: "Note"}, "Buy milk\n")
	other.run(`wait text "Buy milk"`)
}

func TestALongCheckCanBeStopped(t *testing.T) {
	b := openTab(t, saved.RAMDisk{}, "")
	b.run("wait 300")
	shot := b.file(request{Verb: "screenshot"})
	b.refused["progress"] = "it was stopped"
	assert.Contains(t, b.try(request{Verb: "open"}, shot), "it was stopped")
}

func TestARoundOutlivesATabThatIsNeverClosed(t *testing.T) {
	storage := saved.RAMDisk{}
	b := openTab(t, storage, "pbswitch")
	b.run("key f4 n\nwait idle\nclick d3\nwait idle\nwait 2s\nwait idle")
	board := func(b *tab) string { return decode[struct{ Board string }](t, b.dump().State["pbswitch"]).Board }
	require.Greater(t, 64-strings.Count(board(b), "-"), 4)
	again := openTab(t, storage, "pbswitch")
	again.run("key r\nwait idle")
	assert.Equal(t, board(b), board(again))
}

func TestFilesGoOutAndComeBack(t *testing.T) {
	const prefs = "Lorraine Prefs 1\nlook 1.3\n"
	storage := saved.RAMDisk{}
	one, two := openTab(t, storage, "shell"), openTab(t, storage, "shell")
	one.do(request{Verb: "restore", Name: "a.zip"}, zipOf(t, "lorraine/Lorraine.prefs", prefs, "lorraine/Home/S/Note", "Hello\n"))
	one.run("wait idle\ntype \"echo >Home:One Ann\"\nkey return\nwait idle")
	two.run("wait idle\ntype \"echo >Home:Two Bob\"\nkey return\nwait idle")
	archive := one.file(request{Verb: "download"})

	files, err := zip.NewReader(strings.NewReader(archive), int64(len(archive)))
	require.NoError(t, err)
	for name, want := range map[string]string{"Lorraine.prefs": prefs, "Home/S/Note": "Hello\n", "Home/One": "Ann\n", "Home/Two": "Bob\n"} {
		data, err := fs.ReadFile(files, name)
		require.NoError(t, err)
		assert.Equal(t, want, string(data))
	}
	elsewhere := saved.RAMDisk{}
	b := openTab(t, elsewhere, "shell")
	b.do(request{Verb: "restore", Name: archiveName}, archive)
	assert.Equal(t, storage, elsewhere)
	b.run("wait idle\ntype \"type Home:S/Note\"\nkey return\nwait text Hello")
}

func TestFullStorageIsToldOnceAndLosesNothing(t *testing.T) {
	b := openTab(t, saved.RAMDisk{}, "")
	b.refused["commit"] = "the quota is used up"
	b.do(request{Verb: "restore", Name: "Note"}, "Hello")
	assert.Contains(t, b.text("notice"), "the quota is used up")
	assert.Equal(t, "Hello", b.file(request{Verb: "download", Name: "Home/Note"}))
}

func TestOnlyWhatChangesIsPainted(t *testing.T) {
	b := openTab(t, saved.RAMDisk{}, "")
	b.do(request{Verb: "view", Room: image.Pt(1280, 1024)}, "")
	whole := b.got["patch"][0].data
	require.Len(t, whole, 4*1280*1024)
	assert.True(t, bytes.HasSuffix(whole, []byte{0xAA, 0xAA, 0xAA, 0xFF}))
	b.run("wait idle")
	b.input()
	assert.Empty(t, b.got["patch"])
	b.input(event{Type: "move", X: 1000, Y: 800})
	assert.Len(t, b.got["patch"], 2, "where the pointer was, and where it is")
	assert.Equal(t, image.Pt(500, 200), image.Point(b.dump().Pointer))
}

func TestKeys(t *testing.T) {
	down := func(key input.Key, char rune) input.Event {
		return input.Event{Kind: input.KeyDown, Key: key, Char: char}
	}
	for name, c := range map[string]struct {
		held string
		event
		want input.Event
	}{
		"a German layout":    {"", event{Code: "KeyY", Key: "z"}, down(input.KeyFor('y'), 'z')},
		"a sign":             {"", event{Code: "Slash", Key: "?"}, down(input.KeyFor('/'), '?')},
		"a digit":            {"", event{Code: "Digit0", Key: "0"}, down(input.KeyFor('0'), '0')},
		"no NumLock":         {"", event{Code: "Numpad4", Key: "ArrowLeft"}, down(input.KeyPad4, '4')},
		"a function key":     {"", event{Code: "F10", Key: "F10"}, down(input.KeyF10, 0)},
		"a Mac's Option":     {"AltLeft", event{Code: "KeyM", Key: "µ"}, down(input.KeyFor('m'), 'm')},
		"a Russian shortcut": {"ControlRight", event{Code: "KeyQ", Key: "й"}, down(input.KeyFor('q'), 'q')},
	} {
		var k keyboard
		k.down(event{Code: c.held})
		assert.Equal(t, []input.Event{c.want}, k.down(c.event), name)
		assert.Empty(t, k.down(c.event), name)
		assert.Equal(t, []input.Event{{Kind: input.KeyUp, Key: c.want.Key}}, k.up(c.Code), name)
	}
}

func TestTheOutlineHasTheMenusAndTheBoard(t *testing.T) {
	b := openTab(t, saved.RAMDisk{}, "pbswitch")
	b.run("wait idle")
	o := outlineOf(b.dump())
	for _, item := range o.Menus[2].Controls {
		b.run(item.Script + "\nwait idle")
	}
	assert.NotEqual(t, o.Menus, outlineOf(b.dump()).Menus, "another item is checked")
	b.run("key f4 n\nwait idle")
	assert.Contains(t, outlineOf(b.dump()).Windows[0].Controls, control{Label: "e4: yours", Script: "click e4"})
}

func TestTheOutlineWorksSlidersAndStrings(t *testing.T) {
	b := openTab(t, saved.RAMDisk{}, "say")
	b.run("wait idle")
	controls := func() []control { return outlineOf(b.dump()).Windows[0].Controls }
	before := controls()
	assert.True(t, slices.ContainsFunc(before, func(c control) bool { return c.Types }))
	more := slices.IndexFunc(before, func(c control) bool { return strings.HasSuffix(c.Label, ": more") })
	require.Positive(t, more)
	b.run(before[more].Script + "\nwait idle")
	assert.NotEqual(t, before[more], controls()[more])
	b.run(before[more-1].Script + "\nwait idle")
	assert.Equal(t, before[more], controls()[more])
}
