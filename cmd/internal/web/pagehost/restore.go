package pagehost

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/lorraine/lorraine/apps/plaintext"
	"github.com/lorraine/lorraine/apps/saved"
)

const homeSize = 880 << 10

// restore takes a zip of the saved files, or one of them, or any other file for
// Home:. It checks all before it writes any, and then starts the machine afresh.
func (h *host) restore(r request, data []byte) error {
	files := map[string][]byte{r.Name: data}
	if strings.EqualFold(path.Ext(r.Name), ".zip") {
		var err error
		files, err = h.unzip(data)
		if err != nil {
			return err
		}
	} else if !slices.Contains(h.site.Files, r.Name) {
		files = map[string][]byte{saved.HomePrefix + r.Name: data}
	}
	stored, err := h.merge(files, h.now())
	if err != nil {
		return err
	}
	if h.session != nil && slices.Contains(h.site.Programs, h.session.setup.Program) {
		r.Program = h.session.setup.Program
	}
	h.stop() // or its programs would save over the restored files
	for name, content := range stored {
		err = errors.Join(err, h.store.Update(name, func([]byte) ([]byte, error) { return content, nil }))
	}
	return errors.Join(err, h.start(r))
}

// unzip returns the saved files in an archive, which may have them in one folder.
func (h *host) unzip(data []byte) (map[string][]byte, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	isSavedFile := func(name string) bool {
		return slices.Contains(h.site.Files, name) || name == saved.HomeCatalog().Name ||
			strings.HasPrefix(name, saved.HomePrefix) && name != saved.HomePrefix
	}
	files, room := map[string][]byte{}, int64(len(h.site.Files)+2)*saved.MaxSize
	for _, entry := range archive.File {
		name := entry.Name
		if !isSavedFile(name) {
			_, name, _ = strings.Cut(name, "/")
		}
		if !isSavedFile(name) {
			continue
		}
		file, err := entry.Open()
		if err == nil {
			files[name], err = io.ReadAll(io.LimitReader(file, room+1))
		}
		room -= int64(len(files[name]))
		if err != nil || room < 0 {
			return nil, named(name, cmp.Or(err, errors.New("it is too large for a saved file")))
		}
	}
	if len(files) == 0 {
		return nil, errors.New("it holds none of Lorraine's saved files")
	}
	return files, nil
}

// merge returns the files to write to the store, so that it has the given ones too.
func (h *host) merge(files map[string][]byte, now time.Time) (saved.RAMDisk, error) {
	catalog, stored := saved.HomeCatalog(), saved.RAMDisk{}
	present, _, errPresent := catalog.Load(h.store)
	restored, _, errRestored := catalog.Load(saved.RAMDisk(files))
	entries := map[string]saved.HomeEntry{}
	for _, e := range present {
		entries[strings.ToLower(e.Path)] = e
	}
	// add gives a path the spelling that Home: already has for it, since case does not count there.
	add := func(name string, content []byte) string {
		e := saved.HomeEntry{Date: now}
		if i := slices.IndexFunc(restored, func(e saved.HomeEntry) bool { return e.Path == name }); i >= 0 {
			e = restored[i]
		}
		e.Path, e.Dir, e.Size = cmp.Or(entries[strings.ToLower(name)].Path, name), content[0] == saved.HomeDir, int64(len(content)-1)
		entries[strings.ToLower(name)], stored[saved.HomePrefix+e.Path] = e, content
		return e.Path
	}
	for name, data := range files {
		inHome, ok := strings.CutPrefix(name, saved.HomePrefix)
		if !ok {
			if text, err := plaintext.Decode(data); err != nil || len(data) > saved.MaxSize || !strings.Contains(strings.ToLower(text), "lorraine ") {
				return nil, fmt.Errorf("%s is not one of Lorraine's saved files", name)
			}
			stored[name] = data
			continue
		}
		if !saved.ValidHomePath(strings.TrimSuffix(inHome, "/")) {
			return nil, fmt.Errorf("%.60q cannot be a name on the Home volume", inHome)
		}
		at, parts := "", strings.Split(inHome, "/")
		for i, part := range parts {
			content := []byte{saved.HomeDir}
			if i == len(parts)-1 {
				content = append([]byte{saved.HomeFile}, data...)
			}
			if old, ok := entries[strings.ToLower(at+part)]; ok && old.Dir != (content[0] == saved.HomeDir) {
				return nil, fmt.Errorf("%s would be both a file and a drawer", old.Path)
			} else if part != "" {
				at = add(at+part, content) + "/"
			}
		}
	}
	list, size := slices.Collect(maps.Values(entries)), int64(0)
	for _, e := range list {
		size += e.Size
	}
	if size > homeSize {
		return nil, fmt.Errorf("there is no room in Home:, which holds %d KB", homeSize>>10)
	}
	slices.SortFunc(list, func(a, b saved.HomeEntry) int { return strings.Compare(a.Path, b.Path) })
	return stored, cmp.Or(errPresent, errRestored, catalog.Save(stored, list))
}
