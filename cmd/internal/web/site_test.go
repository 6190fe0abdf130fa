package web_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/cmd/internal/web"
)

func newSite(t *testing.T, build string) web.Site {
	site, err := web.New("1.1.0", build, nil)
	require.NoError(t, err)
	return site
}

func TestTheServiceWorkerChangesWithTheSite(t *testing.T) {
	worker := string(newSite(t, "a")["offline.js"])
	assert.Equal(t, worker, string(newSite(t, "a")["offline.js"]))
	assert.NotEqual(t, worker, string(newSite(t, "b")["offline.js"]))
	assert.Equal(t, 1, strings.Count(worker, "edition-"), "an older edition waits until it is needed")
}

func TestTheNoticesCoverAllThatTheModulesContain(t *testing.T) {
	notices := string(newSite(t, "")["NOTICES.txt"])
	list := exec.CommandContext(t.Context(), "go", "list", "-deps", "-f", "{{with .Module}}{{.Dir}}{{end}}", "./module", "../edition/module")
	list.Env = append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm")
	files := []string{"../../../narrator/translator/internal/lexicon/NOTICE"}
	for dir := range strings.Lines(output(t, list)) {
		files = append(files, filepath.Join(strings.TrimSpace(dir), "LICENSE"))
	}
	for _, name := range files {
		text, err := os.ReadFile(name)
		require.NoError(t, err)
		require.Contains(t, notices, string(text), name)
	}
}
