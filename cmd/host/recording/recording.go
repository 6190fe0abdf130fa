package recording

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/plaintext"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/intuition/input"
)

// maxEvents bounds the input of one field, so that no field takes long.
const maxEvents = 1 << 16

// A Recording is a run that has been read and checked whole.
type Recording struct {
	Setup
	Fields int // how long it is

	body       string // the lines that begin with a field
	diskEvents map[diskEvent]string
}

// An entry is one line of the body.
type entry struct {
	field          int
	event          input.Event // if it has a Kind
	hashed         bool
	picture, sound uint32
	disk           diskEvent // if it has a what
	text           string
}

// Read reads a recording. If its writer was killed in the middle of a line,
// that line is dropped.
func Read(from io.Reader) (*Recording, error) {
	var all strings.Builder
	if inMemory, ok := from.(*bytes.Reader); ok {
		all.Grow(min(inMemory.Len(), MaxSize))
	}
	raw := &io.LimitedReader{R: from, N: 2*MaxSize + 4} // it may be UTF-16
	if _, err := io.Copy(&all, io.LimitReader(plaintext.NewReader(raw), MaxSize+1)); err != nil {
		return nil, err
	}
	if all.Len() > MaxSize || raw.N == 0 {
		return nil, fmt.Errorf("it is larger than a recording may be, which is %d MB", MaxSize>>20)
	}
	p := parser{Recording: &Recording{
		Setup:      Setup{Edition: 1, Options: map[string]string{}, Prefs: apps.DefaultPrefs(), Files: saved.RAMDisk{}},
		diskEvents: map[diskEvent]string{},
	}}
	for rest, number := all.String(), 1; rest != ""; number++ {
		line, after, whole := strings.Cut(rest, "\n")
		switch err := p.line(line, rest); {
		case err == nil:
		case !p.begun || errors.As(err, new(laterError)):
			return nil, err
		case whole || p.body == "":
			return nil, fmt.Errorf("line %d: %w", number, err)
		default:
			p.body = strings.TrimSuffix(p.body, line)
		}
		rest = after
	}
	switch {
	case !p.begun:
		return nil, errNotOne
	case p.tooNew != nil:
		return nil, p.tooNew
	case p.Program == "":
		return nil, errors.New("it names no program")
	}
	return p.Recording, nil
}

var errNotOne = errors.New("it is neither a recording nor a PNG screenshot")

type parser struct {
	*Recording
	begun  bool
	tooNew error // the format is; the next line may name the edition, which says more
	events int   // in the last field
}

// line takes in one line, with which the rest of the text begins.
func (p *parser) line(line, rest string) error {
	words, err := plaintext.Words(line)
	switch {
	case err == nil && len(words) == 0:
		return nil
	case !p.begun:
		return p.header(words)
	case p.tooNew != nil && (err != nil || words[0] != "edition"):
		return p.tooNew
	case err != nil:
		return err
	case p.body == "" && (words[0] < "0" || words[0] >= ":"):
		return parseHead(&p.Setup, split(words))
	}
	p.body = cmp.Or(p.body, rest)
	m, err := parseEntry(words)
	if m.field != p.Fields {
		p.events = 0
	}
	p.events++
	switch {
	case err != nil:
		return err
	case m.field < p.Fields:
		return fmt.Errorf("field %d comes after field %d", m.field, p.Fields)
	case p.events > maxEvents:
		return fmt.Errorf("field %d has more than %d inputs", m.field, maxEvents)
	case m.disk.what != "":
		p.diskEvents[m.disk] = m.text
	}
	p.Fields = m.field
	return nil
}

func (p *parser) header(words []string) error {
	if len(words) < 3 || !strings.EqualFold(words[0]+" "+words[1], "Lorraine Recording") {
		return errNotOne
	}
	if n, err := strconv.Atoi(words[2]); err != nil || n < 1 || n > version {
		p.tooNew = laterError(fmt.Sprintf("it is a recording of format %.20q; this release reads up to %d, so get a later one", words[2], version))
	}
	p.begun = true
	return nil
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
		picture, errPicture := hex(e, 0, math.MaxUint32)
		sound, errSound := hex(e, 1, math.MaxUint32)
		m.hashed, m.picture, m.sound = true, picture, sound
		err = cmp.Or(errPicture, errSound, e.Want(2))
		if err == nil && len(e.Words[1]) != 8 {
			err = errors.New("a hash has eight digits")
		}
	case found, unreadable, unwritable:
		use, errUse := e.Int(0, 1, math.MaxInt32)
		texts, errText := unescape(e, 2)
		if err := cmp.Or(errUse, errText); err != nil {
			return m, err
		}
		m.disk, m.text, err = diskEvent{e.Key, use}, texts[1], checkFile(texts[1])
	default:
		m.event, err = parseEvent(e)
	}
	return m, err
}
