// Package shrink makes a WebAssembly module of Go's smaller and quicker.
package shrink

import (
	"encoding/binary"
	"slices"
)

const (
	headerSize  = 8
	codeSection = 10
	dataSection = 11
)

// readLEB128 takes a LEB128 number from the start of some bytes. The value of a
// negative one is wrong, but is never needed.
func readLEB128(data *[]byte) (n int) {
	for shift := 0; ; shift += 7 {
		b := (*data)[0]
		*data, n = (*data)[1:], n|int(b&0x7F)<<shift
		if b < 0x80 {
			return n
		}
	}
}

// Module returns a smaller module that behaves the same. It trusts what Go's linker has written.
func Module(module []byte) ([]byte, error) {
	small, rest := slices.Clone(module[:headerSize]), module[headerSize:]
	for len(rest) > 0 {
		id := rest[0]
		rest = rest[1:]
		size := readLEB128(&rest)
		section := rest[:size]
		switch id {
		case codeSection:
			section = rewrite(section, directJumps)
		case dataSection:
			memory, err := loadSegments(section)
			if err != nil {
				return nil, err
			}
			if err := dropLines(memory); err != nil {
				return nil, err
			}
			section = encodeSegments(memory)
		}
		small, rest = append(binary.AppendUvarint(append(small, id), uint64(len(section))), section...), rest[size:]
	}
	return small, nil
}
