package othello

// An entry is what has been proved about a board.
type entry struct {
	board
	lower, upper int8   // bounds on its score
	move         Square // reaches the lower bound
	empties      uint8
}

// A table remembers boards that the solver may meet again.
type table struct {
	buckets [][2]entry
	shift   uint
}

// newTable makes a table to suit a search, of 13 MB at most.
func newTable(empties int) table {
	bits := min(max(empties-3, 1), 18)
	return table{make([][2]entry, 1<<bits), uint(64 - bits)}
}

// find returns b's entry, or else the one that b should replace: the one of its
// two places that would be cheaper to work out again.
func (t *table) find(b board) *entry {
	bucket := &t.buckets[b.hash()>>(t.shift&63)]
	if bucket[0].board == b || bucket[1].board != b && bucket[0].empties < bucket[1].empties {
		return &bucket[0]
	}
	return &bucket[1]
}
