// Package everywhere has only a test: that lorraine makes the same pictures and
// sound, byte for byte, on every processor. It runs on Linux, the one system on
// which qemu can run another processor's programs.
package everywhere
