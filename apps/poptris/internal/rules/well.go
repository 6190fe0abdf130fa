package rules

import (
	"math/rand/v2"
	"slices"
	"strings"
)

// The size of the well.
const (
	Rows    = 20
	Columns = 10
)

// A Block is what a cell of the well holds: nothing, rubble, or a part of a shape.
type Block uint8

// The blocks that belong to no shape.
const (
	Empty Block = iota
	Rubble
	firstShape
)

// Block returns what the shape is made of.
func (s Shape) Block() Block { return firstShape + Block(s) }

// A Row is one line of the well.
type Row [Columns]Block

// Full reports whether the row has no gap.
func (r Row) Full() bool { return !slices.Contains(r[:], Empty) }

const blockLetters = ".#IJLOSTZ"

// String returns a character a cell: . if empty, # for rubble, or a shape's letter.
func (r Row) String() string {
	var text [Columns]byte
	for i, b := range r {
		text[i] = blockLetters[b]
	}
	return string(text[:])
}

// ParseRow is the inverse of String, in any letter case.
func ParseRow(text string) (r Row, ok bool) {
	text = strings.ToUpper(text)
	if len(text) != Columns || strings.Trim(text, blockLetters) != "" {
		return r, false
	}
	for i := range r {
		r[i] = Block(strings.IndexByte(blockLetters, text[i]))
	}
	return r, true
}

// A Well holds the settled blocks, top row first.
type Well [Rows]Row

// fits reports whether the piece is inside the well and clear of all blocks.
func (w *Well) fits(p Piece) bool {
	for _, c := range p.Cells() {
		if c.Row < 0 || c.Row >= Rows || c.Column < 0 || c.Column >= Columns || w[c.Row][c.Column] != Empty {
			return false
		}
	}
	return true
}

func (w *Well) settle(p Piece) {
	for _, c := range p.Cells() {
		w[c.Row][c.Column] = p.Shape.Block()
	}
}

// clear takes out the full rows, lets the rest down, and returns how many went.
func (w *Well) clear() (lines int) {
	for row := Rows - 1; row >= 0; row-- {
		if w[row].Full() {
			lines++
		} else {
			w[row+lines] = w[row]
		}
	}
	clear(w[:lines])
	return lines
}

// addRubble fills the lowest rows with rubble, leaving three to five gaps in each.
func (w *Well) addRubble(height int, rng *rand.Rand) {
	for row := Rows - height; row < Rows; row++ {
		for _, column := range rng.Perm(Columns)[3+rng.IntN(3):] {
			w[row][column] = Rubble
		}
	}
}
