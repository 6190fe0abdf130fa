package script

import (
	"errors"
	"fmt"
	"image"
	"math"
	"strings"
	"time"

	"github.com/lorraine/lorraine/cmd/host/machine"
)

func parseGlide(args []string) (Command, error) {
	place, rest := parsePlace(args)
	if len(rest) > 1 || args[0] == "" {
		return Command{}, errors.New("glide takes a name or two numbers, and may take a time; put quotes around a name with spaces")
	}
	if len(rest) == 0 {
		return Command{run: func(r *Interpreter) error { return r.glideTo(place, r.glide) }}, nil
	}
	length, ok := parseSpan(rest[0])
	if !ok {
		return Command{}, fmt.Errorf("cannot glide for %.40q: give fields (50) or a time (1.5s); put quotes around a name with spaces",
			strings.Join(rest, " "))
	}
	return Command{run: func(r *Interpreter) error {
		return r.glideTo(place, func(to image.Point) error { return r.travel(arc(r.pointer(), to), r.fieldsIn(length)) })
	}}, nil
}

func (r *Interpreter) glideTo(place machine.Place, glide func(image.Point) error) error {
	to, err := r.locate(place)
	if err != nil {
		return err
	}
	r.showPointer()
	return glide(to)
}

func (r *Interpreter) pointer() image.Point { return r.Machine.Picture().Pointer.At }

// A path is a quadratic Bézier curve, in dots.
type path struct{ from, via, to image.Point }

func straight(from, to image.Point) path { return path{from, from.Add(to).Div(2), to} }

// arc bows a little, as a hand does that turns about its wrist.
func arc(from, to image.Point) path {
	p, d := straight(from, to), to.Sub(from)
	if d.X < 0 {
		d = d.Mul(-1)
	}
	p.via = p.via.Add(image.Pt(d.Y, -d.X).Div(8))
	return p
}

// duration grows with the root of the distance, since a hand is faster on a long way.
func (p path) duration() time.Duration {
	d := p.to.Sub(p.from)
	if d == (image.Point{}) {
		return 0
	}
	return time.Duration(150+30*int(math.Sqrt(math.Sqrt(float64(d.X*d.X+d.Y*d.Y))))) * time.Millisecond
}

// at returns the dot after a share of the time. It starts and stops with the
// least jerk, as a hand does, and is in integers to be the same on every processor.
func (p path) at(field, fields int) image.Point {
	const one = 1 << 12
	t := int64(field) * one / int64(fields)
	s := t * t * t * (10*one*one - 15*one*t + 6*t*t) / (one * one * one * one)
	along := func(from, via, to int) int {
		return int((int64(from)*(one-s)*(one-s) + 2*int64(via)*s*(one-s) + int64(to)*s*s + one*one/2) / (one * one))
	}
	return image.Pt(along(p.from.X, p.via.X, p.to.X), along(p.from.Y, p.via.Y, p.to.Y))
}

// glide takes the pointer to a dot in the time that a hand would.
func (r *Interpreter) glide(to image.Point) error { return r.follow(arc(r.pointer(), to)) }

func (r *Interpreter) follow(p path) error { return r.travel(p, r.fieldsIn(span{time: p.duration()})) }

func (r *Interpreter) travel(p path, fields int) error {
	fields = max(fields, 1)
	for field := range fields {
		if err := r.step(moveTo(p.at(field+1, fields))); err != nil {
			return err
		}
	}
	return nil
}
