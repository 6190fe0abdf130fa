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

// overlook keeps preferences from a file from taking the whole display, or leaving it.
func (m *monitor) overlook(prefs apps.Prefs) { m.prefs.Fullscreen = prefs.Fullscreen }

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
		h.tell("sound", bytesOf(s.sound))
		s.sound = s.sound[:0]
	}
	if !h.winding() {
		h.monitor.show(h.link, s.Picture(), s.Status().Prefs)
		h.mirror.show(h.link, s)
	}
	const thousand = 1000 // fields take as many seconds as one takes milliseconds
	m := s.Status()
	now := status{
		Program: s.setup.Program, Field: m.Timing.Duration(thousand).Seconds(),
		Winding: h.winding(), Failed: m.Err != nil && h.tape == nil, CRT: h.monitor.crt, Fullscreen: h.monitor.fullscreen,
	}
	if t := h.tape; t != nil {
		now.Timeline = timeline{t.at, t.Fields, t.mode}
	}
	h.setStatus(now)
	if fields := h.rest(); fields > 0 {
		send(h.link, "rest", fields, nil)
	}
}

// rest returns how many fields may wait, since nothing can happen in them without input.
func (h *host) rest() int {
	const most = 50 // so that making them up never delays an answer
	m := h.session.Status()
	switch {
	case h.winding():
		return 0
	case h.onTape() && h.tape.mode == paused, !h.onTape() && m.Done && h.tape != nil:
		return most
	case h.onTape() || m.Done || len(h.backlog) > 0 || h.controller.inUse():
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
