package media_test

import (
	"encoding/binary"
	"slices"
	"unicode"
)

// A floppy writes ADF images for the tests. TestUnadfReadsWhatWeDo checks it.
type floppy struct {
	data       []byte
	root, next int
	headers    []int // and other blocks with a checksum at 20
}

// The last byte of a boot block's DOS type.
const (
	ofs           = 0
	ffs           = 1
	international = 2
)

func newFloppy(dosType byte, blocks int) *floppy {
	f := &floppy{data: make([]byte, 512*blocks), root: blocks / 2, next: 2}
	copy(f.data, []byte{'D', 'O', 'S', dosType})
	f.headers = []int{f.root}
	f.set(f.root, 0, 2)
	f.set(f.root, 12, 72)
	f.set(f.root, 312, -1)
	f.set(f.root, 316, f.root+1)
	f.set(f.root, 484, 365)
	f.set(f.root, 508, 1)
	f.setText(f.root, 432, "Extras")
	return f
}

func (f *floppy) set(block, at, value int) {
	binary.BigEndian.PutUint32(f.data[512*block+at:], uint32(value))
}

func (f *floppy) get(block, at int) int { return int(binary.BigEndian.Uint32(f.data[512*block+at:])) }

func (f *floppy) setText(block, at int, text string) {
	for i, c := range []rune(text) {
		f.data[512*block+at], f.data[512*block+at+1+i] = byte(i+1), byte(c)
	}
}

func (f *floppy) allocate(blockType int) int {
	f.next++
	if blockType != 0 {
		f.set(f.next-1, 0, blockType)
		f.headers = append(f.headers, f.next-1)
	}
	return f.next - 1
}

func (f *floppy) header(dir int, name string, kind int) int {
	n, hash := f.allocate(2), len([]rune(name))
	for _, c := range name {
		hash = (hash*13 + int(unicode.ToUpper(c))) & 0x7FF
	}
	f.set(n, 4, n)
	f.set(n, 496, f.get(dir, 24+hash%72*4))
	f.set(dir, 24+hash%72*4, n)
	f.set(n, 500, dir)
	f.set(n, 508, kind)
	f.setText(n, 432, name)
	return n
}

func (f *floppy) dir(dir int, name string) int { return f.header(dir, name, 2) }

func (f *floppy) hardLink(dir int, name string, target int) int {
	n := f.header(dir, name, map[bool]int{true: 4, false: -4}[f.get(target, 508) <= 2])
	f.set(n, 468, target)
	return n
}

func (f *floppy) softLink(dir int, name, path string) {
	copy(f.data[512*f.header(dir, name, 3)+24:], path)
}

func (f *floppy) file(dir int, name string, content []byte) int {
	n := f.header(dir, name, -3)
	f.set(n, 324, len(content))
	table, previous, fast := n, n, f.data[3]&ffs != 0
	for i, part := range slices.Collect(slices.Chunk(content, map[bool]int{true: 512, false: 488}[fast])) {
		if i > 0 && i%72 == 0 {
			extension := f.allocate(16)
			f.set(table, 504, extension)
			table = extension
			f.set(table, 4, table)
			f.set(table, 500, n)
			f.set(table, 508, -3)
		}
		if fast {
			copy(f.data[512*f.allocate(0):], part)
		} else {
			data := f.allocate(8)
			f.set(data, 4, n)
			f.set(data, 8, i+1)
			f.set(data, 12, len(part))
			f.set(previous, 16, data)
			copy(f.data[512*data+24:], part)
			previous = data
		}
		if i == 0 {
			f.set(n, 16, f.next-1)
		}
		f.set(table, 8, i%72+1)
		f.set(table, 308-i%72*4, f.next-1)
	}
	return n
}

// image fills in the bitmap and the checksums.
func (f *floppy) image() []byte {
	bitmap := f.root + 1
	for n := f.next; n < len(f.data)/512; n++ {
		if at := 4 + (n-2)/32*4; n != f.root && n != bitmap {
			f.set(bitmap, at, f.get(bitmap, at)|1<<((n-2)%32))
		}
	}
	f.sum(bitmap, 0)
	for _, n := range f.headers {
		f.sum(n, 20)
	}
	return f.data
}

func (f *floppy) sum(block, at int) {
	f.set(block, at, 0)
	sum := 0
	for i := range 128 {
		sum += f.get(block, 4*i)
	}
	f.set(block, at, -sum)
}
