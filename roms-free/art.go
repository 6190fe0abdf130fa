package romsfree

import (
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"
)

const (
	// pixelChars are the characters of text art, in the order of their values.
	pixelChars      = ".#o+"
	colorPixelChars = pixelChars + "4567" // of this package's pictures for MagicWB's pens

	maxArtSide = 1024    // pixels; wider and taller than any screen
	maxArtText = 4 << 20 // bytes
)

// Art is a small picture in four values, to which the caller gives colours.
// A colour icon has eight.
type Art struct {
	Width, Height int
	Pix           []uint8     // row by row from the top left, each 0 to 3, or to 7
	Hot           image.Point // of a pointer, the pixel that points
}

// ParseArt reads a picture from rows of equal length in which '.' is 0, '#' is
// 1, 'o' is 2 and '+' is 3. A line "hot X Y" before the rows sets the hot spot.
// Blank lines, lines that start with // and space around a line are ignored.
// A picture has at most 1024 pixels a side, and its text at most 4 MiB.
func ParseArt(text string) (Art, error) {
	art, err := parseArt(text, pixelChars)
	if err != nil {
		return Art{}, fmt.Errorf("romsfree: text art: %w", err)
	}
	return art, nil
}

func parseArt(text, pixelChars string) (art Art, err error) {
	if len(text) > maxArtText {
		return Art{}, fmt.Errorf("%d bytes, over the limit of %d", len(text), maxArtText)
	}
	rows := contentLines(text)
	if len(rows) > 0 && strings.HasPrefix(rows[0].text, "hot") {
		art.Hot, err = parseHotSpot(rows[0])
		if err != nil {
			return Art{}, err
		}
		rows = rows[1:]
	}
	if len(rows) == 0 {
		return Art{}, errors.New("no rows of pixels")
	}
	art.Width, art.Height = len(rows[0].text), len(rows)
	if art.Width > maxArtSide || art.Height > maxArtSide {
		return Art{}, fmt.Errorf("%dx%d pixels, over the limit of %d a side", art.Width, art.Height, maxArtSide)
	}
	art.Pix = make([]uint8, 0, art.Width*art.Height)
	for _, row := range rows {
		art.Pix, err = appendRow(art.Pix, row, art.Width, pixelChars)
		if err != nil {
			return Art{}, err
		}
	}
	if !art.Hot.In(image.Rect(0, 0, art.Width, art.Height)) {
		return Art{}, fmt.Errorf("hot spot %v is outside the %dx%d picture", art.Hot, art.Width, art.Height)
	}
	return art, nil
}

func parseHotSpot(l line) (image.Point, error) {
	if words := strings.Fields(l.text); len(words) == 3 && words[0] == "hot" {
		x, errX := strconv.Atoi(words[1])
		y, errY := strconv.Atoi(words[2])
		if errX == nil && errY == nil {
			return image.Pt(x, y), nil
		}
	}
	return image.Point{}, fmt.Errorf(`line %d: want "hot X Y" with two whole numbers`, l.number)
}

func appendRow(pix []uint8, row line, width int, pixelChars string) ([]uint8, error) {
	for x, c := range row.text {
		value := strings.IndexRune(pixelChars, c)
		if value < 0 {
			return nil, fmt.Errorf("line %d, pixel %d: %q is not one of %q", row.number, x+1, c, pixelChars)
		}
		pix = append(pix, uint8(value))
	}
	if len(row.text) != width {
		return nil, fmt.Errorf("line %d: %d pixels, but the first row has %d", row.number, len(row.text), width)
	}
	return pix, nil
}
