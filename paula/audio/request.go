package audio

import (
	"errors"
	"slices"
)

// The device's errors, with their names on the Amiga.
var (
	ErrNoAllocation = errors.New("audio channel is not allocated to this client") // ADIOERR_NOALLOCATION
	ErrAllocFailed  = errors.New("audio channels are in use")                     // ADIOERR_ALLOCFAILED
	ErrStolen       = errors.New("audio channel is wanted by another client")     // ADIOERR_CHANNELSTOLEN
	ErrAborted      = errors.New("audio request was aborted")                     // IOERR_ABORTED
)

// Request is a command that takes time. Set its callbacks, if any, before the
// next [Device.Run].
type Request struct {
	OnStart func() // a write's first byte begins to play
	OnDone  func() // the request has ended, with or without an error

	client        *Client
	channels      Mask
	started, done bool
	err           error

	write      block      // of a write
	precedence Precedence // of an allocation
	masks      []Mask
}

// Started reports whether a write has begun to play.
func (r *Request) Started() bool { return r.started }

// Done reports whether the request has ended.
func (r *Request) Done() bool { return r.done }

// Err returns the error that the request ended with, or nil.
func (r *Request) Err() error { return r.err }

// Channels returns the channel of a write, those that an allocation was
// granted, or those that a lock still holds.
func (r *Request) Channels() Mask { return r.channels }

// Abort ends the request with [ErrAborted], unless it has ended already.
func (r *Request) Abort() {
	if r.done {
		return
	}
	d := r.client.device
	r.reply(ErrAborted)
	d.waiting = without(d.waiting, r)
	for u := range r.client.units(r.channels) {
		u.withdraw(r)
	}
	d.retry() // r may have been a lock
}

func (r *Request) begin() {
	if !r.started {
		r.started = true
		r.client.device.sumWrite(r.write.data)
		r.notify(&r.OnStart)
	}
}

func (r *Request) reply(err error) {
	if !r.done {
		r.done, r.err = true, err
		r.notify(&r.OnDone)
	}
}

func (r *Request) notify(callback *func()) {
	d := r.client.device
	d.notices = append(d.notices, notice{onRequest: callback})
}

func without(list []*Request, r *Request) []*Request {
	return slices.DeleteFunc(list, func(other *Request) bool { return other == r })
}
