package pagehost

import (
	"image"
	"slices"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host/tube"
	"github.com/lorraine/lorraine/intuition"
)

// A monitor paints the page's canvas.
type monitor struct {
	room       image.Point
	crt        bool
	fullscreen bool
	prefs      apps.Prefs // as they last were
	stale      bool

	tube    tube.Tube
	layout  tube.Layout
	picture intuition.Picture // as shown, with the pointer drawn in
	patch   []uint32          // whose bytes are red, green, blue and alpha
}

func (m *monitor) adjust(room image.Point, crt *bool) {
	if room != (image.Point{}) {
		m.room, m.tube = room, tube.Tube{} // a canvas is wiped when it is sized
	}
	if crt != nil {
		m.crt = *crt
	}
	m.stale = true
}

// ignoreFullscreen marks the fullscreen preference as seen, so that one from a file
// does not switch the page into or out of fullscreen.
func (m *monitor) ignoreFullscreen(prefs apps.Prefs) { m.prefs.Fullscreen = prefs.Fullscreen }

// show sends the parts of the canvas that a picture changes.
func (m *monitor) show(l link, p *intuition.Picture, prefs apps.Prefs) {
	// Only a change counts, so that the preferences never undo the page's buttons.
	if prefs.CRT != m.prefs.CRT {
		m.crt = prefs.CRT
	}
	if prefs.Fullscreen != m.prefs.Fullscreen {
		m.fullscreen = prefs.Fullscreen
	}
	m.stale, m.prefs = m.stale || prefs != m.prefs, prefs
	same := !m.stale && p.Serial == m.picture.Serial && p.Pointer.Equal(m.picture.Pointer)
	if same || len(p.Pix) == 0 || m.room.X < 1 || m.room.Y < 1 {
		return
	}
	p.WithPointer(&m.picture)
	m.stale, m.layout = false, tube.Place(p, m.room, prefs.Scale)
	for _, r := range m.tube.Show(&m.picture, m.layout, m.crt) {
		m.patch = slices.Grow(m.patch[:0], r.Dx()*r.Dy())[:r.Dx()*r.Dy()]
		for y := range r.Dy() {
			from := m.tube.Pix[(r.Min.Y+y)*m.room.X:][r.Min.X:r.Max.X]
			to := m.patch[y*len(from):][:len(from)]
			for x, pixel := range from {
				to[x] = uint32(0xFF000000 | pixel&0xFF<<16 | pixel&0xFF00 | pixel>>16&0xFF)
			}
		}
		send(l, "patch", [3]int{r.Min.X, r.Min.Y, r.Dx()}, bytesOf(m.patch))
	}
}

// A status is what the page needs to know of the machine, to pace it and to light its buttons.
type status struct {
	Program    string   `json:"program"`
	Field      float64  `json:"field"` // its length in milliseconds
	Winding    bool     `json:"winding"`
	Failed     bool     `json:"failed"`
	CRT        bool     `json:"crt"`
	Fullscreen bool     `json:"fullscreen"`
	Timeline   timeline `json:"timeline"`
}

// present sends whatever a request has changed.
func (h *host) present() {
	s := h.session
	if s == nil {
		h.setStatus(status{Failed: true})
		return
	}
	if len(s.sound) > 0 {
		h.sendData("sound", bytesOf(s.sound))
		s.sound = s.sound[:0]
	}
	if !h.seeking() {
		h.monitor.show(h.link, s.Picture(), s.Status().Prefs)
		h.mirror.show(h.link, s)
	}
	const thousand = 1000 // 1000 fields last as many seconds as one lasts milliseconds
	m := s.Status()
	now := status{
		Program: s.setup.Program, Field: m.Timing.Duration(thousand).Seconds(),
		Winding: h.seeking(), Failed: m.Err != nil && h.replay == nil, CRT: h.monitor.crt, Fullscreen: h.monitor.fullscreen,
	}
	if r := h.replay; r != nil {
		now.Timeline = timeline{r.at, r.Fields, r.mode}
	}
	h.setStatus(now)
	if fields := h.idleFields(); fields > 0 {
		send(h.link, "rest", fields, nil)
	}
}

// idleFields returns how many fields may be put off, since nothing can happen in them without input.
func (h *host) idleFields() int {
	const most = 50 // so that catching up never delays an answer
	m := h.session.Status()
	switch {
	case h.seeking():
		return 0
	case h.replaying() && h.replay.mode == paused, !h.replaying() && m.Done && h.replay != nil:
		return most
	case h.replaying() || m.Done || len(h.backlog) > 0 || h.controller.inUse():
		return 0
	case h.mirror.serial != h.monitor.picture.Serial:
		return min(min(m.WakeAt, h.mirror.due())-m.Field-1, most)
	}
	return min(m.WakeAt-m.Field-1, most)
}

func (h *host) setStatus(now status) {
	if now != h.status {
		h.status = now
		send(h.link, "status", now, nil)
	}
}
