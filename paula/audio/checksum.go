package audio

import (
	"hash/crc32"
	"unsafe"
)

// Sum returns a checksum of all that the chip has been given to play: samples,
// periods, volumes and the settings of the output, each with its time. It is 0 at
// first, and the same whether or not the chip is deaf.
func (d *Device) Sum() uint32 { return uint32(d.sum >> 32) }

type checksum uint64

// add lets every bit of x reach every bit of the sum.
func (s *checksum) add(x uint64) {
	const golden = 0x9E3779B97F4A7C15 // 2^64 over the golden ratio
	*s = (*s ^ *s>>32 ^ checksum(x)) * golden
}

func (s *checksum) addTuning(tick int64, channel int, t tuning) {
	s.add(uint64(tick))
	s.add(uint64(channel)<<32 | uint64(t.period)<<16 | uint64(t.volume))
}

// sumWrite notes the samples of a write that begins, and how they will be heard.
func (d *Device) sumWrite(data []int8) {
	bytes, o := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(data))), len(data)), d.chip.Output()
	d.sum.add(uint64(crc32.ChecksumIEEE(bytes))<<32 | uint64(o.Model)<<16 | uint64(o.Separation)<<8 | uint64(o.Volume))
}

// sumLED notes a switch of the LED filter, which programs make on the chip itself.
func (d *Device) sumLED() {
	if d.led != d.chip.LED() {
		d.led = !d.led
		d.sum.add(^uint64(d.chip.Now()))
	}
}
