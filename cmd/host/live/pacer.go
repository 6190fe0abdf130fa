package live

import (
	"context"
	"slices"
	"time"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/paula"
)

const (
	// After idleAfter with nothing to see or hear, fields run in bursts, idlePeriod
	// apart. Waking up is most of what an idle machine costs.
	idleAfter  = 2 * time.Second
	idlePeriod = 400 * time.Millisecond
	// maxSleep bounds the burst of a machine that may sleep for ever, since input
	// must wait for it. Go's runtime wakes as often anyway.
	maxSleep = time.Minute

	// maxTrim is the most that the machine's rate is adjusted to keep the queue level.
	// Real cards are fifty times more accurate than this.
	maxTrim = 0.005
	// The queue's error is averaged over so many fields, since the card takes a
	// buffer at a time. An error of fullTrim then asks for all of maxTrim.
	smoothing = 50
	fullTrim  = 8 * time.Millisecond

	maxQueuedSilence = time.Second // a shorter pause is queued like any sound
	maxBacklog       = time.Second // the most that is queued for a card that has stopped
)

// A Pacer says when fields are due, and plays their sound. It follows the host's
// clock and never the display's refresh. No sound card quite agrees with that
// clock, so the Pacer keeps the queue level by trimming the length of a field,
// and every sample is played as Paula made it.
type Pacer struct {
	player     *Player
	period     time.Duration
	due        time.Time // of the field that is running, or has just run
	activeAt   time.Time // when the user could last notice something
	sleep      int       // see Sleep
	sleptUntil time.Time // the end of the last sleep; no field before it is skipped

	playing bool
	silent  time.Duration // for how long there has been no sound
	excess  time.Duration // of the queue over its target, averaged
}

// NewPacer returns a Pacer whose first field is due now.
func NewPacer(timing apps.Timing, player *Player) *Pacer {
	period := timing.Duration(2) / 2
	return &Pacer{player: player, period: period, due: time.Now().Add(-period), activeAt: time.Now()}
}

func (p *Pacer) next() time.Time {
	trim := maxTrim * max(-1, min(float64(p.excess)/float64(fullTrim), 1))
	return p.due.Add(p.period + time.Duration(trim*float64(p.period)))
}

// Behind reports whether the next field is due already.
func (p *Pacer) Behind() bool { return !time.Now().Before(p.next()) }

// Wake notes that something has happened that the user could notice.
func (p *Pacer) Wake() { p.activeAt = time.Now() }

// IdleFor returns the time since the last Wake or sound.
func (p *Pacer) IdleFor() time.Duration { return time.Since(p.activeAt) }

// Sleep says that nothing happens before the nth field from now, unless there is
// input. It applies to the next Wait, which otherwise assumes an idlePeriod.
func (p *Pacer) Sleep(n int) { p.sleep = min(n, int(maxSleep/p.period)) }

// Wait returns when the next field is due. While the machine is idle it waits
// in awaitInput, which must return by the time there is input, and the fields that
// have passed then run in a burst. For those it returns false: they came before
// the input.
func (p *Pacer) Wait(ctx context.Context, awaitInput func(timeout time.Duration)) (current bool) {
	idle, timeout := p.IdleFor() > idleAfter, idlePeriod
	if p.sleep > 0 {
		timeout, p.sleep = time.Until(p.next())+time.Duration(p.sleep-1)*p.period, 0
	}
	if idle && !p.Behind() && ctx.Err() == nil {
		start := time.Now()
		awaitInput(timeout)
		p.sleptUntil = start.Add(min(time.Since(start), timeout))
	}
	if !p.Behind() && ctx.Err() == nil {
		time.Sleep(time.Until(p.next()))
		if !p.playing { // so a sound starts with the latency that the load calls for
			p.player.latency.observe(p.next())
		}
	}
	p.due = p.next()
	if p.due.Before(p.sleptUntil) {
		return !p.Behind()
	}
	allowed := maxStall
	if idle {
		allowed += idlePeriod
	} else if p.playing {
		allowed += p.player.latency.current()
	}
	if time.Since(p.due) > allowed {
		p.due = time.Now() // skip the lost time, so that a game does not race to catch up
	}
	return !idle || !p.Behind()
}

// Play queues the sound of the field that has just run. Quiet says that the
// machine has no sound on its way.
func (p *Pacer) Play(sound []paula.Frame, quiet bool) {
	p.silent += p.period
	if !quiet || slices.ContainsFunc(sound, audible) {
		p.silent = 0
	} else if !p.playing || p.silent > maxQueuedSilence {
		p.playing, p.excess = false, 0
		return
	}
	p.Wake()
	p.player.Open()
	if p.player.card == nil {
		p.playing, p.excess = false, 0
		return
	}
	grew := p.playing && p.player.latency.observe(p.due)
	target, queued := p.player.latency.current()-p.player.latency.buffer(), p.player.Queued()
	// What the card took while this field was late does not count as clock drift.
	excess := queued + time.Since(p.due) - target
	switch {
	case queued == 0: // the sound starts, or has had an underrun
		p.player.Queue(append(silence(target), sound...))
		p.due, p.excess = time.Now(), 0
	case queued > target+maxBacklog, p.silent > 0 && queued > target+p.period:
		// Drop the field. In a pause, that shortens the queue inaudibly.
	default:
		p.player.Queue(sound)
		p.excess += (excess - p.excess) / smoothing
		if grew { // the machine runs ahead, to fill the queue
			p.due = p.due.Add(min(excess, 0))
		}
	}
	p.playing = true
}

func audible(f paula.Frame) bool {
	left, right := f.Int16()
	return left != 0 || right != 0
}
