package player

import (
	"slices"

	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
)

// A voice keeps one channel supplied with notes and rests, with no gaps between them.
type voice struct {
	client  *audio.Client
	channel audio.Mask

	notes   []note // the one that is sounding, then those to come
	started bool   // the channel has begun to play, so written is known
	written ticks  // when the last write in the queue will end
	horizon ticks  // how far the queue is to reach

	// With no note to play, the voice queues one long rest, up to the earliest time at
	// which it may get a note.
	freeUntil ticks
	longRest  *audio.Request // if that is the last write in the queue
	restStart ticks

	// Writes take their bytes from the buffer in rotation. It is several times
	// what the queue can hold, so none is overwritten before it has played.
	buffer [4096]int8
	used   int
}

func (v *voice) held() bool { return v.client.Channels()&v.channel != 0 }

// allocate takes the channel if it is wanted and free, and gives it up once it is
// neither wanted nor sounding. If the queue has nearly run out, it is restarted.
func (v *voice) allocate(chip *paula.Chip, wanted bool) {
	if v.client.Queued(v.channel) > 0 && (!v.started || v.written > chip.Now()+2*millisecond) {
		return
	}
	v.notes, v.started, v.longRest = nil, false, nil
	if !wanted {
		_ = v.client.Free(v.channel) // fails only if the channel was stolen, and then there is nothing to free
		return
	}
	if !v.held() {
		if _, err := v.client.Allocate(audio.Background, v.channel); err != nil {
			return // somebody is speaking: try again in the next field
		}
	}
	// DMA starts at a later scan line. A short rest tells us exactly when.
	const leadIn = 2048
	if rest, err := v.client.Rest(v.channel, leadIn); err == nil {
		rest.OnStart = func() {
			v.started, v.written = true, chip.Now()+leadIn
			v.fill()
		}
	}
}

// The costs of giving a stroke to a voice. Each outweighs all before it.
const (
	differentPitch = 1 << iota // so that a repeated note keeps its channel
	cutsRinging
	wrongSide
	cutsInner
	cutsBass
	impossible
)

// cost says how much would be spoilt if the voice played s.
func (v *voice) cost(s stroke) (cost int) {
	if !v.held() {
		return impossible
	}
	if onLeft := v.channel&audio.Left != 0; onLeft != (s.hand == waltz.Left) {
		cost = wrongSide
	}
	if len(v.notes) == 0 {
		return cost + differentPitch
	}
	switch last := v.notes[len(v.notes)-1]; {
	case last.end <= s.start && last.pitch == s.pitch:
		return cost
	case last.end <= s.start:
		return cost + cutsRinging
	case last.part <= s.part:
		return impossible
	case last.part == bass:
		return cost + cutsBass
	default:
		return cost + cutsInner
	}
}

// damp forgets the notes that would start after a time, and releases the rest.
func (v *voice) damp(at ticks) {
	v.notes = slices.DeleteFunc(v.notes, func(n note) bool { return n.played == 0 })
	for i := range v.notes {
		n := &v.notes[i]
		n.end, n.release = min(n.end, at), min(n.release, at)
	}
}

// update fills the queue, and sets a precedence so that other sounds steal the
// channels that matter least. Even a sound effect may steal a resting channel.
func (v *voice) update(now, horizon, freeUntil ticks, playing bool) {
	if !v.held() || !playing && len(v.notes) == 0 {
		return
	}
	v.horizon, v.freeUntil = horizon, freeUntil
	v.fill()
	precedence := audio.Background
	if len(v.notes) > 0 {
		precedence = audio.Music
		if last := v.notes[len(v.notes)-1]; last.end > now {
			precedence += 10 * audio.Precedence(inner+1-last.part)
		}
	}
	_ = v.client.SetPrecedence(v.channel, precedence) // the channel is held
}

// fill queues writes up to the horizon. The device can refuse one only if the
// channel has been stolen, which allocate deals with.
func (v *voice) fill() {
	for err := error(nil); err == nil && v.started && v.written < v.horizon; {
		v.longRest = nil
		switch {
		case len(v.notes) == 0:
			v.restStart = v.written
			v.longRest, err = v.rest(max(v.horizon, v.freeUntil))
		case v.written+audio.MinRest <= v.notes[0].start:
			_, err = v.rest(v.notes[0].start)
		default:
			err = v.queueNote()
		}
	}
}

func (v *voice) rest(until ticks) (*audio.Request, error) {
	length := max(until-v.written, audio.MinRest) &^ 1
	v.written += length
	return v.client.Rest(v.channel, int(length))
}

// cancelLongRest aborts the queued long rest, since a note may now come sooner.
func (v *voice) cancelLongRest() {
	if v.longRest != nil && len(v.notes) == 0 {
		v.longRest.Abort()
		v.written, v.longRest = v.restStart, nil
	}
}

// queueNote queues more of the first note, or drops it if it is over. A note ends
// early enough for a rest to fill the exact ticks up to the next note.
func (v *voice) queueNote() error {
	n := &v.notes[0]
	end := n.release + damping
	if len(v.notes) > 1 {
		end = min(end, v.notes[1].start-audio.MinRest)
	}
	word := 2 * ticks(n.period)
	words := min((end-v.written)/word, (v.horizon-v.written)/word+1)
	if words <= 0 {
		v.notes = slices.Delete(v.notes, 0, 1)
		return nil
	}
	data := v.takeBuffer(2 * int(words))
	n.render(data, v.written, end)
	v.written += words * word
	_, err := v.client.Write(v.channel, audio.Write{Data: data, Period: n.period, Volume: n.volume * n.level / audio.MaxVolume, Cycles: 1})
	return err
}

func (v *voice) takeBuffer(size int) []int8 {
	if v.used+size > len(v.buffer) {
		v.used = 0
	}
	v.used += size
	return v.buffer[v.used-size : v.used]
}
