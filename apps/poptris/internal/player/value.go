package player

import (
	"math/bits"

	"github.com/lorraine/lorraine/apps/poptris/internal/rules"
)

// A placement is scored by Pierre Dellacherie's six features. These are their weights.
const (
	perHalfRow    = -22 // of the height at which the piece lands
	perLine       = 34  // cleared
	perRowEdge    = -32 // between a full cell and an empty one beside it
	perColumnEdge = -93 // likewise, above it
	perHole       = -79
	perWellCell   = -34 // of a gap one column wide, times its depth there

	gameOverPenalty = -1 << 24
)

// drop returns the placement in which a drop leaves the piece.
func drop(g rules.Game, r route) placement {
	top, bottom := g.Landing().Extent()
	lines := g.Lines
	g.Drop()
	move := perHalfRow*(2*rules.Rows-top.Row-bottom.Row) + perLine*(g.Lines-lines)
	if g.Over {
		move += gameOverPenalty
	}
	return placement{r, move, move + evaluate(&g.Well)}
}

// evaluate scores a well. Each row is treated as a bit mask, with a set bit for each wall.
func evaluate(well *rules.Well) (value int) {
	const (
		walls  = 1<<(rules.Columns+1) | 1
		inside = 1<<(rules.Columns+1) - 2
	)
	var depths [rules.Columns + 1]int
	above, covered, gapsAbove := uint(walls), uint(0), uint(0)
	for _, blocks := range well {
		row := uint(walls)
		if blocks != (rules.Row{}) {
			for column, block := range blocks {
				row |= uint(min(block, 1)) << (column + 1)
			}
		}
		value += perRowEdge*bits.OnesCount((row^row>>1)&(inside|1)) +
			perColumnEdge*bits.OnesCount(row^above) + perHole*bits.OnesCount(covered&^row)
		gaps := ^row & (row << 1) & (row >> 1) & inside
		for rest := gaps; rest != 0; rest &= rest - 1 {
			column := bits.TrailingZeros(rest)
			depths[column] = depths[column]*int(gapsAbove>>column&1) + 1
			value += perWellCell * depths[column]
		}
		above, covered, gapsAbove = row, covered|row, gaps
	}
	return value + perColumnEdge*bits.OnesCount(inside&^above)
}
