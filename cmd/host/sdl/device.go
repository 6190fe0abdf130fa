//go:build cgo

package sdl

import (
	"encoding/binary"
	"errors"
	"os"
	"strconv"
	"sync/atomic"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/lorraine/lorraine/cmd/host/live"
	"github.com/lorraine/lorraine/paula"
)

const frameBytes = 4 // two channels of 16 bits, as in a WAV file

// SDL has PulseAudio hold only one buffer, which runs dry on a busy host however long
// our queue is. This setting of PulseAudio's own makes it three. It is not set on
// sdl2-compat, where it can cause a crash as the server ends.
const pulseLatency = "PULSE_LATENCY_MSEC"

var pulseLatencyGiven = os.Getenv(pulseLatency) != ""

type device struct {
	id    sdl.AudioDeviceID
	bytes []byte
}

// OpenDevice opens the host's default sound card. It is a live.Opener, and needs
// no display. Each call starts SDL's audio afresh, which sdl2-compat needs if it
// is to find a sound server that has been restarted.
func OpenDevice(buffer int) (live.Device, error) {
	if !pulseLatencyGiven && !compatSDL {
		if err := os.Setenv(pulseLatency, strconv.FormatInt(paula.Duration(3*buffer).Milliseconds(), 10)); err != nil {
			return nil, err
		}
	}
	d := new(device)
	err := start(sdl.INIT_AUDIO, func() (err error) {
		// SDL may not change this format, so it converts the sound if the card needs another.
		want := sdl.AudioSpec{Freq: paula.FrameRate, Format: sdl.AUDIO_S16LSB, Channels: 2, Samples: uint16(buffer)}
		d.id, err = sdl.OpenAudioDevice("", false, &want, nil, 0)
		return err
	})
	if err != nil {
		return nil, err
	}
	d.removed() // clears the removal of an earlier card
	sdl.PauseAudioDevice(d.id, false)
	return d, nil
}

func (d *device) Queue(frames []paula.Frame) error {
	if d.removed() {
		return errors.New("the sound card has gone")
	}
	if len(frames) == 0 {
		return nil
	}
	d.bytes = d.bytes[:0]
	for _, f := range frames {
		left, right := f.Int16()
		d.bytes = binary.LittleEndian.AppendUint16(d.bytes, uint16(left))
		d.bytes = binary.LittleEndian.AppendUint16(d.bytes, uint16(right))
	}
	return sdl.QueueAudio(d.id, d.bytes)
}

// removed reports whether SDL has said that the card is gone. An open window
// reads SDL's events; with none, they are read here.
func (d *device) removed() bool {
	library.Lock()
	defer library.Unlock()
	if sdl.WasInit(sdl.INIT_VIDEO) == 0 {
		for e := sdl.PollEvent(); e != nil; e = sdl.PollEvent() {
			noteRemoval(e)
		}
	}
	return cardRemoved.Swap(false)
}

// cardRemoved stands for any card, since sdl2-compat does not say which.
var cardRemoved atomic.Bool

func noteRemoval(event sdl.Event) {
	if e, ok := event.(*sdl.AudioDeviceEvent); ok && e.Type == sdl.AUDIODEVICEREMOVED && e.IsCapture == 0 {
		cardRemoved.Store(true)
	}
}

func (d *device) Queued() int { return int(sdl.GetQueuedAudioSize(d.id) / frameBytes) }
func (d *device) Clear()      { sdl.ClearQueuedAudio(d.id) }

// Close ends SDL's audio, which closes the card. To close the card first can hang on
// sdl2-compat, whose audio thread may sleep through the end of a sound server.
func (d *device) Close() {
	library.Lock()
	defer library.Unlock()
	release(sdl.INIT_AUDIO)
	if sdl.WasInit(sdl.INIT_AUDIO) != 0 { // another device still uses it
		sdl.CloseAudioDevice(d.id)
	}
}
