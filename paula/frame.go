package paula

import (
	"math"
	"time"
)

// FrameRate is the number of frames in a second of output.
const FrameRate = 48000

// Duration returns how long so many frames last.
func Duration(frames int) time.Duration { return time.Duration(frames) * time.Second / FrameRate }

// Frame is one stereo pair of samples. Full scale is -1 to 1.
type Frame struct{ Left, Right float32 }

// Int16 rounds the frame to 16 bits, without dither.
func (f Frame) Int16() (left, right int16) { return toInt16(f.Left), toInt16(f.Right) }

// toInt16 adds a bias that leaves the nearest step in the low bits of the float.
func toInt16(x float32) int16 {
	const bias, biasBits = 3 << 7, 0x43C00000
	return int16(min(max(int32(math.Float32bits(float32(x)+bias)), biasBits+math.MinInt16), biasBits+math.MaxInt16))
}
