//go:build cgo && linux

package main

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
)

// TestStand works a replay and a kiosk in the real window.
func TestStand(t *testing.T) {
	binary := buildForDesktop(t)
	for name, test := range map[string]func(*desktop){"a replay is wound back": windsBack, "a kiosk": keepsAVisitorIn} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(newDesktop(t, binary))
		})
	}
}

func windsBack(d *desktop) {
	d.headless("wait 9m\nkey n\nwait 1m\n", "pbswitch", "--record", "game.rec")
	_, before := d.headless("", "replay", "game.rec", "--to", "1m")
	_, after := d.headless("", "replay", "game.rec")
	aboveTheBar := func(m image.Image) image.Image { return cropped{m, image.Rect(0, 0, 640, 400)} }

	w := &windowed{desktop: d.startX(640, 512)}
	d.xdotool("mousemove 600 476")
	w.cmd = d.command(d.binary, "replay", "game.rec", "--scale", "1", "--mute", "--record", "run.rec")
	w.cmd.Stderr = &w.stderr
	d.background(w.cmd)
	d.await("the start", aboveTheBar(before), image.Point{}, 1)
	d.xdotool("key space mousemove 639 474 click 1")
	d.await("the end", aboveTheBar(after), image.Point{}, 1)
	d.xdotool("key 1")
	d.await("the first minute", aboveTheBar(before), image.Point{}, 1)
	d.xdotool("key Return")
	w.awaitInput(62, "hash")
	d.xdotool("key c")
	w.awaitInput(1, "keydown")
	assert.Contains(d, w.end(), "The controls are yours")
	assert.Equal(d, []string{"keydown 33 63"}, w.input("keydown"))
	d.headless("expect Champions\n", "replay", "run.rec")
}

type cropped struct {
	image.Image
	to image.Rectangle
}

func (c cropped) Bounds() image.Rectangle { return c.to }

func keepsAVisitorIn(d *desktop) {
	_, card := d.headless("wait 2s\n", "pbswitch", "--kiosk", "--idle", "1")
	w := d.startX(640, 512).open("pbswitch", "--kiosk", "--idle", "1", "--mute")
	d.await("the demonstration", card, image.Point{}, 1)
	d.xdotool("mousemove 9 9 key F11 F12 q")
	w.awaitInput(1, "keydown 10")
	d.await("the demonstration again", card, image.Point{}, 1)
	d.xdotool("key ctrl+alt+shift+q")
	assert.Empty(d, w.awaitEnd())
	assert.False(d, d.has("lorraine-0001.png"))
	d.run(d.binary, "replay", "run.rec", "--headless")
}
