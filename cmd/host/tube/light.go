package tube

import (
	"image/color"
	"sync"
)

// A Pixel is a colour of the host, 0xRRGGBB.
type Pixel uint32

// whole is a share of one, in the fixed point that all weights here use.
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

func (l light) plus(m light) light  { return light{l.r + m.r, l.g + m.g, l.b + m.b} }
func (l light) times(n int32) light { return light{l.r * n, l.g * n, l.b * n} }
func (l light) shift(n uint) light  { return light{l.r >> n, l.g >> n, l.b >> n} }

// toward returns the light that is a share of the way to another.
func (l light) toward(m light, share int32) light {
	return l.times(whole - share).plus(m.times(share)).shift(8)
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

func (t *roots) pixel(l light) Pixel { return rgb(t[uint16(l.r)], t[uint16(l.g)], t[uint16(l.b)]) }

// blend returns the pixel whose light is a share of the way from p's to q's.
func (t *roots) blend(p, q Pixel, share int32) Pixel {
	return t.pixel(p.light().toward(q.light(), share))
}

// fade fills a row with levels that are a share of the way from one row's to
// another's. It is the inner loop of the CRT look, so it takes two pixels a time.
func fade(row, from, to []Pixel, share int32) {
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
