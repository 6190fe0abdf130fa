package scheme

import (
	"testing"

	"github.com/stretchr/testify/assert"

	tm "github.com/lorraine/lorraine/apps/poptris/internal/textmode"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

func TestMonoShapesDifferByPattern(t *testing.T) {
	seen := map[[8]byte]bool{}
	for _, block := range Mono().Blocks {
		// Only where the light falls counts, not how bright it is.
		lit := romsfree.TextMode().Glyph([]rune(block.chars)[1])
		for y := range lit {
			if block.pair.Ink == tm.Black {
				lit[y] ^= 0xFF
			}
		}
		assert.False(t, seen[lit], block.chars)
		seen[lit] = true
	}
}

func TestCGAHasNoLightPaper(t *testing.T) {
	s := CGA()
	pairs := []tm.Pair{s.Flash, s.Bar, s.Track, s.Menu, s.Desk, s.Browse, s.Heading, s.Record}
	for _, in := range []Colours{s.Window, s.Dialog, s.Alert} {
		pairs = append(pairs, in.Frame, in.Title, in.Text, in.Value, in.Hot, in.Chosen)
	}
	for _, block := range append(s.Blocks[:], s.Landings[:]...) {
		pairs = append(pairs, block.pair)
	}
	for _, pair := range pairs {
		assert.LessOrEqual(t, pair.Paper, tm.Grey)
	}
}
