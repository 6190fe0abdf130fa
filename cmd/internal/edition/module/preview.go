//go:build wasip1

package main

import (
	"encoding/json"
	"image/color"
	"unsafe"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/internal/ports"
)

var pixels []color.RGBA

// preview is for a page whose host is still loading. The request is the JSON of a
// Setup, and the reply is that machine's first picture in RGBA, or nothing. It returns
// where the reply's address, its length and the picture's width are.
//
//go:wasmexport preview
func preview() *[3]uint32 {
	setup := machine.Setup{Prefs: apps.DefaultPrefs()}
	if json.Unmarshal(request, &setup) != nil {
		return &[3]uint32{}
	}
	m, err := machine.BootOf(ports.All()...)(setup, saved.RAMDisk{})
	if err != nil {
		return &[3]uint32{}
	}
	m.Step(machine.Input{Deaf: true})
	picture := m.Picture()
	colors, _ := picture.PenColors()
	pixels = make([]color.RGBA, len(picture.Pix))
	for i, pen := range picture.Pix {
		pixels[i] = colors[pen]
	}
	return &[3]uint32{uint32(uintptr(unsafe.Pointer(unsafe.SliceData(pixels)))), uint32(4 * len(pixels)), uint32(picture.Size.X)}
}
