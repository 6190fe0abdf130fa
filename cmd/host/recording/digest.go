package recording

import (
	"encoding/binary"
	"hash/crc32"
	"slices"

	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/paula"
)

// A digest sums up a run: the picture of the moment, and all sound so far.
type digest struct {
	sound   uint32
	picture uint32
	serial  int // of the picture that was summed
	scratch []byte
}

// hear adds a field's sound. Silence adds nothing, and the field's number tells
// the gaps.
func (d *digest) hear(field int, sound []paula.Frame) {
	if !slices.ContainsFunc(sound, func(f paula.Frame) bool { return f.Left != 0 || f.Right != 0 }) {
		return
	}
	d.scratch = slices.Grow(d.scratch[:0], 4+4*len(sound))[:4+4*len(sound)]
	binary.LittleEndian.PutUint32(d.scratch, uint32(field))
	for i, f := range sound {
		left, right := f.Int16()
		binary.LittleEndian.PutUint32(d.scratch[4+4*i:], uint32(uint16(left))|uint32(right)<<16)
	}
	d.sound = crc32.Update(d.sound, crc32.IEEETable, d.scratch)
}

func (d *digest) see(p *intuition.Picture) uint32 {
	if p.Serial != d.serial {
		d.scratch = d.scratch[:0]
		for _, c := range p.Palette {
			d.scratch = binary.LittleEndian.AppendUint16(d.scratch, uint16(c))
		}
		d.serial, d.picture = p.Serial, crc32.Update(crc32.ChecksumIEEE(d.scratch), crc32.IEEETable, p.Pix)
	}
	return d.picture
}
