// Package sdl is the host's window, keyboard, mouse and speaker, on SDL 2. No
// other package imports SDL. Without cgo it still builds, and OpenWindow and
// OpenSpeaker say why they cannot work.
//
// SDL's video belongs to the main thread. The package binds the main goroutine
// to that thread as the program starts, and a Window must be used from there.
package sdl

import (
	"cmp"
	"fmt"
	"time"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/intuition"
)

// Latency is how long sound waits between the machine and the sound system.
// More of it rides out longer stalls of a busy host.
const (
	DefaultLatency = 50 * time.Millisecond
	MinLatency     = 20 * time.Millisecond
	MaxLatency     = 500 * time.Millisecond
)

// Config is what a Window starts from.
type Config struct {
	Title    string
	Standard intuition.Standard
	Prefs    apps.Prefs    // of which Scale, CRT and Fullscreen count here
	Latency  time.Duration // zero means DefaultLatency
	Mute     bool          // leaves the sound card alone
	Warn     func(error)   // is told of trouble that the window can live with; may be nil
}

func checkLatency(latency time.Duration) (time.Duration, error) {
	latency = cmp.Or(latency, DefaultLatency)
	if latency < MinLatency || latency > MaxLatency {
		return 0, fmt.Errorf("the latency is from %v to %v, not %v", MinLatency, MaxLatency, latency)
	}
	return latency, nil
}
