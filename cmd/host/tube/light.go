package tube

import (
	"image/color"
	"sync"
)

// A Pixel is a colour of the host, 0xRRGGBB.
type Pixel uint32

// whole is 1.0 in the fixed point that all weights here use.
const whole = 256

func pixelOf(c color.RGBA) Pixel { return rgb(c.R, c.G, c.B) }

func rgb(r, g, b uint8) Pixel { return Pixel(r)<<16 | Pixel(g)<<8 | Pixel(b) }

func (p Pixel) levels() (r, g, b uint8) { return uint8(p >> 16), uint8(p >> 8), uint8(p) }

// light is how much a pixel shines, taken as the squares of its levels. Blends
// are made in light, or a white line would dim wherever it straddles two pixels.
type light struct{ r, g, b int32 }

func (p Pixel) light() light {
	r, g, b := p.levels()
	return light{int32(r) * int32(r), int32(g) * int32(g), int32(b) * int32(b)}
}

// roots turns light back into levels.
type roots [1 << 16]uint8

var squareRoots = sync.OnceValue(func() *roots {
	table, root := new(roots), 0
	for square := range table {
		if root < 255 && square > root*root+root {
			root++
		}
		table[square] = uint8(root)
	}
	return table
})

// blend returns the pixel whose light is a share of the way from p's to q's.
func (t *roots) blend(p, q Pixel, share int32) Pixel {
	level := func(from, to int32) uint8 { return t[uint16(from+(to-from)*share>>8)] }
	l, m := p.light(), q.light()
	return rgb(level(l.r, m.r), level(l.g, m.g), level(l.b, m.b))
}

// fade fills a row with levels that are a share of the way from one row's to
// another's.
func fade(row, from, to []Pixel, share int32) {
	done := fadeFast(row, from[:len(row)], to[:len(row)], share)
	fadeGo(row[done:], from[done:], to[done:], share)
}

// fadeGo takes two pixels at a time.
func fadeGo(row, from, to []Pixel, share int32) {
	const redBlue, green = 0x00FF00FF_00FF00FF, 0x0000FF00_0000FF00
	keep, take := uint64(whole-share), uint64(share)
	mix := func(p, q uint64) uint64 {
		return (p&redBlue*keep+q&redBlue*take)>>8&redBlue | (p&green*keep+q&green*take)>>8&green
	}
	from, to = from[:len(row)], to[:len(row)]
	for x := 0; x < len(row)-1; x += 2 {
		pair := mix(uint64(from[x])|uint64(from[x+1])<<32, uint64(to[x])|uint64(to[x+1])<<32)
		row[x], row[x+1] = Pixel(pair), Pixel(pair>>32)
	}
	if x := len(row) - 1; x&1 == 0 {
		row[x] = Pixel(mix(uint64(from[x]), uint64(to[x])))
	}
}
