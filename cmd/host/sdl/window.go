//go:build cgo

package sdl

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/paula"
)

const (
	noticeTime = 3 * time.Second
	// While the machine catches up, its picture is drawn only this often.
	catchUpDraw = 50 * time.Millisecond
)

// A Window is a host.Console on the user's desktop.
type Window struct {
	display *display
	stream  *stream // nil with no sound
	clock   *clock
	warn    func(error)
	prefs   apps.Prefs // the machine's, in the last field

	out       outbox
	keyboard  keyboard
	mouse     mouse
	unfocused bool

	drawnAt, noticeEnd time.Time
}

// OpenWindow opens a window and, unless it is mute, the sound device. It fails
// if nobody could see the window, but only warns if there is no sound.
func OpenWindow(c Config) (*Window, error) {
	latency, err := checkLatency(c.Latency)
	if err != nil {
		return nil, err
	}
	w := &Window{warn: c.Warn}
	if w.warn == nil {
		w.warn = func(error) {}
	}
	w.keyboard, w.mouse = keyboard{out: &w.out, plain: sdl.GetKeyFromScancode}, mouse{out: &w.out}
	if w.display, err = openDisplay(c); err != nil {
		return nil, err
	}
	if !c.Mute {
		if speaker, err := OpenSpeaker(latency); err != nil {
			w.warn(fmt.Errorf("%w; going on in silence", err))
		} else {
			w.stream = &stream{Speaker: speaker}
		}
	}
	w.display.window.Show()
	if c.Prefs.Fullscreen {
		w.poll()
		w.setFullscreen(true)
	}
	w.clock = newClock(apps.TimingOf(c.Standard), time.Now())
	return w, nil
}

// Await returns what the user has done, once the next field is due or the
// context has ended. The next call reuses the events.
func (w *Window) Await(ctx context.Context) (host.Activity, error) {
	now := time.Now()
	if w.clock.dozing(now) && !w.clock.behind(now) && ctx.Err() == nil {
		if e := sdl.WaitEventTimeout(int(nap.Milliseconds())); e != nil {
			w.handle(e)
			w.poll()
		}
	}
	if ctx.Err() == nil {
		time.Sleep(time.Until(w.clock.next()))
	}
	now = time.Now()
	w.clock.tick(now)
	if w.clock.dozing(now) && w.clock.behind(now) {
		return host.Activity{}, nil // a field that passed during the nap, before any input
	}
	w.poll()
	activity := w.out.take()
	if len(activity.Events) > 0 {
		w.clock.stir(now)
	}
	return activity, nil
}

func (w *Window) poll() {
	for e := sdl.PollEvent(); e != nil; e = sdl.PollEvent() {
		w.handle(e)
	}
}

// Show plays the sound of the field that has just passed, and shows the
// machine's picture if that has changed.
func (w *Window) Show(m machine.Machine, sound []paula.Frame) error {
	now, status := time.Now(), m.Status()
	if w.stream != nil {
		w.checkSound(w.stream.play(sound, status.Quiet, w.clock, now))
	}
	w.apply(status.Prefs)
	if !status.Quiet || !status.Idle || w.stream != nil && w.stream.playing {
		w.clock.stir(now)
	}
	if err := w.draw(m, now); err != nil {
		return fmt.Errorf("drawing the window: %w", err)
	}
	if w.stream != nil {
		w.checkSound(w.stream.follow(w.clock, now))
	}
	return nil
}

func (w *Window) draw(m machine.Machine, now time.Time) error {
	d := w.display
	if d.notice != "" && now.After(w.noticeEnd) {
		d.notice, d.stale = "", true
	}
	if d.hidden() {
		return nil
	}
	p := m.Picture()
	if d.shows(p) {
		return nil
	}
	w.clock.stir(now)
	if w.clock.behind(now) && now.Sub(w.drawnAt) < catchUpDraw {
		return nil
	}
	if err := d.show(p); err != nil {
		return err
	}
	w.drawnAt = time.Now()
	w.mouse.look(d.view, p.Pointer.At)
	return nil
}

// checkSound gives up on sound at its first error.
func (w *Window) checkSound(err error) {
	if err != nil {
		w.warn(fmt.Errorf("%w; going on in silence", errors.Join(err, w.stream.Close())))
		w.stream, w.clock.trim = nil, 0
	}
}

// apply acts on those of the machine's preferences that have changed, and on no
// others, so that it never undoes a flag or what the user has done to the window.
func (w *Window) apply(prefs apps.Prefs) {
	old, d := cmp.Or(w.prefs, prefs), w.display
	if w.prefs = prefs; prefs == old {
		return
	}
	d.stale = true
	if prefs.CRT != old.CRT {
		d.crt = prefs.CRT
	}
	if prefs.Fullscreen != old.Fullscreen {
		w.setFullscreen(prefs.Fullscreen)
	}
	if prefs.Scale == old.Scale {
		return
	}
	if d.scale = prefs.Scale; d.scale > 0 && !d.fullscreen() {
		if err := d.resize(); err != nil {
			w.warn(fmt.Errorf("sizing the window: %w", err))
		}
	}
}

func (w *Window) setFullscreen(on bool) {
	switch err := w.display.setFullscreen(on); {
	case err != nil:
		w.warn(fmt.Errorf("switching fullscreen: %w", err))
	case on:
		w.Notice("F11 or Alt+Enter leaves fullscreen")
	default:
		w.Notice("")
	}
}

// Notice shows a line of text for a moment, over the picture and not in it.
func (w *Window) Notice(text string) {
	w.display.notice, w.display.stale, w.noticeEnd = text, true, time.Now().Add(noticeTime)
}

// Close closes the window and the sound device.
func (w *Window) Close() error {
	if w.display != nil {
		w.display.close()
		w.display = nil
	}
	if w.stream != nil {
		return w.stream.Close()
	}
	return nil
}
