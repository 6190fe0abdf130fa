// Package edition holds the machines of Lorraine's releases, each frozen as a
// WebAssembly module, and runs them.
package edition

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"embed"
	"fmt"
	"io"
	"slices"
	"strings"
)

// frozen has a NUMBER.wasm.gz for each line of editions.txt. "make freeze" writes both.
//
//go:embed frozen
var frozen embed.FS

// An Edition is one frozen machine.
type Edition struct {
	Number  int
	Release string // the first that had it
	Commit  string // from which the module can be built again
	Go      string // the toolchain that built it
	SHA256  string // of the module, unpacked
}

// All returns the editions, oldest first.
func All() ([]Edition, error) {
	list, err := frozen.ReadFile("frozen/editions.txt")
	if err != nil {
		return nil, err
	}
	var all []Edition
	for line := range strings.Lines(string(list)) {
		if line[0] == '#' {
			continue
		}
		var e Edition
		if _, err := fmt.Sscan(line, &e.Number, &e.Release, &e.Commit, &e.Go, &e.SHA256); err != nil {
			return nil, fmt.Errorf("the list of editions: %w", err)
		}
		all = append(all, e)
	}
	return all, nil
}

// Find returns the edition that has a number.
func Find(number int) (Edition, error) {
	all, err := All()
	if i := slices.IndexFunc(all, func(e Edition) bool { return e.Number == number }); i >= 0 {
		return all[i], nil
	}
	return Edition{}, cmp.Or(err, fmt.Errorf("this build has no edition %d", number))
}

// Packed returns the module as it is stored, in gzip's format.
func (e Edition) Packed() ([]byte, error) {
	return frozen.ReadFile(fmt.Sprintf("frozen/%d.wasm.gz", e.Number))
}

func (e Edition) unpack() ([]byte, error) {
	packed, err := e.Packed()
	if err != nil {
		return nil, err
	}
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(r)
}
