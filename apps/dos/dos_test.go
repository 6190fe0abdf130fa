package dos_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/apps/saved"
)

func TestPaths(t *testing.T) {
	_, d := newSystem(saved.RAMDisk{})
	require.NoError(t, d.MakeDir("T:Étude"))
	require.NoError(t, d.WriteFile("T:étude/..", nil))
	require.NoError(t, d.SetDir("ram disk:t/ÉTUDE"))
	for path, want := range map[string]string{
		"": "Ram Disk:T/Étude", "..": "Ram Disk:T/Étude/..", "/": "Ram Disk:T", "//env": "Ram Disk:Env", ":": "Ram Disk:",
		":t/": "Ram Disk:T", "T:Étude//Étude": "Ram Disk:T/Étude", "T:/Env": "Ram Disk:Env", "sys:c": "Lorraine:C", "S:": "Lorraine:S",
	} {
		info, err := d.Stat(path)
		require.NoError(t, err, path)
		assert.Equal(t, want, info.Path, path)
	}
	for path, want := range map[string]dos.Error{"///": 205, ".": 205, "../x": 212, "Work:": 218, "DF3:": 226, "DF4:": 218} {
		_, err := d.Stat(path)
		assert.Equal(t, want, err, path)
	}
	assert.ErrorIs(t, dos.ErrNotFound, fs.ErrNotExist)
}

func TestSplitIsUndoneByJoin(t *testing.T) {
	for path, want := range map[string][2]string{
		"RAM:T/x": {"RAM:T", "x"}, "RAM:x": {"RAM:", "x"}, "RAM:": {"", "RAM:"}, "x": {"", "x"},
		"/x": {"/", "x"}, "a//x": {"a//", "x"}, "T:/x": {"T:/", "x"},
	} {
		dir, name := dos.Split(path)
		assert.Equal(t, want, [2]string{dir, name})
		assert.Equal(t, path, dos.Join(dir, name))
	}
}

func TestNamesAndNotesHaveLimits(t *testing.T) {
	_, d := newSystem(saved.RAMDisk{})
	longest := "RAM:" + strings.Repeat("é", 30)
	require.NoError(t, d.WriteFile(longest, nil))
	require.NoError(t, d.SetNote(longest, strings.Repeat("é", 79)))
	assert.Equal(t, dos.ErrCommentTooBig, d.SetNote(longest, strings.Repeat("x", 80)))
	for _, path := range []string{
		longest + "x", "RAM:a:b", "RAM:a\nb", "RAM:\xFF", "S:RAM:x",
		"Home:..", "Home:.", `Home:..\x`, "Home:con", "Home:Aux.txt", "Home:LPT1", "Home:com¹ .x", "Home:x.", "Home:x ", "Home:a?",
	} {
		assert.Equal(t, dos.ErrInvalidName, d.WriteFile(path, nil), path)
		assert.Equal(t, dos.ErrInvalidName, d.MakeDir(path), path)
	}
	for _, path := range []string{"Home:.info", "Home:Console", "Home:COM10", "Home:it's #1 (100%)"} {
		require.NoError(t, d.WriteFile(path, nil), path)
	}
}

func TestHomeHoldsAFloppy(t *testing.T) {
	_, d := newSystem(saved.RAMDisk{})
	most := bytes.Repeat([]byte("x"), 1757*dos.BlockSize)
	require.NoError(t, d.WriteFile("Home:all", most))
	require.NoError(t, d.WriteFile("Home:all", most), "a file makes room for its replacement")
	assert.Equal(t, dos.ErrDiskFull, d.WriteFile("Home:all", append(most, 'y')))
	assert.Equal(t, dos.ErrDiskFull, d.MakeDir("Home:more"))
	require.NoError(t, d.Rename("Home:all", "Home:ALL"))
	data, err := d.ReadFile("Home:all")
	require.NoError(t, err)
	assert.Equal(t, most, data)
}

// Whatever is done, Home: behaves as RAM: does, and is the same after a restart.
func TestHomeAgreesWithRAMAndLasts(t *testing.T) {
	paths := rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]string{"a", "A", "b", "é #'"}), 1, 3), func(names []string) string {
		return strings.Join(names, "/")
	})
	rapid.Check(t, func(t *rapid.T) {
		disk := saved.RAMDisk{}
		system, home := newSystem(disk)
		_, ram := newSystem(saved.RAMDisk{})
		require.NoError(t, errors.Join(home.SetDir("Home:"), ram.SetDir("RAM:"), ram.Delete("T"), ram.Delete("Env")))
		for range 40 {
			a, b, text := paths.Draw(t, "a"), paths.Draw(t, "b"), rapid.StringN(0, 9, -1).Draw(t, "text")
			actions := []func(*dos.DOS) error{
				func(d *dos.DOS) error { return d.MakeDir(a) },
				func(d *dos.DOS) error { return d.WriteFile(a, []byte(text)) },
				func(d *dos.DOS) error { return d.Rename(a, b) },
				func(d *dos.DOS) error { return d.Copy(a, b) },
				func(d *dos.DOS) error { return d.Delete(a) },
				func(d *dos.DOS) error { return d.DeleteAll(a) },
				func(d *dos.DOS) error { return d.SetNote(a, text) },
				func(d *dos.DOS) error { return d.SetProtection(a, dos.Protection(len(text))*37) },
				func(*dos.DOS) error { return system.Sync() },
			}
			act := actions[rapid.IntRange(0, len(actions)-1).Draw(t, "action")]
			require.Equal(t, act(ram), act(home))
		}
		require.NoError(t, system.Sync())
		copied := saved.RAMDisk{}
		require.NoError(t, saved.CopyHome(copied, disk))
		_, later := newSystem(copied)
		want := tree(t, ram, "RAM:")
		require.Equal(t, want, tree(t, later, "Home:"))
		require.Equal(t, ram.Volumes()[1].Used, later.Volumes()[2].Used)
		for name, content := range disk {
			if path, ok := strings.CutPrefix(name, saved.HomePrefix); ok && len(content) > 0 {
				require.Contains(t, want, path, "nothing is left behind")
			}
		}
	})
}

// A meteredDisk counts the bytes that pass, and refuses writes after so many.
type meteredDisk struct {
	saved.RAMDisk
	bytes, writesLeft int
}

func (d *meteredDisk) Read(name string) ([]byte, error) {
	d.bytes += len(d.RAMDisk[name])
	return d.RAMDisk.Read(name)
}

func (d *meteredDisk) Update(name string, change func([]byte) ([]byte, error)) error {
	d.writesLeft--
	if d.writesLeft == -1 {
		return errors.New("no space left on device")
	}
	defer func() { d.bytes += len(d.RAMDisk[name]) }()
	return d.RAMDisk.Update(name, change)
}

func TestCopyingManyFilesToHomeIsLinear(t *testing.T) {
	cost := func(files int) int {
		disk := &meteredDisk{RAMDisk: saved.RAMDisk{}, writesLeft: files + 2}
		system, d := newSystem(disk)
		for i := range files {
			require.NoError(t, d.WriteFile(fmt.Sprintf("T:%04d", i), []byte("text")))
		}
		require.NoError(t, errors.Join(d.Copy("T:", "Home:T"), system.Sync()))
		return disk.bytes
	}
	assert.LessOrEqual(t, cost(800), 8*cost(100))
}

func TestARenameThatFailsLosesNothing(t *testing.T) {
	for writes := range 6 {
		disk := &meteredDisk{RAMDisk: saved.RAMDisk{}, writesLeft: 3 + writes}
		_, d := newSystem(disk)
		require.NoError(t, errors.Join(d.MakeDir("Home:old"), d.WriteFile("Home:old/a", []byte("A")), d.WriteFile("Home:old/b", []byte("B"))))
		want := tree(t, d, "Home:old")
		require.EqualError(t, d.Rename("Home:old", "Home:new"), "no space left on device")
		assert.Equal(t, want, tree(t, d, []string{"Home:old", "Home:new"}[writes/3]))
	}
}

func TestDrives(t *testing.T) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	file, err := w.Create("Docs/ReadMe")
	require.NoError(t, err)
	_, err = file.Write([]byte("hello"))
	require.NoError(t, errors.Join(err, w.Close()))

	system, d := newSystem(saved.RAMDisk{})
	before := d.Changes()
	for drive, name := range []string{"Game.zip", "game.zip", "Home.zip"} {
		system.Insert(drive, name, archive.Bytes())
	}
	system.Insert(3, "Demo.adf", make([]byte, 880<<10))
	assert.Greater(t, d.Changes(), before)
	var roots []string
	for _, v := range d.Volumes() {
		roots = append(roots, v.Name+"="+v.Path)
	}
	assert.Equal(t, []string{"Game=Game:", "game=DF1:", "Home=DF2:", "NDOS=DF3:"}, roots[3:])

	require.NoError(t, d.Copy("df0:DOCS", "RAM:Docs"))
	data, err := d.ReadFile("RAM:docs/readme")
	require.NoError(t, err)
	assert.Equal(t, "hello", string(data))
	assert.Equal(t, dos.ErrWriteProtected, d.DeleteAll("Game:Docs"))
	assert.Equal(t, dos.ErrWriteProtected, d.WriteFile("Game:new", nil))
	_, err = d.ReadDir("DF3:")
	require.ErrorIs(t, err, dos.ErrNotDOS)

	require.NoError(t, system.Eject(0))
	require.ErrorIs(t, system.Eject(0), dos.ErrNoDisk)
	_, err = d.Stat("Game:Docs")
	assert.Equal(t, dos.ErrNotMounted, err)
}
