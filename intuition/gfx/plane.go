package gfx

// PlaneBytes returns the bytes in one row of one bitplane, which is whole words.
func PlaneBytes(width int) int { return (width + 15) / 16 * 2 }

// SetPlane loads row y of a bitplane from bits, the leftmost pixel highest.
func (b *Bitmap) SetPlane(plane, y int, bits []byte) {
	row, mask := b.Row(y), uint8(1)<<plane&b.mask
	for x := range row {
		row[x] = row[x]&^mask | bits[x/8]>>(7-x%8)<<plane&mask
	}
	b.damage = b.damage.Union(Box(0, y, b.size.X, 1))
}

// AppendPlane appends row y of a bitplane, in whole words.
func (b *Bitmap) AppendPlane(to []byte, plane, y int) []byte {
	start := len(to)
	to = append(to, make([]byte, PlaneBytes(b.size.X))...)
	for x, pen := range b.Row(y) {
		to[start+x/8] |= pen >> plane & 1 << (7 - x%8)
	}
	return to
}
