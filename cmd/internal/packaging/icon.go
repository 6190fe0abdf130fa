package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"

	romsfree "github.com/lorraine/lorraine/roms-free"
)

// iconSide is the size at which the icon is drawn, and iconSizes those that desktops ask for.
const iconSide = 32

var iconSizes = []int{16, 24, 32, 48, 64, 128, 256}

// The icon's colours have twelve bits, like any on an Amiga.
const (
	ink, blue, lightBlue, darkBlue = 0x002, 0x05A, 0x49E, 0x038
	steel, lightSteel, darkSteel   = 0xBBC, 0xEEF, 0x889
	paper, rule, orange            = 0xFFF, 0xACE, 0xF80
	red, cream                     = 0xE33, 0xFEC
)

// drawIcon returns a disk in the colours of Workbench 1.3, with the pointer on it.
func drawIcon() *image.RGBA {
	m := image.NewRGBA(image.Rect(0, 0, iconSide, iconSide))
	fill := func(x, y, width, height int, rgb uint16) {
		c := color.RGBA{uint8(rgb>>8) * 17, uint8(rgb>>4&15) * 17, uint8(rgb&15) * 17, 255}
		for i := range width * height {
			m.SetRGBA(x+i%width, y+i/width, c)
		}
	}

	// The case, lit from the top left, with its cut corner.
	const left, top, side, cut = 1, 1, 29, 3
	for row := range side {
		width := side - max(cut-row, 0)
		fill(left, top+row, width, 1, ink)
		fill(left+1, top+row, width-2, 1, blue)
		fill(left+1, top+row, 1, 1, lightBlue)
		fill(left+width-2, top+row, 1, 1, darkBlue)
	}
	fill(left, top, side-cut, 1, ink)
	fill(left, top+side-1, side, 1, ink)
	fill(2, 2, 24, 1, lightBlue)
	fill(3, 28, 26, 1, darkBlue)

	// The shutter, in its recess.
	fill(6, 2, 18, 10, darkBlue)
	fill(9, 2, 15, 10, ink)
	fill(10, 2, 13, 9, darkSteel)
	fill(10, 2, 12, 8, lightSteel)
	fill(11, 3, 11, 7, steel)
	fill(17, 3, 3, 6, ink)

	// The label.
	fill(4, 13, 23, 16, darkBlue)
	fill(5, 14, 21, 15, paper)
	fill(5, 14, 21, 3, orange)
	fill(16, 20, 8, 1, rule)
	fill(16, 23, 8, 1, rule)
	fill(16, 26, 8, 1, rule)
	for y, bits := range romsfree.Serif().Glyph('L') {
		for x := range 8 {
			if bits<<x&0x80 != 0 {
				fill(7+x, 20+y, 1, 1, blue)
			}
		}
	}

	arrow := romsfree.Arrow13()
	for i, value := range arrow.Pix {
		if value != 0 {
			x, y := iconSide-arrow.Width+i%arrow.Width, iconSide-arrow.Height+i/arrow.Width
			fill(x, y, 1, 1, [...]uint16{1: red, 2: ink, 3: cream}[value])
		}
	}
	return m
}

// iconPNG returns the icon at a size. Each pixel is the mean of the four points that it
// covers, so that multiples of iconSide stay crisp and the other sizes keep their lines even.
func iconPNG(size int) ([]byte, error) {
	icon, m := drawIcon(), image.NewRGBA(image.Rect(0, 0, size, size))
	for i := range m.Pix {
		x, y, channel := i/4%size, i/4/size, i%4
		sum := 0
		for corner := range 4 {
			u, v := (4*x+1+2*(corner%2))*iconSide/(4*size), (4*y+1+2*(corner/2))*iconSide/(4*size)
			sum += int(icon.Pix[icon.PixOffset(u, v)+channel])
		}
		m.Pix[i] = uint8(sum / 4)
	}
	var file bytes.Buffer
	err := png.Encode(&file, m)
	return file.Bytes(), err
}

func addIcons(share tree) (err error) {
	for _, size := range iconSizes {
		if share[fmt.Sprintf("icons/hicolor/%dx%[1]d/apps/lorraine.png", size)], err = iconPNG(size); err != nil {
			return err
		}
	}
	return nil
}

// writeICO writes a Windows icon file: a directory, and then a PNG for each size.
func writeICO(path string) error {
	const headerSize, entrySize = 6, 16
	directory := []byte{0, 0, 1, 0, byte(len(iconSizes)), 0}
	var pictures []byte
	for _, size := range iconSizes {
		picture, err := iconPNG(size)
		if err != nil {
			return err
		}
		// A side of 256 is written as 0. There is one plane, of 32 bits.
		directory = append(directory, byte(size), byte(size), 0, 0, 1, 0, 32, 0)
		directory = binary.LittleEndian.AppendUint32(directory, uint32(len(picture)))
		directory = binary.LittleEndian.AppendUint32(directory, uint32(headerSize+entrySize*len(iconSizes)+len(pictures)))
		pictures = append(pictures, picture...)
	}
	return os.WriteFile(path, append(directory, pictures...), 0o644)
}
