//go:build cgo && !linux

package sdl

import "io"

// watchDevices returns nil, as only Linux is asked to announce new devices.
func watchDevices(func()) io.Closer { return nil }
