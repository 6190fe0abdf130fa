//go:build unix

package packaging

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The mock programs of a system, which has no others. A package manager notes
// how it was called, and from then on SDL is there.
const (
	isRoot, isUser = "echo 0", "echo 1000"
	installs       = `echo "${0##*/} $*" >>"$PATH/log"`
	findsSDL       = `test -e "$PATH/log"`
	freeSudo       = `[ "$1" = -n ] && exit; printf 'sudo ' >>"$PATH/log"; exec "$@"`
	fails          = "exit 1"

	aptLines = "apt-get update\napt-get install -y --no-install-recommends libsdl2-dev\n"
	aptHint  = "\n    sudo apt-get update && sudo apt-get install -y --no-install-recommends libsdl2-dev\n"
)

func TestNeed(t *testing.T) {
	type programs = map[string]string
	for name, c := range map[string]struct {
		programs programs // an empty one is absent
		env      []string
		ran      string
		says     string
		fails    bool
	}{
		"nothing lacks": {programs: programs{"apt-get": installs, "pkg-config": ":"}},
		"no cgo":        {programs: programs{"apt-get": installs}, env: []string{"CGO_ENABLED=0"}},
		"apt":           {programs: programs{"apt-get": installs}, ran: aptLines, says: "installing what this needs: sdl2\n"},
		"dnf":           {programs: programs{"dnf": installs}, ran: "dnf install -y SDL2-devel\n", says: "installing"},
		"pacman": {
			programs: programs{"pacman": installs}, ran: "pacman -S --needed --noconfirm sdl2-compat\n", says: "installing",
		},
		"brew": {
			programs: programs{"brew": installs, "id": isUser, "sudo": freeSudo}, ran: "brew install sdl2\n", says: "installing",
		},
		"brew as root": {programs: programs{"brew": installs}, says: "\n    brew install sdl2\n", fails: true},
		"sudo": {
			programs: programs{"dnf": installs, "id": isUser, "sudo": freeSudo},
			ran:      "sudo dnf install -y SDL2-devel\n", says: "sudo dnf install",
		},
		"sudo wants a password": {
			programs: programs{"apt-get": installs, "id": isUser, "sudo": fails}, says: aptHint, fails: true,
		},
		"no sudo": {programs: programs{"apt-get": installs, "id": isUser}, says: aptHint, fails: true},
		"told not to": {
			programs: programs{"apt-get": installs, "id": isUser, "sudo": freeSudo}, env: []string{"NO_INSTALL=1"},
			says: aptHint, fails: true,
		},
		"no compiler": {
			programs: programs{"apt-get": installs, "cc": ""}, env: []string{"NO_INSTALL=1"},
			says: " --no-install-recommends gcc libc6-dev libsdl2-dev\n", fails: true,
		},
		"a dead source": {
			programs: programs{"apt-get": installs + `; [ "$1" != update ]`}, ran: aptLines, says: "installing",
		},
		"the install fails": {programs: programs{"dnf": fails}, says: "Install SDL2-devel, then make again", fails: true},
		"no known manager":  {says: "still missing: sdl2."},
		"no Go":             {programs: programs{"go": ""}, says: "Go is not on the PATH", fails: true},
	} {
		t.Run(name, func(t *testing.T) {
			path := t.TempDir()
			system := programs{"go": ":", "cc": ":", "pkg-config": findsSDL, "id": isRoot}
			maps.Copy(system, c.programs)
			for name, text := range system {
				if text != "" {
					require.NoError(t, os.WriteFile(filepath.Join(path, name), []byte("#!/bin/sh\n"+text+"\n"), 0o755))
				}
			}
			need := exec.CommandContext(t.Context(), repository+"/.ci/need", "build")
			need.Env = append([]string{"PATH=" + path}, c.env...)
			said, err := need.CombinedOutput()

			assert.Equal(t, c.fails, err != nil, "%v: %s", err, said)
			if c.says == "" {
				assert.Empty(t, string(said))
			}
			assert.Contains(t, string(said), c.says)
			if c.ran == "" {
				assert.NoFileExists(t, filepath.Join(path, "log"))
				return
			}
			log, err := os.ReadFile(filepath.Join(path, "log"))
			require.NoError(t, err)
			assert.Equal(t, c.ran, string(log))
			assert.NotContains(t, string(said), "still missing")
		})
	}
}

func TestEveryNeedHasAColumnForEachManager(t *testing.T) {
	table, err := os.ReadFile(repository + "/.ci/packages.txt")
	require.NoError(t, err)
	for line := range strings.Lines(string(table)) {
		if fields := strings.Fields(line); len(fields) > 0 && fields[0] != "#" {
			require.Len(t, fields, 6, line)
			assert.Contains(t, []string{"build", "test", "bench", "windows", "dist", "web", "freeze"}, fields[0], line)
			assert.NotEqual(t, "-", fields[2], "CI must be able to install %s", fields[1])
		}
	}
}
