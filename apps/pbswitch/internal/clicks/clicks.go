// Package clicks makes the sounds of P.B.Switch's buttons.
package clicks

import (
	"sync"

	"github.com/lorraine/lorraine/paula/audio"
)

// clickPeriod plays the samples at about 22 kHz.
const clickPeriod = 160

// A mode is one resonance of a struck object: a decaying sine wave.
type mode struct {
	start int // the sample at which it is struck
	pitch int // radians a sample, in 4096ths: about 0.86 Hz each
	fade  int // what it loses each sample, in 4096ths
	level int
}

// strike returns the sum of some modes. Each is a mass on a spring, in integers.
func strike(length int, modes ...mode) []int8 {
	const one = 4096
	sum := make([]int, length)
	for _, m := range modes {
		position, speed := 0, m.level*256
		for i := m.start; i < length; i++ {
			sum[i] += position
			position += speed * m.pitch / one
			speed -= position*m.pitch/one + speed*m.fade/one
		}
	}
	samples := make([]int8, length)
	for i, value := range sum {
		tail := min(length-1-i, 64) // down to nothing at the end
		samples[i] = int8(max(-127, min(value*tail/64/256, 127)))
	}
	return samples
}

// The sounds are shorter than the time between two flips, so none finds the
// channels taken by the one before.
var (
	// A switch snaps, and then its cap hits the bottom.
	keySamples = sync.OnceValue(func() []int8 {
		return strike(900, mode{0, 3300, 260, 60}, mode{0, 1900, 160, 45},
			mode{170, 2500, 220, 45}, mode{170, 950, 70, 50}, mode{170, 330, 40, 40})
	})
	flipSamples = sync.OnceValue(func() []int8 {
		return strike(500, mode{0, 3000, 300, 50}, mode{0, 1250, 60, 80})
	})
	thudSamples = sync.OnceValue(func() []int8 {
		return strike(2000, mode{0, 170, 14, 80}, mode{0, 240, 20, 45}, mode{0, 900, 200, 35})
	})
)

// Key is the sound of a button that is pressed.
func Key() audio.Write {
	return audio.Write{Data: keySamples(), Period: clickPeriod, Volume: audio.MaxVolume}
}

// Thud is the sound of a button that cannot be pressed.
func Thud() audio.Write {
	return audio.Write{Data: thudSamples(), Period: clickPeriod, Volume: audio.MaxVolume}
}

// Flip is the sound of a move's nth flip. They rise, so a big move sounds big.
func Flip(n int) audio.Write {
	return audio.Write{Data: flipSamples(), Period: max(clickPeriod*3/2-9*n, audio.MinPeriod), Volume: 48}
}
