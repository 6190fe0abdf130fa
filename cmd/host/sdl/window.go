//go:build cgo

package sdl

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host"
	"github.com/lorraine/lorraine/cmd/host/live"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/paula"
)

const (
	noticeTime = 3 * time.Second
	// Sound comes first. While the machine catches up, each picture is followed by a pause
	// of at least minDrawPause, and of drawPauses times as long as it took to draw.
	minDrawPause = 50 * time.Millisecond
	drawPauses   = 8
)

// A Window is a host.Console on the user's desktop.
type Window struct {
	display *display
	player  *live.Player
	pacer   *live.Pacer
	warn    func(error)
	prefs   apps.Prefs // the machine's, in the last field
	kiosk   bool
	sleep   sleep

	out         outbox
	keyboard    keyboard
	mouse       mouse
	controllers controllers
	unfocused   bool

	drawPauseEnd, noticeEnd time.Time
}

// OpenWindow opens a window and, unless it is mute, the sound device. It fails
// if nobody could see the window, but only warns if there is no sound.
func OpenWindow(c Config) (*Window, error) {
	err := checkLatency(c.Latency)
	if err != nil {
		return nil, err
	}
	w := &Window{warn: c.Warn, kiosk: c.Kiosk}
	if w.warn == nil {
		w.warn = func(error) {}
	}
	w.keyboard, w.mouse = keyboard{out: &w.out, keycodeOf: sdl.GetKeyFromScancode}, mouse{out: &w.out}
	w.display, err = openDisplay(c)
	if err != nil {
		return nil, err
	}
	w.player = live.NewPlayer(OpenDevice, live.Options{Latency: c.Latency, Mute: c.Mute, Warn: func(err error) {
		w.warn(fmt.Errorf("%w; going on in silence", err))
	}})
	w.player.Open()
	w.display.window.Show()
	timing := apps.TimingOf(c.Standard)
	if err := w.controllers.open(timing.Duration(1)); err != nil {
		w.warn(fmt.Errorf("no game controllers: %w", err))
	}
	w.pacer = live.NewPacer(timing, w.player)
	if c.Prefs.Fullscreen || c.Kiosk {
		w.poll()
		w.setFullscreen(true)
	}
	if c.Kiosk {
		w.display.window.SetKeyboardGrab(true)
		sdl.DisableScreenSaver()
	}
	return w, nil
}

// Await returns what the user has done, once the next field is due or the
// context has ended. The next call reuses the events.
func (w *Window) Await(ctx context.Context) (host.Activity, error) {
	if !w.awaitField(ctx) {
		return host.Activity{}, nil
	}
	w.poll()
	w.keyboard.syncCapsLock()
	for _, e := range w.controllers.step(&w.display.picture) {
		w.out.add(e)
	}
	activity := w.out.take()
	if len(activity.Events) > 0 || len(activity.Dropped) > 0 {
		if w.pacer.IdleFor() > releaseAfter {
			w.player.Open() // before the input can make a sound
		}
		w.pacer.Wake()
		w.sleep.sinceInput = 0
	}
	return activity, nil
}

func (w *Window) poll() {
	w.controllers.update()
	for e := sdl.PollEvent(); e != nil; e = sdl.PollEvent() {
		w.handle(e)
	}
}

// Show plays the sound of the field that has just passed, and shows the
// machine's picture if that has changed.
func (w *Window) Show(m machine.Machine, sound []paula.Frame) error {
	status := m.Status()
	if w.sleep.noteField(status) {
		return nil
	}
	w.pacer.Play(sound, status.Quiet)
	w.apply(status.Prefs)
	w.display.setTitle(status.Title)
	w.display.showCursor(w.mouse.inBorder())
	if err := w.draw(m); err != nil {
		return fmt.Errorf("drawing the window: %w", err)
	}
	w.releaseIfIdle(status)
	return nil
}

func (w *Window) draw(m machine.Machine) error {
	d := w.display
	if d.notice != "" && time.Now().After(w.noticeEnd) {
		d.notice, d.stale = "", true
	}
	if d.hidden() {
		return nil
	}
	p := m.Picture()
	w.controllers.pointer = p.Pointer.At
	if d.shows(p) {
		return nil
	}
	w.pacer.Wake()
	if w.pacer.Behind() && time.Now().Before(w.drawPauseEnd) {
		return nil
	}
	start := time.Now()
	if err := d.show(p); err != nil {
		return err
	}
	w.drawPauseEnd = time.Now().Add(max(minDrawPause, drawPauses*time.Since(start)))
	w.mouse.setView(d.view, p.Pointer.At)
	return nil
}

// apply acts on those of the machine's preferences that have changed, and on no
// others, so that it never undoes a flag or what the user has done to the window.
func (w *Window) apply(prefs apps.Prefs) {
	old, d := cmp.Or(w.prefs, prefs), w.display
	w.prefs = prefs
	if prefs == old {
		return
	}
	d.stale = true
	if prefs.CRT != old.CRT {
		d.crt = prefs.CRT
	}
	if prefs.Fullscreen != old.Fullscreen && !w.kiosk {
		w.setFullscreen(prefs.Fullscreen)
	}
	if prefs.Scale == old.Scale {
		return
	}
	d.scale = prefs.Scale
	if d.scale > 0 && !d.fullscreen() {
		if err := d.resize(); err != nil {
			w.warn(fmt.Errorf("sizing the window: %w", err))
		}
	}
}

func (w *Window) setFullscreen(on bool) {
	switch err := w.display.setFullscreen(on); {
	case err != nil:
		w.warn(fmt.Errorf("switching fullscreen: %w", err))
	case on && !w.kiosk:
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
		w.controllers.close()
		w.display.close()
		w.display = nil
	}
	w.player.Close()
	return nil
}
