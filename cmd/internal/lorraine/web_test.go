package lorraine

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/cmd/internal/command"
)

func TestWebServesOnLoopbackWhatItWrites(t *testing.T) {
	inEmptyFolder(t)
	outputOfLine(t, "web --out a/site", "")
	outputOfLine(t, "web --out a/site", "")

	ctx, stop := context.WithCancel(t.Context())
	printed, stdout := io.Pipe()
	root, status := Command(), make(chan int)
	root.SetArgs([]string{"web", "--listen", ":0"})
	root.SetOut(stdout)
	go func() { status <- command.Execute(ctx, root) }()
	address, err := bufio.NewReader(printed).ReadString('\n')
	require.NoError(t, err)
	require.Regexp(t, `^http://127\.0\.0\.1:\d+/\n$`, address)
	for path, name := range map[string]string{"": "index.html", "edition-1.wasm.gz": "edition-1.wasm.gz"} {
		response, err := http.Get(strings.TrimSpace(address) + path)
		require.NoError(t, err)
		body, err := io.ReadAll(response.Body)
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
		assert.Equal(t, sum(readFile(t, "a/site/"+name)), sum(string(body)))
	}
	stop()
	assert.Zero(t, <-status)
}

func TestWebRefuses(t *testing.T) {
	inEmptyFolder(t)
	writeFile(t, "index.html", "My own page")
	for line, want := range map[string]string{
		"web --out .": "another site", "web --out index.html": "not a directory", "web --listen 80": "is like", "web --out a --listen :0": "no use",
	} {
		status, _, stderr := tryLine(t, line, "")
		assert.NotZero(t, status, line)
		assert.Contains(t, stderr, want, line)
	}
	assert.Equal(t, "My own page", readFile(t, "index.html"))
}
