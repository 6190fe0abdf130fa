package ilbm_test

import (
	"bytes"
	"fmt"
	"image"
	"math/rand/v2"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/ilbm"
)

func ExampleEncode() {
	var file bytes.Buffer
	err := ilbm.Encode(&file, ilbm.Picture{
		Bitmap: gfx.NewBitmap(320, 256, 1), Palette: gfx.Palette{0x05A, 0xFFF}, Mode: ilbm.PAL, Aspect: image.Pt(44, 44),
	})
	fmt.Printf("%s, %d bytes, %v\n", file.Bytes()[8:12], file.Len(), err)
	// Output: ILBM, 586 bytes, <nil>
}

func TestNetpbmReadsTheSamePixels(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for depth, width := range map[int]int{1: 1, 2: 17, 3: 320, 4: 640, 5: 2500} {
		p := ilbm.Picture{Bitmap: gfx.NewBitmap(width, 9, depth), Mode: ilbm.PAL, Aspect: image.Pt(22, 44), Annotation: "odd"}
		for range 1 << depth {
			p.Palette = append(p.Palette, gfx.Color(random.IntN(0x1000)))
		}
		want := fmt.Appendf(nil, "P6\n%d 9\n255\n", width)
		for y := range 9 {
			pen := 0
			for x := range width {
				if random.IntN(1+y*y*y*y) == 0 { // from noise to long runs
					pen = random.IntN(1 << depth)
				}
				p.Bitmap.RastPort(nil).Plot(x, y, gfx.Pen(pen))
				c := p.Palette[pen].Wide()
				want = append(want, c.R, c.G, c.B)
			}
		}
		var file bytes.Buffer
		require.NoError(t, ilbm.Encode(&file, p))
		reader := exec.Command("ilbmtoppm", "-quiet")
		reader.Stdin = &file
		got, err := reader.Output()
		require.NoError(t, err, "ilbmtoppm is in netpbm")
		assert.True(t, bytes.Equal(want, got), "%d planes", depth)
	}
}
