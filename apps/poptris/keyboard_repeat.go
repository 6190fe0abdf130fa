package poptris

import (
	"slices"
	"time"

	"github.com/lorraine/lorraine/intuition/input"
)

const (
	slideDelay    = 180 * time.Millisecond // before a held Left or Right repeats
	slideTime     = 55 * time.Millisecond
	softDropDelay = 120 * time.Millisecond
	softDropTime  = 35 * time.Millisecond

	// mouseButton stands for the left button among the held keys.
	mouseButton input.Key = 0xFF
)

// keyRepeats repeats the moves whose keys are down, independently of the keyboard's
// own repeat rate. Of Left and Right, the one pressed later counts.
type keyRepeats struct {
	slides, softDrops []heldKey
}

type heldKey struct {
	key     input.Key
	command command
	wait    int // fields
}

// startCommand does a command and, if it is one that repeats, repeats it until the key is released.
func (u *popUp) startCommand(c command, key input.Key) {
	if moves[c] != nil {
		u.mouse.steering = false
	}
	u.do(c)
	u.repeats.release(key)
	switch timing := u.process.Timing(); {
	case !u.playing():
	case c == moveLeft || c == moveRight:
		u.repeats.slides = append(u.repeats.slides, heldKey{key, c, timing.Fields(slideDelay)})
	case c == softDrop:
		u.repeats.softDrops = append(u.repeats.softDrops, heldKey{key, c, timing.Fields(softDropDelay)})
	}
}

func (r *keyRepeats) release(key input.Key) {
	same := func(k heldKey) bool { return k.key == key }
	r.slides, r.softDrops = slices.DeleteFunc(r.slides, same), slices.DeleteFunc(r.softDrops, same)
}

func (u *popUp) repeat() {
	u.repeatLast(u.repeats.slides, slideTime)
	u.repeatLast(u.repeats.softDrops, softDropTime)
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
