package host

import (
	"fmt"
	"image"
	"math"
	"time"

	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

const (
	barHeight, barMargin = 26, 4 // in lores pixels
	takeOverLabel        = "Return takes over"

	platePen, trackPen, inkPen gfx.Pen = 1, 2, 3
)

// A timelineBar lies over the foot of the picture as one wide sprite, so it
// needs nothing of a console and suits any palette.
type timelineBar struct {
	box           image.Rectangle // in lores pixels
	shown         barState
	under, result intuition.Picture
}

// barState is all that the picture with the bar depends on.
type barState struct {
	serial, field, knob int
	paused              bool
}

func (b *timelineBar) inside(dot image.Point) image.Point { return dot.Div(2).Sub(b.box.Min) }

func (b *timelineBar) pauseButton() image.Rectangle { return gfx.Box(0, 0, 18, barHeight/2) }

func (b *timelineBar) track() image.Rectangle { return image.Rect(20, 5, b.box.Dx()-barMargin, 10) }

func (b *timelineBar) takeOverButton() image.Rectangle {
	return image.Rect(b.box.Dx()-gfx.TextSize(takeOverLabel).X-2*barMargin, barHeight/2, b.box.Dx(), barHeight)
}

func (b *timelineBar) fieldAt(dot image.Point, length int) int {
	track := b.track()
	along := max(0, min(b.inside(dot).X-track.Min.X, track.Dx()))
	return int(int64(length) * int64(along) / int64(max(1, track.Dx())))
}

// withTimeline is a machine with the bar drawn over its picture.
type withTimeline struct {
	machine.Machine
	*timeline
}

func (v withTimeline) Status() machine.Status {
	status := v.Machine.Status()
	status.Quiet, status.Idle = status.Quiet || v.paused, status.Idle || v.paused
	if v.paused {
		status.WakeAt = math.MaxInt32
	}
	return status
}

func (v withTimeline) Picture() *intuition.Picture {
	p, b := v.Machine.Picture(), &v.bar
	if !v.visible() || len(p.Pix) == 0 {
		return p
	}
	state := barState{p.Serial, v.Machine.Status().Field, v.target, v.paused}
	if v.dragging {
		state.knob = b.fieldAt(v.mouse, v.length)
	}
	if state != b.shown || b.box.Empty() {
		bottom := p.Size.Y * p.Dot.Y / 2
		b.box, b.shown = image.Rect(0, bottom-barHeight, p.Size.X*p.Dot.X/2, bottom), state
		p.WithPointer(&b.under)
		b.under.Pointer = intuition.Sprite{Art: v.draw(state), At: b.box.Min.Mul(2), Colors: [3]gfx.Color{0x112, 0x68B, 0xFFF}}
		serial := b.result.Serial - 1 // negative, so that it differs from any machine's serial
		b.under.WithPointer(&b.result)
		b.result.Serial = serial
	}
	b.result.Pointer = intuition.Sprite{Art: romsfree.Hand(), At: v.mouse, Colors: [3]gfx.Color{0xAAA, 0x000, 0xFFF}}
	return &b.result
}

func (t *timeline) draw(state barState) romsfree.Art {
	b := &t.bar
	bitmap := gfx.NewBitmap(b.box.Dx(), barHeight, 2)
	rp, track := bitmap.RastPort(romsfree.TextMode()), b.track()
	rp.Fill(bitmap.Bounds(), platePen)
	rp.Fill(gfx.Box(0, 0, b.box.Dx(), 1), trackPen)
	for x := range 7 {
		if state.paused {
			rp.Fill(gfx.Box(barMargin+1+x, 4+x/2, 1, 7-x/2*2), inkPen)
		} else if x%4 < 2 {
			rp.Fill(gfx.Box(barMargin+1+x, 4, 1, 7), inkPen)
		}
	}
	across := func(field int) int { return int(int64(track.Dx()) * int64(field) / int64(max(1, t.length))) }
	rp.Outline(track, 1, 1, trackPen)
	rp.Fill(gfx.Box(track.Min.X, track.Min.Y, across(state.field), track.Dy()), trackPen)
	rp.Fill(gfx.Box(track.Min.X+across(state.knob)-1, track.Min.Y-2, 3, track.Dy()+4), inkPen)

	place := t.clock(state.knob) + " / " + t.clock(t.length)
	if state.paused {
		place = fmt.Sprintf("%s  field %d", t.clock(state.knob), state.knob)
	}
	rp.Text(image.Pt(barMargin, 15), place, inkPen)
	rp.Text(image.Pt(b.takeOverButton().Min.X+barMargin, 15), takeOverLabel, trackPen)

	art := romsfree.Art{Width: b.box.Dx(), Height: barHeight}
	for y := range barHeight {
		art.Pix = append(art.Pix, bitmap.Row(y)...)
	}
	return art
}

// clock writes a field's time in minutes and seconds.
func (t *timeline) clock(field int) string {
	seconds := int(t.timing.Duration(field) / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
