package ilbm

import (
	"errors"
	"image"
	"image/color"

	"github.com/lorraine/lorraine/intuition/gfx"
)

var errShort = errors.New("the picture is cut short")

// image decodes the BODY.
func (f *file) image(mode uint32) (*gfx.Image, error) {
	width, height, planes := int(f.Width), int(f.Height), int(f.Planes)
	stride, stored := gfx.PlaneBytes(width), planes
	if f.Masking == maskPlane {
		stored++
	}
	body := body{data: f.chunks["BODY"], packed: f.Compression == byteRun1}
	// Accept a picture whose last row is incomplete.
	if body.size() <= int64(height-1)*int64(stored*stride) {
		return nil, errShort
	}
	isHAM := mode&ham != 0 && planes >= 5 && planes <= 8
	palette := f.palette(mode&halfBrite != 0 && !isHAM)
	changePalette, err := f.paletteChanges(mode)
	if err != nil {
		return nil, err
	}
	m := &gfx.Image{Size: image.Pt(width, height)}
	if planes > 8 || isHAM || changePalette != nil {
		m.Colors = make([]color.RGBA, 0, width*height)
	} else {
		m.Pens, m.Colors = make([]uint8, 0, width*height), palette
	}
	row := make([]byte, stored*stride)
	line := gfx.NewBitmap(width, 3, 8) // the pens, or red, green and blue
	for y := range height {
		body.read(row)
		for plane := range min(planes, 24) {
			line.SetPlane(plane%8, plane/8, row[plane*stride:])
		}
		if changePalette != nil {
			changePalette(palette, y)
		}
		switch pens := line.Row(0); {
		case m.Pens != nil:
			m.Pens = append(m.Pens, pens...)
		case planes > 8:
			for x, red := range pens {
				m.Colors = append(m.Colors, color.RGBA{red, line.Row(1)[x], line.Row(2)[x], 0xFF})
			}
		case isHAM:
			m.Colors = appendHAM(m.Colors, pens, palette, planes)
		default:
			for _, pen := range pens {
				m.Colors = append(m.Colors, palette[pen])
			}
		}
	}
	return m, nil
}

// appendHAM decodes a row of hold-and-modify. A pixel's top two bits say whether
// the rest pick a pen, or replace the high bits of a level of the pixel before.
func appendHAM(to []color.RGBA, pens []uint8, palette []color.RGBA, planes int) []color.RGBA {
	dataBits := 4
	if planes > 6 {
		dataBits = 6
	}
	c := palette[0]
	for _, pen := range pens {
		if modified := [...]*uint8{nil, &c.B, &c.R, &c.G}[pen>>dataBits]; modified == nil {
			c = palette[pen]
		} else {
			*modified = pen<<(8-dataBits) | *modified&(0xFF>>dataBits)
		}
		to = append(to, c)
	}
	return to
}

// A body yields the bytes of a BODY. Some programs let a run cross a row's end.
type body struct {
	data   []byte
	packed bool
	run    []byte // unpacked, and not yet read
	repeat [128]byte
}

// next returns the next run, which is empty at the end.
func (b *body) next() (run []byte) {
	if !b.packed {
		run, b.data = b.data, nil
	}
	for len(run) == 0 && len(b.data) > 1 {
		control, rest := int(b.data[0]), b.data[1:]
		switch {
		case control < 128:
			run = rest[:min(control+1, len(rest))]
			rest = rest[len(run):]
		case control > 128:
			run = b.repeat[:257-control]
			for i := range run {
				run[i] = rest[0]
			}
			rest = rest[1:]
		}
		b.data = rest
	}
	return run
}

// size returns how many bytes are left, unpacked.
func (b *body) size() (n int64) {
	rest := *b
	for run := rest.next(); len(run) > 0; run = rest.next() {
		n += int64(len(run))
	}
	return n
}

// read fills a row, with zeros past the end.
func (b *body) read(row []byte) {
	for len(row) > 0 {
		if len(b.run) == 0 {
			b.run = b.next()
		}
		n := copy(row, b.run)
		if n == 0 {
			clear(row)
			return
		}
		row, b.run = row[n:], b.run[n:]
	}
}
