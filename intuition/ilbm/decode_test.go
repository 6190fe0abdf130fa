package ilbm_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/ilbm"
)

const (
	lace      = 0x4
	halfBrite = 0x80
	ham       = 0x800
	hires     = 0x8000
)

func netpbm(t testing.TB, line string, input []byte) []byte {
	t.Helper()
	words := strings.Fields(line)
	command := exec.Command(words[0], words[1:]...)
	command.Stdin = bytes.NewReader(input)
	output, err := command.Output()
	require.NoError(t, err, "%s, from netpbm", line)
	return output
}

func ppm(m *gfx.Image) []byte {
	data := fmt.Appendf(nil, "P6\n%d %d\n255\n", m.Size.X, m.Size.Y)
	for i := range m.Size.X * m.Size.Y {
		c := m.At(i%m.Size.X, i/m.Size.X)
		data = append(data, c.R, c.G, c.B)
	}
	return data
}

func decode(t testing.TB, data []byte) ilbm.Picture {
	t.Helper()
	p, err := ilbm.Decode(data)
	require.NoError(t, err)
	return p
}

func noise(n int) []byte {
	data := make([]byte, n)
	_, _ = rand.NewChaCha8([32]byte{byte(n)}).Read(data)
	return data
}

func chunk[T any](id string, content T) []byte {
	data, err := binary.Append(nil, binary.BigEndian, content)
	if err != nil {
		panic(err)
	}
	return slices.Concat([]byte(id), binary.BigEndian.AppendUint32(nil, uint32(len(data))), data, make([]byte, len(data)%2))
}

type header struct {
	Width, Height                       uint16
	_                                   [4]byte
	Planes, Masking, Compression, Flags uint8
	_                                   [2]byte
	AspectX, AspectY                    uint8
	PageWidth, PageHeight               uint16
}

// file returns an ILBM whose BODY is noise, unless one of the chunks is a BODY.
func file(h header, chunks ...[]byte) []byte {
	if !slices.ContainsFunc(chunks, func(c []byte) bool { return string(c[:4]) == "BODY" }) {
		chunks = append(chunks, chunk("BODY", noise(int(h.Height)*gfx.PlaneBytes(int(h.Width))*int(h.Planes+h.Masking%2))))
	}
	return chunk("FORM", slices.Concat([]byte("ILBM"), chunk("BMHD", h), slices.Concat(chunks...)))
}

func camg(mode uint32) []byte { return chunk("CAMG", mode) }

// cmap begins with black, from which netpbm starts a row of HAM.
func cmap(colors int) []byte { return chunk("CMAP", append([]byte{0, 0, 0}, noise(3*colors-3)...)) }

func slicedPalettes(lines int) []uint16 {
	table := make([]uint16, 16*lines)
	for i := range table {
		table[i] = uint16(i % 16 * i * 77 & 0xFFF)
	}
	return table
}

// pchg changes pens 1 and 17 on line 1, and pen 2 on line 3.
func pchg(flags uint16, changes string) []byte {
	h, _ := binary.Append(nil, binary.BigEndian, []uint16{0, flags, 0, 6, 2, 1, 17, 2, 0, 3, 0x5000, 0})
	return chunk("PCHG", append(h, changes...))
}

func samples() map[string][]byte {
	size := func(planes uint8) header { return header{Width: 37, Height: 6, Planes: planes, AspectX: 1, AspectY: 1} }
	masked := size(3)
	masked.Masking = 1
	files := map[string][]byte{
		"24 planes":      file(size(24)),
		"a mask":         file(masked, cmap(8)),
		"12-bit colours": file(size(1), chunk("CMAP", []byte{0x10, 0x20, 0x30, 0xF0, 0xA0, 0})),
		"EHB":            file(size(6), cmap(32), camg(halfBrite)),
		"HAM6":           file(size(6), cmap(16), camg(ham)),
		"HAM8":           file(size(8), cmap(64), camg(ham)),
		"SHAM":           file(size(6), cmap(16), camg(ham), chunk("SHAM", append([]uint16{0}, slicedPalettes(6)...))),
		"SHAM, laced":    file(size(6), cmap(16), camg(ham|lace), chunk("SHAM", append([]uint16{0}, slicedPalettes(3)...))),
		"CTBL":           file(size(4), cmap(16), chunk("CTBL", slicedPalettes(6))),
		"PCHG, 12 bits":  file(size(5), cmap(32), pchg(1, "\x01\x01\x1F\x00\x10\xF0"+"\x01\x00\x20\x0F")),
		"PCHG, 32 bits":  file(size(5), cmap(32), pchg(2, "\x00\x02\x00\x01\x00abc\x00\x11\x00def"+"\x00\x01\x00\x02\x00ghi")),
	}
	for planes := range uint8(8) {
		files[fmt.Sprint(planes+1, " planes")] = file(size(planes+1), cmap(2<<planes), camg(0))
	}
	return files
}

func TestNetpbmDecodesTheSameColours(t *testing.T) {
	for name, data := range samples() {
		t.Run(name, func(t *testing.T) {
			p := decode(t, data)
			want := netpbm(t, "ilbmtoppm -adjustcolors", data)
			require.Equal(t, want, ppm(p.Image))

			var saved bytes.Buffer
			require.NoError(t, ilbm.Encode(&saved, ilbm.Picture{Image: p.Image, Aspect: p.Aspect}))
			assert.Equal(t, want, netpbm(t, "ilbmtoppm -adjustcolors", saved.Bytes()), "saved")
			assert.Equal(t, p.Image, decode(t, saved.Bytes()).Image, "saved and read")
		})
	}
}

func TestWhatNetpbmPacks(t *testing.T) {
	m := decode(t, file(header{Width: 300, Height: 4, Planes: 24})).Image
	for i := 400; i < 900; i++ {
		m.Colors[i] = color.RGBA{1, 2, 3, 0xFF}
	}
	assert.Equal(t, m, decode(t, netpbm(t, "ppmtoilbm -24force -compress", ppm(m))).Image)
}

func TestAHuffmanPCHGIsUnpacked(t *testing.T) {
	// The codes are 1 for 00, 01 for 01, 001 for 80 and 000 for 1F.
	tree := []int16{0x11F, 0x80, 0x01, 0x00}
	data, _ := binary.Append(nil, binary.BigEndian, slices.Concat([]int16{1, 1, 0, 1, 1, 1, 1, 1, 0, 1, 0, 8, 0, 8}, tree))
	data = append(data, 0b001_111_01, 0b1_000_1_000) // 80 00 00 00, 01 00, 1F 00
	data = file(header{Width: 1, Height: 1, Planes: 1}, cmap(2), chunk("PCHG", data), chunk("BODY", []byte{0x80, 0}))
	p := decode(t, data)
	assert.Equal(t, netpbm(t, "ilbmtoppm", data), ppm(p.Image))
	assert.Equal(t, color.RGBA{0xFF, 0, 0, 0xFF}, p.Image.At(0, 0))
}

// netpbm differs from the Amiga in both of these.
func TestAsTheChipsDo(t *testing.T) {
	onePixel := func(pen byte) []byte {
		var body []byte
		for plane := range 6 {
			body = append(body, pen>>plane<<7, 0)
		}
		return chunk("BODY", body)
	}
	h, colors := header{Width: 1, Height: 1, Planes: 6}, chunk("CMAP", append([]byte{0x22, 0x44, 0x66}, noise(189)...))
	assert.Equal(t, color.RGBA{0x22, 0x44, 0xF6, 0xFF}, decode(t, file(h, colors, camg(ham), onePixel(0x1F))).Image.At(0, 0),
		"a row of HAM starts from colour 0")
	assert.Equal(t, color.RGBA{0x11, 0x22, 0x33, 0xFF}, decode(t, file(h, colors, camg(halfBrite), onePixel(32))).Image.At(0, 0),
		"EHB has only 32 registers")
}

func TestTheModeIsGuessedWhereTheFileIsSilent(t *testing.T) {
	for _, c := range []struct {
		page, aspect image.Point
		planes       uint8
		chunks       [][]byte
		want         uint32
	}{
		{image.Pt(320, 256), image.Pt(10, 11), 1, nil, 0},
		{image.Pt(320, 200), image.Pt(10, 11), 1, nil, ilbm.NTSC},
		{image.Pt(640, 256), image.Pt(5, 11), 1, nil, hires},
		{image.Pt(320, 512), image.Pt(20, 11), 1, nil, lace},
		{image.Pt(500, 200), image.Pt(1, 1), 1, nil, hires | lace},
		{image.Pt(320, 256), image.Pt(1, 1), 1, [][]byte{camg(0x5134_8804)}, 0},
		{image.Pt(640, 480), image.Pt(1, 1), 1, [][]byte{camg(0x3_9024)}, hires | lace},
		{image.Pt(320, 200), image.Pt(10, 11), 1, [][]byte{camg(ilbm.PAL | hires | 0x4000)}, ilbm.PAL | hires},
		{image.Pt(320, 256), image.Pt(1, 1), 6, [][]byte{cmap(16)}, ham},
		{image.Pt(320, 256), image.Pt(1, 1), 6, [][]byte{cmap(32)}, halfBrite},
	} {
		h := header{
			Width: 1, Height: 1, Planes: c.planes, AspectX: uint8(c.aspect.X), AspectY: uint8(c.aspect.Y),
			PageWidth: uint16(c.page.X), PageHeight: uint16(c.page.Y),
		}
		assert.Equal(t, c.want, decode(t, file(h, c.chunks...)).Mode, "%+v", h)
	}
}

func TestOnlyCyclesThatCanMoveAreKept(t *testing.T) {
	crng := func(rate, flags uint16, low, high uint16) []byte {
		return chunk("CRNG", []uint16{0, rate, flags, low<<8 | high})
	}
	p := decode(t, file(header{Width: 1, Height: 1, Planes: 3},
		crng(2730, 3, 1, 7), crng(2730, 0, 1, 7), crng(36, 1, 1, 7), crng(2730, 1, 2, 2), crng(2730, 1, 1, 8)))
	assert.Equal(t, []ilbm.Cycle{{Low: 1, High: 7, Rate: 2730, Reverse: true}}, p.Cycles)
}

func TestBadPicturesAreRefused(t *testing.T) {
	body := chunk("BODY", noise(10))
	for want, data := range map[string][]byte{
		"not an IFF ILBM":             []byte("FORM\x00\x00\x00\x048SVX"),
		"header is missing":           []byte("FORM\x00\x00\x00\x04ILBM"),
		"only a palette":              file(header{}, cmap(4)),
		"past the limit of 16777216":  file(header{Width: 0xFFFF, Height: 0xFFFF, Planes: 24}, body),
		"has 12 planes":               file(header{Width: 1, Height: 1, Planes: 12}),
		"unknown compression 2":       file(header{Width: 1, Height: 1, Planes: 1, Compression: 2}),
		"the picture is cut short":    file(header{Width: 4096, Height: 4096, Planes: 24, Compression: 1}, body),
		"palette changes are damaged": file(header{Width: 1, Height: 1, Planes: 1}, chunk("PCHG", noise(4))),
	} {
		_, err := ilbm.Decode(data)
		require.ErrorContains(t, err, want)
	}
}

func FuzzDecode(f *testing.F) {
	for _, data := range samples() {
		f.Add(data)
	}
	f.Add(file(header{Width: 40, Height: 2, Planes: 1, Compression: 1}, chunk("BODY", []byte("\xFBa\x80\x05abcdef"))))
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := ilbm.Decode(data)
		if err != nil {
			return
		}
		var saved bytes.Buffer
		require.NoError(t, ilbm.Encode(&saved, ilbm.Picture{Image: p.Image}))
		require.Equal(t, p.Image, decode(t, saved.Bytes()).Image)
	})
}
