//go:build cgo && linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// prelude makes a page's commands fit to run: nothing waits in a window for a
// user, and nothing changes the repository.
const prelude = `
lorraine() {
	case " $* " in
	*" --headless "*) ;;
	" say --window "*) set -- "$@" --frames 5 ;;
	" say "* | " translate "* | " play "* | " waltz "* | " othello "* | " verify "*) ;;
	" editions "* | " inspect "* | " exhibit "* | " shell "*" -c "* | " shell -c "* | " web --out "*) ;;
	" web "*) return ;;
	*) set -- "$@" --frames 5 ;;
	esac
	command lorraine "$@"
}
make() { command make -n -C "$REPOSITORY" "$@"; }
sudo() { "$@"; }
trap 'dicecommand quit 2>/dev/null || true' EXIT
`

func eachPage(t *testing.T, visit func(name, text string)) {
	pages, err := filepath.Glob(repository + "/docs/*.md")
	require.NoError(t, err)
	for _, name := range append(pages, repository+"/README.md") {
		visit(name, readText(t, name))
	}
}

func readText(t testing.TB, name string) string {
	text, err := os.ReadFile(name)
	require.NoError(t, err)
	return string(text)
}

func all(pattern, text string) (groups []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		groups = append(groups, match[1])
	}
	return groups
}

func TestTheDocsCommandsRun(t *testing.T) {
	bin := t.TempDir()
	out, err := exec.CommandContext(t.Context(), "go", "build", "-o", bin, ".", "../clidice", "../dicecommand").CombinedOutput()
	require.NoError(t, err, "%s", out)
	root, err := filepath.Abs(repository)
	require.NoError(t, err)
	cache, err := os.UserCacheDir() // so that an edition is not compiled for each page
	require.NoError(t, err)
	run := func(name, commands string) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := newDesktop(t, "")
			d.env = append(d.env, "PATH="+bin+":"+os.Getenv("PATH"), "REPOSITORY="+root,
				"SDL_VIDEODRIVER=dummy", "LORRAINE_PORT="+d.path("socket"), "XDG_CACHE_HOME="+cache)
			d.run("sh", "-ec", prelude+commands)
		})
	}
	eachPage(t, func(name, text string) {
		if blocks := all("(?s)```sh\n(.*?)```", text); len(blocks) > 0 {
			run(filepath.Base(name), strings.Join(blocks, ""))
		}
	})
	released, err := filepath.Glob("../internal/releases/testdata/*/docs/*.sh")
	require.NoError(t, err)
	require.NotEmpty(t, released)
	for _, name := range released {
		run(filepath.Base(name), readText(t, name))
	}
}

func TestTheDocsLinksLeadSomewhere(t *testing.T) {
	eachPage(t, func(name, text string) {
		for _, link := range all(`\]\(([^):]+)\)`, text) {
			file, anchor, _ := strings.Cut(link, "#")
			target := filepath.Join(filepath.Dir(name), file)
			if file == "" {
				target = name
			}
			if !assert.FileExists(t, target, name) || anchor == "" {
				continue
			}
			headings := strings.ToLower(strings.Join(all(`(?m)^#+ (.*)`, readText(t, target)), "\n"))
			anchors := strings.NewReplacer(" ", "-", ".", "", "'", "", ",", "").Replace(headings)
			assert.Contains(t, strings.Fields(anchors), anchor, "%s links to %s", name, link)
		}
		for _, picture := range all(`!\[[^]]*\]\(([^)]+)\)`, text) {
			assert.Contains(t, picture, "gallery/", "%s has a picture that make gallery does not make", name)
		}
	})
}

func TestTheTestsThatTheDocsNameExist(t *testing.T) {
	defined, err := exec.CommandContext(t.Context(), "grep", "-rhoE", "--include=*_test.go", `^func \w+`, repository).Output()
	require.NoError(t, err)
	eachPage(t, func(name, text string) {
		for _, test := range all(`\b((?:Test|Benchmark|Fuzz)[A-Z]\w+)`, text) {
			assert.True(t, slices.Contains(strings.Fields(string(defined)), test), "%s names %s", name, test)
		}
	})
}
