package othello

// stable returns discs of own that can never be turned, though not always all
// of them. A disc is safe along a line if the line is full, or if beside it on
// that line lies the rim of the board or a stable disc of its own colour.
func stable(own, opp Set) Set {
	empty := ^(own | opp)
	rows := ^fillLines(empty, 1, fileA, fileH) | fileA | fileH
	columns := ^fillLines(empty, 8, 0, 0) | row1 | row8
	falling := ^fillLines(empty, 9, fileA, fileH) | edges
	rising := ^fillLines(empty, 7, fileH, fileA) | edges
	var held Set
	for {
		more := own & (rows | held<<1 | held>>1) & (columns | held<<8 | held>>8) &
			(falling | held<<9 | held>>9) & (rising | held<<7 | held>>7)
		if more == held {
			return held
		}
		held = more
	}
}

// fillLines returns every line that passes through a square of s, in the direction
// whose squares are step apart. Going up, the lines start at the rim first and end at
// the rim last.
func fillLines(s Set, step uint, first, last Set) Set {
	up, down := ^first, ^last
	for range 3 {
		s |= up&(s<<step) | down&(s>>step)
		up, down, step = up&(up<<step), down&(down>>step), 2*step
	}
	return s
}
