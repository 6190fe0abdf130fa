package lha

import (
	"errors"
	"io"
)

var errCode = errors.New("its packed data is damaged")

// All methods have symbols under 256 for bytes, and the rest for copies.
const (
	firstCopy    = 256
	shortestCopy = 3
)

// A decoder reads the symbols of one method.
type decoder interface {
	// next returns a symbol and, for a copy, how far back it starts, less one.
	next() (symbol, distance int, err error)
}

// A window turns symbols into bytes. It is as large as any method's.
type window struct {
	decoder  decoder
	history  [1 << 16]byte
	at, from uint16
	left     int // bytes of the current copy
}

func newWindow(d decoder) *window {
	w := &window{decoder: d}
	for i := range w.history {
		w.history[i] = ' '
	}
	return w
}

func (w *window) Read(p []byte) (int, error) {
	for i := range p {
		if w.left == 0 {
			symbol, distance, err := w.decoder.next()
			if err != nil {
				return i, err
			}
			if symbol < firstCopy {
				w.history[w.at], w.from, w.left = byte(symbol), w.at, 1
			} else {
				w.from, w.left = w.at-uint16(distance)-1, symbol-firstCopy+shortestCopy
			}
		}
		p[i] = w.history[w.from]
		w.history[w.at] = p[i]
		w.at, w.from, w.left = w.at+1, w.from+1, w.left-1
	}
	return len(p), nil
}

// bits reads the highest bit of each byte first, and zeros after its first error.
type bits struct {
	data   []byte
	buffer uint32
	count  int // how many low bits of buffer are unread
	err    error
}

// read returns up to 16 bits.
func (b *bits) read(n int) int {
	for b.count < n {
		if len(b.data) == 0 {
			b.fail(io.ErrUnexpectedEOF)
			return 0
		}
		b.buffer, b.data, b.count = b.buffer<<8|uint32(b.data[0]), b.data[1:], b.count+8
	}
	b.count -= n
	return int(b.buffer >> b.count & (1<<n - 1))
}

func (b *bits) fail(err error) {
	if b.err == nil {
		b.data, b.count, b.err = nil, 0, err
	}
}
