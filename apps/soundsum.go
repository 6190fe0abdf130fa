package apps

import (
	"encoding/binary"
	"hash/crc32"
	"slices"

	"github.com/lorraine/lorraine/paula"
)

// SoundSum returns a checksum of all the sound so far, which recordings keep.
func (m *Machine) SoundSum() uint32 { return m.soundSum.crc }

type soundSum struct {
	crc     uint32
	scratch []byte
}

// add sums a field's number and its samples. Silence adds nothing.
func (s *soundSum) add(field int, sound []paula.Frame) {
	if !slices.ContainsFunc(sound, func(f paula.Frame) bool { return f.Left != 0 || f.Right != 0 }) {
		return
	}
	s.scratch = slices.Grow(s.scratch[:0], 4+4*len(sound))[:4+4*len(sound)]
	binary.LittleEndian.PutUint32(s.scratch, uint32(field))
	for i, f := range sound {
		left, right := f.Int16()
		binary.LittleEndian.PutUint32(s.scratch[4+4*i:], uint32(uint16(left))|uint32(right)<<16)
	}
	s.crc = crc32.Update(s.crc, crc32.IEEETable, s.scratch)
}
