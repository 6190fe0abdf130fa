package saved

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/lorraine/lorraine/apps/plaintext"
)

// The reasons why a file that could be read cannot be used, for errors.Is.
var (
	ErrDamaged = errors.New("is damaged")
	ErrNewer   = errors.New("is from a later version of Lorraine")
)

// A File describes one saved file, which holds a T.
//
// Its first line is "Lorraine", its Kind and its Version. Each further line is
// an Entry. Blank lines and # comments are skipped, and the encoding and line
// ends may be any that package plaintext reads.
type File[T any] struct {
	Name    string // on the disk
	Kind    string // one word
	Version int    // the version that is written, and the newest that can be read
	Comment string // is written under the first line

	// Default returns the value to use when the file does not exist.
	Default func() T
	// Parse adds one entry to a value that began as the Default.
	Parse func(value *T, e Entry) error
	// Print returns the words of each entry.
	Print func(value T) [][]string
	// Oldest, if set, returns the oldest version that can hold a value. That is
	// then written, so that earlier releases can go on reading the file.
	Oldest func(value T) int

	last *decoded[T] // nil unless Cached
}

// decoded is the cached result of parsing a file's bytes.
type decoded[T any] struct {
	data  []byte
	value T
	found bool
	err   error
}

// Cached returns a File that parses again only when the bytes have changed, for a file
// that key presses may load over and over. Its values must not be modified in place.
func (f File[T]) Cached() File[T] {
	f.last = &decoded[T]{value: f.Default()}
	return f
}

// Load reads the file. With no file, or on an error, it returns the Default;
// the error names the file and suits a requester.
func (f File[T]) Load(d Disk) (value T, found bool, err error) {
	data, err := d.Read(f.Name)
	if err != nil {
		return f.Default(), false, fmt.Errorf("%s cannot be read: %w", f.Name, err)
	}
	return f.decode(data)
}

// Save replaces the file with a value, unless it is damaged or too new.
func (f File[T]) Save(d Disk, value T) error {
	_, err := f.Update(d, func(T) T { return value })
	return err
}

// Update applies change to the file's current value and stores the result, so that two
// copies of a program do not lose each other's changes. It returns what it stored.
func (f File[T]) Update(d Disk, change func(T) T) (stored T, err error) {
	err = d.Update(f.Name, func(data []byte) ([]byte, error) {
		old, _, err := f.decode(data)
		if err != nil {
			return nil, err
		}
		stored = change(old)
		return f.encode(stored), nil
	})
	if err != nil && !errors.Is(err, ErrDamaged) && !errors.Is(err, ErrNewer) {
		err = fmt.Errorf("%s cannot be saved: %w", f.Name, err)
	}
	return stored, err
}

func (f File[T]) encode(value T) []byte {
	version := f.Version
	if f.Oldest != nil {
		version = f.Oldest(value)
	}
	text := fmt.Appendf(nil, "Lorraine %s %d\n", f.Kind, version)
	for line := range strings.Lines(f.Comment) {
		text = fmt.Appendf(text, "# %s\n", strings.TrimSpace(line))
	}
	for _, words := range f.Print(value) {
		text = fmt.Appendln(text, plaintext.Line(words...))
	}
	return text
}

func (f File[T]) decode(data []byte) (T, bool, error) {
	last := f.last
	if last == nil {
		return f.parse(data)
	}
	if !bytes.Equal(data, last.data) {
		last.data = bytes.Clone(data)
		last.value, last.found, last.err = f.parse(data)
	}
	return last.value, last.found, last.err
}

func (f File[T]) parse(data []byte) (T, bool, error) {
	text, err := plaintext.Decode(data)
	if err != nil {
		return f.Default(), false, fmt.Errorf("%s %w: %w", f.Name, ErrDamaged, err)
	}
	value, version, number := f.Default(), 0, 0
	for line := range strings.Lines(text) {
		number++
		words, err := plaintext.Words(line)
		switch {
		case len(words) == 0:
		case version == 0:
			version, err = f.header(words)
		default:
			err = f.Parse(&value, Entry{Key: strings.ToLower(words[0]), Words: words[1:], Version: version})
		}
		if version > f.Version {
			return f.Default(), false, fmt.Errorf("%s %w", f.Name, ErrNewer)
		}
		if err != nil {
			return f.Default(), false, fmt.Errorf("%s %w: line %d: %w", f.Name, ErrDamaged, number, err)
		}
	}
	if version == 0 && strings.TrimSpace(text) != "" {
		return value, false, fmt.Errorf("%s %w: it has nothing but comments", f.Name, ErrDamaged)
	}
	return value, version != 0, nil
}

func (f File[T]) header(words []string) (version int, err error) {
	if len(words) >= 3 && strings.EqualFold(words[0], "Lorraine") && strings.EqualFold(words[1], f.Kind) {
		if version, err := strconv.Atoi(words[2]); err == nil && version > 0 {
			return version, nil
		}
	}
	return 0, fmt.Errorf("it should begin \"Lorraine %s %d\"", f.Kind, f.Version)
}
