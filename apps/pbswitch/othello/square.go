package othello

import (
	"fmt"
	"iter"
	"math/bits"
	"strings"
)

// A Square is a place on the board, numbered in reading order from a1 (0) at
// the top left to h8 (63) at the bottom right. As a move it may also be [Pass].
type Square uint8

// Pass is the move of a player who has no other.
const Pass Square = 64

// SquareAt returns the square in a column and a row, both from 0 to 7.
func SquareAt(column, row int) Square { return Square(row*8 + column) }

// ParseSquare reads "a1" to "h8" or "pass", in either letter case.
func ParseSquare(name string) (Square, error) {
	s := strings.ToLower(name)
	if s == "pass" {
		return Pass, nil
	}
	if len(s) != 2 || s[0] < 'a' || s[0] > 'h' || s[1] < '1' || s[1] > '8' {
		return Pass, fmt.Errorf("%.20q is not a square from a1 to h8", name)
	}
	return SquareAt(int(s[0]-'a'), int(s[1]-'1')), nil
}

// Column is 0 for the a file, on the left, to 7 for the h file.
func (s Square) Column() int { return int(s % 8) }

// Row is 0 for the first row, at the top, to 7 for the eighth.
func (s Square) Row() int { return int(s / 8) }

// String returns "a1" to "h8", or "pass".
func (s Square) String() string {
	if s >= Pass {
		return "pass"
	}
	return string([]byte{'a' + byte(s%8), '1' + byte(s/8)})
}

// A Set is a bitboard: bit n stands for square n.
type Set uint64

// Has reports whether the square is in the set.
func (s Set) Has(sq Square) bool { return s>>sq&1 != 0 }

// Len returns the number of squares in the set.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// All yields the squares in reading order.
func (s Set) All() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for rest := s; rest != 0 && yield(rest.first()); {
			rest &= rest - 1
		}
	}
}

// first returns the lowest square of the set, or Pass if it is empty.
func (s Set) first() Square { return Square(bits.TrailingZeros64(uint64(s))) }

// set returns the set of this square alone. The square must be on the board.
func (s Square) set() Set { return 1 << (s & 63) }

// Regions of the board.
const (
	fileA   Set = 0x0101010101010101
	fileH   Set = fileA << 7
	row1    Set = 0xff
	row8    Set = row1 << 56
	edges       = fileA | fileH | row1 | row8
	corners     = (fileA | fileH) & (row1 | row8)
)

// neighbours returns the squares that touch any square of the set.
func (s Set) neighbours() Set {
	beside := s&^fileA>>1 | s&^fileH<<1
	return beside | (s|beside)<<8 | (s|beside)>>8
}
