package romsfree

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestParseArt(t *testing.T) {
	art, err := ParseArt("// comment\r\n\r\nhot 2 1\r\n\t.#o \r\n\t+.#")
	require.NoError(t, err)
	assert.Equal(t, Art{Width: 3, Height: 2, Pix: []uint8{0, 1, 2, 3, 0, 1}, Hot: image.Pt(2, 1)}, art)
}

var badArt = []struct{ name, text, err string }{
	{"empty", "", "no rows"},
	{"only a hot spot", "// comment\nhot 0 0\n", "no rows"},
	{"short row", "###\n\n##", "line 3: 2 pixels, but the first row has 3"},
	{"long row", "#\n##", "line 2: 2 pixels, but the first row has 1"},
	{"strange ink", "###\n#é#", "line 2, pixel 2: 'é' is not one of"},
	{"space in a row", "# #", "line 1, pixel 2: ' ' is not one of"},
	{"not UTF-8", "#\xFF", "line 1, pixel 2"},
	{"half a hot spot", "hot 1\n#", `line 1: want "hot X Y"`},
	{"hot spot in words", "hot top left\n#", `line 1: want "hot X Y"`},
	{"hot spot after the rows", "#\nhot 0 0", "line 2, pixel 1: 'h'"},
	{"hot spot to the right", "hot 2 0\n##", "hot spot (2,0) is outside the 2x1 picture"},
	{"hot spot above", "hot 0 -1\n##", "hot spot (0,-1) is outside"},
}

func TestParseArtErrors(t *testing.T) {
	for _, c := range badArt {
		t.Run(c.name, func(t *testing.T) {
			art, err := ParseArt(c.text)
			require.ErrorContains(t, err, c.err)
			assert.Zero(t, art)
		})
	}
}

func TestParseArtLimits(t *testing.T) {
	largest := strings.Repeat(strings.Repeat("#", maxArtSide)+"\n", maxArtSide)
	_, err := ParseArt(largest)
	require.NoError(t, err)

	for _, text := range []string{"#" + largest, largest + "#", "#" + strings.Repeat(" ", maxArtText)} {
		_, err := ParseArt(text)
		assert.ErrorContains(t, err, "over the limit")
	}
}

// textOf writes art in the form that ParseArt reads.
func textOf(art Art) string {
	text := fmt.Appendf(nil, "hot %d %d", art.Hot.X, art.Hot.Y)
	for row := range slices.Chunk(art.Pix, art.Width) {
		text = append(text, '\n')
		for _, value := range row {
			text = append(text, pixelChars[value])
		}
	}
	return string(text)
}

func FuzzParseArt(f *testing.F) {
	f.Add(textOf(Arrow13()))
	for _, c := range badArt {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		art, err := ParseArt(text)
		if err != nil {
			require.Zero(t, art)
			return
		}
		require.Len(t, art.Pix, art.Width*art.Height)
		again, err := ParseArt(textOf(art))
		require.NoError(t, err)
		require.Equal(t, art, again)
	})
}
