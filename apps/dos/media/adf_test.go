package media_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/dos/media"
)

func gzipped(t testing.TB, data []byte) []byte {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err := w.Write(data)
	require.NoError(t, err)
	require.NoError(t, w.Close())
	return packed.Bytes()
}

func TestUnadfReadsWhatWeDo(t *testing.T) {
	for _, c := range []struct {
		dosType byte
		blocks  int
		format  string
	}{{ofs, 1760, "OFS"}, {ffs, 1760, "FFS"}, {ofs | international, 3520, "OFS"}, {ffs | international, 3520, "FFS"}} {
		f, want := newFloppy(c.dosType, c.blocks), contents{}
		dir := f.dir(f.root, "Data")
		for _, size := range []int{0, 1, 488, 512, 72 * 488, 72 * 512, 75_000} {
			f.file(dir, fmt.Sprint(size), noise(size))
			want[fmt.Sprint("Data/", size)] = string(noise(size))
		}
		for i := range 80 { // more than there are chains
			f.file(f.root, fmt.Sprint("File ", i), nil)
			want[fmt.Sprint("File ", i)] = ""
		}
		disk := open(t, f.image())
		requireHolds(t, disk, want)
		assert.Equal(t, []any{"Extras", c.format, c.blocks - 2, f.next}, []any{disk.Label, disk.Format, disk.Blocks, disk.Used})
		assert.Equal(t, time.Date(1979, 1, 1, 0, 0, 0, 0, time.UTC), disk.Created)

		image, unpacked := filepath.Join(t.TempDir(), "disk.adf"), t.TempDir()
		require.NoError(t, os.WriteFile(image, f.image(), 0o600))
		run(t, unpacked, "unadf", image)
		requireHolds(t, open(t, gzipped(t, f.image())), read(t, os.DirFS(unpacked)))
	}
}

func TestAFileKeepsItsNameNoteBitsAndDate(t *testing.T) {
	f := newFloppy(ffs|international, 1760)
	n := f.file(f.root, "Français", []byte("oui"))
	f.setText(n, 328, "très bien")
	f.set(n, 320, 0x42)
	f.set(n, 420, 31)
	f.set(n, 424, 61)
	f.set(n, 428, 125)
	info, amiga := stat(t, open(t, f.image()), "FRANÇAIS")
	assert.Equal(t, []any{"Français", "très bien", uint32(0x42)}, []any{info.Name(), amiga.Note(), amiga.Protection()})
	assert.Equal(t, time.Date(1978, 2, 1, 1, 1, 2, 5e8, time.UTC), info.ModTime())
}

func linkedFloppy() *floppy {
	f := newFloppy(ffs, 1760)
	a := f.dir(f.root, "a")
	b := f.dir(a, "b")
	f.hardLink(f.root, "hard", f.file(a, "file", []byte("x")))
	f.softLink(b, "up", "/FILE")
	f.hardLink(f.root, "also b", b)
	f.softLink(f.root, "through", "Extras:also b/up")
	f.softLink(f.root, "away", "Work:file")
	f.softLink(f.root, "self", "self")
	f.hardLink(b, "loop", f.root)
	return f
}

func TestLinksLeadToTheirTargetsButNeverRound(t *testing.T) {
	disk := open(t, linkedFloppy().image())
	requireHolds(t, disk, contents{
		"a/file": "x", "hard": "x", "a/b/up": "x", "also b/up": "x", "through": "x",
		"away": "", "self": "", "a/b/loop": "", "also b/loop": "",
	})
	_, amiga := stat(t, disk, "away")
	assert.Equal(t, "Link to Work:file", amiga.Note())
}

func TestLinksThatMultiplyAreRefused(t *testing.T) {
	f := newFloppy(ffs, 1760)
	last := f.dir(f.root, "0")
	for i := 1; i < 40; i++ {
		dir := f.dir(f.root, fmt.Sprint(i))
		f.hardLink(dir, "left", last)
		f.hardLink(dir, "right", last)
		last = dir
	}
	_, err := media.Open("links.adf", f.image())
	require.EqualError(t, err, "links.adf: it has more than the limit of 50000 entries")
}

func TestDamageOnAFloppySpoilsOneFile(t *testing.T) {
	const header, firstData, extension = 2, 3, 75
	blame := func(block int) string { return fmt.Sprintf("! block %d of the disk is damaged", block) }
	for name, c := range map[string]struct {
		before, after func(f *floppy) // the checksums are made
		want          contents
	}{
		"a changed byte":       {after: func(f *floppy) { f.data[512*firstData+99]++ }, want: contents{"bad": blame(firstData)}},
		"a changed header":     {after: func(f *floppy) { f.data[512*header+100]++ }, want: contents{"bad": blame(header)}},
		"a wiped header":       {after: func(f *floppy) { f.set(header, 0, 0) }, want: contents{"Damaged-2": blame(header)}},
		"a size of 4 GB":       {before: func(f *floppy) { f.set(header, 324, -1) }, want: contents{"bad": blame(header)}},
		"a size too large":     {before: func(f *floppy) { f.set(header, 324, 60_000) }, want: contents{"bad": blame(extension)}},
		"a block off the disk": {before: func(f *floppy) { f.set(header, 308, 9999) }, want: contents{"bad": blame(header)}},
		"a loop of blocks":     {before: func(f *floppy) { f.set(extension, 308, firstData) }, want: contents{"bad": blame(extension)}},
		"a loop in a chain":    {before: func(f *floppy) { f.set(header, 496, header) }, want: contents{"bad": string(noise(40_000))}},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFloppy(ofs, 1760)
			f.file(f.root, "bad", noise(40_000))
			f.file(f.root, "good", []byte("fine"))
			if c.before != nil {
				c.before(f)
			}
			f.image()
			if c.after != nil {
				c.after(f)
			}
			c.want["good"] = "fine"
			assert.Equal(t, c.want, read(t, open(t, f.data)))
		})
	}
}

func TestNamesOnAFloppyAreNeverPaths(t *testing.T) {
	f := newFloppy(ffs, 1760)
	for _, name := range []string{"..", "../x", "DF0:y", `a\b`, "", "bell\a"} {
		f.file(f.root, name, nil)
	}
	requireHolds(t, open(t, f.image()), contents{"_..": "", ".._x": "", "DF0_y": "", "a_b": "", "_": "", "bell_": ""})
}

func TestAnImageOfAnotherLengthStillOpens(t *testing.T) {
	f := newFloppy(ofs, 1760)
	f.file(f.root, "early", []byte("here"))
	for _, image := range [][]byte{f.image()[:500_000], append(f.image(), make([]byte, 3*22*512)...)} {
		data, err := fs.ReadFile(open(t, image), "early")
		require.NoError(t, err)
		assert.Equal(t, "here", string(data))
	}
}

func TestNotDOSIsToldFromNoDisk(t *testing.T) {
	ownLoader := append([]byte("DOS\x00"), noise(901_116)...)
	for _, data := range [][]byte{noise(901_120), ownLoader, gzipped(t, ownLoader)} {
		_, err := media.Open("Game.adf", data)
		require.ErrorIs(t, err, media.ErrNotDOS)
		assert.True(t, media.Is(data))
	}
	for _, data := range [][]byte{nil, noise(5000), []byte("DOS is a word"), gzipped(t, []byte("text"))} {
		_, err := media.Open("Game.adf", data)
		require.ErrorIs(t, err, media.ErrFormat)
		assert.False(t, media.Is(data))
	}
	_, err := media.Open("Game.adz", gzipped(t, ownLoader)[:5000])
	require.EqualError(t, err, "Game.adz: its gzip packing is damaged: unexpected EOF")
	_, err = media.Open("Game.adz", gzipped(t, make([]byte, 5<<20)))
	require.ErrorContains(t, err, "limit of 4 MB")
}
