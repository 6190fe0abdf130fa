// Package gamepad turns a game controller into a mouse and a few keys, in the same way
// for the window and the page. The machine only ever sees ordinary input events.
package gamepad

import (
	"image"
	"math"
	"time"

	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/input"
)

// Buttons is a set of buttons. Bit n is button n of the web's standard gamepad.
type Buttons uint16

// The buttons. The first four are named for their places under the right thumb.
const (
	South Buttons = 1 << iota
	East
	West
	North
	LeftShoulder
	RightShoulder
	_ // the triggers
	_
	Back
	Start
	_ // the sticks, pressed
	_
	Up
	Down
	Left
	Right
)

// A Stick is pushed from -1 to 1, to the right and down.
type Stick struct{ X, Y float64 }

// A State is how a controller is held. One that is unplugged has the zero State.
type State struct {
	Buttons               Buttons
	LeftStick, RightStick Stick
}

// With returns the state of two controllers that are used as one.
func (s State) With(t State) State {
	further := func(a, b Stick) Stick {
		if b.length() > a.length() {
			return b
		}
		return a
	}
	return State{s.Buttons | t.Buttons, further(s.LeftStick, t.LeftStick), further(s.RightStick, t.RightStick)}
}

const (
	deadZone     = 0.25 // a worn stick rests this far out, and must not count as input
	pointerSpeed = 600  // dots a second, with the stick at its rim
	wheelSpeed   = 20   // notches a second
	dpadPush     = 0.6  // how far the D-pad pushes, when it stands in for the stick

	doubleClickTime = 500 * time.Millisecond
	doubleClickDots = 8
)

// keys has what each button types. They are chosen for PopTris, where P pauses,
// Z drops softly and F9 calls the game up.
var keys = []struct {
	button Buttons
	key    input.Key
	char   rune
}{
	{Up, input.KeyUpArrow, 0}, {Down, input.KeyDownArrow, 0}, {Left, input.KeyLeftArrow, 0}, {Right, input.KeyRightArrow, 0},
	{West, input.KeyReturn, '\r'}, {North, input.KeyEsc, '\x1B'}, {Back, input.KeyF1 + 8, 0},
	{Start, input.KeyFor('p'), 'p'}, {RightShoulder, input.KeyFor('z'), 'z'},
}

// A Pad turns states into events. Its zero value is ready.
type Pad struct {
	held           Buttons // as the machine knows them
	pointer, wheel motion

	doubleClickLeft time.Duration // the time left in which a click would be a double-click
	clickedAt       image.Point
}

// Step returns the events of one field, given its length and the picture at its start.
func (p *Pad) Step(s State, picture *intuition.Picture, field time.Duration) (events []input.Event) {
	const dpad = Up | Down | Left | Right
	switch {
	case s.Buttons&LeftShoulder != 0 && s.Buttons&dpad != 0: // for controllers that have no stick
		s.LeftStick = Stick{s.Buttons.push(Left, Right), s.Buttons.push(Up, Down)}
		s.Buttons &^= dpad
	case s.Buttons&(Left|Right) != 0: // a thumb that slips must not drop a PopTris piece
		s.Buttons &^= (Up | Down) &^ p.held
	}

	at := picture.Pointer.At
	if by := p.pointer.advance(s.LeftStick, pointerSpeed*field.Seconds()); by != (image.Point{}) {
		at.X = max(0, min(at.X+by.X, picture.Size.X*picture.Dot.X-1))
		at.Y = max(0, min(at.Y+by.Y, picture.Size.Y*picture.Dot.Y-1))
		events = append(events, input.Event{Kind: input.MouseMove, To: at})
	}
	if by := p.wheel.advance(s.RightStick, wheelSpeed*field.Seconds()); by != (image.Point{}) {
		events = append(events, input.Event{Kind: input.Wheel, To: by})
	}

	pressed, released := s.Buttons&^p.held, p.held&^s.Buttons
	p.held, p.doubleClickLeft = s.Buttons, max(0, p.doubleClickLeft-field)
	edge := func(button Buttons, down, up input.Event) {
		if pressed&button != 0 {
			events = append(events, down)
		} else if released&button != 0 {
			events = append(events, up)
		}
	}
	edge(South, input.Event{Kind: input.ButtonDown, Double: pressed&South != 0 && p.click(at)}, input.Event{Kind: input.ButtonUp})
	edge(East, input.Event{Kind: input.ButtonDown, Button: input.RightButton}, input.Event{Kind: input.ButtonUp, Button: input.RightButton})
	for _, k := range keys {
		edge(k.button, input.Event{Kind: input.KeyDown, Key: k.key, Char: k.char}, input.Event{Kind: input.KeyUp, Key: k.key})
	}
	return events
}

// click notes a click, and reports whether it is the second of a double-click.
func (p *Pad) click(at image.Point) (double bool) {
	off := at.Sub(p.clickedAt)
	double = p.doubleClickLeft > 0 && off.X*off.X+off.Y*off.Y <= doubleClickDots*doubleClickDots
	p.doubleClickLeft, p.clickedAt = doubleClickTime, at
	if double {
		p.doubleClickLeft = 0
	}
	return double
}

// push returns how two opposite buttons would push a stick.
func (b Buttons) push(less, more Buttons) float64 {
	switch b & (less | more) {
	case less:
		return -dpadPush
	case more:
		return dpadPush
	}
	return 0
}

func (s Stick) length() float64 { return math.Hypot(s.X, s.Y) }

// A motion keeps the fractions of a step that carry over from one field to the next.
type motion struct{ x, y float64 }

// advance returns the whole steps of one field. A stick at its rim makes maxSteps.
// Speed grows with the square of the push, so that small gadgets can be hit.
func (m *motion) advance(s Stick, maxSteps float64) image.Point {
	length := s.length()
	if length <= deadZone {
		*m = motion{}
		return image.Point{}
	}
	push := (min(length, 1) - deadZone) / (1 - deadZone)
	speed := maxSteps * push * push / length
	x, y := m.x+s.X*speed, m.y+s.Y*speed
	steps := image.Pt(int(x), int(y))
	*m = motion{x - float64(steps.X), y - float64(steps.Y)}
	return steps
}
