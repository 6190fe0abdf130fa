//go:build unix

package packaging

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/cmd/internal/command"
)

const repository = "../../.."

// run returns what a program prints when it is run in a folder.
func run(t *testing.T, dir, program string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	// The flags of a make that runs these tests are not for one that they run.
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "MAKEFLAGS=", "NO_INSTALL=1")
	out, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s must be installed, and succeed: %s", program, out)
	return string(out)
}

func TestInstallAndUninstall(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the commands, and runs none of them in this process")
	}
	const prefix = "/opt/Zoë's Amiga"
	destination, elsewhere := filepath.Join(t.TempDir(), "staging area"), t.TempDir()
	root := destination + prefix
	settings := []string{"BUILD=" + t.TempDir(), "DESTDIR=" + destination, "PREFIX=" + prefix}
	read := func(name string) string {
		data, err := os.ReadFile(filepath.Join(root, name))
		require.NoError(t, err)
		return string(data)
	}
	bystander := filepath.Join(root, "bin", "another")
	require.NoError(t, os.MkdirAll(filepath.Dir(bystander), 0o755))
	require.NoError(t, os.WriteFile(bystander, nil, 0o600))

	run(t, repository, "make", append(settings, "install")...)

	for _, name := range []string{"lorraine", "clidice", "dicecommand", "CLIDice", "DiceCommand"} {
		version := run(t, elsewhere, filepath.Join(root, "bin", name), "--version")
		assert.True(t, strings.HasPrefix(version, strings.ToLower(name)+" "+command.Release), version)
		assert.Contains(t, read("share/man/man1/"+name+".1"), ".TH "+strings.ToUpper(name))
		assert.Contains(t, read("share/zsh/site-functions/_"+strings.ToLower(name)), name)
		assert.Contains(t, read("share/fish/vendor_completions.d/"+name+".fish"), "complete -c "+name)
		run(t, root, "bash", "-ec", `. "share/bash-completion/completions/$0"; complete -p "$0"`, name)
	}
	run(t, elsewhere, filepath.Join(root, "bin", "lorraine"), "--headless", "--frames", "5", "--screenshot", "workbench.png")
	run(t, elsewhere, "pngcheck", "workbench.png")
	assert.Contains(t, read("share/icons/hicolor/scalable/apps/lorraine.svg"), "<svg")
	assert.Empty(t, run(t, root, "sh", "-c", "desktop-file-validate share/applications/*.desktop"))
	assert.Contains(t, read("share/doc/lorraine/LICENSE"), "MIT License")
	assert.Contains(t, read("share/doc/lorraine/docs/install.md"), "make install")
	for _, credit := range []string{"Carnegie Mellon", "Apache License", "github.com/spf13/cobra", "The Go Authors", "wazero"} {
		assert.Contains(t, read("share/doc/lorraine/NOTICES"), credit)
	}
	assert.NotContains(t, read("share/doc/lorraine/NOTICES"), "testify", "only what is linked in is named")

	run(t, repository, "make", append(settings, "uninstall")...)

	var left []string
	require.NoError(t, filepath.WalkDir(destination, func(path string, e fs.DirEntry, err error) error {
		if err == nil && !e.IsDir() {
			left = append(left, path)
		}
		return err
	}))
	assert.Equal(t, []string{bystander}, left)
}

func TestManPagesAsMandocReadsThem(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, Write(dir, "1985-07-23"))
	assert.Empty(t, run(t, dir, "sh", "-c", "mandoc -T lint -W warning man/man1/*"))

	text := func(name string) string {
		overstruck := run(t, dir, "mandoc", "-T", "ascii", "man/man1/"+name+".1")
		return regexp.MustCompile(".\b").ReplaceAllString(overstruck, "")
	}
	assert.Regexp(t, `-s, --rate RATE\s+in words a minute.*\(default 150\)`, text("lorraine-say"))
	assert.Contains(t, text("lorraine-othello"), "lorraine-othello-gtp(1)")
	assert.Regexp(t, `\n +stop {2,}stop playing\n`, text("dicecommand"), "a table keeps its lines")
	assert.Contains(t, text("lorraine"), "~/.local/share")
}

func TestGoInstallBringsOnlyTheThreeCommands(t *testing.T) {
	mains := run(t, repository, "go", "list", "-f", `{{if eq .Name "main"}}{{.Dir}}{{end}}`, "./cmd/...")
	var names []string
	for dir := range strings.Lines(mains) {
		names = append(names, filepath.Base(strings.TrimSpace(dir)))
	}
	assert.Equal(t, []string{"clidice", "dicecommand", "lorraine"}, names)
}

func TestAFileManagerOffersLorraine(t *testing.T) {
	home := t.TempDir()
	require.NoError(t, os.CopyFS(home+"/share", os.DirFS("share")))
	require.NoError(t, os.WriteFile(home+"/lorraine", []byte("#!/bin/sh\n"), 0o755)) // an entry counts only if its command exists
	t.Setenv("PATH", home+":"+os.Getenv("PATH"))
	t.Setenv("XDG_DATA_HOME", home+"/share")
	run(t, repository, "sh", "-ec", `PREFIX=$0 DESTDIR=; . .ci/prefix.sh; refresh_desktop`, home)

	for name, start := range map[string]string{
		"Game.adf": "DOS\x00", "Game.adz": "\x1F\x8B", "Game.lha": "..-lh5-", "Title.iff": "FORM....ILBM",
		"Title": "FORM....ILBM", "Bell": "FORM....8SVX", "Game.guide": "@database",
	} {
		require.NoError(t, os.WriteFile(filepath.Join(home, name), []byte(start), 0o600))
		const ask = `gio mime "$(gio info -a standard::content-type "$0" | sed -n 's/.*content-type: //p')"`
		assert.Contains(t, run(t, home, "sh", "-ec", ask, name), "lorraine-show.desktop", name)
	}
}
