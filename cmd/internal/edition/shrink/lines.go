package shrink

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
	"strings"
)

// tableMagic begins the runtime's table of functions. It changes with the table's layout.
const tableMagic = "\xF1\xFF\xFF\xFF\x00\x00\x01\x08"

// A tableHeader follows the magic. It is runtime.pcHeader, with offsets from the magic.
type tableHeader struct {
	Functions, _, _                        uint64
	Names, Units, Files, PCTables, Records uint64
}

// The words of a function's record, which is runtime._func.
const (
	nameOff     = 1
	pcsp        = 4
	pcfile      = 5
	pcln        = 6
	npcdata     = 7
	cuOffset    = 8
	startLine   = 9
	nfuncdata   = 10 // in its last byte, and funcID in its first
	firstPCData = 11 // the funcdata follow
)

// These are needed only to preempt by a signal, or to print a trace's arguments.
var (
	unusedPCData   = []uint32{0, 3}    // UnsafePoint, ArgLiveIndex
	unusedFuncData = []uint32{5, 6, 7} // ArgInfo, ArgLiveInfo, WrapInfo
)

type record []byte

func (r record) word(i uint32) uint32 { return binary.LittleEndian.Uint32(r[4*i:]) }
func (r record) set(i, value uint32)  { binary.LittleEndian.PutUint32(r[4*i:], value) }

// needsName reports whether the runtime may read a function's name. It reads those of
// its own functions, and a wrapper's to word a panic.
func (r record) needsName(name string) bool {
	return byte(r.word(nfuncdata)) != 0 || strings.HasPrefix(name, "runtime.") || strings.HasPrefix(name, "reflect.")
}

// dropLines clears what only a stack trace would read: line numbers, the places
// of arguments, and the names of files and of ordinary functions. They are a
// tenth of a packed module, and no flag of the linker leaves them out.
func dropLines(memory []byte) error {
	start := bytes.Index(memory, []byte(tableMagic))
	if start < 0 || start != bytes.LastIndex(memory, []byte(tableMagic)) {
		return errors.New("the table of functions is not as in Go 1.26")
	}
	table := memory[start:]
	var h tableHeader
	if _, err := binary.Decode(table[len(tableMagic):], binary.LittleEndian, &h); err != nil {
		return err
	}
	names := slices.Clone(table[h.Names:h.Units])
	clear(table[h.Names:h.PCTables])
	named := 1 // offset 0 means none

	pcTables, records := table[h.PCTables:h.Records], record(table[h.Records:])
	kept, moved := []byte{0}, map[uint32]uint32{0: 0} // offset 0 means none
	keep := func(r record, i uint32) {
		from := r.word(i)
		if _, ok := moved[from]; !ok {
			moved[from] = uint32(len(kept))
			kept = append(kept, pcTable(pcTables[from:])...)
		}
		r.set(i, moved[from])
	}
	for i := range uint32(h.Functions) {
		r := records[records.word(2*i+1):]
		for _, word := range []uint32{pcfile, pcln, cuOffset, startLine} {
			r.set(word, 0)
		}
		name, _, _ := bytes.Cut(names[r.word(nameOff):], []byte{0})
		r.set(nameOff, 0)
		if r.needsName(string(name)) {
			r.set(nameOff, uint32(named))
			named += copy(table[h.Names:][named:], name) + 1
		}
		keep(r, pcsp)
		for n := range r.word(npcdata) {
			if slices.Contains(unusedPCData, n) {
				r.set(firstPCData+n, 0)
			}
			keep(r, firstPCData+n)
		}
		for _, n := range unusedFuncData {
			if n < r.word(nfuncdata)>>24 {
				r.set(firstPCData+r.word(npcdata)+n, ^uint32(0))
			}
		}
	}
	clear(pcTables[copy(pcTables, kept):])
	return nil
}

// pcTable returns the pc-value table at the start of data: pairs of changes to a value
// and to the PC. After the first pair, a change of zero to the value ends it.
func pcTable(data []byte) []byte {
	rest := data
	for first := true; readLEB128(&rest) != 0 || first; first = false {
		readLEB128(&rest)
	}
	return data[:len(data)-len(rest)]
}
