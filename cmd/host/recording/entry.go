package recording

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/intuition/input"
)

// An entry is one line of the body. It has one of its groups of members.
type entry struct {
	field int
	event input.Event

	hashed         bool
	picture, sound uint32

	disk diskEvent
	text string // what was found, or went wrong
	home bool   // in Home:

	insert DiskID
	data   []byte // of the disk, if it is embedded

	ejects bool
	drive  int
}

func split(words []string) saved.Entry {
	return saved.Entry{Key: strings.ToLower(words[0]), Words: words[1:]}
}

func parseEntry(words []string) (m entry, err error) {
	m.field, err = strconv.Atoi(words[0])
	if err != nil || m.field < 0 || m.field > MaxFields || len(words) < 2 {
		return entry{}, fmt.Errorf("a line must begin with a field from 0 to %d and what happened in it", MaxFields)
	}
	switch e := split(words[1:]); e.Key {
	case "hash":
		picture, errPicture := hexWord(e, 0, math.MaxUint32)
		sound, errSound := hexWord(e, 1, math.MaxUint32)
		m.hashed, m.picture, m.sound = true, picture, sound
		err = cmp.Or(errPicture, errSound, e.Want(2))
		if err == nil && len(e.Words[1]) != 8 {
			err = errors.New("a hash has eight digits")
		}
	case found, unreadable, unwritable:
		if e.Key == found && len(e.Words) == 3 {
			m.home, e.Words = inHome(e.Words[2]), e.Words[:2]
		}
		use, errUse := e.Int(0, 1, math.MaxInt32)
		texts, errText := unescape(e, 2)
		if err := cmp.Or(errUse, errText); err != nil {
			return m, err
		}
		m.disk, m.text, err = diskEvent{e.Key, use}, texts[1], checkFile(texts[1])
	case "insert":
		m.insert, m.data, err = parseDisk(e)
	case "eject":
		m.ejects = true
		m.drive, err = e.Int(0, 0, dos.Drives-1)
	default:
		m.event, err = parseEvent(e)
	}
	return m, err
}

// inHome reports whether a saved file is one of Home:, or its catalogue.
func inHome(name string) bool {
	return strings.HasPrefix(name, saved.HomePrefix) || name == saved.HomeCatalog().Name
}
