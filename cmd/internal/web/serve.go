package web

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/lorraine/lorraine/cmd/host/outfile"
)

// ServeHTTP serves the files as any static server would.
func (s Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	data, ok := s[name]
	if !ok {
		http.NotFound(w, r)
		return
	}
	if strings.HasSuffix(name, ".js") {
		w.Header().Set("Content-Type", "text/javascript") // whatever Windows's registry says
	}
	w.Header().Set("ETag", fmt.Sprintf(`"%.8x"`, sha256.Sum256(data)))
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}

// Write puts the files into a folder, which it makes if need be.
func (s Site) Write(folder string) error {
	if index, err := os.ReadFile(filepath.Join(folder, "index.html")); err == nil && !bytes.Contains(index, []byte("<lorraine-machine")) {
		return fmt.Errorf("%s holds another site, whose index.html would be lost; name a new folder", folder)
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for _, name := range s.names() {
		if err := outfile.WriteFile(filepath.Join(folder, name), nil, s[name]); err != nil {
			return err
		}
	}
	return nil
}
