// Package audio shares Paula's four channels among programs, as audio.device does.
//
// The owner of a [Device] calls [Device.Run], usually once a video field. Each
// program opens a [Client], allocates channels at a precedence, and queues
// writes on them. No call blocks and there are no goroutines: whatever takes
// time returns a [Request], to be polled or given a callback. Callbacks are made
// only from within Run, at the tick of their cause, and may give any command.
//
// Timing is exact. A write lasts len(Data) × Period × Cycles ticks, and the one
// queued behind it follows on the next tick with its own period and volume,
// provided that it was queued at least four bytes before that. A write to a
// quiet channel starts within two scan lines, and those given to one client's
// quiet channels at the same time start together.
//
// A sound that is cut off by anything but [Client.Finish] fades for about 3 ms,
// so that it does not click. The channel's next sound waits for that.
package audio

import (
	"slices"

	"github.com/lorraine/lorraine/paula"
)

// Device is the audio device. It is not safe for concurrent use.
type Device struct {
	chip    *paula.Chip
	units   [paula.Channels]unit
	waiting []*Request // allocations, highest precedence first
	notices []notice   // callbacks to make
	sum     checksum
	led     bool // the state of the LED filter that was last added to sum
}

// notice is a callback that is due. It points to the callback's field, which is
// read only on delivery, so a caller may set the field after the command has
// returned.
type notice struct {
	onRequest *func()
	victim    *Client
	stolen    Mask
}

// New returns a device that drives the chip. From then on the chip's registers
// and its Run belong to the device; its output and LED remain the caller's.
func New(chip *paula.Chip) *Device {
	d := &Device{chip: chip}
	for n := range d.units {
		d.units[n] = unit{device: d, voice: newVoice(chip, n, &d.sum)}
		d.units[n].reset()
	}
	chip.SetDMACON(paula.Set | paula.DMAMaster)
	chip.SetINTENA(paula.Set | paula.IntMaster)
	d.sum = 0
	return d
}

// Chip returns the chip, for its clock, its time and its output settings.
func (d *Device) Chip() *paula.Chip { return d.chip }

// Quiet reports whether nothing is playing or about to, and the output has
// drained: Run would give exact zeros until the next command.
func (d *Device) Quiet() bool {
	for n := range d.units {
		if u := &d.units[n]; u.ready() || u.phase != idle {
			return false
		}
	}
	return len(d.notices) == 0 && d.chip.Quiet()
}

// Run lets ticks pass, and appends to out the frames that they complete. It
// must not be called from a callback.
func (d *Device) Run(ticks int, out []paula.Frame) []paula.Frame {
	d.sumLED()
	end := d.chip.Now() + int64(ticks)
	for {
		for n := range d.units {
			if u := &d.units[n]; d.chip.INTREQ()&u.interrupt() != 0 || d.chip.Now() >= u.alarm {
				u.service()
			}
		}
		if len(d.notices) > 0 {
			d.deliver()
		}
		if d.chip.Now() >= end {
			return d.chip.Run(0, out)
		}
		until := end
		for n := range d.units {
			u := &d.units[n]
			if u.phase == idle && u.ready() && !d.waitsForSilence(u.owner) {
				u.start()
			}
			until = min(until, u.alarm)
		}
		out = d.chip.Advance(int(until-d.chip.Now()), out)
	}
}

// waitsForSilence reports whether the client has a write waiting for a channel to fall
// silent. Its other channels then wait too, so that they start in step.
func (d *Device) waitsForSilence(c *Client) bool {
	for n := range d.units {
		if u := &d.units[n]; u.owner == c && u.ready() && (u.phase == fading || u.phase == halting) {
			return true
		}
	}
	return false
}

func (d *Device) deliver() {
	for i := 0; i < len(d.notices); i++ { // a callback may add more
		switch n := d.notices[i]; {
		case n.victim != nil && !n.victim.closed && n.victim.OnStolen != nil:
			n.victim.OnStolen(n.stolen)
		case n.onRequest != nil && *n.onRequest != nil:
			(*n.onRequest)()
		}
	}
	d.notices = slices.Delete(d.notices, 0, len(d.notices))
}

// Play plays a sound and forgets it: it allocates channels as [Client.Allocate]
// does, gives each the write, and frees them at its end. With no masks it takes
// any one channel. Cycles of 0 mean one here, since nobody could stop the sound.
// [ErrAllocFailed] means that more important sounds have the channels.
func (d *Device) Play(p Precedence, w Write, masks ...Mask) error {
	if err := w.check(); err != nil {
		return err
	}
	if len(masks) == 0 {
		masks = AnyChannel()
	}
	c := d.Open()
	got, err := c.Allocate(p, masks...)
	if err != nil {
		return err
	}
	w.Cycles = max(w.Cycles, 1)
	for u := range c.units(got) {
		u.enqueue(c.newWrite(u, w)).OnDone = c.Close
	}
	return nil
}
