// Package lha reads LhA archives: methods lh0, lh1 and lh4 to lh7, under
// headers of level 0 to 2.
package lha

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/lorraine/lorraine/apps/dos/media/internal/tree"
)

// maxDamaged is how many false headers are tried before an archive is given up.
const maxDamaged = 1000

// Is reports whether a file begins as an archive does.
func Is(data []byte) bool {
	return len(data) > atLevel && string(data[atMethod:][:2]) == "-l" && data[atMethod+4] == '-' && data[atLevel] <= 3
}

// Open reads an archive's headers. Its files are unpacked as they are read. A
// damaged header becomes a file that cannot be read, and reading goes on at the next.
func Open(data []byte) (*tree.Tree, error) {
	t, failures, resyncing := tree.New(time.Time{}), 0, false
	for rest := data; len(rest) > 0 && (rest[0] != 0 || Is(rest)); {
		h, err := readHeader(rest)
		switch {
		case err == nil:
			err, rest, resyncing = t.AddPath(h.entry()), h.rest, false
		case failures == maxDamaged:
			return nil, fmt.Errorf("more than %d of its headers are damaged", maxDamaged)
		case resyncing || !Is(rest) && nextHeader(rest) == nil: // still searching, or padding at the end
			err, rest, failures = nil, nextHeader(rest), failures+1
		default:
			name := fmt.Sprintf("Damaged-%d", len(data)-len(rest))
			err = t.AddPath(tree.Entry{Name: name, Time: t.Root.ModTime(), Open: tree.Damaged(err.Error())})
			rest, failures, resyncing = nextHeader(rest), failures+1, true
		}
		if err != nil {
			return nil, err
		}
	}
	return t, nil
}

// nextHeader skips to what looks like another header, or returns nil.
func nextHeader(data []byte) []byte {
	for len(data) > atLevel {
		data = data[1:]
		if Is(data) {
			return data
		}
	}
	return nil
}

func (h *header) entry() tree.Entry {
	e := tree.Entry{
		Name: tree.Text(h.directory) + "/" + tree.Text(h.name), Note: tree.Text(h.note),
		Time: h.time, Protection: h.protection,
	}
	nameless := len(h.name) == 0 || bytes.ContainsAny(h.name[len(h.name)-1:], `/\`)
	name, target, isLink := strings.Cut(e.Name, "|")
	switch {
	case h.method == "-lhd-" && isLink:
		e.Name = name
		return e.Link(target)
	case h.method != "-lhd-" && (h.size > 0 || !nameless):
		e.Size, e.Open = h.size, h.open
	}
	return e
}

func (h *header) open() (io.Reader, error) {
	var content io.Reader
	switch h.method {
	case "-lh0-", "-lz4-":
		content = bytes.NewReader(h.packed)
	case "-lh1-":
		content = newWindow(newAdaptive(h.packed))
	case "-lh4-", "-lh5-":
		content = newWindow(&static{bits: bits{data: h.packed}, distanceCountBits: 4})
	case "-lh6-", "-lh7-":
		content = newWindow(&static{bits: bits{data: h.packed}, distanceCountBits: 5})
	default:
		return nil, fmt.Errorf("it is packed with the method %q, which cannot be read", h.method)
	}
	return &crcReader{content: io.LimitReader(content, h.size), unread: h.size, want: h.crc}, nil
}

// A crcReader fails at its end if what was read has the wrong CRC.
type crcReader struct {
	content   io.Reader
	unread    int64
	want, crc uint16
}

func (c *crcReader) Read(p []byte) (int, error) {
	if c.unread == 0 && c.crc != c.want {
		return 0, errors.New("its CRC is wrong")
	}
	n, err := c.content.Read(p)
	c.crc = updateCRC(c.crc, p[:n])
	c.unread -= int64(n)
	return n, err
}

var crcTable = func() (table [256]uint16) {
	for i := range table {
		crc := uint16(i)
		for range 8 {
			crc = crc>>1 ^ crc&1*0xA001
		}
		table[i] = crc
	}
	return table
}()

func updateCRC(crc uint16, data []byte) uint16 {
	for _, b := range data {
		crc = crc>>8 ^ crcTable[byte(crc)^b]
	}
	return crc
}
