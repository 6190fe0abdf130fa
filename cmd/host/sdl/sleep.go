//go:build cgo

package sdl

import (
	"context"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/lorraine/lorraine/cmd/host/machine"
)

const (
	// When nothing has happened for so long, the sound card is given back. While it
	// is open SDL wakes fifty times a second to feed it silence.
	releaseAfter = 5 * time.Second
	// The window stays awake for so many fields after input, so that a recording is written out.
	fieldsBeforeSleep = 100
)

// The codes of the events that wake a sleeping window.
const (
	contextEnded = iota
	deviceAppeared
)

// sleep is what a window knows of the fields that need not run on time.
type sleep struct {
	wakeAt, field int  // from the machine's last Status
	allowed       int  // fields, from MaySleep
	sinceInput    int  // fields
	canSleep      bool // the window has nothing more to do itself
	missed        bool // the field under way passed during a sleep
}

// MaySleep says that the host needs none of the next so many fields to run on time. It
// applies to the next Await, which can then block for as long as the machine stands
// still. The fields that were missed run afterwards, before any input.
func (w *Window) MaySleep(fields int) { w.sleep.allowed = fields }

// awaitField waits for a field, and reports whether it is current, and not one missed during a sleep.
func (w *Window) awaitField(ctx context.Context) bool {
	s := &w.sleep
	if s.canSleep && w.display.notice == "" {
		w.pacer.Sleep(min(s.allowed, s.wakeAt-s.field))
	}
	s.missed = !w.pacer.Wait(ctx, func(timeout time.Duration) {
		if oldSDL {
			return // the pacer then waits for each field
		}
		defer context.AfterFunc(ctx, func() { wake(contextEnded) })()
		timeout = min(timeout, w.controllers.pollPeriod())
		w.handle(sdl.WaitEventTimeout(int(timeout.Milliseconds()) + 1))
		w.poll()
	})
	s.allowed = 0
	return !s.missed
}

// noteField notes a field, and reports whether it passed during a sleep and has nothing to show.
func (s *sleep) noteField(status machine.Status) bool {
	still := status.WakeAt == s.wakeAt && status.Field < s.wakeAt
	s.wakeAt, s.field = status.WakeAt, status.Field
	s.sinceInput = min(s.sinceInput+1, fieldsBeforeSleep)
	return s.missed && still
}

// releaseIfIdle closes the sound card once nothing happens, and notes whether the
// window can sleep.
func (w *Window) releaseIfIdle(status machine.Status) {
	if !status.Idle && status.WakeAt == 0 {
		w.pacer.Wake()
	}
	released := w.pacer.IdleFor() > releaseAfter
	// The disk driver would start its file afresh when it was next opened.
	if released && sdl.GetCurrentAudioDriver() != "disk" {
		w.player.Close()
	}
	w.sleep.canSleep = released && w.sleep.sinceInput == fieldsBeforeSleep
}

// wake ends the window's wait for an event, from any goroutine.
func wake(code int32) {
	library.Lock()
	defer library.Unlock()
	// SDL copies as many bytes as its largest event has, so pad this one.
	padded := struct {
		sdl.UserEvent
		_ sdl.CEvent
	}{UserEvent: sdl.UserEvent{Type: sdl.USEREVENT, Code: code}}
	if sdl.WasInit(sdl.INIT_VIDEO) != 0 {
		_, _ = sdl.PushEvent(&padded.UserEvent) // fails only if the queue is full, and then nobody waits
	}
}
