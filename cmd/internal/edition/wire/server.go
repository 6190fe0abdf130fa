package wire

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"unsafe"

	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/paula"
)

// A server is the module's end. It has a goroutine of its own, so that a program that
// uses the disk can block until the host has answered.
type server struct {
	boot    machine.Boot
	machine machine.Machine
	in, out chan message

	reported machine.Status
	serial   int        // of the last picture that was sent
	image    *gfx.Image // likewise
	pointer  intuition.Sprite
}

// Serve returns the module's end of the wire, for one machine. What it returns
// is good until the next call.
func Serve(boot machine.Boot) func(request []byte) (reply []byte) {
	s := &server{boot: boot, in: make(chan message), out: make(chan message)}
	go func() {
		for request := range s.in {
			s.out <- s.handle(request)
		}
	}()
	var reply []byte
	return func(request []byte) []byte {
		s.in <- parse(request)
		reply = (<-s.out).appendTo(reply[:0])
		return reply
	}
}

func (s *server) handle(request message) message {
	switch {
	case s.machine == nil && request.verb == verbStart:
		return s.start(request)
	case s.machine == nil:
		return answer(errors.New("no machine has started"))
	}
	switch request.verb {
	case verbStep:
		return s.step(request)
	case verbPicture:
		return s.picture()
	case verbDump:
		dump, err := s.machine.Dump()
		return answer(err, toJSON(dump))
	case verbLocate:
		var place machine.Place
		if err := json.Unmarshal(request.part(0), &place); err != nil {
			return answer(err)
		}
		dots, err := s.machine.Locate(place)
		return answer(err, toJSON(dots))
	case verbList:
		return s.list(string(request.part(0)))
	case verbFile:
		return s.file(string(request.part(0)))
	case verbClose:
		s.machine.Close()
		return ok()
	}
	return answer(fmt.Errorf("this edition cannot %.40q", request.verb))
}

func (s *server) start(request message) message {
	var from setup
	if err := json.Unmarshal(request.part(0), &from); err != nil {
		return answer(err)
	}
	request.fillDisks(from.Disks, 1)
	from.Setup.Options = map[string]string{}
	for name, value := range from.Options {
		from.Setup.Options[name] = string(value)
	}
	m, err := s.boot(from.Setup, hostDisk{s})
	if err != nil {
		return answer(err)
	}
	s.machine = m
	return s.report(nil, nil)
}

func (s *server) step(request message) message {
	in := machine.Input{Deaf: len(request.part(1)) > 0}
	if text := request.part(0); len(text) > 0 {
		if err := json.Unmarshal(text, &in); err != nil {
			return answer(err)
		}
	}
	request.fillDisks(in.Insert, 2)
	runtime.Gosched() // lets background jobs run, as there is no other thread
	return s.report(s.machine.Step(in))
}

// fillDisks sets each disk's bytes from the message's parts, starting at part first.
func (m message) fillDisks(disks []machine.Disk, first int) {
	for i := range disks {
		disks[i].Data = bytes.Clone(m.part(first + i))
	}
}

func (s *server) report(sound []paula.Frame, failures []error) message {
	r := report{Status: s.machine.Status()}
	counts := order.AppendUint32(order.AppendUint32(nil, uint32(r.Field)), r.SoundSum)
	output := []byte(r.Output)
	r.Field, r.SoundSum, r.Output = 0, 0, ""
	var text []byte
	if r.Status != s.reported || len(failures) > 0 {
		for _, err := range failures {
			r.Failures = append(r.Failures, faultOf(err))
		}
		if r.Err != nil {
			r.Fault = faultOf(r.Err)
		}
		s.reported, text = r.Status, toJSON(r)
	}
	// WebAssembly is little-endian, so the frames lie in memory as the wire has them.
	samples := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(sound))), frameSize*len(sound))
	return ok(counts, text, samples, output)
}

// ask sends the host a message in the middle of a request, and waits for its answer.
func (s *server) ask(m message) ([]byte, error) {
	s.out <- m
	reply := <-s.in
	return bytes.Clone(reply.part(0)), reply.err()
}

// hostDisk is the host's saved.Disk, as the module's programs see it.
type hostDisk struct{ *server }

func (d hostDisk) Read(name string) ([]byte, error) {
	data, err := d.ask(message{verbRead, [][]byte{[]byte(name)}})
	if err != nil {
		return nil, err
	}
	return data, nil
}

// Update is two exchanges, between which the host keeps other writers out.
func (d hostDisk) Update(name string, change func([]byte) ([]byte, error)) error {
	old, err := d.ask(message{verbUpdate, [][]byte{[]byte(name)}})
	if err != nil {
		return err
	}
	changed, changeErr := change(old)
	_, err = d.ask(answer(changeErr, changed))
	return cmp.Or(changeErr, err)
}
