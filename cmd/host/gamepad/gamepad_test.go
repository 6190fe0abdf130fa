package gamepad

import (
	"image"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/input"
)

// A rig has a pointer that follows the events, on a picture of 640x400 dots.
type rig struct {
	pad     Pad
	picture intuition.Picture
}

func newRig() *rig {
	return &rig{picture: intuition.Picture{Size: image.Pt(640, 200), Dot: image.Pt(1, 2), Pointer: intuition.Sprite{At: image.Pt(10, 200)}}}
}

// hold returns the events of so many fields of 20 ms.
func (r *rig) hold(s State, fields int) (events []input.Event) {
	for range fields {
		for _, e := range r.pad.Step(s, &r.picture, 20*time.Millisecond) {
			if e.Kind == input.MouseMove {
				r.picture.Pointer.At = e.To
			}
			events = append(events, e)
		}
	}
	return events
}

func TestTheStickMovesThePointer(t *testing.T) {
	for stick, want := range map[Stick]image.Point{
		{1, 0}: {610, 200}, {0.625, 0}: {160, 200}, {0.325, 0}: {16, 200}, {0, -0.625}: {10, 50},
		{-1, 1}: {0, 399}, {0.17, -0.17}: {10, 200},
	} {
		r := newRig()
		r.hold(State{LeftStick: stick}, 50)
		assert.InDelta(t, want.X, r.picture.Pointer.At.X, 1, "%v", stick)
		assert.InDelta(t, want.Y, r.picture.Pointer.At.Y, 1, "%v", stick)
	}
}

func TestWornSticksAreNoInput(t *testing.T) {
	worn := State{LeftStick: Stick{0.2, 0.1}, RightStick: Stick{0, -0.24}}
	assert.Empty(t, newRig().hold(worn.With(worn), 5000))
}

func TestTheRightStickIsTheWheel(t *testing.T) {
	down := input.Event{Kind: input.Wheel, To: image.Pt(0, 1)}
	assert.Equal(t, []input.Event{down, down}, newRig().hold(State{RightStick: Stick{0, 1}}, 6))
}

func TestTheCrossStandsInForTheStick(t *testing.T) {
	r := newRig()
	for _, e := range r.hold(State{Buttons: LeftShoulder | Right}, 50) {
		assert.Equal(t, input.MouseMove, e.Kind)
	}
	assert.Equal(t, image.Pt(140, 200), r.picture.Pointer.At)
}

func TestASlipOfTheThumbDropsNothing(t *testing.T) {
	r := newRig()
	assert.Equal(t, []input.Event{{Kind: input.KeyDown, Key: input.KeyLeftArrow}}, r.hold(State{Buttons: Left}, 2))
	assert.Empty(t, r.hold(State{Buttons: Left | Down}, 2))
	assert.Equal(t, []input.Event{{Kind: input.KeyDown, Key: input.KeyDownArrow}, {Kind: input.KeyUp, Key: input.KeyLeftArrow}},
		r.hold(State{Buttons: Down}, 2))
}

func TestEverySecondQuickClickInOnePlaceIsDouble(t *testing.T) {
	r := newRig()
	click := func(then State, fields int) bool {
		defer r.hold(then, fields)
		return r.hold(State{Buttons: South}, 3)[0].Double
	}
	assert.False(t, click(State{}, 5))
	assert.True(t, click(State{}, 5))
	assert.False(t, click(State{}, 30), "the third")
	assert.False(t, click(State{LeftStick: Stick{1, 0}}, 2), "too late")
	assert.False(t, click(State{}, 1), "too far")
}

func TestUnpluggingLetsGoOfEverything(t *testing.T) {
	r, chance, held := newRig(), rand.New(rand.NewPCG(1, 2)), map[input.Event]bool{}
	for i := range 2001 {
		var s State
		if i < 2000 {
			s = State{Buttons: Buttons(chance.Uint32()), LeftStick: Stick{2*chance.Float64() - 1, 2*chance.Float64() - 1}}
		}
		for _, e := range r.hold(s, 1) {
			if e.Kind == input.MouseMove {
				require.True(t, e.To.In(image.Rect(0, 0, 640, 400)))
				continue
			}
			what, down := input.Event{Key: e.Key, Button: e.Button}, e.Kind == input.KeyDown || e.Kind == input.ButtonDown
			require.NotEqual(t, held[what], down, "%+v twice", e)
			held[what] = down
		}
	}
	assert.Len(t, held, len(keys)+2)
	for what, down := range held {
		assert.False(t, down, "%+v", what)
	}
}
