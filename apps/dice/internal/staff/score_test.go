package staff

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/intuition/gfx/gfxtest"
)

func TestAScoreShowsWhatIsPlayedAtEachPlace(t *testing.T) {
	w := waltz.NewComposer(1).Compose()
	boxes := NewScore(w, 610).Boxes()
	for place := range waltz.Places {
		assert.Equal(t, w.Bar(place).Notes, w.Bar(WrittenPlace(place)).Notes)
		assert.False(t, boxes[WrittenPlace(place)].Empty())
	}
}

func TestSystemsAreFullAndNoHeadsTouch(t *testing.T) {
	composer := waltz.NewComposer(2)
	for width := 200; width <= 640; width++ {
		for _, bars := range NewScore(composer.Compose(), width).systems {
			require.Equal(t, width, bars[len(bars)-1].right)
			for _, bar := range bars {
				end := bar.left
				for i, n := range bar.Notes {
					if i == 0 || n.Onset != bar.Notes[i-1].Onset {
						x := bar.columns[n.Onset/waltz.Sixteenth]
						require.Greater(t, x, end, "measure %d at a width of %d", bar.Measure, width)
						end = x + small().headWidth
					}
				}
				require.Less(t, end, bar.right)
			}
		}
	}
}

// This waltz has the ornaments, a natural and every figure.
func TestPage(t *testing.T) {
	w, err := waltz.ParseDice("2,7,8,5,6,4,4,7,7,11,2,4,9,10,9,11")
	require.NoError(t, err)
	gfxtest.Match(t, "page", Page(w, 150))
}
