package capture

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"io"
	"math"
	"math/bits"
	"slices"
	"time"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/paula"
)

// A GIF's delays are in hundredths of a second.
const (
	minDelay = 2 // browsers treat any shorter delay as a tenth of a second
	maxDelay = 1<<16 - 1
)

// gifEncoder writes a GIF as a stream, which package image/gif cannot. Each image is
// the rectangle that changed, with a colour table of its own. An image is held back
// until the next one tells its delay.
type gifEncoder struct {
	out    io.Writer
	timing apps.Timing
	crt    bool
	data   []byte // not yet written

	fields   int
	held     frame // the image that is showing
	shown    []color.RGBA
	part     []color.RGBA // the part of held that has changed
	dithered ditherMask
	since    int  // hundredths at which held began
	pending  bool // a change came too soon after the last, and is not yet in held
}

func newGIF(out io.Writer, f format, label Label) *gifEncoder {
	size, aspect := f.size, f.aspect
	g := &gifEncoder{out: out, timing: apps.TimingOf(f.standard), held: newFrame(size), crt: f.crt}
	g.data = words([]byte("GIF89a"), size.X, size.Y)
	const fullColour = 0x70
	ratio := 0 // square
	if aspect.X != aspect.Y {
		ratio = (128*aspect.X/aspect.Y+1)/2 - 15
	}
	g.data = append(g.data, fullColour, 0, byte(ratio))
	g.data = append(g.data, "\x21\xFF\x0BNETSCAPE2.0\x03\x01\x00\x00\x00"...) // loop for ever
	if comment := label.String(); comment != "" {
		g.data = appendBlocks(append(g.data, 0x21, 0xFE), []byte(comment))
	}
	return g
}

func words(to []byte, numbers ...int) []byte {
	for _, n := range numbers {
		to = binary.LittleEndian.AppendUint16(to, uint16(n))
	}
	return to
}

// now returns the film's time in hundredths. It counts from the start, so that
// rounding errors do not add up.
func (g *gifEncoder) now() int {
	return int((g.timing.Duration(g.fields) + 5*time.Millisecond) / (10 * time.Millisecond))
}

func (g *gifEncoder) field(f frame, changed bool, _ []paula.Frame) error {
	defer func() { g.fields++ }()
	g.pending = (g.pending || changed) && !slices.Equal(f.dots, g.held.dots)
	lasted := g.now() - g.since
	if g.fields > 0 {
		if (!g.pending || lasted < minDelay) && lasted < maxDelay-minDelay {
			return nil
		}
		if err := g.flush(lasted, lasted/minDelay-1); err != nil {
			return err
		}
	}
	copy(g.held.dots, f.dots)
	g.since, g.pending = g.now(), false
	return nil
}

// flush writes the held image. If it has too many colours for one table it is
// dithered, and then made exact by up to maxRefinements more images.
func (g *gifEncoder) flush(delay, maxRefinements int) error {
	box := g.changedBox()
	g.shown = append(g.shown[:0], g.held.dots...)
	g.part = g.part[:0]
	for y := box.Min.Y; y < box.Max.Y; y++ {
		g.part = append(g.part, g.held.dots[y*g.held.size.X:][box.Min.X:box.Max.X]...)
	}
	next := patch{box, (&gfx.Image{Size: box.Size(), Colors: g.part}).Indexed(), false}
	switch {
	case next.image.Pens != nil:
		g.dithered.clear(g.held, box)
	case g.crt:
		next.image = quantize(next.image)
	default:
		next.image = g.dithered.approximate(g.held, box)
	}
	for refinement := range g.dithered.refinements(g.held, maxRefinements) {
		if err := g.write(next, minDelay); err != nil {
			return err
		}
		next, delay = refinement, delay-minDelay
	}
	return g.write(next, max(delay, minDelay))
}

// A patch is one image of the GIF.
type patch struct {
	box     image.Rectangle
	image   *gfx.Image
	overlay bool // pen 0 is transparent
}

func (g *gifEncoder) write(p patch, delay int) error {
	const leaveInPlace, transparent, ownTable = 1 << 2, 1, 0x80
	flags, colors := byte(leaveInPlace), p.image.Colors
	if p.overlay {
		flags |= transparent
	}
	depth := max(bits.Len(uint(len(colors)-1)), 2)
	data := append(words(append(g.data, 0x21, 0xF9, 4, flags), delay), 0, 0, 0x2C)
	data = append(words(data, p.box.Min.X, p.box.Min.Y, p.box.Dx(), p.box.Dy()), ownTable|byte(depth-1))
	for _, c := range append(colors, make([]color.RGBA, 1<<depth-len(colors))...) {
		data = append(data, c.R, c.G, c.B)
	}
	data, err := appendLZW(data, p.image.Pens, depth)
	if err != nil {
		return err
	}
	g.data = data[:0]
	_, err = g.out.Write(data)
	return err
}

func appendLZW(to, pix []byte, depth int) ([]byte, error) {
	var packed bytes.Buffer
	packer := lzw.NewWriter(&packed, lzw.LSB, depth)
	_, err := packer.Write(pix)
	if err := errors.Join(err, packer.Close()); err != nil {
		return nil, err
	}
	return appendBlocks(append(to, byte(depth)), packed.Bytes()), nil
}

func appendBlocks(to, data []byte) []byte {
	for block := range slices.Chunk(data, 255) {
		to = append(append(to, byte(len(block))), block...)
	}
	return append(to, 0)
}

// changedBox returns the bounds of what differs between the held image and the last
// one written. It is never empty, since a GIF image cannot be.
func (g *gifEncoder) changedBox() image.Rectangle {
	if g.shown == nil {
		return image.Rectangle{Max: g.held.size}
	}
	var box image.Rectangle
	for y, width := 0, g.held.size.X; y < g.held.size.Y; y++ {
		now, before := g.held.dots[y*width:][:width], g.shown[y*width:][:width]
		left, right := 0, width
		for left < right && now[left] == before[left] {
			left++
		}
		for left < right && now[right-1] == before[right-1] {
			right--
		}
		box = box.Union(image.Rect(left, y, right, y+1))
	}
	if box.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return box
}

func (g *gifEncoder) finish() error {
	if err := g.flush(g.now()-g.since, math.MaxInt); err != nil {
		return err
	}
	_, err := g.out.Write([]byte{0x3B})
	return err
}

func (*gifEncoder) abort() {}
