package capture

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image/color"
	"image/png"
	"io"

	"golang.org/x/text/encoding/charmap"

	"github.com/lorraine/lorraine/intuition"
)

// maxTexts limits the text chunks of a file, since decompressing each costs 40 KB.
const maxTexts = 256

// A Shot is a PNG screenshot that has been read back.
type Shot struct {
	View View
	// Recording is the text of the recording that led to it, not yet unpacked.
	Recording io.Reader

	data   []byte
	labels map[string]string
}

// IsPNG reports whether a file begins as a PNG does.
func IsPNG(data []byte) bool { return bytes.HasPrefix(data, []byte(signature)) }

// ReadPNG finds the view and the recording in a screenshot.
func ReadPNG(data []byte) (*Shot, error) {
	shot, err := readChunks(data)
	if err == nil && shot.Recording == nil {
		return nil, ErrBare
	}
	return shot, err
}

// ErrBare is the error of a PNG that holds no recording.
var ErrBare = errors.New("it holds no recording: it was taken with --bare, or saved again by another program")

// ReadTexts returns the texts of any PNG, by their keywords.
func ReadTexts(data []byte) (map[string]string, error) {
	shot, err := readChunks(data)
	if err != nil {
		return nil, err
	}
	return shot.labels, nil
}

func readChunks(data []byte) (*Shot, error) {
	if !IsPNG(data) {
		return nil, errors.New("it is not a PNG file")
	}
	shot := &Shot{data: data, labels: map[string]string{}}
	for rest, kind, texts := data[len(signature):], "", 0; kind != "IEND"; {
		if len(rest) < 12 || uint64(binary.BigEndian.Uint32(rest)) > uint64(len(rest)-12) {
			return nil, errors.New("the PNG is cut short")
		}
		end := 8 + int(binary.BigEndian.Uint32(rest))
		kind = string(rest[4:8])
		if crc32.ChecksumIEEE(rest[4:end]) != binary.BigEndian.Uint32(rest[end:]) {
			return nil, fmt.Errorf("the PNG's %q chunk is damaged", kind)
		}
		if kind == "tEXt" || kind == "zTXt" || kind == "iTXt" || kind == recordingKind {
			texts++
		}
		if texts > maxTexts {
			return nil, fmt.Errorf("the PNG has over %d texts", maxTexts)
		}
		if err := shot.readChunk(kind, rest[8:end]); err != nil {
			return nil, err
		}
		rest = rest[end+4:]
	}
	return shot, nil
}

// readChunk reads the recording or a text. It takes every kind of text chunk, since a PNG
// optimiser may have compressed or decompressed it.
func (s *Shot) readChunk(kind string, data []byte) (err error) {
	key, rest, _ := bytes.Cut(data, []byte{0})
	var text io.Reader
	switch {
	case kind == recordingKind:
		key = []byte(recordingKey)
		text, err = zlib.NewReader(bytes.NewReader(data))
	case kind == "tEXt":
		text = bytes.NewReader(rest)
	case kind == "zTXt" && len(rest) > 0:
		text, err = zlib.NewReader(bytes.NewReader(rest[1:]))
	case kind == "iTXt" && len(rest) > 2:
		parts := bytes.SplitN(rest[2:], []byte{0}, 3) // a language, the keyword in it, and the text
		text = bytes.NewReader(parts[len(parts)-1])
		if packed := rest[0] != 0; packed {
			text, err = zlib.NewReader(text)
		}
	default:
		return nil
	}
	if err != nil {
		return fmt.Errorf("the PNG's text %.40q is damaged: %w", key, err)
	}
	if string(key) == recordingKey {
		s.Recording = text
		return nil
	}
	if kind != "iTXt" {
		text = charmap.ISO8859_1.NewDecoder().Reader(text)
	}
	const maxLabel = 16 << 10
	value, err := io.ReadAll(io.LimitReader(text, maxLabel))
	if err != nil {
		return fmt.Errorf("the PNG's text %.40q is damaged: %w", key, err)
	}
	switch string(key) {
	case styleKey:
		return s.View.Style.Set(string(value))
	case pointerKey:
		s.View.Pointer = string(value) == "true"
	}
	s.labels[string(key)] = string(value)
	return nil
}

// CheckCaption returns an error if a label of the screenshot disagrees with a caption.
// It skips PNG's standard labels, since a curator may edit those.
func (s *Shot) CheckCaption(c Caption) error {
	for _, label := range c.labels() {
		if text, there := s.labels[label[0]]; there && text != label[1] {
			return fmt.Errorf("its label %s is %.60q, and its recording says %.60q", label[0], text, label[1])
		}
	}
	return nil
}

// Compare returns an error unless the screenshot shows a picture, to the pixel.
func (s *Shot) Compare(p *intuition.Picture) error {
	want := s.View.Image(p)
	// The size is checked first, so that a false header cannot cause a large allocation.
	header, err := png.DecodeConfig(bytes.NewReader(s.data))
	if err != nil {
		return err
	}
	size := want.Bounds().Size()
	if header.Width != size.X || header.Height != size.Y {
		return fmt.Errorf("it is %dx%d, and its recording leads to a picture of %dx%d", header.Width, header.Height, size.X, size.Y)
	}
	got, err := png.Decode(bytes.NewReader(s.data))
	if err != nil {
		return err
	}
	differing, firstX, firstY := 0, 0, 0
	for y := size.Y - 1; y >= 0; y-- {
		for x := size.X - 1; x >= 0; x-- {
			if rgba64(got.At(x, y)) != rgba64(want.At(x, y)) {
				differing, firstX, firstY = differing+1, x, y
			}
		}
	}
	if differing > 0 {
		return fmt.Errorf("it differs from what its recording leads to in %d of its pixels, first at %d %d", differing, firstX, firstY)
	}
	return nil
}

func rgba64(c color.Color) [4]uint32 {
	r, g, b, a := c.RGBA()
	return [4]uint32{r, g, b, a}
}
