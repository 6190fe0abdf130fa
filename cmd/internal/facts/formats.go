package facts

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"strings"
)

// Longer texts are cut short, and further comments are ignored.
const (
	maxText     = 4 << 10 // bytes
	maxComments = 64
)

func (t *tags) comment(text string) {
	if len(t.comments) < maxComments {
		t.comments = append(t.comments, text)
	}
}

// A reader remembers its first error, and then reads zeros.
type reader struct {
	*bufio.Reader
	err error
}

// take consumes n bytes, and returns the first maxText of them.
func (r *reader) take(n int64) []byte {
	data := make([]byte, min(n, maxText))
	if r.err == nil {
		_, r.err = io.ReadFull(r, data)
	}
	if r.err == nil && n > maxText {
		_, r.err = io.CopyN(io.Discard, r, n-maxText)
	}
	return data
}

func (r *reader) byte() int64 { return int64(r.take(1)[0]) }

// more reports whether there is more to read.
func (r *reader) more() bool {
	_, err := r.Peek(1)
	if !errors.Is(err, io.EOF) {
		r.err = cmp.Or(r.err, err)
	}
	return r.err == nil && err == nil
}

// chunk reads the name and the size of a chunk of IFF or RIFF.
func (r *reader) chunk(order binary.ByteOrder) (string, int64) {
	head := r.take(8)
	return string(head[:4]), int64(order.Uint32(head[4:]))
}

// body reads the rest of a chunk, and its pad byte if that is there.
func (r *reader) body(size int64) []byte {
	data := r.take(size)
	if size%2 == 1 && r.more() {
		r.take(1)
	}
	return data
}

func (t *tags) noteChunk(id string, data []byte) {
	switch text := string(bytes.TrimRight(data, "\x00")); id {
	case "NAME", "INAM":
		t.Title = text
	case "AUTH", "IART":
		t.Author = text
	case "ANNO", "ICMT":
		t.comment(text)
	}
}

func readIFF(in *bufio.Reader, form string) (tags, error) {
	t, r := tags{format: strings.TrimSpace(form)}, reader{Reader: in}
	_, left := r.chunk(binary.BigEndian)
	r.take(4)
	for left -= 4; left > 0 && r.err == nil; {
		id, size := r.chunk(binary.BigEndian)
		t.noteChunk(id, r.body(size))
		left -= 8 + size + size%2
	}
	return t, r.err
}

func readWAV(in *bufio.Reader) (tags, error) {
	t, r := tags{format: "WAV"}, reader{Reader: in}
	var bytesPerSecond, samples int64
	for r.take(12); r.more(); {
		switch id, size := r.chunk(binary.LittleEndian); {
		case id == "LIST":
			r.take(4) // its chunks are read like any others
		case id == "fmt " && size >= 12:
			bytesPerSecond = int64(binary.LittleEndian.Uint32(r.body(size)[8:]))
		case id == "data" && size == math.MaxUint32: // from a pipe, or RF64
			samples, r.err = io.Copy(io.Discard, r)
		case id == "data":
			samples = size
			r.body(size)
		default:
			t.noteChunk(id, r.body(size))
		}
	}
	if bytesPerSecond > 0 {
		t.seconds = float64(samples) / float64(bytesPerSecond)
	}
	return t, r.err
}

func readGIF(in *bufio.Reader) (tags, error) {
	const extension, picture, end, control, comment = 0x21, 0x2C, 0x3B, 0xF9, 0xFE
	t, r := tags{format: "GIF"}, reader{Reader: in}
	skipTable := func(flags byte) { r.take(3 * int64(flags>>7) << (flags&7 + 1)) }
	blocks := func() (data []byte) {
		for size := r.byte(); size > 0; size = r.byte() {
			data = append(data[:min(len(data), maxText)], r.take(size)...)
		}
		return data
	}
	skipTable(r.take(13)[10])
	for kind := r.byte(); kind != end && r.err == nil; kind = r.byte() {
		switch kind {
		case picture:
			skipTable(r.take(9)[8])
			r.take(1)
			blocks()
		case extension:
			if label, data := r.byte(), blocks(); label == comment {
				t.comment(string(data))
			} else if label == control && len(data) > 2 {
				t.seconds += float64(binary.LittleEndian.Uint16(data[1:])) / 100
			}
		default:
			return t, errors.New("the GIF is damaged")
		}
	}
	return t, r.err
}

// readMIDI reads the meta events with which the first track begins.
func readMIDI(in *bufio.Reader) (tags, error) {
	const meta, text, name, end = 0xFF, 0x01, 0x03, 0x2F
	t, r := tags{format: "MIDI"}, reader{Reader: in}
	quantity := func() (n int64) {
		for range 4 {
			b := r.byte()
			n = n<<7 | b&0x7F
			if b < 0x80 {
				break
			}
		}
		return n
	}
	_, size := r.chunk(binary.BigEndian)
	r.take(size + 8)
	for quantity(); r.byte() == meta; quantity() {
		switch kind, data := r.byte(), r.take(quantity()); kind {
		case text:
			t.comment(string(data))
		case name:
			t.Title = string(data)
		case end:
			return t, r.err
		}
	}
	return t, r.err
}
