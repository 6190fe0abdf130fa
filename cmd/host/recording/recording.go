package recording

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/apps/plaintext"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host/machine"
)

// maxEvents bounds the lines of one field.
const maxEvents = 1 << 16

// A Recording is a run that has been read and checked whole.
type Recording struct {
	Setup
	Fields int      // how long it is
	Needs  []DiskID // the disks that it uses; see Supply

	body       string // the lines that begin with a field
	diskEvents map[diskEvent]string
	drives     []DiskID          // at the start
	disks      map[string][]byte // by SHA-256
}

// Read reads a recording. If its writer was killed in the middle of a line,
// that line is dropped.
func Read(from io.Reader) (*Recording, error) { return read(from, nil) }

// ReadBudgeted is Read for a stranger's recording, which it refuses with
// ErrBudget if it would cost far more to replay than any real one.
func ReadBudgeted(from io.Reader) (*Recording, error) { return read(from, new(budget)) }

func read(from io.Reader, b *budget) (*Recording, error) {
	text, err := readText(from)
	if err != nil {
		return nil, err
	}
	p := parser{budget: b, Recording: &Recording{
		Setup:      Setup{Edition: 1, Options: map[string]string{}, Prefs: apps.DefaultPrefs(), Files: saved.RAMDisk{}},
		diskEvents: map[diskEvent]string{}, disks: map[string][]byte{},
	}}
	for rest, number := text, 1; rest != ""; number++ {
		line, after, whole := strings.Cut(rest, "\n")
		switch err := p.line(line, rest); {
		case err == nil:
		case !p.sawHeader || errors.As(err, new(tooNewError)):
			return nil, err
		case whole || p.body == "":
			return nil, fmt.Errorf("line %d: %w", number, err)
		default:
			p.body = strings.TrimSuffix(p.body, line)
		}
		rest = after
	}
	switch {
	case !p.sawHeader:
		return nil, errNotRecording
	case p.tooNew != nil:
		return nil, p.tooNew
	case p.Program == "":
		return nil, errors.New("it names no program")
	}
	return p.Recording, nil
}

func readText(from io.Reader) (string, error) {
	const usual = 4 << 20
	var all strings.Builder
	raw := &io.LimitedReader{R: from, N: 2*MaxSize + 4} // it may be UTF-16
	text := io.LimitReader(plaintext.NewReader(raw), MaxSize+1)
	_, err := io.Copy(&all, io.LimitReader(text, usual))
	if err == nil && all.Len() == usual {
		all.Grow(MaxSize + 1 - usual) // once, as growing by steps would take three times the memory
		_, err = io.Copy(&all, text)
	}
	if all.Len() > MaxSize || raw.N == 0 {
		return "", fmt.Errorf("it is larger than a recording may be, which is %d MB", MaxSize>>20)
	}
	return all.String(), err
}

var errNotRecording = errors.New("it is neither a recording nor a PNG screenshot")

type parser struct {
	*Recording
	budget    *budget
	sawHeader bool
	tooNew    error // is held back for one line, since an edition line gives a better error
	lines     int   // of the last field
	inputs    int   // inputs among those lines
}

// line parses one line. The rest is the text from the start of that line on.
func (p *parser) line(line, rest string) error {
	words, err := plaintext.Words(line)
	switch {
	case err == nil && len(words) == 0:
		return nil
	case !p.sawHeader:
		return p.header(words)
	case p.tooNew != nil && (err != nil || words[0] != "edition"):
		return p.tooNew
	case err != nil:
		return err
	case p.body == "" && (words[0] < "0" || words[0] >= ":"):
		return p.headLine(readWords(words))
	}
	p.body = cmp.Or(p.body, rest)
	e, err := parseEntry(words)
	if err != nil {
		return err
	}
	return p.bodyLine(e)
}

func (p *parser) header(words []string) error {
	if len(words) < 3 || !strings.EqualFold(words[0]+" "+words[1], "Lorraine Recording") {
		return errNotRecording
	}
	if n, err := strconv.Atoi(words[2]); err != nil || n < 1 || n > version {
		p.tooNew = tooNewError(fmt.Sprintf("it is a recording of format %.20q; this release reads up to %d, so get a later one", words[2], version))
	}
	p.sawHeader = true
	return nil
}

func (p *parser) headLine(r wordReader) error {
	if err := p.budget.countHead(r.Entry); err != nil {
		return err
	}
	if r.Key != "disk" {
		return parseHead(&p.Setup, &r)
	}
	id, data, err := parseDisk(&r)
	p.drives, p.Disks = append(p.drives, id), append(p.Disks, machine.Disk{Name: id.Name, Data: data})
	if len(p.drives) > dos.Drives {
		return fmt.Errorf("there are only %d drives", dos.Drives)
	}
	return cmp.Or(err, p.addDisk(id, data))
}

func (p *parser) bodyLine(e entry) (err error) {
	if e.field != p.Fields {
		p.lines, p.inputs = 0, 0
	}
	p.lines++
	switch {
	case e.field < p.Fields:
		return fmt.Errorf("field %d comes after field %d", e.field, p.Fields)
	case p.lines > maxEvents:
		return fmt.Errorf("field %d has more than %d inputs", e.field, maxEvents)
	case e.disk.what != "":
		p.diskEvents[e.disk] = e.text
	case e.insert != DiskID{}:
		err = p.addDisk(e.insert, e.data)
	case !e.hashed:
		p.inputs++
	}
	p.Fields = e.field
	return cmp.Or(err, p.budget.countBody(e, p.inputs))
}
