package poptris

import (
	"slices"
	"time"

	"github.com/lorraine/lorraine/intuition/input"
)

const (
	slideDelay = 180 * time.Millisecond // before a held Left or Right repeats
	slideTime  = 55 * time.Millisecond
	sinkDelay  = 120 * time.Millisecond
	sinkTime   = 35 * time.Millisecond

	// mouseButton stands for the left button among the held keys.
	mouseButton input.Key = 0xFF
)

// hold repeats the moves whose keys are down, at a rate that owes nothing to
// the keyboard's. Of Left and Right, the later one counts.
type hold struct {
	slides, sinks []heldKey
}

type heldKey struct {
	key     input.Key
	command command
	wait    int // fields
}

// begin does a command, and goes on doing it until the key is up if it is one that repeats.
func (u *popUp) begin(c command, key input.Key) {
	if moves[c] != nil {
		u.mouse.steering = false
	}
	u.do(c)
	u.hold.release(key)
	switch timing := u.process.Timing(); {
	case !u.playing():
	case c == moveLeft || c == moveRight:
		u.hold.slides = append(u.hold.slides, heldKey{key, c, timing.Fields(slideDelay)})
	case c == softDrop:
		u.hold.sinks = append(u.hold.sinks, heldKey{key, c, timing.Fields(sinkDelay)})
	}
}

func (h *hold) release(key input.Key) {
	same := func(k heldKey) bool { return k.key == key }
	h.slides, h.sinks = slices.DeleteFunc(h.slides, same), slices.DeleteFunc(h.sinks, same)
}

func (u *popUp) repeat() {
	u.repeatLast(u.hold.slides, slideTime)
	u.repeatLast(u.hold.sinks, sinkTime)
}

func (u *popUp) repeatLast(held []heldKey, every time.Duration) {
	if len(held) == 0 {
		return
	}
	k := &held[len(held)-1]
	if k.wait == 0 {
		k.wait = u.process.Timing().Fields(every)
		u.do(k.command)
	}
	k.wait--
}
