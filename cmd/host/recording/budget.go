package recording

import (
	"errors"
	"fmt"
	"strings"

	"github.com/lorraine/lorraine/apps/saved"
)

// The budget keeps a small file from asking for much work. Each limit is far
// above what any real run needs.
const (
	// FieldBudget is the most inputs in one field. A host holds more back for the next.
	FieldBudget = 256

	inputBurst, inputRate = 4096, 8  // inputs in all: inputBurst, plus inputRate for each field
	maxHashGap            = 36_000   // fields; a false recording is only caught at a hash
	fileBudget            = 16 << 10 // bytes of one of a program's saved files
	dataBudget            = 24 << 20 // bytes of all files and options
	headBudget            = 1 << 16  // lines
)

// ErrBudget is wrapped by the error of a recording that is over the budget.
var ErrBudget = errors.New("it asks for more work than a real run would")

// A budget counts what a recording has asked for. A nil one allows anything.
type budget struct{ inputs, hashed, data, headLines int }

func overBudget(format string, limit int) error { return fmt.Errorf("%w: "+format, ErrBudget, limit) }

// countHead counts one line of the head.
func (b *budget) countHead(e saved.Entry) error {
	if b == nil {
		return nil
	}
	b.headLines++
	switch {
	case b.headLines > headBudget:
		return overBudget("its head has over %d lines", headBudget)
	case len(e.Words) != 2 || e.Key != "file" && e.Key != "option":
		return nil
	}
	size := len(e.Words[1]) - 2*strings.Count(e.Words[1], "%")
	return b.countFile(size, e.Key == "file" && !inHome(e.Words[0]))
}

// countFile counts a file's size. A file that a program parses has a lower limit, since the
// program may parse it often.
func (b *budget) countFile(size int, parsed bool) error {
	b.data += size
	switch {
	case parsed && size > fileBudget:
		return overBudget("a saved file has over %d KB", fileBudget>>10)
	case b.data > dataBudget:
		return overBudget("its files have over %d MB", dataBudget>>20)
	}
	return nil
}

// countBody counts one line of the body. events is the number in its field so far.
func (b *budget) countBody(e entry, events int) error {
	if b == nil {
		return nil
	}
	switch {
	case e.field-b.hashed > maxHashGap:
		return overBudget("over %d fields pass without a hash", maxHashGap)
	case e.disk.what != "":
		return b.countFile(len(e.text), !inHome(e.name))
	case e.hashed && e.field > b.hashed:
		b.hashed = e.field
		return nil
	}
	b.inputs++
	switch {
	case events > FieldBudget:
		return overBudget("a field has over %d inputs", FieldBudget)
	case b.inputs > inputBurst+inputRate*e.field:
		return overBudget("it has over %d inputs a field", inputRate)
	}
	return nil
}
