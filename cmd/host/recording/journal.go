package recording

import (
	"bytes"
	"compress/flate"
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/lorraine/lorraine/apps/plaintext"
	"github.com/lorraine/lorraine/cmd/host/machine"
)

const (
	hashPeriod = 49        // fields, just under a second
	pageSize   = 256 << 10 // bytes that are packed at a time
	headroom   = 4 << 20   // bytes kept free for all that one hashPeriod can add
)

// ErrFull is returned once, by the Add at which a Journal reaches a limit. What
// it has written until then is a whole recording.
var ErrFull = errors.New("the recording has reached its limit of a day or 64 MB, and ends here")

// A Journal records a run as it goes. It keeps the text in memory, packed, for
// screenshots to carry, and copies it to a file about once a second.
type Journal struct {
	file     io.Writer // may be nil
	pages    [][]byte
	text     []byte // after the pages
	copied   int    // bytes of text that are in the file
	size     int    // bytes in the pages, unpacked
	field    int
	hashed   int             // the last field whose hash is in the text
	notes    []string        // the current field's lines, other than events
	embedded map[string]bool // the disks that it holds, by SHA-256; nil if it only names them
	digest   digest
	full     bool
}

// NewJournal starts a recording, and writes its beginning to the file if there is one.
func NewJournal(setup Setup, file io.Writer) (*Journal, error) {
	j := &Journal{file: file, hashed: -1}
	for _, words := range head(setup) {
		j.text = fmt.Appendln(j.text, plaintext.Line(words...))
	}
	if setup.EmbedDisks {
		j.embedded = map[string]bool{}
	}
	for _, disk := range setup.Disks {
		words, err := j.diskWords("disk", disk)
		if err != nil {
			return nil, err
		}
		j.text = fmt.Appendln(j.text, plaintext.Line(words...))
	}
	if len(j.text) > MaxSize-headroom {
		return nil, fmt.Errorf("the files that the run starts from are too large to record; a recording holds %d MB", MaxSize>>20)
	}
	return j, j.flush()
}

// Full reports whether the journal has stopped at a limit.
func (j *Journal) Full() bool { return j.full }

// beginLine starts a line of the present field.
func (j *Journal) beginLine() []byte {
	return append(strconv.AppendInt(j.text, int64(j.field), 10), ' ')
}

func (j *Journal) note(words ...string) {
	if !j.full {
		j.notes = append(j.notes, plaintext.Line(words...))
	}
}

func (j *Journal) addNotes() {
	for _, note := range j.notes {
		j.text = fmt.Appendln(j.beginLine(), note)
	}
	j.notes = nil
}

// Add records the field that the machine has just been stepped through.
func (j *Journal) Add(m machine.Machine, in machine.Input) error {
	if j.full {
		return nil
	}
	j.field++
	for _, drive := range in.Eject {
		j.note("eject", strconv.Itoa(drive))
	}
	for _, disk := range in.Insert {
		words, err := j.diskWords("insert", disk)
		if err != nil {
			return err
		}
		j.note(words...)
	}
	for _, e := range in.Events {
		j.text = append(appendEvent(j.beginLine(), e), '\n')
	}
	j.addNotes()
	if j.field == MaxFields || j.size+len(j.text) > MaxSize-headroom {
		err := j.End(m)
		j.full, j.pages, j.text = true, nil, nil
		return errors.Join(err, ErrFull)
	}
	if j.field%hashPeriod != 0 {
		return nil
	}
	return j.End(m)
}

func (j *Journal) appendHash(text []byte, m machine.Machine) []byte {
	if j.field == j.hashed {
		return text
	}
	return fmt.Appendf(text, "%d hash %08X %08X\n", j.field, j.digest.of(m.Picture()), m.Status().SoundSum)
}

func (j *Journal) flush() error {
	if j.file != nil {
		if _, err := j.file.Write(j.text[j.copied:]); err != nil {
			return err
		}
	}
	j.copied = len(j.text)
	if j.copied < pageSize {
		return nil
	}
	var page bytes.Buffer
	packer, err := flate.NewWriter(&page, flate.BestSpeed)
	if err == nil {
		_, err = packer.Write(j.text)
		err = errors.Join(err, packer.Close())
	}
	j.pages, j.size = append(j.pages, bytes.Clone(page.Bytes())), j.size+len(j.text)
	j.text, j.copied = j.text[:0], 0
	return err
}

// End makes the file a whole recording, with a hash of the last field.
func (j *Journal) End(m machine.Machine) error {
	if j.full {
		return nil
	}
	j.addNotes()
	j.text, j.hashed = j.appendHash(j.text, m), j.field
	return j.flush()
}

// Excerpt returns the recording up to this field, which must be written before the next Add.
func (j *Journal) Excerpt(m machine.Machine) io.WriterTo {
	j.addNotes()
	return excerpt{j, j.appendHash(nil, m)}
}

type excerpt struct {
	journal *Journal
	ending  []byte
}

func (e excerpt) WriteTo(w io.Writer) (written int64, err error) {
	for _, page := range e.journal.pages {
		n, err := io.Copy(w, flate.NewReader(bytes.NewReader(page)))
		written += n
		if err != nil {
			return written, err
		}
	}
	n, err := io.Copy(w, io.MultiReader(bytes.NewReader(e.journal.text), bytes.NewReader(e.ending)))
	return written + n, err
}
