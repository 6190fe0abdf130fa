package rules

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const field = 20 * time.Millisecond

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 7)) }

// over returns a game with a piece above a stack, which is drawn with # and .
func over(p Piece, stack ...string) *Game {
	g := New(0, 0, seeded(1))
	for i, text := range stack {
		for column, char := range text {
			if char == '#' {
				g.Well[Rows-len(stack)+i][column] = Rubble
			}
		}
	}
	g.Piece = p
	return g
}

// upright returns an I that stands in a column, at the top of the well.
func upright(column int) Piece { return Piece{Shape: I, Turns: 1, Corner: Cell{0, column - 2}} }

func blocks(w *Well) (n int) {
	for _, row := range w {
		for _, b := range row {
			if b != Empty {
				n++
			}
		}
	}
	return n
}

// until advances a game until something happens, and returns how long that took.
func until(g *Game, e Events, dt time.Duration) (took time.Duration) {
	for took = dt; g.Advance(dt)&e == 0 && took < time.Minute; {
		took += dt
	}
	return took
}

// tidy plays the piece to where it lies lowest, so that random games clear lines too.
func tidy(g *Game) Events {
	best, depth := g.Piece, -1
	for turns := range 4 {
		for column := -2; column < Columns; column++ {
			trial := *g
			trial.Piece = (Piece{g.Piece.Shape, Cell{g.Piece.Corner.Row, column}, turns})
			if !g.Well.fits(trial.Piece) {
				continue
			}
			sum := 0
			for _, c := range trial.Landing().Cells() {
				sum += c.Row
			}
			if sum > depth {
				best, depth = trial.Piece, sum
			}
		}
	}
	return g.try(best, Moved) | g.Drop()
}

func TestRandomPlayKeepsTheRules(t *testing.T) {
	wait := func(g *Game) Events { return g.Advance(4 * field) }
	moves := []func(*Game) Events{
		(*Game).Left, (*Game).Left, (*Game).Right, (*Game).Right, (*Game).Rotate, (*Game).Rotate,
		(*Game).SoftDrop, (*Game).SoftDrop, wait, wait, wait, tidy,
	}
	var seen Events
	for seed := range uint64(300) {
		player := seeded(seed + 1000)
		level, height := player.IntN(MaxLevel+1), player.IntN(MaxHeight+1)
		g := New(level, height, seeded(seed))
		rubble, settled, entered := blocks(&g.Well), 0, [Shapes]int{}
		entered[g.Piece.Shape]++
		for !g.Over {
			before := *g
			e := moves[player.IntN(len(moves))](g)
			seen |= e
			if e&Settled != 0 {
				settled++
				require.Equal(t, before.Next, g.Piece.Shape, "the shape shown comes next")
				if !g.Over {
					entered[g.Piece.Shape]++
				}
			}
			for rule, holds := range map[string]bool{
				"the piece overlaps nothing":       g.Over != g.Well.fits(g.Piece),
				"cells are conserved":              blocks(&g.Well) == rubble+4*settled-Columns*g.Lines,
				"no full row stays":                !slices.ContainsFunc(g.Well[:], Row.Full),
				"the statistics add up":            g.Stats == entered,
				"a level is ten lines":             g.Level == level+g.Lines/10,
				"the score never falls":            g.Score >= before.Score,
				"only settling changes the well":   e&Settled != 0 || g.Well == before.Well,
				"nothing moves without an event":   e != 0 || g.Piece == before.Piece,
				"the end is told when it is there": g.Over == (e&Ended != 0),
			} {
				if !holds {
					t.Fatalf("seed %d, piece %d: not so that %s", seed, settled, rule)
				}
			}
		}
		assert.Equal(t, settled, g.Pieces())
	}
	assert.Equal(t, Moved|Rotated|Fell|Settled|Cleared|LevelUp|Ended, seen&^ClearedFour, "the games met every case")
}

func TestEachShapeIsEquallyLikely(t *testing.T) {
	const draws, limit = 70_000, 22.46 // chi-squared with six degrees of freedom, at p = 0.001
	chiSquared := func(counts [Shapes]int) (sum float64) {
		for _, n := range counts {
			sum += float64((n-draws/Shapes)*(n-draws/Shapes)) / (draws / Shapes)
		}
		return sum
	}
	g := New(0, 0, seeded(3))
	var first [Shapes]int
	for seed := range uint64(draws) {
		first[New(0, 0, seeded(seed)).Piece.Shape]++
		if seed > 0 {
			g.spawn()
		}
	}
	assert.Equal(t, draws, g.Pieces())
	assert.Less(t, chiSquared(g.Stats), limit, "through a game: %v", g.Stats)
	assert.Less(t, chiSquared(first), limit, "as the first piece: %v", first)
}

func TestShapesTurnOnTheSpotAndComeBack(t *testing.T) {
	for shape := range Shape(Shapes) {
		start := newPiece(shape).moved(Cell{Row: 5})
		g := over(start)
		for range 4 {
			require.Equal(t, Rotated, g.Rotate())
			assert.Equal(t, start.Corner, g.Piece.Corner, shape)
		}
		assert.Equal(t, start, g.Piece)
	}
	g := over(newPiece(T))
	g.Rotate()
	assert.ElementsMatch(t, []Cell{{0, 4}, {1, 4}, {2, 4}, {1, 5}}, g.Piece.Cells(), "clockwise, so the T points right")
}

func TestRotationBesideWallsAndFloor(t *testing.T) {
	for shape := range Shape(Shapes) {
		for turns := range 4 {
			for _, push := range []func(*Game) Events{(*Game).Left, (*Game).Right, (*Game).SoftDrop} {
				for _, row := range []int{0, 8} {
					g := over(Piece{shape, Cell{row, 3}, turns})
					for range Rows {
						push(g)
					}
					assert.Equal(t, Rotated, g.Rotate(), "%+v", g.Piece)
				}
			}
		}
	}
}

func TestRotationBesideAStack(t *testing.T) {
	wall := slices.Repeat([]string{"####......"}, 8)
	g := over(upright(4).moved(Cell{Row: 14}), wall...)
	require.Equal(t, Rotated, g.Rotate())
	first, last := g.Piece.Extent()
	assert.Equal(t, [2]int{4, 7}, [2]int{first.Column, last.Column}, "it is pushed clear")

	shaft := slices.Repeat([]string{"####.#####"}, 8)
	g = over(upright(4).moved(Cell{Row: 16}), shaft...)
	before := g.Piece
	assert.Zero(t, g.Rotate(), "with no room it stays")
	assert.Equal(t, before, g.Piece)
}

func TestScoring(t *testing.T) {
	for lines, points := range []int{0, 40, 100, 300, 1200} {
		for _, level := range []int{0, 7} {
			g := over(upright(9), slices.Repeat([]string{"#########."}, lines)...)
			g.Level = level
			g.SoftDrop()
			e := g.Drop()
			assert.Equal(t, 1+2*15+points*(level+1), g.Score)
			assert.Equal(t, lines, g.Lines)
			assert.Equal(t, lines == 4, e&ClearedFour != 0)
		}
	}
}

func TestRowsAboveAClearedLineComeDown(t *testing.T) {
	g := over(upright(9), "#.........", "#########.", "##.######.", "#########.")
	g.Drop()
	assert.Equal(t, []string{"..........", "#........I", "##.######I"}, []string{g.Well[17].String(), g.Well[18].String(), g.Well[19].String()})
	assert.True(t, g.Flashing[17].Full() && g.Flashing[19].Full())
	assert.Equal(t, FlashTime+800*time.Millisecond, until(g, Fell, field), "the next piece hangs during the flash")
}

func TestEachLevelIsFaster(t *testing.T) {
	last := time.Hour
	for level := range 21 {
		g := over(newPiece(T))
		g.Level = level
		took := until(g, Fell, time.Millisecond)
		assert.Less(t, took, last, "level %d", level)
		last = took
	}
	g := over(newPiece(T))
	g.Level = 1000
	assert.Equal(t, last, until(g, Fell, time.Millisecond), "up to a limit")
}

func TestALandedPieceCanSlideButNotForEver(t *testing.T) {
	g := over(newPiece(T))
	g.Piece = g.Landing()
	assert.Equal(t, lockDelay, until(g, Settled, field))

	g = over(newPiece(T))
	g.try(g.Landing(), Fell)
	slides := 0
	for g.Advance(lockDelay-field)&Settled == 0 && slides < 100 {
		[]func() Events{g.Left, g.Right}[slides%2]()
		slides++
	}
	assert.Equal(t, maxResets+1, slides)

	for shape := range Shape(Shapes) {
		g = over(newPiece(shape))
		for fields := 0; g.Advance(field)&Settled == 0; fields++ {
			require.Less(t, fields, 3000, "spinning keeps %v up", shape)
			if fields%5 == 0 {
				g.Rotate()
			}
		}
	}
}

func TestRubble(t *testing.T) {
	for height := range MaxHeight + 1 {
		g := New(0, height, seeded(uint64(height)))
		for i, row := range g.Well {
			filled := blocks(&Well{row})
			if i < Rows-height {
				assert.Zero(t, filled)
			} else {
				assert.InDelta(t, 6, filled, 1)
			}
		}
	}
	g := New(99, 99, seeded(1))
	assert.Equal(t, MaxLevel, g.Level)
	assert.Equal(t, Row{}, g.Well[Rows-MaxHeight-1])
}

func TestNothingMovesOnceItIsOver(t *testing.T) {
	g := New(0, 0, seeded(1))
	for !g.Over {
		g.Drop()
	}
	before := *g
	assert.Zero(t, g.Left()|g.Right()|g.Rotate()|g.SoftDrop()|g.Drop()|g.Advance(time.Second))
	assert.Equal(t, before, *g)
}
