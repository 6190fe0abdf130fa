//go:build ignore

// Shrink joins the data segments of a WebAssembly module into one, in place.
// Go's linker starts a new segment after each run of zeros, up to 100,000 of
// them. That makes a module slow to load, and packs worse than the zeros would.
package main

import (
	"encoding/binary"
	"log"
	"os"
	"slices"
)

const (
	headerSize    = 8
	dataSection   = 11
	i32Const, end = 0x41, 0x0B
)

// number takes a LEB128 number from the start of some bytes. Addresses are
// signed, but never negative.
func number(data *[]byte) int {
	n, size := binary.Uvarint(*data)
	*data = (*data)[size:]
	return int(n)
}

func join(segments []byte) []byte {
	var memory []byte
	for range number(&segments) {
		if segments[0] != 0 || segments[1] != i32Const {
			log.Fatal("a segment is not at a fixed address")
		}
		segments = segments[2:]
		address := number(&segments)
		segments = segments[1:]
		size := number(&segments)
		memory = append(memory, make([]byte, max(0, address+size-len(memory)))...)
		copy(memory[address:], segments[:size])
		segments = segments[size:]
	}
	return slices.Concat([]byte{1, 0, i32Const, 0, end}, binary.AppendUvarint(nil, uint64(len(memory))), memory)
}

func main() {
	rest, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	module, rest := slices.Clone(rest[:headerSize]), rest[headerSize:]
	for len(rest) > 0 {
		id := rest[0]
		rest = rest[1:]
		size := number(&rest)
		section := rest[:size]
		if id == dataSection {
			section = join(section)
		}
		module, rest = append(binary.AppendUvarint(append(module, id), uint64(len(section))), section...), rest[size:]
	}
	if err := os.WriteFile(os.Args[1], module, 0o644); err != nil {
		log.Fatal(err)
	}
}
