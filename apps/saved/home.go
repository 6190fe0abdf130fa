package saved

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// The volume Home: is kept on a Disk as a catalog, plus one saved file for each file
// and directory, named HomePrefix and the path. That saved file holds HomeFile and the
// file's bytes, or HomeDir alone, or nothing once it is deleted. Any Disk can store
// these, and a Disk with a real folder can turn them into real files.
const (
	HomePrefix = "Home/"
	HomeFile   = '='
	HomeDir    = '/'
)

// A HomeEntry is a line of the catalog of Home:.
type HomeEntry struct {
	Path       string // from the root, with slashes
	Dir        bool
	Size       int64
	Protection uint8
	Note       string
	Date       time.Time // in UTC, to the second
}

const homeDate = "2006-01-02T15:04:05"

// HomeCatalog returns the file that lists what is in Home:, in the order of the paths.
func HomeCatalog() File[[]HomeEntry] {
	return File[[]HomeEntry]{
		Name: "Home.catalog", Kind: "Home", Version: 1,
		Comment: "What is in Home: its path, size, protection bits, date and note.",
		Default: func() []HomeEntry { return nil }, Parse: parseHomeEntry, Print: printHomeEntries,
	}
}

func parseHomeEntry(entries *[]HomeEntry, e Entry) error {
	if e.Key != "file" && e.Key != "dir" {
		return e.Unknown()
	}
	size, sizeErr := e.Int(1, 0, math.MaxInt32)
	bits, bitsErr := e.Int(2, 0, math.MaxUint8)
	date, dateErr := time.Parse(homeDate, e.word(3))
	if !ValidHomePath(e.word(0)) {
		return fmt.Errorf("%.40q is no path in Home", e.word(0))
	}
	*entries = append(*entries, HomeEntry{e.word(0), e.Key == "dir", int64(size), uint8(bits), e.word(4), date})
	return cmp.Or(e.Want(5), sizeErr, bitsErr, dateErr)
}

func printHomeEntries(entries []HomeEntry) (lines [][]string) {
	for _, e := range entries {
		kind := "file"
		if e.Dir {
			kind = "dir"
		}
		lines = append(lines, []string{
			kind, e.Path, strconv.FormatInt(e.Size, 10), strconv.Itoa(int(e.Protection)), e.Date.Format(homeDate), e.Note,
		})
	}
	return lines
}

// ValidHomePath reports whether a path may be in Home:. The rule is the same on every
// host, so it rejects any name that is special on any of them.
func ValidHomePath(path string) bool {
	return len(path) <= 255 && !slices.ContainsFunc(strings.Split(path, "/"), badHomeName)
}

func badHomeName(name string) bool {
	stem, _, _ := strings.Cut(strings.ToUpper(name), ".")
	stem = strings.TrimRight(stem, " ")
	numbered := strings.TrimRight(stem, "0123456789¹²³")
	return name == "" || !utf8.ValidString(name) || utf8.RuneCountInString(name) > 30 ||
		strings.ContainsAny(name, "\\:*?\"<>|\uFEFF") || strings.ContainsFunc(name, unicode.IsControl) ||
		strings.TrimRight(name, ". ") != name || strings.HasPrefix(strings.ToLower(name), ".lorraine-") ||
		slices.Contains([]string{"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"}, stem) ||
		(numbered == "COM" || numbered == "LPT") && utf8.RuneCountInString(stem) == 4
}

// CopyHome copies Home: from one disk to another. If the host has put more into Home:
// than it can hold, the files that do not fit are left out. So are files that cannot
// be read, which the error lists.
func CopyHome(to RAMDisk, from Disk) error {
	entries, found, err := HomeCatalog().Load(from)
	if !found {
		return err
	}
	room := int64(880 << 10)
	for _, e := range entries {
		if e.Size > room {
			continue
		}
		room -= e.Size
		content, readErr := from.Read(HomePrefix + e.Path)
		if readErr != nil {
			err = errors.Join(err, fmt.Errorf("%s cannot be read: %w", HomePrefix+e.Path, readErr))
			continue
		}
		to[HomePrefix+e.Path] = content
	}
	return errors.Join(err, HomeCatalog().Save(to, entries))
}
