package adf

import (
	"bytes"
	"encoding/binary"
	"time"

	"github.com/lorraine/lorraine/apps/dos/media/internal/tree"
)

// BlockSize is the bytes in a block.
const BlockSize = 512

// The offsets in a header block.
const (
	atType       = 0
	atTableSize  = 12
	atTable      = 24 // a directory's hash chains, or a file's blocks from the end backwards
	atBitmaps    = 316
	atProtection = 320
	atSize       = 324
	atNote       = 328
	atDate       = 420
	atName       = 432
	atLinked     = 468
	atCreated    = 484
	atNextHash   = 496
	atParent     = 500
	atExtension  = 504
	atKind       = 508

	tableSize   = 72
	bitmapCount = 25
	ofsHeader   = 24 // bytes before an OFS block's data
)

// The types of block.
const (
	typeHeader    = 2
	typeData      = 8
	typeExtension = 16
)

// The kinds of header.
const (
	kindRoot     = 1
	kindDir      = 2
	kindSoftLink = 3
	kindDirLink  = 4
	kindFile     = -3
	kindFileLink = -4
)

// A block is nil where the disk has none. All its longs are then 0.
type block []byte

func (b block) long(at int) int32 {
	if b == nil {
		return 0
	}
	return int32(binary.BigEndian.Uint32(b[at:]))
}

func (b block) slot(i int) int32 { return b.long(atTable + 4*i) }

func (b block) kind() int32 { return b.long(atKind) }

func (b block) isDir() bool { return b.kind() == kindDir || b.kind() == kindRoot }

// intact reports whether the block has a type and the right checksum.
func (b block) intact(blockType int32) bool {
	var sum int32
	for at := 0; at < len(b); at += 4 {
		sum += b.long(at)
	}
	return sum == 0 && b.long(atType) == blockType
}

func (b block) name() string { return b.text(atName, 30) }

func (b block) text(at, most int) string { return tree.Latin1(b[at+1:][:min(int(b[at]), most)]) }

func (b block) softLinkPath() string {
	path, _, _ := bytes.Cut(b[atTable:][:4*tableSize], []byte{0})
	return tree.Latin1(path)
}

// date reads days since 1978, minutes and fiftieths of a second.
func (b block) date(at int) time.Time {
	const mostDays = 1 << 16
	part := func(i int, below int32) int { return int(max(0, min(b.long(at+4*i), below-1))) }
	ticks := part(2, 60*50)
	return time.Date(1978, 1, 1+part(0, mostDays), 0, part(1, 24*60), ticks/50, ticks%50*20_000_000, time.UTC)
}
