package web_test

import (
	"cmp"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"
)

func output(t testing.TB, cmd *exec.Cmd) string {
	t.Helper()
	var stderr strings.Builder
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	require.NoError(t, err, "%s\n%s%s", cmd, out, &stderr)
	return string(out)
}

// A host is a plain static server, with the site in a folder. "?down=1" takes it off the air.
type host struct {
	files http.Handler
	down  atomic.Bool
	// sent counts bytes, and beforeHost is what it was when the host's module was asked for.
	sent, beforeHost atomic.Int64
}

type counter struct {
	http.ResponseWriter
	sent *atomic.Int64
}

func (c counter) Write(data []byte) (int, error) {
	c.sent.Add(int64(len(data)))
	return c.ResponseWriter.Write(data)
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if down := r.URL.Query().Get("down"); down != "" {
		h.down.Store(down == "1")
	} else if h.down.Load() {
		panic(http.ErrAbortHandler)
	}
	if strings.HasSuffix(r.URL.Path, "host.wasm.gz") {
		h.beforeHost.CompareAndSwap(0, h.sent.Load())
	}
	h.files.ServeHTTP(counter{w, &h.sent}, r)
}

// publish serves the site that the command writes, and returns how to run a file of browser/ against it.
func publish(t testing.TB) (h *host, node func(t testing.TB, name string, env ...string) string) {
	dir := t.TempDir()
	lorraine, folder := filepath.Join(dir, "lorraine"), filepath.Join(dir, "amiga")
	run := func(name string, args ...string) string {
		return output(t, exec.CommandContext(t.Context(), name, args...))
	}
	tools := strings.TrimSpace(run("../../../.ci/web", "tools"))
	run("go", "build", "-o", lorraine, "../../lorraine")
	run(lorraine, "web", "--out", folder)
	run(lorraine, "poptris", "--edition", "1", "--headless", "--seed", "7", "--frames", "60", "--screenshot", filepath.Join(folder, "first.png"))
	run("cp", filepath.Join(folder, "first.png"), dir)

	h = &host{files: http.FileServer(http.Dir(dir))}
	server := httptest.NewServer(h)
	t.Cleanup(server.Close)
	return h, func(t testing.TB, name string, env ...string) string {
		script, err := filepath.Abs(filepath.Join("browser", name))
		require.NoError(t, err)
		cmd := exec.CommandContext(t.Context(), "node", "--test-reporter=spec", script)
		cmd.Dir, cmd.Env = dir, append(append(os.Environ(), env...), "TOOLS="+tools, "LORRAINE="+lorraine, "SITE="+server.URL+"/amiga/")
		return output(t, cmd)
	}
}

func TestInBrowsers(t *testing.T) {
	if testing.Short() {
		t.Skip("starts browsers")
	}
	_, node := publish(t)
	for _, browser := range []string{"chromium", "firefox"} {
		t.Run(browser, func(t *testing.T) { t.Log(node(t, browser+".test.js")) })
	}
}

// BenchmarkPage listens to ten minutes of music, or to so many seconds as $MUSIC says.
func BenchmarkPage(b *testing.B) {
	h, node := publish(b)
	for line := range strings.Lines(node(b, "bench.js", "MUSIC="+cmp.Or(os.Getenv("MUSIC"), "600"))) {
		text, unit, _ := strings.Cut(strings.TrimSpace(line), " ")
		value, err := strconv.ParseFloat(text, 64)
		require.NoError(b, err)
		b.ReportMetric(value, unit)
	}
	b.ReportMetric(float64(h.beforeHost.Load())/1e6, "MB-to-picture")
	b.ReportMetric(0, "ns/op")
}
