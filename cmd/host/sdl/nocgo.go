//go:build !cgo

package sdl

import (
	"context"
	"errors"

	"github.com/lorraine/lorraine/cmd/host"
	"github.com/lorraine/lorraine/cmd/host/live"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/paula"
)

var errNoWindow = errors.New("no window: this build has no SDL, as it was made without cgo; " +
	"use --headless, or build with CGO_ENABLED=1")

// A Window cannot be opened in a build without cgo.
type Window struct{}

// OpenWindow says why there is no window.
func OpenWindow(Config) (*Window, error) { return nil, errNoWindow }

// Await fails.
func (*Window) Await(context.Context) (host.Activity, error) { return host.Activity{}, errNoWindow }

// Show fails.
func (*Window) Show(machine.Machine, []paula.Frame) error { return errNoWindow }

// MaySleep does nothing.
func (*Window) MaySleep(int) {}

// Notice does nothing.
func (*Window) Notice(string) {}

// Close does nothing.
func (*Window) Close() error { return nil }

// OpenDevice says why there is no sound.
func OpenDevice(int) (live.Device, error) {
	return nil, errors.New("this build has no SDL, as it was made without cgo")
}
