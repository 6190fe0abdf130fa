package rules

// A Shape is one of the seven that four blocks can make.
type Shape uint8

// The shapes, named for the letters that they resemble.
const (
	I Shape = iota
	J
	L
	O
	S
	T
	Z

	Shapes = 7 // how many there are
)

// String returns the shape's letter.
func (s Shape) String() string { return "IJLOSTZ"[s : s+1] }

// A Cell is a place in the well, counted from 0 at the top left.
type Cell struct{ Row, Column int }

func (c Cell) add(d Cell) Cell { return Cell{c.Row + d.Row, c.Column + d.Column} }

// outlines has each shape as it enters, within the square that it turns in.
var outlines = [Shapes]struct {
	side  int
	cells [4]Cell
}{
	I: {4, [4]Cell{{1, 0}, {1, 1}, {1, 2}, {1, 3}}},
	J: {3, [4]Cell{{0, 0}, {1, 0}, {1, 1}, {1, 2}}},
	L: {3, [4]Cell{{0, 2}, {1, 0}, {1, 1}, {1, 2}}},
	O: {2, [4]Cell{{0, 0}, {0, 1}, {1, 0}, {1, 1}}},
	S: {3, [4]Cell{{0, 1}, {0, 2}, {1, 0}, {1, 1}}},
	T: {3, [4]Cell{{0, 1}, {1, 0}, {1, 1}, {1, 2}}},
	Z: {3, [4]Cell{{0, 0}, {0, 1}, {1, 1}, {1, 2}}},
}

// A Piece is a shape in some place and position.
type Piece struct {
	Shape  Shape
	Corner Cell // the top left of the square that it turns in
	Turns  int  // clockwise quarters since it entered, 0 to 3
}

// newPiece returns a shape at the top of the well, in the middle.
func newPiece(s Shape) Piece {
	return Piece{Shape: s, Corner: Cell{0, (Columns - outlines[s].side) / 2}}
}

// Cells returns where the piece's four blocks are.
func (p Piece) Cells() [4]Cell {
	outline := outlines[p.Shape]
	for i, c := range outline.cells {
		for range p.Turns {
			c = Cell{c.Column, outline.side - 1 - c.Row}
		}
		outline.cells[i] = p.Corner.add(c)
	}
	return outline.cells
}

// Extent returns the top left and the bottom right of the piece's blocks.
func (p Piece) Extent() (first, last Cell) {
	cells := p.Cells()
	first, last = cells[0], cells[0]
	for _, c := range cells[1:] {
		first = Cell{min(first.Row, c.Row), min(first.Column, c.Column)}
		last = Cell{max(last.Row, c.Row), max(last.Column, c.Column)}
	}
	return first, last
}

func (p Piece) moved(by Cell) Piece {
	p.Corner = p.Corner.add(by)
	return p
}

// kicks returns the shifts to try in turn when the piece rotates. They are the
// clockwise ones of the Super Rotation System, which players are used to.
func (p Piece) kicks() [5]Cell {
	if p.Shape == I {
		return longKicks[p.Turns]
	}
	return shortKicks[p.Turns]
}

var (
	shortKicks = [4][5]Cell{
		{{0, 0}, {0, -1}, {-1, -1}, {2, 0}, {2, -1}},
		{{0, 0}, {0, 1}, {1, 1}, {-2, 0}, {-2, 1}},
		{{0, 0}, {0, 1}, {-1, 1}, {2, 0}, {2, 1}},
		{{0, 0}, {0, -1}, {1, -1}, {-2, 0}, {-2, -1}},
	}
	longKicks = [4][5]Cell{
		{{0, 0}, {0, -2}, {0, 1}, {1, -2}, {-2, 1}},
		{{0, 0}, {0, -1}, {0, 2}, {-2, -1}, {1, 2}},
		{{0, 0}, {0, 2}, {0, -1}, {-1, 2}, {2, -1}},
		{{0, 0}, {0, 1}, {0, -2}, {2, 1}, {-1, -2}},
	}
)
