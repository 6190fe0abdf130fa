package exhibit

import (
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/lorraine/lorraine/cmd/host/outfile"
)

// WriteFolder writes the exhibit as a static site. It takes the place of an
// earlier exhibit there, and leaves every other file as it is.
func (e *Exhibit) WriteFolder(folder string) error {
	v, err := e.view()
	if err != nil {
		return err
	}
	v.Files["index.html"], err = v.render(func(path string) template.URL { return template.URL(path) })
	if err != nil {
		return err
	}
	if err := e.addManifest(v.Files); err != nil {
		return err
	}
	old := previousFiles(folder)
	for _, name := range slices.Sorted(maps.Keys(v.Files)) {
		path := filepath.Join(folder, name)
		if _, err := os.Lstat(path); err == nil && !hasSum(path, old[name], sum(v.Files[name])) {
			return fmt.Errorf("%s would be lost, since it is not as an exhibit left it; move it, or name another folder", path)
		}
	}
	if err := writeAll(folder, v.Files); err != nil {
		return err
	}
	return removeStale(folder, old, v.Files)
}

// hasSum reports whether a file has one of some sums.
func hasSum(path string, sums ...string) bool {
	data := readRegular(path)
	return data != nil && slices.Contains(sums, sum(data))
}

// writeAll puts no file in its place until all are written.
func writeAll(folder string, files map[string][]byte) (err error) {
	var made []string
	defer func() {
		for _, name := range slices.Backward(made) {
			_ = os.Remove(name) // succeeds only if the folder is empty
		}
	}()
	var written []*outfile.File
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path := filepath.Join(folder, name)
		made = append(made, missingFolders(filepath.Dir(path))...)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return fmt.Errorf("cannot write %s: %w", folder, outfile.Cause(err))
		}
		file, err := outfile.Create(path, nil)
		if err != nil {
			return err
		}
		defer file.Discard()
		if _, err := file.Write(files[name]); err != nil {
			return err
		}
		written = append(written, file)
	}
	for _, file := range written {
		if err := file.Commit(); err != nil {
			return err
		}
	}
	return nil
}

// missingFolders returns the folders of a path that are not there, the outermost first.
func missingFolders(folder string) []string {
	if _, err := os.Lstat(folder); !errors.Is(err, fs.ErrNotExist) || folder == filepath.Dir(folder) {
		return nil
	}
	return append(missingFolders(filepath.Dir(folder)), folder)
}

// removeStale removes the files that only the previous exhibit had, so that they do
// not stay public.
func removeStale(folder string, old sums, files map[string][]byte) error {
	root, err := os.OpenRoot(folder) // the manifest may be a stranger's
	if err != nil {
		return err
	}
	for name, sum := range old {
		if _, kept := files[name]; !kept && filepath.IsLocal(name) && hasSum(filepath.Join(folder, name), sum) {
			err = errors.Join(err, root.Remove(name))
		}
	}
	return errors.Join(err, root.Close())
}
