package ilbm

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
)

// maxPixels is the most that Decode reads: 4096 by 4096, or as many in another shape.
const maxPixels = 1 << 24

const (
	maskPlane     = 1    // of header.Masking
	byteRun1      = 1    // of header.Compression
	exactColorMap = 0x80 // of header.Flags: the CMAP has 8 bits a level, whatever it looks like
	maxCycles     = 16
)

// header is the BMHD chunk.
type header struct {
	Width, Height                       uint16
	_                                   [4]byte // its place on the page
	Planes, Masking, Compression, Flags uint8
	_                                   [2]byte // the transparent pen
	AspectX, AspectY                    uint8
	PageWidth, PageHeight               uint16
}

// A file is an ILBM's chunks, by their names.
type file struct {
	header

	chunks map[string][]byte
	cycles []Cycle
}

// Decode reads a picture of 1 to 8, 24 or 32 planes into the Image of a Picture.
// That is indexed unless it is in HAM, has more than 8 planes or changes its
// palette between lines. A mask hides nothing. The Mode is guessed if the file
// has none, and has a monitor only if the picture shows which it was made for.
func Decode(data []byte) (Picture, error) {
	f, err := parseChunks(data)
	if err != nil {
		return Picture{}, err
	}
	switch pixels := int64(f.Width) * int64(f.Height); {
	case pixels == 0 || f.Planes == 0 || f.chunks["BODY"] == nil:
		return Picture{}, errors.New("the ILBM has no pixels: it may be only a palette")
	case pixels > maxPixels:
		return Picture{}, fmt.Errorf("the picture is %d by %d, past the limit of %d pixels", f.Width, f.Height, maxPixels)
	case f.Planes > 8 && f.Planes != 24 && f.Planes != 32:
		return Picture{}, fmt.Errorf("the picture has %d planes, not 1 to 8, 24 or 32", f.Planes)
	case f.Compression > byteRun1:
		return Picture{}, fmt.Errorf("the picture has the unknown compression %d", f.Compression)
	}
	p := Picture{Mode: f.mode(), Aspect: image.Pt(int(f.AspectX), int(f.AspectY)), Planes: int(f.Planes)}
	p.Image, err = f.image(p.Mode)
	if err != nil {
		return Picture{}, err
	}
	for _, c := range f.cycles {
		if p.Image.Pens != nil && int(c.High) < len(p.Image.Colors) {
			p.Cycles = append(p.Cycles, c)
		}
	}
	return p, nil
}

// parseChunks finds the chunks. A chunk whose size runs past the end of the file is cut there.
func parseChunks(data []byte) (*file, error) {
	if len(data) < 12 || !bytes.HasPrefix(data, []byte("FORM")) || string(data[8:12]) != "ILBM" {
		return nil, errors.New("not an IFF ILBM picture")
	}
	f := &file{chunks: map[string][]byte{}}
	for data = data[12:]; len(data) >= 8; {
		id, size := string(data[:4]), int(min(int64(order.Uint32(data[4:])), int64(len(data)-8)))
		switch body := data[8:][:size]; id {
		case "CRNG":
			f.addCycle(body)
		case "BMHD", "CMAP", "CAMG", "BODY", "SHAM", "CTBL", "PCHG":
			if f.chunks[id] == nil {
				f.chunks[id] = body
			}
		}
		data = data[min(8+size+size%2, len(data)):]
	}
	if _, err := binary.Decode(f.chunks["BMHD"], order, &f.header); err != nil {
		return nil, errors.New("the ILBM's header is missing or cut short")
	}
	return f, nil
}

func (f *file) addCycle(crng []byte) {
	const active, reverse, idleRate = 1, 2, 36
	if len(crng) < 8 || len(f.cycles) == maxCycles {
		return
	}
	flags := order.Uint16(crng[4:])
	c := Cycle{Low: crng[6], High: crng[7], Rate: int(int16(order.Uint16(crng[2:]))), Reverse: flags&reverse != 0}
	if flags&active != 0 && c.Rate > idleRate && c.Low < c.High {
		f.cycles = append(f.cycles, c)
	}
}

// mode returns the CAMG chunk, with guesses for what it lacks.
func (f *file) mode() (mode uint32) {
	if camg := f.chunks["CAMG"]; len(camg) >= 4 {
		mode = order.Uint32(camg)
	}
	if mode > 0xFFFF && mode&extended == 0 {
		mode = 0 // junk
	}
	page := image.Pt(int(f.PageWidth), int(f.PageHeight))
	if page.X == 0 || page.Y == 0 {
		page = image.Pt(int(f.Width), int(f.Height))
	}
	if colors := len(f.chunks["CMAP"]) / 3; f.chunks["CAMG"] == nil && f.Planes == 6 && colors > 0 && colors <= 32 {
		mode = halfBrite
		if colors <= 16 {
			mode = ham
		}
	}
	switch madeFor := mode & monitor; {
	case madeFor == PAL || madeFor == NTSC:
		return mode & (monitor | hires | lace | ham | halfBrite)
	case madeFor > 0xFFFF || mode == 0 || f.chunks["CAMG"] == nil: // made for a later monitor, or the mode is unknown
		mode = mode&(ham|halfBrite) | f.resolution(page)
	}
	mode &= hires | lace | ham | halfBrite
	if f.AspectX != f.AspectY && (page.Y == 200 && mode&lace == 0 || page.Y == 400 && mode&lace != 0) {
		mode |= NTSC
	}
	return mode
}

// resolution guesses hires and lace from the size of the page, keeping square pixels square.
func (f *file) resolution(page image.Point) (mode uint32) {
	const widestLores, tallestUnlaced = 384, 290 // with overscan
	if page.X > widestLores {
		mode |= hires
	}
	if page.Y > tallestUnlaced {
		mode |= lace
	}
	if mode != 0 && f.AspectX == f.AspectY {
		return hires | lace
	}
	return mode
}
