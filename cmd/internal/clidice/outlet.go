package clidice

import (
	"cmp"
	"errors"
	"time"

	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/paula"
)

// A speaker plays what is queued on it in real time.
type speaker interface {
	Queue(frames []paula.Frame) error
	Queued() time.Duration
	Close() error
}

// stall is how long a speaker may play nothing before it is given up. One that
// wakes a wireless link can need seconds.
const stall = 5 * time.Second

// An outlet is where the sound goes, and what paces it. It holds a speaker and a
// timer only between open and release.
type outlet struct {
	openSpeaker func() (speaker, error) // nil for none
	latency     time.Duration
	warn        func(error)
	recording   *capture.WAV // nil for none

	speaker speaker
	timer   *time.Ticker
	fed     time.Time // when the speaker last took sound
	err     error     // why the recording stopped
}

// open takes the sound card. Without one the waltz goes on in silence, and the
// next open tries again: the card may have been busy.
func (o *outlet) open() {
	if o.speaker != nil {
		return
	}
	reserve := min(o.latency*2/5, 100*time.Millisecond) // still queued at each waking
	o.speaker, o.timer, o.fed = &silence{}, time.NewTicker(o.latency-reserve), time.Now()
	if o.openSpeaker == nil {
		return
	}
	if s, err := o.openSpeaker(); err != nil {
		o.warn(err)
	} else {
		o.speaker, o.fed = s, time.Now()
	}
}

// hungry signals when to look at the queue. While released it never does.
func (o *outlet) hungry() <-chan time.Time {
	if o.speaker == nil {
		return nil
	}
	return o.timer.C
}

func (o *outlet) queued() time.Duration {
	if o.speaker == nil {
		return 0
	}
	queued := o.speaker.Queued()
	if queued > 0 && time.Since(o.fed) > o.latency+stall {
		o.fallSilent(errors.New("the sound card has stopped playing"))
		return 0
	}
	return queued
}

func (o *outlet) fallSilent(cause error) {
	o.warn(errors.Join(cause, o.speaker.Close()))
	o.speaker = &silence{}
}

func (o *outlet) write(frames []paula.Frame) {
	if err := o.speaker.Queue(frames); err != nil {
		o.fallSilent(err)
	}
	o.fed = time.Now()
	if o.recording != nil && o.err == nil {
		o.err = o.recording.Add(frames)
	}
}

// drain waits for the sound card to play what it has.
func (o *outlet) drain() {
	if _, silent := o.speaker.(*silence); !silent {
		time.Sleep(o.queued())
	}
}

func (o *outlet) release() {
	if o.speaker == nil {
		return
	}
	if err := o.speaker.Close(); err != nil {
		o.warn(err)
	}
	o.timer.Stop()
	o.speaker = nil
}

// close releases the speaker, completes the recording and says if it is short.
func (o *outlet) close() error {
	o.release()
	if o.recording == nil {
		return nil
	}
	defer o.recording.Discard()
	return cmp.Or(o.err, o.recording.Commit())
}

// silence stands in for a sound card, so that the waltz keeps its pace.
type silence struct{ until time.Time }

func (s *silence) Queue(frames []paula.Frame) error {
	s.until = time.Now().Add(s.Queued() + paula.Duration(len(frames)))
	return nil
}

func (s *silence) Queued() time.Duration { return max(0, time.Until(s.until)) }

func (s *silence) Close() error { return nil }
