package gfx

import (
	"image"
	"math/bits"
	"strings"
	"unicode/utf8"
)

// CellSize is the width and the height of a character, in pixels.
const CellSize = 8

// TextSize returns the room that a line of text takes.
func TextSize(text string) image.Point {
	return image.Pt(CellSize*utf8.RuneCountInString(text), CellSize)
}

// Text draws one line with the top left of its first cell at a point. Pixels
// between the strokes stay as they are.
func (rp RastPort) Text(at image.Point, text string, pen Pen) {
	rp.BigText(at, text, image.Pt(1, 1), pen)
}

// TextOn draws one line on a background.
func (rp RastPort) TextOn(at image.Point, text string, pen, background Pen) {
	rp.Fill(image.Rectangle{Min: at, Max: at.Add(TextSize(text))}, background)
	rp.Text(at, text, pen)
}

// TextIn draws one line in the middle of r.
func (rp RastPort) TextIn(r image.Rectangle, text string, pen Pen) {
	rp.Text(Centre(TextSize(text), r).Min, text, pen)
}

// BigText is Text with each pixel enlarged to scale.X by scale.Y.
func (rp RastPort) BigText(at image.Point, text string, scale image.Point, pen Pen) {
	cell := Box(at.X, at.Y, CellSize*scale.X, CellSize*scale.Y)
	line := rp.clipAndDamage(Box(at.X, at.Y, TextSize(text).X*scale.X, cell.Dy()))
	if line.Empty() {
		return
	}
	rp.bitmap.eraseLetters(line)
	cell = cell.Add(rp.origin)
	for _, char := range text {
		if r := cell.Intersect(line); !r.Empty() {
			rp.glyph(cell.Min, r, rp.Font.Glyph(char), scale, pen)
			rp.bitmap.addLetter(char, cell, r)
		}
		cell = cell.Add(image.Pt(cell.Dx(), 0))
	}
}

// glyph draws the part r of a glyph, in the bitmap's coordinates.
func (rp RastPort) glyph(at image.Point, r image.Rectangle, rows [CellSize]byte, scale image.Point, pen Pen) {
	ink := uint8(pen) & rp.bitmap.mask
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := rp.bitmap.Row(y)
		for set := rows[(y-at.Y)/scale.Y]; set != 0; set &= set - 1 {
			x := at.X + (CellSize-1-bits.TrailingZeros8(set))*scale.X
			for i := max(x, r.Min.X); i < min(x+scale.X, r.Max.X); i++ {
				row[i] = ink
			}
		}
	}
}

// Wrap breaks text into lines of at most so many characters: at each newline,
// between words, and within a word that is too long for a line.
func Wrap(text string, columns int) []string {
	columns = max(columns, 1)
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		rest := []rune(paragraph)
		for len(rest) > columns {
			end := columns
			for end > 0 && rest[end] != ' ' {
				end--
			}
			if end == 0 {
				end = columns
			}
			lines = append(lines, strings.TrimRight(string(rest[:end]), " "))
			for rest = rest[end:]; len(rest) > 0 && rest[0] == ' '; {
				rest = rest[1:]
			}
		}
		lines = append(lines, string(rest))
	}
	return lines
}
