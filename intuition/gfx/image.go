package gfx

import (
	"image"
	"image/color"
	"slices"
)

// An Image is a picture with 8 bits to each of red, green and blue.
type Image struct {
	Size image.Point
	Pens []uint8 // row by row; nil if the image is not indexed
	// Colors has the colour of each pen or, without Pens, of each pixel.
	Colors []color.RGBA
}

// Image returns a copy of the bitmap with a colour for each pen.
func (b *Bitmap) Image(colors []color.RGBA) *Image {
	return &Image{Size: b.size, Pens: slices.Clone(b.pix), Colors: colors}
}

// At returns the colour of a pixel within the image.
func (m *Image) At(x, y int) color.RGBA {
	if m.Pens == nil {
		return m.Colors[y*m.Size.X+x]
	}
	return m.Colors[m.Pens[y*m.Size.X+x]]
}

// Indexed returns the image with pens, which are numbered as their colours first
// appear unless it has them already. With more than 256 colours it returns the
// image as it is.
func (m *Image) Indexed() *Image {
	if m.Pens != nil {
		return m
	}
	indexed, pens := &Image{Size: m.Size, Pens: make([]uint8, len(m.Colors))}, map[color.RGBA]uint8{}
	for i, c := range m.Colors {
		if i > 0 && c == m.Colors[i-1] {
			indexed.Pens[i] = indexed.Pens[i-1]
			continue
		}
		pen, known := pens[c]
		if !known {
			if len(pens) == 256 {
				return m
			}
			pen = uint8(len(pens))
			pens[c], indexed.Colors = pen, append(indexed.Colors, c)
		}
		indexed.Pens[i] = pen
	}
	return indexed
}

// Standard returns a copy as an *image.Paletted or, without Pens, an *image.RGBA.
func (m *Image) Standard() image.Image {
	bounds := image.Rectangle{Max: m.Size}
	if m.Pens == nil {
		rgba := &image.RGBA{Pix: make([]uint8, 0, 4*len(m.Colors)), Stride: 4 * m.Size.X, Rect: bounds}
		for _, c := range m.Colors {
			rgba.Pix = append(rgba.Pix, c.R, c.G, c.B, c.A)
		}
		return rgba
	}
	palette := make(color.Palette, len(m.Colors))
	for i, c := range m.Colors {
		palette[i] = c
	}
	return &image.Paletted{Pix: slices.Clone(m.Pens), Stride: m.Size.X, Rect: bounds, Palette: palette}
}
