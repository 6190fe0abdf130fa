package exhibit

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

const (
	manifestName, sumsName = "manifest.json", "SHA256SUMS"

	manifestFormat, manifestVersion = "lorraine exhibit", 1
)

// sums has the SHA-256 of each file, by its path.
type sums map[string]string

func sum(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// list is what sha256sum prints.
func (s sums) list() (text []byte) {
	for _, name := range slices.Sorted(maps.Keys(s)) {
		text = fmt.Appendf(text, "%s  %s\n", s[name], name)
	}
	return text
}

type manifest struct {
	Format  string  `json:"format"`
	Version int     `json:"version"`
	Title   string  `json:"title"`
	Release string  `json:"release"`
	Items   []*Item `json:"items"`
	Files   sums    `json:"files"` // all but this and SHA256SUMS
}

// addManifest completes the files of a folder.
func (e *Exhibit) addManifest(files map[string][]byte) error {
	m := manifest{manifestFormat, manifestVersion, e.Title, e.Release, e.Items, sums{}}
	for name, data := range files {
		m.Files[name] = sum(data)
	}
	text, err := json.MarshalIndent(m, "", "  ")
	files[manifestName] = append(text, '\n')
	m.Files[manifestName] = sum(files[manifestName])
	files[sumsName] = m.Files.list()
	return err
}

// previousFiles returns the files of the exhibit that was last written to a folder. There
// are none unless its manifest and its SHA256SUMS agree.
func previousFiles(folder string) sums {
	text, list := readRegular(filepath.Join(folder, manifestName)), readRegular(filepath.Join(folder, sumsName))
	var m manifest
	if json.Unmarshal(text, &m) != nil || m.Format != manifestFormat || m.Files == nil {
		return nil
	}
	m.Files[manifestName] = sum(text)
	if !slices.Equal(m.Files.list(), list) {
		return nil
	}
	m.Files[sumsName] = sum(list)
	return m.Files
}

// readRegular returns nil for a link, a pipe, or a file that cannot be read.
func readRegular(name string) []byte {
	if info, err := os.Lstat(name); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	data, _ := os.ReadFile(name)
	return data
}
