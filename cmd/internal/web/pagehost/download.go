package pagehost

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/lorraine/lorraine/apps/saved"
)

const archiveName = "lorraine-saved.zip"

// folder returns the saved files as the desktop's folder has them, a directory's
// name ending in a slash.
func (h *host) folder() map[string][]byte {
	files := map[string][]byte{}
	for name, data := range h.store.snapshot(h.site.Files) {
		switch {
		case len(data) == 0:
		case !strings.HasPrefix(name, saved.HomePrefix):
			files[name] = data
		case data[0] == saved.HomeDir:
			files[name+"/"] = nil
		default:
			files[name] = data[1:]
		}
	}
	return files
}

func (h *host) listFiles() {
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(h.folder())), func(name string) bool {
		return strings.HasSuffix(name, "/") || name == saved.HomeCatalog().Name
	})
	send(h.link, "names", append([]string{}, names...), nil)
}

// download sends one saved file or, for no name, a zip of all.
func (h *host) download(name string) error {
	files := h.folder()
	if data, ok := files[name]; ok {
		send(h.link, "file", path.Base(name), data)
		return nil
	} else if name != "" {
		return fmt.Errorf("%.100s is no longer there", name)
	}
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file, err := w.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
		if err == nil {
			_, err = file.Write(files[name])
		}
		if err != nil {
			return err
		}
	}
	if err := w.Close(); err != nil {
		return err
	}
	send(h.link, "file", archiveName, archive.Bytes())
	return nil
}
