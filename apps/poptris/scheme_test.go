package poptris

import (
	"testing"

	"github.com/stretchr/testify/assert"

	tm "github.com/lorraine/lorraine/apps/poptris/internal/textmode"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

func TestMonoShapesDifferByPattern(t *testing.T) {
	seen := map[[8]byte]bool{}
	for _, block := range Mono.scheme().blocks {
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
	s := CGA.scheme()
	pairs := []tm.Pair{s.flash, s.bar, s.track, s.menu, s.desk, s.browse, s.heading, s.record}
	for _, in := range []colours{s.window, s.dialog, s.alert} {
		pairs = append(pairs, in.frame, in.title, in.text, in.value, in.hot, in.chosen)
	}
	for _, block := range append(s.blocks[:], s.landings[:]...) {
		pairs = append(pairs, block.pair)
	}
	for _, pair := range pairs {
		assert.LessOrEqual(t, pair.Paper, tm.Grey)
	}
}
