package recording

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"net/url"
	"strconv"
	"strings"

	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/intuition/input"
)

// An entry is one line of the body. Only one of its groups of members is set.
type entry struct {
	field int
	event input.Event

	hashed         bool
	picture, sound uint32

	disk diskEvent
	text string // what was found, or went wrong
	name string // of the file that was found, from format 2 on

	insert DiskID
	data   []byte // of the disk, if it is embedded

	ejects bool
	drive  int
}

func parseEntry(words []string) (e entry, err error) {
	e.field, err = strconv.Atoi(words[0])
	if err != nil || e.field < 0 || e.field > MaxFields || len(words) < 2 {
		return entry{}, fmt.Errorf("a line must begin with a field from 0 to %d and what happened in it", MaxFields)
	}
	switch r := readWords(words[1:]); r.Key {
	case "hash":
		e.hashed, e.picture, e.sound = true, r.hex(math.MaxUint32), r.hex(math.MaxUint32)
		if r.end() == nil && len(r.Words[1]) != 8 { // as when the writer was killed
			return e, errors.New("a hash has eight digits")
		}
		return e, cmp.Or(r.err, r.end())
	case found, unreadable, unwritable:
		e.disk, e.text = diskEvent{r.Key, r.number(1, math.MaxInt32)}, r.file()
		if r.Key == found && len(r.Words) == 3 {
			e.name, _ = url.PathUnescape(r.word()) // a replay does not need it
		}
		return e, r.end()
	case "insert":
		e.insert, e.data, err = parseDisk(&r)
	case "eject":
		e.ejects, e.drive = true, r.number(0, dos.Drives-1)
		return e, r.err
	default:
		e.event, err = parseEvent(&r)
	}
	return e, err
}

// inHome reports whether a saved file is one of Home:, or its catalogue.
func inHome(name string) bool {
	return strings.HasPrefix(name, saved.HomePrefix) || name == saved.HomeCatalog().Name
}
