package lha

const (
	maxCodeBits    = 16
	helperSymbols  = 19
	mainSymbols    = 510
	distanceRanges = 17
)

// A code is a canonical Huffman code: shorter first, ties by symbol.
type code struct {
	counts  [maxCodeBits + 1]int // by length; the one symbol of length 0 costs no bits
	symbols []int
}

func newCode(lengths []int) (c code) {
	for length := 1; length <= maxCodeBits; length++ {
		for symbol, l := range lengths {
			if l == length {
				c.counts[length]++
				c.symbols = append(c.symbols, symbol)
			}
		}
	}
	return c
}

func (b *bits) symbol(c *code) int {
	// offset is how far the bits so far are past the first code of their length.
	offset, skipped := 0, 0
	for _, count := range &c.counts {
		if offset < count {
			return c.symbols[skipped+offset]
		}
		offset, skipped = (offset-count)<<1|b.read(1), skipped+count
	}
	b.fail(errCode)
	return 0
}

// static decodes lh4 to lh7, in which each block brings its own codes.
type static struct {
	bits

	distanceCountBits int
	left              int // symbols in this block
	main, distances   code
}

func (s *static) next() (symbol, distance int, err error) {
	for s.left == 0 && s.err == nil {
		s.left = s.read(16)
		helper := s.readCode(5, helperSymbols, func(lengths []int) { s.shortLengths(lengths, true) })
		s.main = s.readCode(9, mainSymbols, func(lengths []int) { s.mainLengths(lengths, &helper) })
		s.distances = s.readCode(s.distanceCountBits, distanceRanges, func(lengths []int) { s.shortLengths(lengths, false) })
	}
	s.left--
	symbol = s.symbol(&s.main)
	if symbol >= firstCopy {
		distance = s.symbol(&s.distances)
		if distance > 1 {
			distance = 1<<(distance-1) + s.read(distance-1)
		}
	}
	return symbol, distance, s.err
}

// readCode reads a count and that many lengths, or a 0 and the only symbol.
func (s *static) readCode(countBits, symbols int, readLengths func([]int)) (c code) {
	count, only := s.read(countBits), 0
	if count == 0 {
		only = s.read(countBits)
	}
	switch {
	case count > symbols || only >= symbols:
		s.fail(errCode)
	case count == 0:
		c.counts[0], c.symbols = 1, []int{only}
	default:
		lengths := make([]int, count)
		readLengths(lengths)
		c = newCode(lengths)
	}
	return c
}

// shortLengths reads lengths of three bits, where a 7 is extended by each 1 bit that
// follows. In the helper code, two bits after the third length give a number of
// lengths to skip.
func (s *static) shortLengths(lengths []int, helper bool) {
	for i := 0; i < len(lengths); i++ {
		lengths[i] = s.read(3)
		for lengths[i] >= 7 && s.read(1) == 1 {
			lengths[i]++
		}
		if helper && i == 2 {
			i += s.read(2)
		}
	}
}

// mainLengths reads lengths in the helper code, whose first three symbols are runs of 0.
func (s *static) mainLengths(lengths []int, helper *code) {
	for i := 0; i < len(lengths); i++ {
		switch symbol := s.symbol(helper); symbol {
		case 0:
		case 1:
			i += 2 + s.read(4)
		case 2:
			i += 19 + s.read(9)
		default:
			lengths[i] = symbol - 2
		}
	}
}
