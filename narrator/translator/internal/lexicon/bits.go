package lexicon

import (
	"encoding/binary"
	"math/bits"
)

// A bitWriter packs numbers, high bit first.
type bitWriter struct {
	data []byte
	free int // unused bits in the last byte
}

func (w *bitWriter) write(v, width int) {
	for width--; width >= 0; width-- {
		if w.free == 0 {
			w.data, w.free = append(w.data, 0), 8
		}
		w.free--
		w.data[len(w.data)-1] |= byte(v >> width & 1 << w.free)
	}
}

// writeGolomb writes v in the exponential Golomb code of order k, which favours values below 2^k.
func (w *bitWriter) writeGolomb(v, k int) {
	v += 1 << k
	w.write(v, 2*bits.Len(uint(v))-k-1)
}

// A bitReader reads what a bitWriter wrote.
type bitReader struct {
	data []byte
	at   int
}

// window returns the next 57 bits or more, at the top of a word.
func (r *bitReader) window() uint64 {
	rest := r.data[r.at>>3:]
	if len(rest) < 8 {
		var last [8]byte
		copy(last[:], rest)
		rest = last[:]
	}
	return binary.BigEndian.Uint64(rest) << (r.at & 7)
}

func (r *bitReader) read(width int) int {
	v := r.window() >> (64 - width)
	r.at += width
	return int(v)
}

func (r *bitReader) readGolomb(k int) int {
	w := r.window()
	width := 2*bits.LeadingZeros64(w) + k + 1
	r.at += width
	return int(w>>(64-width)) - 1<<k
}
