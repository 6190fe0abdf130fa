package adf

import (
	"bytes"
	"fmt"
	"io"
)

func errDamaged(n int32) error { return fmt.Errorf("block %d of the disk is damaged", uint32(n)) }

func damaged(n int32) func() (io.Reader, error) {
	return func() (io.Reader, error) { return nil, errDamaged(n) }
}

// DataBytes returns how much of a file one block holds.
func (v *Volume) DataBytes() int {
	if v.Fast {
		return BlockSize
	}
	return BlockSize - ofsHeader
}

// file returns the size of the file at a header, and the way to read it.
func (v *Volume) file(n int32) (int64, func() (io.Reader, error)) {
	size := int(v.block(n).long(atSize))
	if size < 0 || size > v.Blocks*BlockSize {
		return 0, damaged(n)
	}
	return int64(size), func() (io.Reader, error) {
		content, err := v.read(n, size)
		return bytes.NewReader(content), err
	}
}

// read gathers the blocks that a header and its extensions list.
func (v *Volume) read(table int32, size int) ([]byte, error) {
	content, used := make([]byte, 0, size+BlockSize), map[int32]bool{}
	for tableType := int32(typeHeader); ; tableType = typeExtension {
		if !v.block(table).intact(tableType) {
			return nil, errDamaged(table)
		}
		for i := tableSize - 1; i >= 0 && len(content) < size; i-- {
			n := v.block(table).slot(i)
			data := v.block(n)
			switch {
			case data == nil || used[n]:
				return nil, errDamaged(table)
			case !v.Fast && !data.intact(typeData):
				return nil, errDamaged(n)
			}
			used[n] = true
			content = append(content, data[BlockSize-v.DataBytes():]...)
		}
		if len(content) >= size {
			return content[:size], nil
		}
		next := v.block(table).long(atExtension)
		if v.block(next) == nil {
			return nil, errDamaged(table)
		}
		table = next
	}
}
