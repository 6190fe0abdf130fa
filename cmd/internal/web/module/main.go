//go:build wasip1

// Module is package pagehost as a WebAssembly reactor, which ".ci/web build" packs
// into the site. page/host.js is the other end.
package main

import (
	"errors"
	"runtime"
	"slices"
	"unsafe"

	"github.com/lorraine/lorraine/cmd/internal/web/pagehost"
)

//go:wasmimport page send
func send(head unsafe.Pointer, headSize uint32, data unsafe.Pointer, dataSize uint32)

// call passes a request to an edition's module, and returns the size of its reply,
// or -1 if the module has broken down.
//
//go:wasmimport page call
func call(machine int32, request unsafe.Pointer, size uint32) int32

// collect copies the last call's reply.
//
//go:wasmimport page collect
func collect(into unsafe.Pointer)

func address(data []byte) unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(data)) }

// A link runs the host in a goroutine, so that it can wait for the browser.
type link struct {
	inbox    []byte
	headSize chan uint32
	waiting  chan struct{}
	reply    []byte
}

var page = &link{headSize: make(chan uint32), waiting: make(chan struct{})}

func init() {
	go pagehost.Serve(page)
	<-page.waiting
}

func (l *link) Receive() (head, data []byte) {
	l.waiting <- struct{}{}
	n := <-l.headSize
	return l.inbox[:n], l.inbox[n:]
}

func (l *link) Send(head, data []byte) {
	send(address(head), uint32(len(head)), address(data), uint32(len(data)))
}

func (l *link) Call(machine int, request []byte) ([]byte, error) {
	size := int(call(int32(machine), address(request), uint32(len(request))))
	if size < 0 {
		return nil, errors.New("the machine has broken down")
	}
	l.reply = slices.Grow(l.reply[:0], size)[:size]
	collect(address(l.reply))
	return l.reply, nil
}

// prepare returns where the page is to write a message of so many bytes.
//
//go:wasmexport prepare
func prepare(size uint32) unsafe.Pointer {
	page.inbox = make([]byte, size)
	return address(page.inbox)
}

// deliver hands the message over, and returns when the host waits for the next.
//
//go:wasmexport deliver
func deliver(headSize uint32) {
	runtime.Gosched() // for the garbage collector, as there is no other thread
	page.headSize <- headSize
	<-page.waiting
}

func main() {}
