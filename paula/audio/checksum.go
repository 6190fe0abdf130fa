package audio

import (
	"hash/crc32"
	"unsafe"
)

// Sum returns a checksum of all that the chip has been given to play: samples,
// periods, volumes and the LED filter, each with its time. It is 0 at first, and
// the same whether or not the chip is deaf.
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

func (s *checksum) addSamples(data []int8) {
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(data))), len(data))
	s.add(uint64(crc32.ChecksumIEEE(bytes)))
}

// sumLED notes a switch of the LED filter, which programs make on the chip itself.
func (d *Device) sumLED() {
	if d.led != d.chip.LED() {
		d.led = !d.led
		d.sum.add(^uint64(d.chip.Now()))
	}
}
