//go:build wasip1

// Module is the machine as a WebAssembly reactor, which "make freeze" turns into
// an edition. Package wire has the messages that its two exports carry.
package main

import (
	"slices"
	"unsafe"

	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/internal/edition/wire"
	"github.com/lorraine/lorraine/cmd/internal/ports"
)

var (
	serve   = wire.Serve(machine.BootOf(ports.All()...))
	request []byte
	reply   [2]uint32 // its address and its length
)

// prepare returns where the host is to write a request of so many bytes.
//
//go:wasmexport prepare
func prepare(size uint32) unsafe.Pointer {
	request = slices.Grow(request[:0], int(size))[:size]
	return unsafe.Pointer(unsafe.SliceData(request))
}

// call acts on the request, and returns where the reply's address and length are.
//
//go:wasmexport call
func call() unsafe.Pointer {
	data := serve(request) // which keeps the bytes alive until the next call
	reply = [2]uint32{uint32(uintptr(unsafe.Pointer(unsafe.SliceData(data)))), uint32(len(data))}
	return unsafe.Pointer(&reply)
}

func main() {}
