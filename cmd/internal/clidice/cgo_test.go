//go:build linux && cgo

package clidice_test

const hasSound = true
