package audio

import "slices"

// unit is the device's side of one channel: who has it, and what it is to play.
type unit struct {
	voice
	device *Device

	owner      *Client
	precedence Precedence
	lock       *Request

	queue        []*Request // writes, the current one first
	cycleWaiters []*Request // WaitCycle requests, which end with the cycle
	stopped      bool
	tuning       tuning // used by writes that have no period and volume of their own
	deferred     tuning // takes effect at the end of the cycle
}

// ready reports whether the unit has something to play, and may.
func (u *unit) ready() bool { return len(u.queue) > 0 && !u.stopped }

// service answers the chip's interrupt and the voice's alarm.
func (u *unit) service() {
	if u.acknowledge() {
		u.prepare()
		if b := &u.queue[0].write; u.phase == playing && b.isRest() {
			u.tune(tuning{period: b.lastPeriod})
		}
	}
	if u.chip.Now() < u.alarm {
		return
	}
	switch u.phase {
	case starting:
		u.begin()
		u.queue[0].begin()
	case playing:
		coming := u.endCycle()
		u.countCycle()
		if len(u.queue) == 0 || u.queue[0] != coming {
			u.halt() // the chip fetched ahead before the queue changed, or there is no more
			return
		}
		u.tune(u.takeTuning())
		u.queue[0].begin()
	default:
		u.windDown()
	}
}

func (u *unit) start() { u.play(u.queue[0], u.takeTuning()) }

// takeTuning returns the tuning for the cycle that the current write is about
// to start.
func (u *unit) takeTuning() tuning {
	b := &u.queue[0].write
	if b.isRest() {
		return b.tuning
	}
	if b.tuning != (tuning{}) {
		u.tuning, b.tuning = b.tuning, tuning{}
	}
	return u.tuning
}

// prepare latches the block that the chip is to take at its next wrap.
func (u *unit) prepare() {
	if !u.sounding() || !u.primed {
		return
	}
	skip := 1 + u.fetchedAhead()
	for _, r := range u.queue {
		if r.write.cycles == 0 || skip < r.write.cycles {
			u.latch(r)
			return
		}
		skip -= r.write.cycles
	}
	u.latch(nil)
}

// countCycle ends a cycle: it applies the deferred tuning, replies to WaitCycle
// requests, and completes the write if that was its last cycle.
func (u *unit) countCycle() {
	if u.deferred != (tuning{}) {
		u.tuning, u.deferred = u.deferred, tuning{}
	}
	u.replyToCycleWaiters(nil)
	if r := u.queue[0]; r.write.cycles == 1 {
		r.reply(nil)
		u.queue = slices.Delete(u.queue, 0, 1)
	} else if r.write.cycles > 1 {
		r.write.cycles--
	}
}

func (u *unit) replyToCycleWaiters(err error) {
	for _, r := range u.cycleWaiters {
		r.reply(err)
	}
	u.cycleWaiters = nil
}

func (u *unit) enqueue(r *Request) *Request {
	u.queue = append(u.queue, r)
	u.prepare()
	return r
}

// withdraw takes an aborted request out of the unit.
func (u *unit) withdraw(r *Request) {
	if u.lock == r {
		u.lock = nil
	}
	u.cycleWaiters = without(u.cycleWaiters, r)
	if len(u.queue) > 0 && u.queue[0] == r {
		u.fade()
		u.deferred = tuning{}
		u.replyToCycleWaiters(nil)
	}
	u.queue = without(u.queue, r)
	u.prepare()
}

func (u *unit) retune(t tuning, when When) {
	if len(u.queue) > 0 && when == AtCycleEnd {
		u.deferred = t
		return
	}
	if len(u.queue) > 0 {
		u.takeTuning() // or a write that has yet to start would undo the change
	}
	u.tuning = t
	if u.sounding() && !u.queue[0].write.isRest() {
		u.tune(t)
	}
}

func (u *unit) finish(when When) {
	if len(u.queue) == 0 {
		return
	}
	u.queue[0].write.cycles = 1
	if when == AtCycleEnd {
		u.prepare()
		return
	}
	if u.sounding() {
		u.halt()
	}
	u.takeTuning()
	u.countCycle()
}

func (u *unit) stop() {
	if u.phase == playing {
		u.countCycle()
	}
	u.fade()
	u.stopped = true
}

func (u *unit) flush() {
	u.fade()
	for _, r := range u.queue {
		r.reply(ErrAborted)
	}
	u.queue, u.deferred = nil, tuning{}
	u.replyToCycleWaiters(ErrAborted)
}

func (u *unit) reset() {
	u.flush()
	u.stopped, u.tuning = false, tuning{period: MinPeriod}
}

func (u *unit) release() {
	u.reset()
	u.unlock()
	u.owner = nil
}

func (u *unit) unlock() {
	if r := u.lock; r != nil {
		u.lock = nil
		r.channels &^= Channel(u.n)
		if r.channels == 0 {
			r.reply(nil)
		}
	}
}
