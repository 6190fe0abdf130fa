// Package adf reads the image of an AmigaDOS floppy, OFS or FFS.
//
// It lists a directory by walking all its hash chains, so international names
// and the directory cache need nothing of their own.
package adf

import (
	"bytes"
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"time"

	"github.com/lorraine/lorraine/apps/dos/media/internal/tree"
)

const (
	cylinder     = 2 * 11 * BlockSize // bytes, at double density
	doubleBlocks = 80 * cylinder / BlockSize
	bootBlocks   = 2
	lastDOSType  = 5
)

// ErrNotDOS is the error for an image with no AmigaDOS file system.
var ErrNotDOS = errors.New("not a DOS disk")

// Is reports whether a file is a floppy's image, DOS or not.
func Is(data []byte) bool {
	for cylinders := 80; cylinders <= 84; cylinders++ {
		if len(data) == cylinders*cylinder || len(data) == 2*cylinders*cylinder {
			return true
		}
	}
	return hasDOSSignature(data) || bytes.HasPrefix(data, []byte("UAE-1ADF")) // raw tracks
}

func hasDOSSignature(data []byte) bool {
	return len(data) >= bootBlocks*BlockSize && string(data[:3]) == "DOS" && data[3] <= lastDOSType
}

// A Volume is the file system of a disk.
type Volume struct {
	*tree.Tree

	Label        string
	Fast         bool // FFS, not OFS
	Created      time.Time
	Blocks, Used int // without the boot blocks

	data    []byte
	root    int32
	listed  map[int32][]int32          // by directory, its headers
	named   map[int32]map[string]int32 // by directory, its headers by name; filled when a soft link leads there
	targets map[int32]int32            // what each header stands for
	seen    map[int32]bool             // the headers that are in some directory
}

// Open reads a disk's directories. Its files are read when they are opened.
func Open(data []byte) (*Volume, error) {
	if !hasDOSSignature(data) {
		return nil, ErrNotDOS
	}
	v := &Volume{
		Fast: data[3]&1 != 0, data: data,
		listed: map[int32][]int32{}, named: map[int32]map[string]int32{},
		targets: map[int32]int32{}, seen: map[int32]bool{},
	}
	// The root is in the middle, unless the image is cut short or has spare cylinders.
	for _, blocks := range []int{len(data) / BlockSize, 2 * doubleBlocks, doubleBlocks} {
		v.root, v.Blocks = int32((blocks+1)/2), blocks-bootBlocks
		root := v.block(v.root)
		if root.long(atType) == typeHeader && root.kind() == kindRoot && root.long(atTableSize) == tableSize {
			v.Tree, v.Label, v.Created = tree.New(root.date(atDate)), tree.SafeName(root.name()), root.date(atCreated)
			v.Used = v.Blocks - v.free()
			return v, v.fill(v.Root, []int32{v.root})
		}
	}
	return nil, ErrNotDOS
}

func (v *Volume) block(n int32) block {
	if n < bootBlocks || int(n) >= len(v.data)/BlockSize {
		return nil
	}
	return v.data[int(n)*BlockSize:][:BlockSize]
}

// free counts the free blocks, which are the set bits in the bitmap.
func (v *Volume) free() (count int) {
	left := v.Blocks
	for i := range bitmapCount {
		bitmap := v.block(v.block(v.root).long(atBitmaps + 4*i))
		for at := 4; at < BlockSize && left > 0; at += 4 {
			count += bits.OnesCount32(uint32(bitmap.long(at)) << max(32-left, 0))
			left -= 32
		}
	}
	return count
}

// list returns the headers in a directory. None is ever listed twice, so a
// chain cannot loop.
func (v *Volume) list(dir int32) []int32 {
	headers, known := v.listed[dir]
	if known {
		return headers
	}
	for i := range tableSize {
		for n := v.block(dir).slot(i); n != 0 && n != v.root && !v.seen[n]; n = v.block(n).long(atNextHash) {
			v.seen[n] = true
			headers = append(headers, n)
			if v.block(n).long(atType) != typeHeader {
				break
			}
		}
	}
	v.listed[dir] = headers
	return headers
}

// fill adds to node the entries of the last directory in path, recursively.
func (v *Volume) fill(node *tree.Node, path []int32) error {
	dir := path[len(path)-1]
	for _, n := range v.list(dir) {
		entry, subdir := v.entry(n, path)
		child, err := v.Add(node, entry)
		if err == nil && child.IsDir() {
			err = v.fill(child, append(path, subdir))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// entry describes a header, and returns the header that it stands for: itself,
// unless it is a link.
func (v *Volume) entry(n int32, path []int32) (tree.Entry, int32) {
	header := v.block(n)
	if header.long(atType) != typeHeader {
		return tree.Entry{Name: fmt.Sprintf("Damaged-%d", n), Time: v.Root.ModTime(), Open: damaged(n)}, n
	}
	e := tree.Entry{Name: header.name(), Time: header.date(atDate)}
	target := v.target(n)
	original := v.block(target)
	switch {
	case original == nil && header.kind() == kindSoftLink:
		return e.Link(header.softLinkPath()), n
	case original == nil:
		e.Open = damaged(n)
		return e, n
	case slices.Contains(path, target):
		return e.Link(original.name()), n
	}
	e.Time, e.Protection, e.Note = original.date(atDate), uint32(original.long(atProtection)), original.text(atNote, 79)
	if !original.isDir() {
		e.Size, e.Open = v.file(target)
	}
	return e, target
}
