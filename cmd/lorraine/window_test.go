//go:build cgo && linux

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
)

// TestWindow works the real binary from outside, as a user does.
func TestWindow(t *testing.T) {
	binary := buildForDesktop(t)
	for name, test := range map[string]func(*desktop){
		"a game is played and replayed":    playsAndReplays,
		"fullscreen with a window manager": func(d *desktop) { goesFullscreen(d, true) },
		"fullscreen with none":             func(d *desktop) { goesFullscreen(d, false) },
		"clicks on a short picture":        clicksOnAShortPicture,
		"the CRT look, software":           func(d *desktop) { showsCRT(d, "software") },
		"the CRT look, any renderer":       func(d *desktop) { showsCRT(d, "") },
		"German and French keyboards":      typesOnLayouts,
		"the keypad, repeats and F12":      passesOnlyWhatItShould,
		"Caps Lock":                        locksCapitals,
		"asleep, it keeps time":            sleepsAndKeepsTime,
		"asleep, it ends on time":          sleepsUntilTheEnd,
		"a kiosk":                          leavesAKioskByItsChord,
		"a waltz in the window":            playsAWaltzInTheWindow,
		"a waltz with no display":          playsAWaltzAlone,
		"no display":                       needsADisplay,
		"no sound card":                    goesOnInSilence,
		"closed":                           func(d *desktop) { endsCleanly(d, 0) },
		"Ctrl-C":                           func(d *desktop) { endsCleanly(d, syscall.SIGINT) },
		"SIGTERM":                          func(d *desktop) { endsCleanly(d, syscall.SIGTERM) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(newDesktop(t, binary))
		})
	}
}

// squareAt returns the middle of one of P.B.Switch's squares, in pixels of its screen.
func (d *desktop) squareAt(name string) image.Point {
	out, _ := d.headless("dump\n", "pbswitch")
	var dump apps.Dump
	require.NoError(d, json.Unmarshal([]byte(out), &dump))
	for _, g := range dump.Screens[0].Windows[0].Gadgets {
		if g.Name == name {
			return image.Pt(g.X+g.Width/2, g.Y+g.Height/2)
		}
	}
	require.FailNow(d, "P.B.Switch has no square "+name)
	return image.Point{}
}

func playsAndReplays(d *desktop) {
	corner, square := image.Pt(80, 44), d.squareAt("d3")
	script := fmt.Sprintf("move %d %d\nkey n\nwait idle\nwait 1s\n", square.X, square.Y)
	_, begun := d.headless(script, "pbswitch")
	_, answered := d.headless(script+fmt.Sprintf("click %d %d\nwait idle\nwait 1s\n", square.X, square.Y), "pbswitch")

	w := d.startX(800, 600).open("pbswitch", "--scale", "1", "--screenshot", "end.png")
	d.xdotool("mousemove %d %d key n", corner.X+square.X, corner.Y+2*square.Y)
	d.await("a new game", begun, corner, 1)
	d.xdotool("click 1")
	d.await("the move and its answer", answered, corner, 1)
	assert.Empty(d, w.end())

	d.run(d.binary, "replay", "run.rec", "--headless", "--screenshot", "again.png")
	assert.Equal(d, d.picture("end.png"), d.picture("again.png"))
	state, _ := d.headless("dump\n", "replay", "run.rec")
	assert.Regexp(d, `"board":"(-*[YM]){6}-*"`, state)
}

func goesFullscreen(d *desktop, managed bool) {
	if d.startX(1400, 1050); managed {
		d.startWindowManager()
	}
	_, pointed := d.headless("move 600 100\n", "pbswitch")
	w := d.open("pbswitch", "--scale", "integer")
	geometry := func() string { return d.xdotool("getwindowgeometry %s", w.id) }
	before := geometry()
	require.Contains(d, before, "640x512")

	d.xdotool("mousemove 700 500 key F11")
	d.until("the window fills the screen", func() bool { return strings.Contains(geometry(), "1400x1050") })
	corner := image.Pt(60, 13)
	// White would not do: a window manager shows that while the switch is under way.
	border := color.RGBAModel.Convert(pointed.At(0, 511))
	d.until("the far border has the screen's colour", func() bool { return d.screen()(image.Pt(1395, 1045)) == border })
	assert.Contains(d, d.xdotool("getmouselocation"), "x:700 y:500 ", "the mouse is where it was")
	d.until("the pointer is under it", func() bool { return slices.Contains(w.input("move"), "move 320 243") })
	d.xdotool("mousemove %d %d click 1", corner.X+2*600, corner.Y+4*100)
	d.await("the pointer under the mouse, once the notice has gone", pointed, corner, 2)
	assert.Equal(d, "move 600 200", moveBeforeClick(w))
	d.xdotool("mousemove 1360 500")
	d.until("the host's pointer shows in the border", func() bool {
		return d.screen()(image.Pt(1360, 500)) != d.screen()(image.Pt(5, 500))
	})

	w.xdotoolLate("key alt+Return")
	d.until("the window is as before", func() bool { return geometry() == before })
	assert.Equal(d, []string{"fullscreen on", "fullscreen off"}, w.awaitInput(2, "fullscreen"))
	assert.Empty(d, w.end())
	for _, key := range w.input("keydown") {
		assert.Equal(d, "keydown 66 00", key, "only Alt itself reaches the machine")
	}
}

func moveBeforeClick(w *windowed) string {
	w.awaitInput(1, "mousedown")
	events := w.input("move", "mousedown")
	return events[slices.Index(events, "mousedown left")-1]
}

// PopTris has 400 lines where the display has 512, so it is centred.
func clicksOnAShortPicture(d *desktop) {
	w := d.startX(640, 512).open("poptris", "--scale", "1")
	d.xdotool("mousemove 100 300")
	d.until("the machine has the mouse", func() bool { return slices.Contains(w.input("move"), "move 100 244") })
	w.xdotoolLate("click --repeat 2 --delay 1 1")
	assert.Equal(d, "move 100 244", moveBeforeClick(w))
	assert.Equal(d, []string{"mousedown left", "doubledown left"}, w.awaitInput(2, "mousedown", "doubledown"))
	d.xdotool("click 5 click 4 click 7") // the wheel
	assert.Equal(d, []string{"wheel 0 1", "wheel 0 -1", "wheel 1 0"}, w.awaitInput(3, "wheel"))
}

func showsCRT(d *desktop, renderer string) {
	d.env = append(d.env, "SDL_RENDER_DRIVER="+renderer)
	_, want := d.headless("move 320 128\n", "pbswitch", "--screenshot-style", "crt")
	d.startX(1920, 1536).open("pbswitch", "--scale", "3", "--crt")
	d.xdotool("mousemove 961 769")
	d.await("what a screenshot in that style has", want, image.Point{}, 1)
}

// Keys are pressed by their X11 codes, which stand for places. Each case is what
// to press, and the raw code and character of the last key that goes down.
func typesOnLayouts(d *desktop) {
	const shift, ctrl, altGr, leftAlt, rightCtrl, leftWindows = "50+", "37+", "108+", "64+", "105+", "133+"
	type stroke struct {
		press string
		key   int
		char  rune
	}
	w := d.startX(640, 512).open("dice", "--mute")
	d.xdotool("mousemove 5 500")
	for _, layout := range []struct {
		name    string
		strokes []stroke
	}{
		{"de", []stroke{
			{"29", 0x15, 'z'}, {"47", 0x29, 'ö'}, {shift + "20", 0x0B, '?'}, {altGr + "24", 0x10, '@'},
			{"21 26", 0x12, 'é'}, {"94", 0x30, '<'},
			{ctrl + "52", 0x31, 'y'}, {rightCtrl + shift + "20", 0x0B, '?'}, {leftWindows + "29", 0x15, 'z'},
		}},
		{"fr", []stroke{
			{"24", 0x10, 'a'}, {"11", 0x02, 'é'}, {shift + "11", 0x02, '2'}, {altGr + "19", 0x0A, '@'},
			{"34 26", 0x12, 'ê'}, {shift + "58", 0x37, '?'},
			{leftAlt + "47", 0x29, 'm'}, {rightCtrl + "25", 0x11, 'z'}, {ctrl + shift + "24", 0x10, 'A'},
		}},
		{"us", []stroke{{shift + "61", 0x3A, '?'}, {"29", 0x15, 'y'}}},
	} {
		d.run("setxkbmap", layout.name)
		before, presses, want := len(w.typed()), "", []string(nil)
		for _, s := range layout.strokes {
			presses, want = presses+" "+s.press, append(want, fmt.Sprintf("keydown %02X %02X", s.key, s.char))
		}
		w.xdotoolLate("key %s", presses)
		d.until("all is typed", func() bool { return len(w.typed()) >= before+len(want) })
		// Of a key that follows a dead one, sdl2-compat reports only the text.
		placeless := strings.NewReplacer("7F E9", "12 E9", "7F EA", "12 EA")
		assert.Equal(d, strings.Join(want, "\n"), placeless.Replace(strings.Join(w.typed()[before:], "\n")), layout.name)
	}
}

// typed returns the key presses that had a character.
func (w *windowed) typed() []string {
	return slices.DeleteFunc(w.input("keydown"), func(e string) bool { return strings.HasSuffix(e, " 00") })
}

func passesOnlyWhatItShould(d *desktop) {
	const pad4, numLock = 83, 77
	w := d.startX(640, 512).open("dice", "--mute")
	w.xdotoolLate("mousemove 5 500 key %d %d %[1]d F12 Next keydown x", pad4, numLock)
	w.awaitInput(4, "keydown")
	w.awaitInput(len(w.input("hash"))+1, "hash") // a second, in which X11 repeats the key
	d.xdotool("keyup x")
	assert.Equal(d, []string{
		"keydown 2D 34", "keyup 2D", "keydown 2D 34", "keyup 2D", "keydown 5F 00", "keyup 5F", "keydown 32 78", "keyup 32",
	}, w.awaitInput(8, "key"))
	assert.Empty(d, w.end())
	d.run("pngcheck", "lorraine-0001.png")
}

// The Amiga's Caps Lock is down for as long as its lamp is lit.
func locksCapitals(d *desktop) {
	const capsLock, x = 66, 53
	w := d.startX(640, 512).open("dice", "--mute")
	d.xdotool("mousemove 5 500")
	var want []string
	for _, xdotool := range []func(string, ...any) string{d.xdotool, w.xdotoolLate} {
		xdotool("key --delay 100 %d %d %[1]d %d", capsLock, x)
		want = append(want, "keydown 62 00", "keydown 32 58", "keyup 32", "keyup 62", "keydown 32 78", "keyup 32")
		assert.Equal(d, want, w.awaitInput(len(want), "key"))
	}
}

func leavesAKioskByItsChord(d *desktop) {
	d.startX(800, 600).startWindowManager()
	w := d.open("pbswitch", "--kiosk", "--mute")
	d.until("the window fills the screen", func() bool { return strings.Contains(d.xdotool("getwindowgeometry %s", w.id), "800x600") })
	d.xdotool("key F11 F12 alt+F4 x")
	d.until("it has gone on to the last key", func() bool { return slices.Contains(w.typed(), "keydown 32 78") })
	w.xdotoolLate("key ctrl+alt+shift+q")
	assert.Empty(d, w.awaitEnd())
	assert.False(d, d.has("lorraine-0001.png"))
}

// awaitSleep waits until the recording, which has a line each second, stands still
// for three.
func (w *windowed) awaitSleep() {
	lines, since := 0, time.Now()
	w.until("the window sleeps", func() bool {
		if now := len(w.input("")); now != lines || now == 0 {
			lines, since = now, time.Now()
		}
		return time.Since(since) > 3*time.Second
	})
}

// lastField returns the field of the newest line in the recording that has a word.
func (w *windowed) lastField(word string) (field int) {
	for line := range strings.Lines(string(w.read("run.rec"))) {
		if strings.Contains(line, " "+word+" ") {
			_, err := fmt.Sscan(line, &field)
			require.NoError(w, err)
		}
	}
	return field
}

func sleepsAndKeepsTime(d *desktop) {
	w := d.startX(640, 512).open("pbswitch", "--mute")
	d.xdotool("mousemove 5 500")
	// A window that is starved of time also stands still, so this may take several goes.
	d.until("the fields of a sleep come before the key that ends it", func() bool {
		w.awaitSleep()
		asleep, keys := w.lastField("hash"), len(w.input("keydown"))
		d.xdotool("key x")
		w.awaitInput(keys+1, "keydown")
		return w.lastField("keydown")-asleep > 125
	})

	w.awaitSleep()
	start := time.Now()
	assert.Empty(d, w.end())
	assert.Less(d, time.Since(start), patience/2, "the signal woke it")
	d.run(d.binary, "replay", "run.rec", "--headless")
}

func sleepsUntilTheEnd(d *desktop) {
	w := d.startX(640, 512).open("pbswitch", "--mute", "--frames", "400")
	start := time.Now()
	assert.Empty(d, w.awaitEnd())
	assert.Less(d, time.Since(start), patience, "a whole sleep")
	assert.Equal(d, 400, w.lastField("hash"))
}

// sounding returns the frames of raw sound that are not silent. The disk driver
// is no clock, and writes silence whenever it is ahead.
func sounding(raw []byte) (frames []byte) {
	for frame := range slices.Chunk(raw[:len(raw)&^3], 4) {
		if !bytes.Equal(frame, []byte{0, 0, 0, 0}) {
			frames = append(frames, frame...)
		}
	}
	return frames
}

const bytesASecond = 4 * 48000

func (d *desktop) soundOf(wav string) []byte {
	return sounding([]byte(d.run("sox", wav, "-t", "raw", "-")))
}

func playsAWaltzInTheWindow(d *desktop) {
	d.env = append(d.env, "SDL_DISKAUDIODELAY=5")
	w := d.startX(640, 512).open("dice", "--wav", "made.wav")
	d.xdotool("mousemove 5 500 key p")
	d.until("two seconds are heard", func() bool { return len(sounding(d.read("heard.raw"))) > 2*bytesASecond })
	assert.Empty(d, w.end())
	assert.True(d, bytes.HasPrefix(d.soundOf("made.wav"), sounding(d.read("heard.raw"))), "every sample is Paula's")
}

func playsAWaltzAlone(d *desktop) {
	d.env = append(d.env, "SDL_DISKAUDIODELAY=1")
	d.run(d.binary, "waltz", "--seed", "7", "--tempo", "300")
	d.run(d.binary, "waltz", "--seed", "7", "--tempo", "300", "--wav", "made.wav")
	heard := sounding(d.read("heard.raw"))
	assert.Greater(d, len(heard), 10*bytesASecond)
	assert.True(d, bytes.Equal(d.soundOf("made.wav"), heard), "all of it is heard, to the last sample")
}

func needsADisplay(d *desktop) {
	// Not the console's own screen, which SDL could take where there is one.
	d.env = append(d.env, "SDL_VIDEODRIVER=wayland,x11,offscreen")
	out, err := d.command(d.binary, "dice", "--wav", "made.wav").CombinedOutput()
	var exit *exec.ExitError
	require.ErrorAs(d, err, &exit)
	assert.Equal(d, 1, exit.ExitCode())
	assert.Regexp(d, `^lorraine: no display .*--headless.*\n$`, string(out))
	assert.False(d, d.has("made.wav"))
	assert.Contains(d, d.run(d.binary, "--help"), "--headless")
}

func goesOnInSilence(d *desktop) {
	d.env = append(d.env, "SDL_AUDIODRIVER=alsa", "AUDIODEV=none-such")
	w := d.startX(640, 512).open("dice", "--wav", "made.wav")
	d.xdotool("mousemove 5 500 key p")
	w.awaitInput(1, "keydown")
	w.awaitInput(len(w.input("hash"))+1, "hash")
	assert.Regexp(d, `^lorraine: no sound: .*\n$`, w.end())
	assert.Greater(d, len(d.soundOf("made.wav")), bytesASecond/2)
}

// endsCleanly sends a signal, or for 0 closes the window.
func endsCleanly(d *desktop, signal syscall.Signal) {
	if d.startX(800, 600); signal == 0 {
		d.startWindowManager()
	}
	w := d.open("dice", "--screenshot", "end.png", "--wav", "made.wav", "--video", "film.gif")
	w.awaitInput(1, "hash")
	if signal == 0 {
		d.xdotool("key alt+F4")
	} else {
		require.NoError(d, w.cmd.Process.Signal(signal))
	}
	assert.Empty(d, w.awaitEnd())

	d.run("pngcheck", "end.png")
	d.run(d.binary, "replay", "run.rec", "--headless", "--screenshot", "again.png", "--wav", "again.wav", "--video", "again.gif")
	assert.Equal(d, d.picture("end.png"), d.picture("again.png"))
	assert.True(d, bytes.Equal(d.read("made.wav"), d.read("again.wav")))
	assert.True(d, bytes.Equal(d.read("film.gif"), d.read("again.gif")))
}
