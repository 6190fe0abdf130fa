//go:build cgo

package sdl

import (
	"encoding/binary"
	"fmt"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/lorraine/lorraine/paula"
)

const frameBytes = 4 // two channels of 16 bits, as in a WAV file

// A card is SDL's default sound device.
type card struct {
	id     sdl.AudioDeviceID // 0 while it sleeps
	frames int               // in one bite
	bytes  []byte
}

func openDevice(latency time.Duration) (device, error) {
	c := &card{frames: framesIn(biteFor(latency))}
	if err := start(sdl.INIT_AUDIO, c.open); err != nil {
		return nil, err
	}
	return c, nil
}

func (c *card) open() (err error) {
	// No change to this is allowed, so SDL converts it if the card needs that.
	want := sdl.AudioSpec{Freq: paula.FrameRate, Format: sdl.AUDIO_S16LSB, Channels: 2, Samples: uint16(c.frames)}
	c.id, err = sdl.OpenAudioDevice("", false, &want, nil, 0)
	return err
}

func (c *card) sleep() {
	// The disk driver would start its file afresh on waking.
	if c.id != 0 && sdl.GetCurrentAudioDriver() != "disk" {
		sdl.CloseAudioDevice(c.id)
		c.id = 0
	}
}

func (c *card) wake() error {
	if c.id != 0 {
		return nil
	}
	defer hush()()
	if err := c.open(); err != nil {
		return fmt.Errorf("no sound any more: %w", err)
	}
	return nil
}

func (c *card) queue(frames []paula.Frame) error {
	if len(frames) == 0 {
		return nil
	}
	c.bytes = c.bytes[:0]
	for _, f := range frames {
		left, right := f.Int16()
		c.bytes = binary.LittleEndian.AppendUint16(c.bytes, uint16(left))
		c.bytes = binary.LittleEndian.AppendUint16(c.bytes, uint16(right))
	}
	if err := sdl.QueueAudio(c.id, c.bytes); err != nil {
		return fmt.Errorf("playing sound: %w", err)
	}
	return nil
}

func (c *card) queued() time.Duration {
	return paula.Duration(int(sdl.GetQueuedAudioSize(c.id) / frameBytes))
}

func (c *card) bite() time.Duration { return paula.Duration(c.frames) }
func (c *card) pause(paused bool)   { sdl.PauseAudioDevice(c.id, paused) }
func (c *card) clear()              { sdl.ClearQueuedAudio(c.id) }

func (c *card) close() {
	sdl.CloseAudioDevice(c.id)
	stop(sdl.INIT_AUDIO)
}
