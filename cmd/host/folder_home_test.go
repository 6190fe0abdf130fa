package host_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/apps/shell"
	"github.com/lorraine/lorraine/cmd/host"
)

// inShell runs a script on a folder, and returns what it prints and the machine's failures.
func inShell(folder string, lines ...string) string {
	config := apps.Config{Disk: host.Folder(folder), Programs: shell.Programs()}
	m := apps.New(config, shell.Script(append([]string{"FailAt 21"}, lines...), false))
	for !m.Done() {
		m.Step()
	}
	output := string(m.TakeOutput())
	for _, err := range m.TakeFailures() {
		output += err.Error()
	}
	return output
}

func contentOf(t *testing.T, path ...string) string {
	data, err := os.ReadFile(filepath.Join(path...))
	require.NoError(t, err)
	return string(data)
}

func TestHomeIsAFolderThatBothSidesChange(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "saved")
	assert.Equal(t, "Directory \"Home:\" is empty\n", inShell(folder, "List Home:"))
	assert.NoDirExists(t, folder)

	require.Empty(t, inShell(folder,
		"CD Home:", "MakeDir old", "Echo café >old/a", "Echo NOLINE >old/empty", "Echo >gone", "Delete gone QUIET",
		`Filenote old/a "a note"`, "Protect old/a +s", "Rename old new", "Rename new New"))
	assert.Equal(t, "café\n", contentOf(t, folder, "Home/New/a"))
	entries, err := os.ReadDir(filepath.Join(folder, "Home"))
	require.NoError(t, err)
	require.Len(t, entries, 1)
	const list = `List Home: ALL LFORMAT "%N %L %A %D %C"`
	assert.Equal(t, "New Dir ----rwed Today \na 6 -s--rwed Today a note\nempty empty ----rwed Today \n", inShell(folder, list))

	edited := filepath.Join(folder, "Home/New/a")
	require.NoError(t, os.WriteFile(edited, []byte("Echo edited\r\n"), 0o644))
	require.NoError(t, os.Chtimes(edited, time.Time{}, time.Date(1990, 5, 6, 12, 0, 0, 0, time.Local)))
	require.NoError(t, os.Remove(filepath.Join(folder, "Home/New/empty")))
	assert.Equal(t, "a 13 -s--rwed 06-May-90 a note\nedited\n", inShell(folder, list+" FILES", "Home:new/A"))
}

func TestNothingLeadsOutOfHome(t *testing.T) {
	folder, outside := t.TempDir(), t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(folder, "Home"), 0o755))
	require.NoError(t, os.WriteFile(filepath.Join(outside, "secret"), []byte("secret"), 0o644))
	require.NoError(t, os.Symlink(outside, filepath.Join(folder, "Home/dir")))
	require.NoError(t, os.Symlink(filepath.Join(outside, "secret"), filepath.Join(folder, "Home/file")))
	assert.Equal(t, "TYPE can't open Home:file\nobject not found\nit is not an ordinary file\nCan't create directory Home:dir\nit is not an ordinary file\n",
		inShell(folder, "Dir Home: ALL", "Type Home:file", "Echo x >Home:file", "MakeDir Home:dir"))

	for _, name := range []string{"Home/file", "Home/dir/secret", "Home/dir/new", "Home/../x", "Home/", "Home//x", `Home/..\x`, "Home/nul"} {
		_, err := host.Folder(folder).Read(name)
		require.Error(t, err, name)
		require.Error(t, host.Folder(folder).Update(name, func([]byte) ([]byte, error) { return []byte("=x"), nil }), name)
	}
	assert.Equal(t, "secret", contentOf(t, outside, "secret"))
	assert.NoFileExists(t, filepath.Join(outside, "new"))
}

func TestWhatHomeCannotShowIsNeverLost(t *testing.T) {
	const long = "a name that is too long for an Amiga"
	folder := t.TempDir()
	require.NoError(t, os.MkdirAll(filepath.Join(folder, "Home/dir"), 0o755))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "Home/dir", long), []byte("kept"), 0o644))
	assert.Contains(t, inShell(folder, "Delete Home:dir ALL"), "Not Deleted")
	assert.Equal(t, "kept", contentOf(t, folder, "Home/dir", long))

	catalog := filepath.Join(folder, saved.HomeCatalog().Name)
	require.NoError(t, os.WriteFile(catalog, []byte("mine"), 0o644))
	assert.Equal(t, "new\nHome.catalog is damaged: line 1: it should begin \"Lorraine Home 1\"", inShell(folder, "Echo new >Home:new", "Type Home:new"))
	assert.Equal(t, "mine", contentOf(t, catalog))
}

func BenchmarkHome(b *testing.B) {
	for _, files := range []int{200, 800} {
		b.Run(fmt.Sprint("copy ", files), func(b *testing.B) {
			var lines []string
			for i := range files {
				lines = append(lines, fmt.Sprintf("Echo x >T:%d", i))
			}
			for b.Loop() {
				require.Empty(b, inShell(b.TempDir(), append(lines, "Copy T: Home: QUIET")...))
			}
		})
	}
}
