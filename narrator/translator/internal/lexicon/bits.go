package lexicon

import "math/bits"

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

// writeSmall writes v in the exponential Golomb code of order k, which favours values below 2^k.
func (w *bitWriter) writeSmall(v, k int) {
	v += 1 << k
	w.write(v, 2*bits.Len(uint(v))-k-1)
}

// A bitReader reads what a bitWriter wrote.
type bitReader struct {
	data []byte
	at   int
}

func (r *bitReader) read(width int) int {
	v := 0
	for range width {
		v = v<<1 | int(r.data[r.at>>3]>>(7-r.at&7)&1)
		r.at++
	}
	return v
}

func (r *bitReader) readSmall(k int) int {
	width := k
	for r.read(1) == 0 {
		width++
	}
	return 1<<width + r.read(width) - 1<<k
}
