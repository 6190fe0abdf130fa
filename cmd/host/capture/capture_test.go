package capture_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/draw"
	"image/gif"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// picture returns a lores picture of one colour, with a white pixel that depends on n.
func picture(n, lines int) *intuition.Picture {
	p := &intuition.Picture{
		Pix: make([]uint8, 320*lines), Size: image.Pt(320, lines), Palette: gfx.Palette{0x05A, 0xFFF},
		Dot: image.Pt(2, 2), Aspect: image.Pt(44, 44), Border: 0x05A, Serial: n + 1,
	}
	p.Pix[n*321%len(p.Pix)] = 1
	return p
}

func shot(t testing.TB, p *intuition.Picture) []byte {
	var file bytes.Buffer
	require.NoError(t, capture.WritePNG(&file, p, capture.View{}, capture.Caption{}, strings.NewReader("the recording")))
	return file.Bytes()
}

func TestAShotKnowsItsPicture(t *testing.T) {
	s, err := capture.ReadPNG(shot(t, picture(3, 256)))
	require.NoError(t, err)
	text, err := io.ReadAll(s.Recording)
	require.NoError(t, err)
	assert.Equal(t, "the recording", string(text))
	require.NoError(t, s.Compare(picture(3, 256)))
	require.ErrorContains(t, s.Compare(picture(4, 256)), "in 2 of its pixels, first at 3 3")
	require.ErrorContains(t, s.Compare(picture(3, 200)), "it is 320x256, and its recording leads to a picture of 320x200")
}

// resum mends the checksums of a PNG, so that changes get past them.
func resum(data []byte) []byte {
	data = bytes.Clone(data)
	for at := 8; at+12 <= len(data); {
		length := binary.BigEndian.Uint32(data[at:])
		if uint64(length) > uint64(len(data)-at-12) {
			break
		}
		end := at + 8 + int(length)
		binary.BigEndian.PutUint32(data[end:], crc32.ChecksumIEEE(data[at+4:end]))
		at = end + 4
	}
	return data
}

func TestADamagedPNGIsNamedAsSuch(t *testing.T) {
	data := shot(t, picture(0, 16))
	_, err := capture.ReadPNG(data[:len(data)-20])
	require.EqualError(t, err, "the PNG is cut short")
	copy(data[16:], "\x00\x01\x00\x00\x00\x01\x00\x00")
	_, err = capture.ReadPNG(data)
	require.EqualError(t, err, `the PNG's "IHDR" chunk is damaged`)

	s, err := capture.ReadPNG(resum(data))
	require.NoError(t, err)
	assert.Error(t, s.Compare(picture(0, 16)), "and four gigabytes are not decoded")
}

func FuzzReadPNG(f *testing.F) {
	p := picture(0, 16)
	f.Add(shot(f, p))
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := capture.ReadPNG(resum(data))
		if err != nil {
			return
		}
		require.NotNil(t, s.Recording)
		if s.View == (capture.View{}) && s.Compare(p) == nil {
			require.Error(t, s.Compare(picture(1, 16)))
		}
	})
}

// film returns a GIF in which the picture changes every so many fields.
func film(t *testing.T, standard intuition.Standard, fields, period int) *gif.GIF {
	var file bytes.Buffer
	f, err := capture.CreateFilm("-", &file, standard, false)
	require.NoError(t, err)
	p := picture(0, 200)
	for field := range fields {
		if field%period == 0 {
			p = picture(field/period, 200)
		}
		require.NoError(t, f.Add(p, nil))
	}
	require.NoError(t, f.Commit())
	g, err := gif.DecodeAll(&file)
	require.NoError(t, err)
	return g
}

func TestAGIFKeepsTime(t *testing.T) {
	for _, c := range []struct {
		standard       intuition.Standard
		fields, period int
	}{{intuition.PAL, 40, 1}, {intuition.NTSC, 40, 1}, {intuition.NTSC, 3000, 701}, {intuition.PAL, 70_000, 69_000}} {
		hundredths := 0
		for _, delay := range film(t, c.standard, c.fields, c.period).Delay {
			assert.GreaterOrEqual(t, delay, 2, "browsers slow anything shorter down")
			hundredths += delay
		}
		assert.InDelta(t, apps.TimingOf(c.standard).Duration(c.fields).Seconds()*100, hundredths, 2)
	}
}

func TestAGIFHasEveryPictureInItsExactColours(t *testing.T) {
	g := film(t, intuition.PAL, 12, 3)
	require.Len(t, g.Image, 4)
	canvas := image.NewRGBA(image.Rect(0, 0, 640, 512))
	for n, frame := range g.Image {
		draw.Draw(canvas, frame.Rect, frame, frame.Rect.Min, draw.Src)
		want := image.NewRGBA(canvas.Rect)
		draw.Draw(want, want.Rect, image.NewUniform(gfx.Color(0x05A).Wide()), image.Point{}, draw.Src)
		draw.Draw(want, gfx.Box(2*n, 56+2*n, 2, 2), image.White, image.Point{}, draw.Src)
		assert.True(t, bytes.Equal(want.Pix, canvas.Pix), "picture %d", n)
	}
}
