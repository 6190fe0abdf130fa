package wire

import (
	"bytes"
	"cmp"
	"encoding/json"
	"image"
	"math"
	"slices"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/paula"
)

// A Module carries messages to the other end.
type Module interface {
	// Call returns the reply, which is good until the next call.
	Call(request []byte) ([]byte, error)
	Close()
}

// A client is the machine in a module.
type client struct {
	module Module
	disk   saved.Disk
	broken error // why the module is no longer called

	request []byte
	status  machine.Status
	sound   []paula.Frame
	picture intuition.Picture
	current bool // the picture is this field's
}

// Boot starts the machine in a module, which it closes in the end.
func Boot(module Module, from machine.Setup, disk saved.Disk) (machine.Machine, error) {
	start := setup{from, map[string][]byte{}}
	start.Files = nil // they are on the disk
	for name, value := range from.Options {
		start.Options[name] = []byte(value)
	}
	c := &client{module: module, disk: disk}
	if _, err := c.readReport(c.call(verbStart, withDisks(from.Disks, toJSON(start))...)); err != nil {
		module.Close()
		return nil, err
	}
	return c, nil
}

// withDisks adds a part for the bytes of each disk.
func withDisks(disks []machine.Disk, parts ...[]byte) [][]byte {
	for _, disk := range disks {
		parts = append(parts, disk.Data)
	}
	return parts
}

func (c *client) exchange(m message) message {
	if c.broken != nil {
		return message{}
	}
	c.request = m.appendTo(c.request[:0])
	reply, err := c.module.Call(c.request)
	c.broken = err
	return parse(reply)
}

// call sends a request, and serves the machine's disk requests until it has answered.
func (c *client) call(verb string, parts ...[]byte) (message, error) {
	reply := c.exchange(message{verb, parts})
	for reply.verb == verbRead || reply.verb == verbUpdate {
		var (
			data []byte
			err  error
		)
		if name := string(reply.part(0)); reply.verb == verbRead {
			data, err = c.disk.Read(name)
		} else {
			err = c.disk.Update(name, func(old []byte) ([]byte, error) {
				changed := c.exchange(ok(old))
				return bytes.Clone(changed.part(0)), changed.err()
			})
		}
		reply = c.exchange(answer(err, data))
	}
	return reply, cmp.Or(c.broken, reply.err())
}

// readReport parses the answer to start or step.
func (c *client) readReport(reply message, err error) (failures []error, _ error) {
	counts, text, samples := reply.part(0), reply.part(1), reply.part(2)
	if err != nil || len(counts) < 8 {
		return nil, cmp.Or(err, errGarbled)
	}
	if len(text) > 0 {
		var r report
		if err := json.Unmarshal(text, &r); err != nil {
			return nil, err
		}
		if r.Fault != nil {
			r.Err = r.Fault
		}
		for _, f := range r.Failures {
			failures = append(failures, f)
		}
		c.status = r.Status
	}
	c.status.Field, c.status.SoundSum = int(order.Uint32(counts)), order.Uint32(counts[4:])
	c.status.Output = string(reply.part(3))
	sound := slices.Grow(c.sound[:0], len(samples)/frameSize)[:len(samples)/frameSize]
	for i := range sound {
		both := order.Uint64(samples[i*frameSize:])
		sound[i] = paula.Frame{Left: math.Float32frombits(uint32(both)), Right: math.Float32frombits(uint32(both >> 32))}
	}
	c.sound = sound
	return failures, nil
}

func (c *client) Step(in machine.Input) ([]paula.Frame, []error) {
	var text, deaf []byte
	if in.Deaf {
		deaf = []byte{1}
	}
	if len(in.Events)+len(in.Insert)+len(in.Eject) > 0 {
		text = toJSON(in)
	}
	c.current = false
	failures, err := c.readReport(c.call(verbStep, withDisks(in.Insert, text, deaf)...))
	if err != nil {
		c.broken, c.sound = err, nil
	}
	return c.sound, failures
}

func (c *client) Status() machine.Status {
	if c.broken != nil {
		c.status.Done, c.status.Err = true, c.broken
	}
	return c.status
}

// Picture fetches the picture once a field. If the module is broken, it returns the last one.
func (c *client) Picture() *intuition.Picture {
	if !c.current {
		c.current, c.broken = true, c.fetchPicture()
	}
	return &c.picture
}

func (c *client) Dump() (dump apps.Dump, _ error) {
	reply, err := c.call(verbDump)
	err = cmp.Or(err, json.Unmarshal(reply.part(0), &dump))
	return dump, err
}

func (c *client) Locate(place machine.Place) (dots []image.Point, _ error) {
	reply, err := c.call(verbLocate, toJSON(place))
	err = cmp.Or(err, json.Unmarshal(reply.part(0), &dots))
	return dots, err
}

func (c *client) Close() {
	_, _ = c.call(verbClose) // a broken machine has nothing more to save
	c.module.Close()
}
