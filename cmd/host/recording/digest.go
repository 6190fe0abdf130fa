package recording

import (
	"encoding/binary"
	"hash/crc32"
	"slices"

	"github.com/lorraine/lorraine/intuition"
)

// A digest is the checksum of the last picture that it was asked about.
type digest struct {
	crc    uint32
	serial int
}

func (d *digest) of(p *intuition.Picture) uint32 {
	if p.Serial != d.serial {
		var palette []byte
		for _, c := range p.Palette {
			palette = binary.LittleEndian.AppendUint16(palette, uint16(c))
		}
		d.serial, d.crc = p.Serial, crc32.Update(crc32.ChecksumIEEE(palette), crc32.IEEETable, p.Pix)
		// Colors and RGB are empty unless the screen has exact colours.
		exact := make([]byte, 0, 3*(len(p.Colors)+len(p.RGB)))
		for _, c := range slices.Concat(p.Colors, p.RGB) {
			exact = append(exact, c.R, c.G, c.B)
		}
		d.crc = crc32.Update(d.crc, crc32.IEEETable, exact)
	}
	return d.crc
}
