package shrink

import "encoding/binary"

// The opcodes that matter here.
const (
	block        = 0x02
	loop         = 0x03
	ifThen       = 0x04
	end          = 0x0B
	br           = 0x0C
	brIf         = 0x0D
	brTable      = 0x0E
	ret          = 0x0F
	call         = 0x10
	callIndirect = 0x11
	localGet     = 0x20
	localSet     = 0x21
	globalSet    = 0x24
	firstLoad    = 0x28
	lastStore    = 0x3E
	memorySize   = 0x3F
	i32Const     = 0x41
	i64Const     = 0x42
	f32Const     = 0x43
	f64Const     = 0x44
	extended     = 0xFC

	memoryCopy, memoryFill = 10, 11 // after extended
	noResult               = 0x40   // a block's type
)

// An instruction is an opcode and its operands, as they are in the file.
type instruction []byte

func withOperand(op byte, n int) instruction { return binary.AppendUvarint([]byte{op}, uint64(n)) }

func (in instruction) is(op byte) bool { return in[0] == op }

// operands returns the operands as unsigned numbers.
func (in instruction) operands() (all []int) {
	for rest := []byte(in[1:]); len(rest) > 0; {
		all = append(all, readLEB128(&rest))
	}
	return all
}

// decode splits code into instructions. It knows only those that Go's assembler writes.
func decode(code []byte) (list []instruction) {
	for len(code) > 0 {
		op, rest, numbers := code[0], code[1:], 0
		switch {
		case op == brTable:
			numbers = readLEB128(&rest) + 1
		case op == callIndirect, op >= firstLoad && op <= lastStore:
			numbers = 2
		case op >= block && op <= ifThen, op == br, op == brIf, op == call, op >= localGet && op <= globalSet, op >= memorySize && op <= i64Const:
			numbers = 1
		case op == f32Const:
			rest = rest[4:]
		case op == f64Const:
			rest = rest[8:]
		case op == extended:
			numbers = map[int]int{memoryCopy: 2, memoryFill: 1}[readLEB128(&rest)]
		}
		for range numbers {
			readLEB128(&rest)
		}
		list, code = append(list, code[:len(code)-len(rest)]), rest
	}
	return list
}

// rewrite passes each function of a code section through a change.
func rewrite(section []byte, change func([]instruction) []instruction) []byte {
	count := readLEB128(&section)
	changed := binary.AppendUvarint(nil, uint64(count))
	for range count {
		size := readLEB128(&section)
		code := section[:size]
		for range 2 * readLEB128(&code) { // skip its locals: pairs of a count and a type
			readLEB128(&code)
		}
		function := append([]byte(nil), section[:size-len(code)]...)
		for _, in := range change(decode(code)) {
			function = append(function, in...)
		}
		changed, section = append(binary.AppendUvarint(changed, uint64(len(function))), function...), section[size:]
	}
	return changed
}
