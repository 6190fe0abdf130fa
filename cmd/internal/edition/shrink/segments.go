package shrink

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// loadSegments returns the memory that a data section makes.
func loadSegments(section []byte) (memory []byte, err error) {
	for range readLEB128(&section) {
		if section[0] != 0 || section[1] != i32Const {
			return nil, errors.New("a segment is not at a fixed address")
		}
		section = section[2:]
		address := readLEB128(&section)
		section = section[1:]
		size := readLEB128(&section)
		memory = append(memory, make([]byte, max(0, address+size-len(memory)))...)
		copy(memory[address:], section[:size])
		section = section[size:]
	}
	return memory, nil
}

// encodeSegments is the reverse of loadSegments. Go's linker starts a new segment
// after each run of zeros, up to 100,000 of them. That makes a module slow to load,
// and packs worse than the zeros would. So only long runs are left out here.
func encodeSegments(memory []byte) []byte {
	gap := make([]byte, 4096)
	var list []byte
	count := 0
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; count++ {
		data, after, _ := bytes.Cut(rest, gap)
		list = appendAddress(append(list, 0, i32Const), len(memory)-len(rest))
		list = append(binary.AppendUvarint(append(list, end), uint64(len(data))), data...)
		rest = bytes.TrimLeft(after, "\x00")
	}
	return append(binary.AppendUvarint(nil, uint64(count)), list...)
}

// appendAddress appends signed LEB128, in whose last byte 0x40 is the sign.
func appendAddress(data []byte, n int) []byte {
	for ; n >= 0x40; n >>= 7 {
		data = append(data, byte(n)|0x80)
	}
	return append(data, byte(n))
}
