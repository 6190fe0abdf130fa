//go:build !linux

package diceport

// onRemoval does nothing: these systems cannot watch a socket.
func onRemoval(string, <-chan struct{}, func()) {}
