package console

import (
	"image"
	"math"
	"slices"
)

const (
	maxCells = 4 << 20 // the most cells that Lines allocates
	rowCost  = 4       // cells that take as much memory as a row
)

// A page is the rows of a console, with those that have scrolled off its top.
type page struct {
	rows         []row // the last size.Y of them are on the page
	size         image.Point
	history      int         // how many rows are kept above it
	cursor       image.Point // X is size.X after the last column has been written
	pen          Cell        // the style of what is written
	inverse      bool
	cursorHidden bool // the cursor is not drawn
	bell         bool // has rung since it was last cleared
	escape       []rune
	allocated    int64 // the memory used so far, in cells; a row counts as rowCost
}

// A row holds no more cells than have been written.
type row struct {
	cells   []Cell
	wrapped bool // its line goes on in the next
}

func newPage(size image.Point, history int) *page {
	return &page{rows: make([]row, size.Y), size: size, history: history, pen: Plain(' ')}
}

// Lines returns text as a console would show it with the given columns and
// unlimited rows. A row holds only the cells that were written. After some four
// million cells, a last row says that the text is cut short.
func Lines(text []byte, columns int) [][]Cell {
	p := newPage(image.Pt(max(columns, 1), 1), math.MaxInt32/2)
	for _, char := range Decode(text) {
		if p.allocated > maxCells {
			p.write("\n\x1B[0m(cut short: too long)")
			break
		}
		p.writeChar(char)
	}
	lines := make([][]Cell, len(p.rows))
	for i, r := range p.rows {
		lines[i] = r.cells
	}
	if last := len(lines) - 1; len(lines[last]) == 0 {
		return lines[:last]
	}
	return lines
}

// visible returns the rows that are on the page.
func (p *page) visible() []row { return p.rows[len(p.rows)-p.size.Y:] }

// row returns the cursor's row, filled with blanks up to the cursor.
func (p *page) row() *row {
	r := &p.visible()[p.cursor.Y]
	for len(r.cells) < p.cursor.X {
		r.cells = append(r.cells, Plain(' '))
		p.allocated++
	}
	return r
}

func (p *page) put(char rune) {
	c := p.pen
	c.Char = char
	if p.inverse {
		c.Ink, c.Paper = c.Paper, c.Ink
	}
	p.putCell(c)
}

func (p *page) putCell(c Cell) {
	if p.cursor.X >= p.size.X {
		p.row().wrapped = true
		p.newLine()
	}
	if r := p.row(); p.cursor.X < len(r.cells) {
		r.cells[p.cursor.X] = c
	} else {
		r.cells = append(r.cells, c)
		p.allocated++
	}
	p.cursor.X++
}

func (p *page) newLine() {
	p.cursor.X = 0
	p.down()
}

func (p *page) down() {
	if p.cursor.Y < p.size.Y-1 {
		p.cursor.Y++
		return
	}
	p.scrollUp()
}

func (p *page) scrollUp() {
	p.rows = append(p.rows, row{})
	p.allocated += rowCost
	p.trimHistory()
}

func (p *page) trimHistory() { p.rows = p.rows[max(len(p.rows)-p.size.Y-p.history, 0):] }

func (p *page) up() {
	if p.cursor.Y > 0 {
		p.cursor.Y--
		return
	}
	p.shift(0, 1)
}

// shift moves the rows from index from onward down the page, or up if by is negative.
func (p *page) shift(from, by int) {
	rows := p.visible()[from:]
	n := min(max(by, -by), len(rows))
	if by > 0 {
		copy(rows[n:], rows)
		clear(rows[:n])
	} else {
		copy(rows, rows[n:])
		clear(rows[len(rows)-n:])
	}
}

func (p *page) moveTo(x, y int) {
	p.cursor = image.Pt(max(0, min(x, p.size.X-1)), max(0, min(y, p.size.Y-1)))
}

func (p *page) clear() {
	clear(p.visible())
	p.cursor = image.Point{}
}

// resize rewraps the lines, and keeps the cursor's row on the page.
func (p *page) resize(size image.Point) {
	if size == p.size {
		return
	}
	p.row()
	old, cursor := p.rows, p.cursor.Add(image.Pt(0, len(p.rows)-p.size.Y))
	for len(old)-1 > cursor.Y && len(old[len(old)-1].cells) == 0 {
		old = old[:len(old)-1]
	}
	next := newPage(image.Pt(size.X, 1), math.MaxInt32/2)
	for y, r := range old {
		for x := 0; x <= len(r.cells); x++ {
			if image.Pt(x, y) == cursor {
				p.cursor = image.Pt(next.cursor.X, len(next.rows)-1)
			}
			if x < len(r.cells) {
				next.putCell(r.cells[x])
			}
		}
		if !r.wrapped && y < len(old)-1 {
			next.newLine()
		}
	}
	rows := next.rows[:min(len(next.rows), p.cursor.Y+size.Y)]
	p.rows, p.size = slices.Concat(rows, make([]row, max(size.Y-len(rows), 0))), size
	p.cursor.Y -= len(p.rows) - size.Y
	p.trimHistory()
}
