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

// savedFiles returns the saved files as the desktop's folder has them, a directory's
// name ending in a slash.
func (h *host) savedFiles() map[string][]byte {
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

// list sends the paths in one of the machine's directories. For "" it sends the saved
// files and the volumes. What ends in a colon or a slash can be listed in turn.
func (h *host) list(dir string) (err error) {
	paths := []string{}
	if dir == "" {
		paths = append(paths, slices.DeleteFunc(slices.Sorted(maps.Keys(h.savedFiles())), func(name string) bool {
			return strings.HasSuffix(name, "/") || name == saved.HomeCatalog().Name
		})...)
		paths = append(paths, slices.Sorted(maps.Keys(h.replayHome()))...)
	}
	if h.session != nil && h.session.setup.Edition > 1 { // the first edition has no volumes
		var more []string
		more, err = h.session.List(strings.TrimSuffix(dir, "/"))
		paths = append(paths, more...)
	}
	send(h.link, "paths", paths, nil)
	return err
}

// replayHome returns the files of a recording's Home:, by their paths in the machine.
func (h *host) replayHome() map[string][]byte {
	files := map[string][]byte{}
	if h.replay == nil {
		return files
	}
	for name, data := range h.replay.files {
		if inHome, ok := strings.CutPrefix(name, saved.HomePrefix); ok && len(data) > 0 && data[0] == saved.HomeFile {
			files["Home:"+inHome] = data[1:]
		}
	}
	return files
}

// downloadFromMachine sends a file by its path there.
func (h *host) downloadFromMachine(name string) (err error) {
	data, ok := h.replayHome()[name]
	if !ok {
		data, err = h.session.ReadFile(name)
	}
	if err == nil {
		send(h.link, "file", name[strings.LastIndexAny(name, ":/")+1:], data)
	}
	return named(name, err)
}

// download sends one file or, for no name, a zip of all the saved ones.
func (h *host) download(name string) error {
	if strings.Contains(name, ":") && h.session != nil {
		return h.downloadFromMachine(name)
	}
	files := h.savedFiles()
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
