package narrator

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
)

// MaxQueued is the most requests that a [Device] holds at once.
const MaxQueued = 10000

// buffersAhead covers a tenth of a second at the highest sampling frequency.
const buffersAhead = 8

// A Device speaks queued utterances through the audio device, one after the
// other with no gap. It holds a left and a right channel, at the precedence
// [audio.Speech], only while it speaks.
//
// No call blocks and there are no goroutines. It is not safe for concurrent use.
type Device struct {
	client  *audio.Client
	chip    *paula.Chip
	queue   []*Request
	buffers []*buffer // made from the head of the queue, and not over yet
	stopped bool
	stolen  bool

	// What is being heard.
	events []Event
	mouth  Mouth
	word   int // its position in queue[0], or -1
}

// NewDevice returns a narrator that speaks through a.
func NewDevice(a *audio.Device) *Device {
	d := &Device{client: a.Open(), chip: a.Chip(), word: -1}
	d.client.OnStolen = func(audio.Mask) { d.stolen = true }
	return d
}

// Write queues an utterance and returns at once. Its error is that of
// [NewSynthesizer], or [ErrQueueFull].
func (d *Device) Write(phonemes string, v Voice) (*Request, error) {
	if len(d.queue) >= MaxQueued {
		return nil, fmt.Errorf("%w: %d requests are waiting", ErrQueueFull, len(d.queue))
	}
	synth, err := NewSynthesizer(phonemes, v)
	if err != nil {
		return nil, err
	}
	r := &Request{device: d, phonemes: phonemes, voice: v, synth: synth}
	d.queue = append(d.queue, r)
	d.feed()
	return r, nil
}

// Update notes what has been heard, ends the requests that are over and keeps
// the channels fed. Call it after each [audio.Device.Run], which should cover
// at most a tenth of a second. It does nothing when the queue is empty.
func (d *Device) Update() {
	d.events = d.events[:0]
	if len(d.queue) > 0 {
		d.catchUp()
		d.feed()
	}
}

// Stop pauses the speech and frees the channels. Requests queue up until Start.
func (d *Device) Stop() {
	if !d.stopped {
		d.catchUp()
		d.stopped = true
		d.release()
	}
}

// Start goes on from where Stop paused.
func (d *Device) Start() {
	if d.stopped && len(d.buffers) > 0 {
		d.buffers[0].fadeIn()
	}
	d.stopped = false
	d.feed()
}

// Flush aborts every request.
func (d *Device) Flush() {
	d.release()
	for len(d.queue) > 0 {
		d.drop(d.queue[0], ErrAborted)
	}
}

// Reset aborts every request and undoes a Stop.
func (d *Device) Reset() {
	d.Flush()
	d.Start()
}

// Speaking reports whether a request has yet to end and the device is not
// stopped.
func (d *Device) Speaking() bool { return len(d.queue) > 0 && !d.stopped }

// Queued returns how many requests have yet to end.
func (d *Device) Queued() int { return len(d.queue) }

// Current returns the request that is being spoken or is first in line, or nil.
func (d *Device) Current() *Request {
	if len(d.queue) == 0 {
		return nil
	}
	return d.queue[0]
}

// Events returns the events that were heard between the last two calls of
// Update. The next call reuses the slice.
func (d *Device) Events() []Event { return d.events }

// Mouth returns the shape that goes with what is being heard.
func (d *Device) Mouth() Mouth {
	if d.stopped {
		return Mouth{}
	}
	return d.mouth
}

// Word returns the word that was last begun, as byte offsets in the phonemes of
// the [Device.Current] request. They are both 0 if there is none.
func (d *Device) Word() (start, end int) {
	if d.word < 0 {
		return 0, 0
	}
	rest := d.queue[0].phonemes[d.word:]
	if n := strings.IndexAny(rest, spaces+marks+terminators); n >= 0 {
		rest = rest[:n]
	}
	return d.word, d.word + len(rest)
}

// catchUp notes what the channels have played.
func (d *Device) catchUp() {
	for len(d.buffers) > 0 {
		b := d.buffers[0]
		n, over := b.played(d.chip.Now())
		b.request.started = b.request.started || n > 0
		for len(b.events) > 0 && b.events[0].Sample < b.first+int64(n) {
			e := b.events[0]
			b.events, d.events, d.mouth = b.events[1:], append(d.events, e), e.Mouth
			if e.Sync&WordStart != 0 {
				d.word = e.Pos
			}
		}
		if !over {
			return
		}
		d.buffers = slices.Delete(d.buffers, 0, 1)
		if b.last {
			d.drop(b.request, nil)
		}
	}
}

// feed keeps the channels supplied, or frees them if there is nothing to say.
func (d *Device) feed() {
	if d.stolen && len(d.queue) > 0 {
		d.release()
		d.drop(d.queue[0], ErrNoChannels)
	}
	d.stolen = false
	for d.Speaking() {
		d.synthesize()
		err := d.send()
		if err == nil {
			return
		}
		d.release()
		d.drop(d.queue[0], fmt.Errorf("%w: %w", ErrNoChannels, err))
	}
	d.release()
}

func (d *Device) synthesize() {
	for _, r := range d.queue {
		for r.synth != nil {
			if len(d.buffers) >= buffersAhead {
				return
			}
			d.buffers = append(d.buffers, nextBuffer(r))
		}
	}
}

// send queues the buffers that the channels do not have yet.
func (d *Device) send() error {
	for _, b := range d.buffers {
		if len(b.writes) > 0 || len(b.samples) == 0 {
			continue
		}
		if d.client.Channels() == 0 {
			if _, err := d.client.Allocate(audio.Speech, audio.AnyPair()...); err != nil {
				return err
			}
		}
		if err := b.send(d.client, d.chip); err != nil {
			return err
		}
	}
	return nil
}

// release aborts the buffers' writes and frees the channels.
func (d *Device) release() {
	for _, b := range slices.Backward(d.buffers) {
		b.abortWrites()
	}
	if held := d.client.Channels(); held != 0 {
		_ = d.client.Free(held) // fails only for channels that are not held
	}
}

// drop ends r and forgets it.
func (d *Device) drop(r *Request, err error) {
	r.done, r.err, r.synth = true, err, nil
	for i, b := range slices.Backward(d.buffers) {
		if b.request == r {
			b.abortWrites()
			d.buffers = slices.Delete(d.buffers, i, i+1)
		}
	}
	if i := slices.Index(d.queue, r); i > 0 {
		d.queue = slices.Delete(d.queue, i, i+1)
		return
	}
	d.queue[0] = nil
	d.queue, d.mouth, d.word = d.queue[1:], Mouth{}, -1
}
