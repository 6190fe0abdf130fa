package script

import (
	"errors"
	"fmt"
	"image"
	"math"
	"strings"
	"time"
)

func parseGlide(args []string) (Command, error) {
	place, rest := parsePlace(args)
	if len(rest) > 1 || args[0] == "" {
		return Command{}, errors.New("glide takes a name or two numbers, and may take a time; put quotes around a name with spaces")
	}
	length, timed := parseSpan(strings.Join(rest, ""))
	if len(rest) > 0 && !timed {
		return Command{}, fmt.Errorf("cannot glide for %.40q: give fields (50) or a time (1.5s); put quotes around a name with spaces", rest[0])
	}
	return Command{run: func(r *Interpreter) {
		p := arc(r.pointer(), r.locate(place))
		r.showPointer()
		if timed {
			r.glideFor(p, length)
		} else {
			r.glide(p)
		}
	}}, nil
}

func (r *Interpreter) pointer() image.Point { return r.Machine.Picture().Pointer.At }

// A path is a quadratic Bézier curve, in dots.
type path struct{ from, via, to image.Point }

func straight(from, to image.Point) path { return path{from, from.Add(to).Div(2), to} }

// arc returns a slightly curved path, like that of a hand turning about its wrist.
func arc(from, to image.Point) path {
	p, d := straight(from, to), to.Sub(from)
	if d.X < 0 {
		d = d.Mul(-1)
	}
	p.via = p.via.Add(image.Pt(d.Y, -d.X).Div(8))
	return p
}

// duration grows with the root of the distance, since a hand moves faster over a long way.
func (p path) duration() time.Duration {
	d := p.to.Sub(p.from)
	if d == (image.Point{}) {
		return 0
	}
	return time.Duration(150+30*int(math.Sqrt(math.Sqrt(float64(d.X*d.X+d.Y*d.Y))))) * time.Millisecond
}

// at returns the dot reached at a field of the movement. It follows a minimum-jerk
// curve, as a hand does, and uses integers to be the same on every processor.
func (p path) at(field, fields int) image.Point {
	const one = 1 << 12
	t := int64(field) * one / int64(fields)
	s := t * t * t * (10*one*one - 15*one*t + 6*t*t) / (one * one * one * one)
	along := func(from, via, to int) int {
		return int((int64(from)*(one-s)*(one-s) + 2*int64(via)*s*(one-s) + int64(to)*s*s + one*one/2) / (one * one))
	}
	return image.Pt(along(p.from.X, p.via.X, p.to.X), along(p.from.Y, p.via.Y, p.to.Y))
}

// glide moves the pointer along a path in the time that a hand would take.
func (r *Interpreter) glide(p path) { r.glideFor(p, span{time: p.duration()}) }

func (r *Interpreter) glideFor(p path, length span) {
	fields := max(r.fieldsIn(length), 1)
	for field := 1; field <= fields && r.err == nil; field++ {
		r.step(moveTo(p.at(field, fields)))
	}
}
