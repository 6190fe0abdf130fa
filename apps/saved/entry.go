package saved

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// An Entry is one line of a saved file.
type Entry struct {
	Key     string   // its first word, in lower case
	Words   []string // the rest
	Version int      // of the file
}

// Unknown returns the error for a Key that the file should not have.
func (e Entry) Unknown() error { return fmt.Errorf("%.40q is not known here", e.Key) }

// Want returns an error unless there are exactly so many Words.
func (e Entry) Want(n int) error {
	if len(e.Words) != n {
		return fmt.Errorf("%s has %d words after it, not %d", e.Key, len(e.Words), n)
	}
	return nil
}

func (e Entry) word(i int) string {
	if i >= len(e.Words) {
		return ""
	}
	return e.Words[i]
}

// Int returns word i as a whole number from least to most.
func (e Entry) Int(i, least, most int) (int, error) {
	n, err := strconv.Atoi(e.word(i))
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("%s needs a number from %d to %d, not %.40q", e.Key, least, most, e.word(i))
	}
	return n, nil
}

// Choice returns which of the choices word i is, in any letter case.
func (e Entry) Choice(i int, choices ...string) (int, error) {
	n := slices.IndexFunc(choices, func(choice string) bool { return strings.EqualFold(choice, e.word(i)) })
	if n < 0 {
		return 0, fmt.Errorf("%s needs %s, not %.40q", e.Key, strings.Join(choices, " or "), e.word(i))
	}
	return n, nil
}

// Switch reads word i, which must be "on" or "off", and reports whether it is "on".
func (e Entry) Switch(i int) (bool, error) {
	n, err := e.Choice(i, OnOff(false), OnOff(true))
	return n == 1, err
}

// OnOff returns the word that Switch reads.
func OnOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}
