package shell

import (
	"cmp"
	"image"
	"io"
	"strconv"
	"strings"

	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/console"
	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/intuition/gfx"
)

// A windowSpec is a "CON:x/y/width/height/title". What is too large is cut to the screen.
type windowSpec struct {
	box         image.Rectangle
	title       string
	closeGadget bool
	banner      string
}

var (
	shellWindow  = windowSpec{box: gfx.Box(0, 50, 640, 133), title: "AmigaShell"}
	outputWindow = windowSpec{box: gfx.Box(0, 25, 640, 133), title: "Output Window", closeGadget: true}
	bootWindow   = windowSpec{
		box: gfx.Box(0, 0, 640, 512), title: "AmigaDOS",
		banner: "Lorraine, a small Amiga that needs no ROM.\nHold both mouse buttons to skip the start-up.\n",
	}
)

// parse sets the fields that a CON: description gives, and keeps the others.
func (w *windowSpec) parse(text string) error {
	device, rest, _ := strings.Cut(text, ":")
	if !strings.EqualFold(device, "CON") && !strings.EqualFold(device, "NEWCON") {
		return dos.ErrBadWindow
	}
	fields := append(strings.Split(rest, "/"), "", "", "", "")
	numbers := []int{w.box.Min.X, w.box.Min.Y, w.box.Dx(), w.box.Dy()}
	for i := range numbers {
		n, err := strconv.ParseUint(cmp.Or(fields[i], strconv.Itoa(numbers[i])), 10, 16)
		if err != nil {
			return dos.ErrBadWindow
		}
		numbers[i] = int(n)
	}
	w.box, w.title = gfx.Box(numbers[0], numbers[1], numbers[2], numbers[3]), cmp.Or(fields[4], w.title)
	for _, option := range fields[5:] {
		w.closeGadget = strings.EqualFold(option, "CLOSE") || w.closeGadget && !strings.EqualFold(option, "NOCLOSE")
	}
	return nil
}

// A window is a Shell's console, which opens when it is first used.
type window struct {
	owner     *shell
	spec      windowSpec
	console   *console.Console
	err       error // of opening it
	written   bool
	writtenAt int  // the field
	reading   bool // waiting for typed input, or for the answer to a requester
}

// attach gives the Shell a window to read and write.
func (s *shell) attach(spec windowSpec) {
	s.window = &window{owner: s, spec: spec}
	s.stdin, s.stdout = s.window, s.window
	s.streams = s.standardStreams()
}

// open opens the console if need be, and reports whether it is open.
func (w *window) open() bool {
	s := w.owner
	if w.console != nil || w.err != nil || s.Done() {
		return w.console != nil
	}
	least, most := image.Pt(120, 40), s.Intuition.Workbench().Bounds().Size()
	box := w.spec.box
	spec := intuition.NewWindow{
		Title: w.spec.title, MinSize: least,
		Box:   gfx.Box(box.Min.X, box.Min.Y, max(least.X, min(box.Dx(), most.X)), max(least.Y, min(box.Dy(), most.Y))),
		Flags: intuition.DragBar | intuition.DepthGadget | intuition.SizeGadget | intuition.Activate,
	}
	if w.spec.closeGadget {
		spec.Flags |= intuition.CloseGadget
	}
	s.Intuition.Workbench().ToFront()
	w.console, w.err = console.Open(s.Intuition, s.Task, spec)
	if w.err == nil {
		w.console.OnBreak = s.signal
		_, w.err = io.WriteString(w.console, w.spec.banner)
	}
	return w.console != nil
}

func (w *window) Write(data []byte) (int, error) {
	if len(data) == 0 || !w.open() {
		return len(data), w.err
	}
	w.written, w.writtenAt = true, w.owner.Field()
	return w.console.Write(data)
}

// Read waits for input, and returns dos.ErrBreak on Ctrl-C.
func (w *window) Read(p []byte) (int, error) {
	if !w.open() {
		return 0, io.EOF
	}
	if !w.console.Ready() {
		w.reading = true
		w.owner.Wait(exec.When(w.console.Ready), w.owner.interrupted())
		w.reading = false
	}
	if !w.console.Ready() {
		return 0, dos.ErrBreak
	}
	return w.console.Read(p)
}

func (w *window) closed() bool { return w != nil && w.console != nil && w.console.Closed() }

func (w *window) waitsForUser() bool {
	return w != nil && (w.reading || w.console != nil && w.console.Waiting())
}
