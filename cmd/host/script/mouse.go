package script

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/lorraine/lorraine/apps/plaintext"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/intuition/input"
)

// parsePlace reads a gadget's name or a pixel from the start of args, and returns the rest.
func parsePlace(args []string) (machine.Place, []string) {
	if len(args) >= 2 {
		x, errX := strconv.ParseInt(args[0], 10, 16)
		y, errY := strconv.ParseInt(args[1], 10, 16)
		if errX == nil && errY == nil {
			return machine.Place{Pixel: image.Pt(int(x), int(y))}, args[2:]
		}
	}
	return machine.Place{Name: plaintext.Straighten(args[0])}, args[1:]
}

func (r *Interpreter) locate(p machine.Place) (dot image.Point) {
	if dots, err := r.Machine.Locate(p); r.ok(err) {
		dot = dots[0]
	}
	return dot
}

func parsePoint(play func(*Interpreter, image.Point)) parser {
	return func(args []string) (Command, error) {
		p, rest := parsePlace(args)
		if len(rest) > 0 || args[0] == "" {
			return Command{}, fmt.Errorf("%.60q is neither a pixel nor one name; put quotes around a name with spaces", strings.Join(args, " "))
		}
		return Command{run: func(r *Interpreter) { play(r, r.locate(p)) }}, nil
	}
}

func moveTo(dot image.Point) input.Event { return input.Event{Kind: input.MouseMove, To: dot} }

func (r *Interpreter) move(dot image.Point) {
	if r.human {
		r.glide(arc(r.pointer(), dot))
	} else {
		r.step(moveTo(dot))
	}
}

// press presses a button at a dot. At the human pace it first moves there, and
// afterwards holds the button for so long.
func (r *Interpreter) press(b input.Button, dot image.Point, hold time.Duration) {
	if r.human {
		r.move(dot)
		r.pause(aimTime)
	}
	r.step(moveTo(dot), input.Event{Kind: input.ButtonDown, Button: b})
	r.pause(hold)
}

func (r *Interpreter) release(b input.Button, rest time.Duration) {
	r.step(input.Event{Kind: input.ButtonUp, Button: b})
	r.pause(rest)
}

func (r *Interpreter) click(dot image.Point) {
	r.press(input.LeftButton, dot, pressTime)
	r.release(input.LeftButton, restTime)
}

func (r *Interpreter) doubleClick(dot image.Point) {
	r.press(input.LeftButton, dot, pressTime)
	r.release(input.LeftButton, pressTime)
	r.step(input.Event{Kind: input.ButtonDown, Button: input.LeftButton, Double: true})
	r.pause(pressTime)
	r.release(input.LeftButton, restTime)
}

func parseDrag(args []string) (Command, error) {
	if from, rest := parsePlace(args); len(rest) > 0 {
		if to, rest := parsePlace(rest); len(rest) == 0 && !slices.Contains(args, "") {
			return Command{run: func(r *Interpreter) { r.drag(r.locate(from), r.locate(to)) }}, nil
		}
	}
	return Command{}, fmt.Errorf("%.60q is not two places, each a name or two numbers", strings.Join(args, " "))
}

func (r *Interpreter) drag(from, to image.Point) {
	r.press(input.LeftButton, from, aimTime)
	r.move(to)
	r.pause(aimTime)
	r.release(input.LeftButton, restTime)
}

func parseButton(kind input.Kind) parser {
	return func(args []string) (Command, error) {
		names, name := []string{input.LeftButton: "left", input.RightButton: "right"}, cmp.Or(strings.Join(args, ""), "left")
		button := slices.Index(names, strings.ToLower(name))
		if button < 0 {
			return Command{}, unknown("button", name, names)
		}
		return Command{run: func(r *Interpreter) { r.step(input.Event{Kind: kind, Button: input.Button(button)}) }}, nil
	}
}

func parseMenu(path []string) (Command, error) {
	for i := range path {
		path[i] = plaintext.Straighten(path[i])
	}
	return Command{run: func(r *Interpreter) {
		if dots, err := r.Machine.Locate(machine.Place{Menu: path}); r.ok(err) {
			r.press(input.RightButton, dots[0], readingTime)
			r.walkMenu(dots)
			r.release(input.RightButton, restTime)
		}
	}}, nil
}

// walkMenu moves from a menu's heading to its item, and on to any sub-item. At the human
// pace the pointer turns at right angles, since a short cut would cross another heading
// or item and open that.
func (r *Interpreter) walkMenu(dots []image.Point) {
	for i, to := range dots[1:] {
		switch from := dots[i]; {
		case !r.human:
			r.step(moveTo(to))
		case i == 0:
			r.glide(path{from, image.Pt(from.X, to.Y), to})
		default:
			r.glide(straight(from, image.Pt(to.X, from.Y)))
			r.glide(straight(image.Pt(to.X, from.Y), to))
		}
		r.pause(readingTime)
	}
}
