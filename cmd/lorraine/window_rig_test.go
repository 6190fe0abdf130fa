//go:build cgo && linux

package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// patience is how long any one thing may take on a busy host.
const patience = time.Minute

// A desktop is an X server of a test's own, and a folder in which the real
// binary runs. Little of the user's environment gets there.
type desktop struct {
	testing.TB
	binary, dir string
	env         []string
}

// buildForDesktop returns the path of lorraine. Other commands are put beside it.
func buildForDesktop(t testing.TB, others ...string) string {
	dir := t.TempDir()
	out, err := exec.CommandContext(t.Context(), "go", append([]string{"build", "-o", dir, "."}, others...)...).CombinedOutput()
	require.NoError(t, err, "%s", out)
	return filepath.Join(dir, "lorraine")
}

// newDesktop returns one that has no X server yet. Its sound card is a file.
func newDesktop(t testing.TB, binary string) *desktop {
	dir := t.TempDir()
	return &desktop{t, binary, dir, []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + dir, "LANG=C.UTF-8",
		"LD_LIBRARY_PATH=" + os.Getenv("LD_LIBRARY_PATH"), // which chooses the SDL
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "DBUS_SYSTEM_BUS_ADDRESS=disabled:",
		"SDL_RENDER_DRIVER=software", "SDL_FRAMEBUFFER_ACCELERATION=0",
		"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=heard.raw",
	}}
}

func (d *desktop) path(name string) string { return filepath.Join(d.dir, name) }

// command returns one that is ended when the test is.
func (d *desktop) command(name string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(d.Context(), 15*patience)
	d.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Dir, cmd.Env, cmd.WaitDelay = d.dir, d.env, 5*time.Second
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	return cmd
}

func (d *desktop) background(cmd *exec.Cmd) {
	require.NoError(d, cmd.Start(), "this test needs %s", cmd.Args[0])
	d.Cleanup(func() { _ = cmd.Wait() }) // it ends by our signal
}

// run returns the standard output of a command that must succeed.
func (d *desktop) run(name string, args ...string) string {
	d.Helper()
	var complaints bytes.Buffer
	cmd := d.command(name, args...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	require.NoError(d, err, "%s %v: %s", name, args, &complaints)
	return string(out)
}

func (d *desktop) xdotool(format string, args ...any) string {
	d.Helper()
	return d.run("xdotool", strings.Fields(fmt.Sprintf(format, args...))...)
}

func (d *desktop) startX(width, height int) *desktop {
	cmd := d.command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", d.dir,
		"-screen", "0", fmt.Sprintf("%dx%dx24", width, height))
	out, err := cmd.StdoutPipe()
	require.NoError(d, err)
	d.background(cmd)
	number, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(d, err, "Xvfb did not start")
	d.env = append(d.env, "DISPLAY=:"+strings.TrimSpace(number))
	return d
}

func (d *desktop) startWindowManager() {
	d.background(d.command("openbox", "--sm-disable", "--startup", "touch managed"))
	d.until("the window manager runs", func() bool { return d.has("managed") })
}

func (d *desktop) has(name string) bool {
	_, err := os.Stat(d.path(name))
	return err == nil
}

func (d *desktop) read(name string) []byte {
	data, err := os.ReadFile(d.path(name))
	require.NoError(d, err)
	return data
}

func (d *desktop) until(what string, condition func() bool) {
	d.Helper()
	for start := time.Now(); !condition(); time.Sleep(30 * time.Millisecond) {
		require.Less(d, time.Since(start), patience, "gave up waiting until %s", what)
	}
}

// screen returns what the X server shows, its own pointer included.
func (d *desktop) screen() func(image.Point) color.RGBA {
	xwd := d.read("Xvfb_screen0")
	field := func(n int) int { return int(binary.BigEndian.Uint32(xwd[4*n:])) }
	header, stride, colours := field(0), field(12), field(19)
	pix := xwd[header+12*colours:]
	return func(at image.Point) color.RGBA {
		bgr := pix[at.Y*stride+4*at.X:]
		return color.RGBA{bgr[2], bgr[1], bgr[0], 0xFF}
	}
}

// await waits until the screen has a picture at a place, enlarged so many times.
func (d *desktop) await(what string, want image.Image, corner image.Point, zoom int) {
	d.Helper()
	d.until("the screen shows "+what, func() bool {
		screen, size := d.screen(), want.Bounds().Size().Mul(zoom)
		for y := range size.Y {
			for x := range size.X {
				if screen(corner.Add(image.Pt(x, y))) != color.RGBAModel.Convert(want.At(x/zoom, y/zoom)) {
					return false
				}
			}
		}
		return true
	})
}

func (d *desktop) picture(name string) image.Image {
	m, err := png.Decode(bytes.NewReader(d.read(name)))
	require.NoError(d, err)
	return m
}

// headless plays a script with no window, and returns what it printed and its
// last picture, as a window at scale 1 would show that.
func (d *desktop) headless(script string, args ...string) (string, image.Image) {
	require.NoError(d, os.WriteFile(d.path("script.txt"), []byte(script), 0o600))
	args = append([]string{args[0], "--screenshot-style", "aspect"}, args[1:]...)
	out := d.run(d.binary, append(args, "--headless", "--script", "script.txt", "--pointer", "--screenshot", "headless.png")...)
	return out, d.picture("headless.png")
}

// A windowed is the binary, running in a window.
type windowed struct {
	*desktop
	cmd    *exec.Cmd
	stderr bytes.Buffer
	id     string
}

// open starts the binary, recording to run.rec, and waits for its window.
func (d *desktop) open(args ...string) *windowed {
	w := &windowed{desktop: d, cmd: d.command(d.binary, append(args, "--seed", "1", "--record", "run.rec")...)}
	w.cmd.Stderr = &w.stderr
	d.background(w.cmd)
	d.until("the window opens", func() bool {
		out, err := d.command("xdotool", "search", "--onlyvisible", "--name", "^Lorraine").Output()
		require.NotErrorIs(d, err, exec.ErrNotFound, "this test needs xdotool")
		w.id = strings.TrimSpace(string(out))
		return err == nil
	})
	return w
}

// xdotoolLate has the window read all of the input afterwards, as on a busy host.
func (w *windowed) xdotoolLate(format string, args ...any) string {
	w.Helper()
	require.NoError(w, w.cmd.Process.Signal(syscall.SIGSTOP))
	defer func() { require.NoError(w, w.cmd.Process.Signal(syscall.SIGCONT)) }()
	return w.xdotool(format, args...)
}

// input returns the events that have reached the machine, without their fields.
// The recording is written once a second.
func (w *windowed) input(kinds ...string) (events []string) {
	if !w.has("run.rec") {
		return nil
	}
	for line := range strings.Lines(string(w.read("run.rec"))) {
		_, event, _ := strings.Cut(line, " ")
		for _, kind := range kinds {
			if strings.HasPrefix(event, kind) && strings.HasSuffix(event, "\n") {
				events = append(events, strings.TrimSpace(event))
			}
		}
	}
	return events
}

// awaitInput waits for so many events of some kinds, and returns all there are.
func (w *windowed) awaitInput(count int, kinds ...string) (events []string) {
	w.Helper()
	w.until(fmt.Sprint("the machine has had ", count, " of ", kinds), func() bool {
		events = w.input(kinds...)
		return len(events) >= count
	})
	return events
}

// awaitEnd waits for a clean exit, and returns its standard error.
func (w *windowed) awaitEnd() string {
	require.NoError(w, w.cmd.Wait(), "%s", &w.stderr)
	return w.stderr.String()
}

func (w *windowed) end() string {
	require.NoError(w, w.cmd.Process.Signal(syscall.SIGTERM))
	return w.awaitEnd()
}
