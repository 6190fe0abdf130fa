// Package sdl is the host's window, keyboard, mouse and speaker, on SDL 2. No
// other package imports SDL. Without cgo it still builds, and OpenWindow and
// OpenDevice say why they cannot work.
//
// SDL's video belongs to the main thread. The package binds the main goroutine
// to that thread as the program starts, and a Window must be used from there.
package sdl

import (
	"fmt"
	"time"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host/live"
	"github.com/lorraine/lorraine/intuition"
)

// The default and the limits of Config.Latency.
const (
	DefaultLatency = live.DefaultLatency
	MinLatency     = live.MinLatency
	MaxLatency     = live.MaxLatency
)

// Config is what a Window starts from.
type Config struct {
	Title    string
	Standard intuition.Standard
	Prefs    apps.Prefs    // of which Scale, CRT and Fullscreen count here
	Latency  time.Duration // the minimum; zero means DefaultLatency
	Mute     bool          // leaves the sound card alone
	// Kiosk keeps a visitor in: the window is fullscreen, grabs the keyboard, takes no
	// files and has no host keys. Only Ctrl+Alt+Shift+Q closes it.
	Kiosk bool
	Warn  func(error) // is told of trouble that the window can live with; may be nil
}

func checkLatency(latency time.Duration) error {
	if latency != 0 && (latency < MinLatency || latency > MaxLatency) {
		return fmt.Errorf("the latency is from %v to %v, not %v", MinLatency, MaxLatency, latency)
	}
	return nil
}
