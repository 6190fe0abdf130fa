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

	inputBurst, inputRate = 4096, 8  // inputs in all: so many, and so many more a field
	hashGap               = 36_000   // fields without a hash, which would end a false recording
	fileBudget            = 16 << 10 // bytes of one of a program's saved files
	dataBudget            = 24 << 20 // bytes of all files and options
	headBudget            = 1 << 16  // lines
)

// ErrBudget is wrapped by the error of a recording that is over the budget.
var ErrBudget = errors.New("it asks for more work than a real run would")

// A budget counts what a recording has asked for. A nil one allows anything.
type budget struct{ inputs, hashed, data, headLines int }

func over(format string, limit int) error { return fmt.Errorf("%w: "+format, ErrBudget, limit) }

// head counts one line of the head.
func (b *budget) head(e saved.Entry) error {
	if b == nil {
		return nil
	}
	b.headLines++
	switch {
	case b.headLines > headBudget:
		return over("its head has over %d lines", headBudget)
	case len(e.Words) != 2 || e.Key != "file" && e.Key != "option":
		return nil
	}
	size := len(e.Words[1]) - 2*strings.Count(e.Words[1], "%")
	return b.bytes(size, e.Key == "file" && !inHome(e.Words[0]))
}

// bytes counts a file. One that a program parses has a lower limit, since it may do so often.
func (b *budget) bytes(size int, parsed bool) error {
	b.data += size
	switch {
	case parsed && size > fileBudget:
		return over("a saved file has over %d KB", fileBudget>>10)
	case b.data > dataBudget:
		return over("its files have over %d MB", dataBudget>>20)
	}
	return nil
}

// body counts one line of the body, after which its field has had so many events.
func (b *budget) body(e entry, events int) error {
	if b == nil {
		return nil
	}
	switch {
	case e.field-b.hashed > hashGap:
		return over("over %d fields pass without a hash", hashGap)
	case e.disk.what != "":
		return b.bytes(len(e.text), !inHome(e.name))
	case e.hashed && e.field > b.hashed:
		b.hashed = e.field
		return nil
	}
	b.inputs++
	switch {
	case events > FieldBudget:
		return over("a field has over %d inputs", FieldBudget)
	case b.inputs > inputBurst+inputRate*e.field:
		return over("it has over %d inputs a field", inputRate)
	}
	return nil
}
