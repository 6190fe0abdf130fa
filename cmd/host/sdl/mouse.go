//go:build cgo

package sdl

import (
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/lorraine/lorraine/cmd/host/tube"
	"github.com/lorraine/lorraine/intuition/input"
)

// A view is how the window's coordinates relate to the picture. On a HiDPI display the
// coordinates are coarser than the window's pixels.
type view struct {
	tube.Layout
	points image.Point // the size of the window in its own coordinates
}

func (v view) pixel(at image.Point) image.Point {
	return image.Pt((2*at.X+1)*v.Room.X/(2*v.points.X), (2*at.Y+1)*v.Room.Y/(2*v.points.Y))
}

func (v view) dot(at image.Point) image.Point { return v.Dot(v.pixel(at)) }

// A mouse keeps the machine's pointer under the host's.
type mouse struct {
	out   *outbox
	view  view        // of the picture that the user sees
	at    image.Point // in the window
	known bool        // whether it has been over the window yet
	sent  image.Point // the dot that the machine was last told of
}

// move ignores a mouse that is where it was, so that a program may put the
// pointer elsewhere.
func (m *mouse) move(to image.Point) {
	if m.known && to == m.at {
		return
	}
	m.at, m.known = to, true
	m.send()
}

func (m *mouse) send() {
	if m.view != (view{}) {
		m.sent = m.view.dot(m.at)
		m.out.add(input.Event{Kind: input.MouseMove, To: m.sent})
	}
}

// setView notes how the picture shows now, and where the machine has its pointer.
// If the picture has shifted under a mouse that the pointer follows, the
// pointer goes to the dot that is there now.
func (m *mouse) setView(v view, pointer image.Point) {
	first := m.view == view{}
	m.view = v
	if m.known && (first || pointer == m.sent && v.dot(m.at) != m.sent) {
		m.send()
	}
}

// inBorder reports whether the mouse is where the machine's pointer cannot go.
func (m *mouse) inBorder() bool {
	return m.known && m.view != view{} && !m.view.pixel(m.at).In(m.view.Picture)
}

func (m *mouse) button(button uint8, down bool, clicks uint8) {
	e := input.Event{Kind: input.ButtonUp}
	if down {
		e.Kind, e.Double = input.ButtonDown, clicks > 0 && clicks%2 == 0
	}
	switch button {
	case sdl.BUTTON_LEFT:
		e.Button = input.LeftButton
	case sdl.BUTTON_RIGHT:
		e.Button = input.RightButton
	default:
		return
	}
	m.out.add(e)
}
