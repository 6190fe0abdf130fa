package paula

import (
	"math"
	"time"
)

// FrameRate is the number of frames in a second of output.
const FrameRate = 48000

// Duration returns how long so many frames last.
func Duration(frames int) time.Duration { return time.Duration(frames) * time.Second / FrameRate }

// Frame is one moment of stereo output. Full scale is -1 to 1.
type Frame struct{ Left, Right float32 }

// Int16 rounds the frame to 16 bits, without dither.
func (f Frame) Int16() (left, right int16) { return toInt16(f.Left), toInt16(f.Right) }

func toInt16(x float32) int16 {
	// Adding 1.5 * 2^23 leaves the nearest integer in the low bits of the float.
	const rounder = 3 << 22
	x = float32(x * 32768)
	switch {
	case x >= math.MaxInt16:
		return math.MaxInt16
	case x > math.MinInt16:
		return int16(math.Float32bits(x + rounder))
	default:
		return math.MinInt16
	}
}
