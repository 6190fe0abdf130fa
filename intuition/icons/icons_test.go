package icons_test

import (
	"cmp"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/icons"
)

// bitmap makes a picture from rows of digits.
func bitmap(depth int, rows ...string) *gfx.Bitmap {
	b := gfx.NewBitmap(len(rows[0]), len(rows), depth)
	for y, row := range rows {
		for x, digit := range row {
			b.RastPort(nil).Plot(x, y, gfx.Pen(digit-'0'))
		}
	}
	return b
}

func rows(b *gfx.Bitmap) (rows []string) {
	for y := range b.Bounds().Dy() {
		rows = append(rows, strings.Map(func(pen rune) rune { return '0' + pen }, string(b.Row(y))))
	}
	return rows
}

func drawer() *icons.Icon {
	return &icons.Icon{
		Type: icons.Drawer, Revision: 1,
		Image: bitmap(2, "01230123012301230", "33221100332211003"), Selected: bitmap(2, "11111111100000000", "22222222233333333"),
		Placed: true, Place: image.Pt(-3, 40), Stack: 4096,
		Window:      &icons.Window{Box: gfx.Box(50, 30, 400, 100), Scroll: image.Pt(-8, 2), Show: icons.ShowAll, ViewBy: icons.ByDate},
		DefaultTool: "SYS:Utilities/Mörë", ToolTypes: []string{"Window=CON:////", "", "QUIET", "(OFF=1)"}, ToolWindow: "CON:",
	}
}

func decode(t testing.TB, data []byte) *icons.Icon {
	t.Helper()
	icon, err := icons.Decode(data)
	require.NoError(t, err)
	return icon
}

// requireInfotopamAgrees compares an icon of two planes with what netpbm reads.
// Its version 11.1 mirrors each eight pixels, and loses those left over in a row.
func requireInfotopamAgrees(t testing.TB, data []byte) {
	colors := []string{"\x00\x55\xAA", "\x00\x00\x20", "\xFF\xFF\xFF", "\xFF\x8A\x00"}
	icon, name := decode(t, data), filepath.Join(t.TempDir(), "icon.info")
	require.NoError(t, os.WriteFile(name, data, 0o600))
	for flag, b := range map[string]*gfx.Bitmap{"-quiet": icon.Image, "-selected": icon.Selected} {
		if b == nil {
			continue
		}
		pam, err := exec.Command("infotopam", flag, name).Output()
		require.NoError(t, err, "infotopam is in netpbm")
		header, levels, _ := strings.Cut(string(pam), "ENDHDR\n")
		require.Contains(t, header, fmt.Sprintf("WIDTH %d\nHEIGHT %d\n", b.Bounds().Dx(), b.Bounds().Dy()))
		agrees := func(mirror int) bool {
			width := b.Bounds().Dx()
			for i := range width * b.Bounds().Dy() {
				if x := i % width; x < width&^7 && levels[3*i:][:3] != colors[b.At(x^mirror, i/width)] {
					return false
				}
			}
			return true
		}
		require.True(t, agrees(0) || agrees(7), flag)
	}
}

func TestAnIconSurvivesBeingSaved(t *testing.T) {
	for _, want := range []*icons.Icon{drawer(), {Type: icons.Tool, Backfill: true, Image: bitmap(3, "7654")}, {Type: icons.Disk}} {
		got := decode(t, want.Encode())
		assert.Equal(t, want, got)
	}
	requireInfotopamAgrees(t, drawer().Encode())
}

func TestLaterKindsKeepTheirImagesButShowADefaultForAStub(t *testing.T) {
	dot, newIcon := bitmap(1, "11", "10"), []string{"A=1", " ", "*** DON'T EDIT THE FOLLOWING LINES!! ***", "IM1=B!!"}
	saved := (&icons.Icon{Image: dot, ToolTypes: newIcon}).Encode()
	icon := decode(t, saved)
	assert.Equal(t, []string{"A=1"}, icon.ToolTypes)
	assert.True(t, icon.Stub())
	assert.Equal(t, saved, icon.Encode())

	glowing := func(i *icons.Icon) []byte { return append(i.Encode(), "FORM\x00\x00\x00\x04ICON"...) }
	assert.True(t, decode(t, glowing(&icons.Icon{Image: dot})).Stub())
	assert.True(t, decode(t, glowing(&icons.Icon{Image: bitmap(2, "0000000000")})).Stub())
	assert.False(t, decode(t, glowing(drawer())).Stub())
	assert.Equal(t, glowing(drawer()), decode(t, glowing(drawer())).Encode())
	assert.False(t, (&icons.Icon{Image: dot}).Stub(), "a planar icon may be as small as it likes")
}

func TestRender(t *testing.T) {
	ring := icons.Icon{Image: bitmap(2, "01110", "01020", "01110")}
	assert.Equal(t, rows(ring.Image), rows(ring.Render(3, false)))
	assert.Equal(t, []string{"32223", "32313", "32223"}, rows(ring.Render(3, true)))
	ring.Backfill = true
	assert.Equal(t, []string{"02220", "02310", "02220"}, rows(ring.Render(2, true)))
	assert.Equal(t, rows(drawer().Selected), rows(drawer().Render(2, true)))

	magic := icons.Icon{Image: bitmap(3, "01234567")}
	assert.Equal(t, []string{"01234567"}, rows(magic.Render(3, false)))
	assert.Equal(t, []string{"01230002"}, rows(magic.Render(2, false)))
}

func TestBadIconsAreRefused(t *testing.T) {
	data := drawer().Encode()
	for length := 4; length < len(data)-6; length++ { // 1.x has no last six bytes
		_, err := icons.Decode(data[:length])
		require.EqualError(t, err, "damaged icon: it ends too soon")
	}
	_, err := icons.Decode([]byte("\x89PNG"))
	require.EqualError(t, err, "not an icon")
	data[78+56+4] = 0xFF
	_, err = icons.Decode(data)
	require.ErrorContains(t, err, "the limit is 1024 a side")
}

func FuzzDecode(f *testing.F) {
	f.Add(drawer().Encode())
	f.Add((&icons.Icon{Backfill: true, Image: bitmap(3, "0170")}).Encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		icon, err := icons.Decode(data)
		if err != nil {
			return
		}
		if !icon.Stub() {
			require.NotNil(t, icon.Render(2, true))
		}
		saved := icon.Encode()
		require.Equal(t, saved, decode(t, saved).Encode())
	})
}

// BenchmarkReferee reads the real icons in the folder shared/amiga-files beside the
// project, or in $LORRAINE_SHARED/amiga-files. infotopam judges those of 1.x and 2.x.
func BenchmarkReferee(b *testing.B) {
	names, err := filepath.Glob(filepath.Join(cmp.Or(os.Getenv("LORRAINE_SHARED"), "../../../shared"), "amiga-files", "icons", "*"))
	require.NoError(b, err)
	require.NotEmpty(b, names)
	judged := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !strings.HasPrefix(filepath.Base(name), "os") })
	for b.Loop() {
		for _, name := range names {
			data, err := os.ReadFile(name)
			require.NoError(b, err)
			require.Equal(b, decode(b, data), decode(b, decode(b, data).Encode()), name)
			if slices.Contains(judged, name) {
				requireInfotopamAgrees(b, data)
			}
		}
	}
	b.ReportMetric(float64(len(names)), "read")
	b.ReportMetric(float64(len(judged)), "agree")
}
