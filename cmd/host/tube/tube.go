// Package tube is the monitor: it places the machine's picture among the host's
// pixels and enlarges it, either plainly or with the look of a CRT.
//
// All of it is integer arithmetic on the processor. So a window shows the same
// pixels whatever draws it, and a screenshot has the same bytes everywhere.
// What makes that fast enough is that only what has changed is painted again.
package tube

import (
	"image"
	"runtime"
	"sync"

	"github.com/lorraine/lorraine/intuition"
)

// A Tube holds an enlarged picture with its border. Its zero value is ready.
type Tube struct {
	Pix []Pixel // the whole room, row by row

	setting setting
	signal  signal
	look    look
	workers []worker
	damage  []image.Rectangle
}

// A setting is all that a look is built from.
type setting struct {
	Layout
	size, dot image.Point // of the picture
	crt       bool
}

// A look turns the signal into the host's pixels.
type look interface {
	// affected returns the part of the room that a part of the signal affects.
	affected(image.Rectangle) image.Rectangle
	// paint fills a part of the room.
	paint(t *Tube, w *worker, r image.Rectangle)
}

// A worker holds the buffers of one goroutine that paints.
type worker struct {
	rows  [2][]Pixel // as wide as the room
	line  []Pixel    // as wide as the signal
	beams [2][]beam
	glow  glow
}

// Show brings Pix up to date with a picture, and returns the parts of the room
// that it painted. The next call reuses them.
func (t *Tube) Show(p *intuition.Picture, l Layout, crt bool) []image.Rectangle {
	t.damage = t.signal.receive(p, t.damage[:0])
	if s := (setting{l, p.Size, p.Dot, crt}); s != t.setting {
		t.configure(s)
		t.damage = append(t.damage[:0], image.Rectangle{Max: t.signal.size})
	}
	painted := t.damage[:0]
	for _, changed := range t.damage {
		if r := t.look.affected(changed); !r.Empty() {
			t.paint(r)
			painted = append(painted, r)
		}
	}
	return painted
}

func (t *Tube) configure(s setting) {
	t.setting, t.Pix = s, sized(t.Pix, s.Room.X*s.Room.Y)
	if s.crt {
		t.look = newCRT(s)
	} else {
		t.look = newPlain(s)
	}
	const maxWorkers = 8 // more would be limited by memory bandwidth
	t.workers = sized(t.workers, min(runtime.GOMAXPROCS(0), maxWorkers))
	for i := range t.workers {
		w, width := &t.workers[i], t.signal.size.X
		for j := range w.rows {
			w.rows[j] = sized(w.rows[j], s.Room.X)
		}
		w.line = sized(w.line, width)
		w.beams = [2][]beam{sized(w.beams[0], width), sized(w.beams[1], width)}
	}
}

// paint shares a large part of the room among the processors, in bands.
func (t *Tube) paint(r image.Rectangle) {
	const minParallel = 1 << 19 // pixels
	if r.Dx()*r.Dy() < minParallel {
		t.look.paint(t, &t.workers[0], r)
		return
	}
	var painters sync.WaitGroup
	for i := range t.workers {
		band := r
		band.Min.Y, band.Max.Y = r.Min.Y+r.Dy()*i/len(t.workers), r.Min.Y+r.Dy()*(i+1)/len(t.workers)
		painters.Go(func() { t.look.paint(t, &t.workers[i], band) })
	}
	painters.Wait()
}

// row returns the pixels of a row that lie within r.
func (t *Tube) row(y int, r image.Rectangle) []Pixel {
	return t.Pix[y*t.setting.Room.X:][r.Min.X:r.Max.X]
}
