package outfile

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
)

const temporaryPrefix = ".lorraine-"

// IsTemporary reports whether a name in a folder is that of an unfinished File.
func IsTemporary(name string) bool { return strings.HasPrefix(name, temporaryPrefix) }

var swept sync.Map // the folders that this process has swept

// sweep removes from a folder the temporary files of writers that were killed.
// Tidying is no reason to fail a write, so its errors are dropped.
func sweep(folder string) {
	folder, _ = filepath.Abs(folder)
	if _, done := swept.LoadOrStore(folder, true); done {
		return
	}
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if !isOwnTemporary(entry.Name()) {
			continue
		}
		name := filepath.Join(folder, entry.Name())
		if lock, free := tryLock(name); free {
			_, _ = os.Remove(name), lock.Close()
		}
	}
}

// isOwnTemporary is stricter than IsTemporary, since a user may have a .lorraine-notes of their own.
func isOwnTemporary(name string) bool {
	random, ok := strings.CutPrefix(strings.TrimSuffix(name, filepath.Ext(name[1:])), temporaryPrefix)
	return ok && len(random) == randomLetters && strings.Trim(random, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567") == ""
}
