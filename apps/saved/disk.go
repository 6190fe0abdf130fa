// Package saved keeps what programs store between runs, as versioned text that
// a person can read, and never writes over a file that it does not understand.
package saved

import "slices"

// MaxSize is the most bytes that a saved file may have.
const MaxSize = 1 << 20

// A Disk is the folder that holds the saved files. It is the only part of the outside
// world that a program can reach.
type Disk interface {
	// Read returns a file's bytes, or none if there is no such file.
	Read(name string) ([]byte, error)
	// Update replaces a file with the result of calling change on its bytes,
	// atomically and with other writers locked out. On any error the file stays as it
	// was.
	Update(name string, change func(old []byte) ([]byte, error)) error
}

// RAMDisk is a Disk in memory.
type RAMDisk map[string][]byte

// Read returns a copy of a file.
func (d RAMDisk) Read(name string) ([]byte, error) { return slices.Clone(d[name]), nil }

// Update replaces a file.
func (d RAMDisk) Update(name string, change func(old []byte) ([]byte, error)) error {
	data, err := change(slices.Clone(d[name]))
	if err == nil {
		d[name] = data
	}
	return err
}
