package script

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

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

func (r *Interpreter) locate(p machine.Place) (image.Point, error) {
	dots, err := r.Machine.Locate(p)
	if err != nil {
		return image.Point{}, err
	}
	return dots[0], nil
}

func parsePoint(play func(*Interpreter, image.Point) error) func([]string) (Command, error) {
	return func(args []string) (Command, error) {
		p, rest := parsePlace(args)
		if len(rest) > 0 || args[0] == "" {
			return Command{}, fmt.Errorf("%.60q is neither a pixel nor one name; put quotes around a name with spaces",
				strings.Join(args, " "))
		}
		return Command{run: func(r *Interpreter) error {
			dot, err := r.locate(p)
			if err != nil {
				return err
			}
			return play(r, dot)
		}}, nil
	}
}

func moveTo(dot image.Point) input.Event { return input.Event{Kind: input.MouseMove, To: dot} }
func down(b input.Button) input.Event    { return input.Event{Kind: input.ButtonDown, Button: b} }
func up(b input.Button) input.Event      { return input.Event{Kind: input.ButtonUp, Button: b} }

func (r *Interpreter) move(dot image.Point) error {
	if r.human {
		return r.glide(dot)
	}
	return r.step(moveTo(dot))
}

func (r *Interpreter) click(dot image.Point) error {
	return r.sweep(input.LeftButton, dot, r.pausing(pressTime))
}

func (r *Interpreter) doubleClick(dot image.Point) error {
	again, pause := down(input.LeftButton), r.pausing(pressTime)
	again.Double = true
	return r.sweep(input.LeftButton, dot, pause, r.sending(up(input.LeftButton)), pause, r.sending(again), pause)
}

// sweep presses a button at a dot, does something meanwhile, and releases it.
func (r *Interpreter) sweep(b input.Button, dot image.Point, meanwhile ...action) error {
	press := func() error { return r.step(moveTo(dot), down(b)) }
	return perform(slices.Concat([]action{r.aiming(dot), press}, meanwhile, []action{r.sending(up(b)), r.pausing(restTime)})...)
}

func parseDrag(args []string) (Command, error) {
	from, rest := parsePlace(args)
	if len(rest) > 0 {
		if to, rest := parsePlace(rest); len(rest) == 0 && !slices.Contains(args, "") {
			return Command{run: func(r *Interpreter) error { return r.drag(from, to) }}, nil
		}
	}
	return Command{}, fmt.Errorf("%.60q is not two places, each a name or two numbers", strings.Join(args, " "))
}

func (r *Interpreter) drag(from, to machine.Place) error {
	start, err := r.locate(from)
	if err != nil {
		return err
	}
	end, err := r.locate(to)
	if err != nil {
		return err
	}
	return r.sweep(input.LeftButton, start, r.pausing(aimTime), func() error { return r.move(end) }, r.pausing(aimTime))
}

func parseButton(pressed bool) func([]string) (Command, error) {
	return func(args []string) (Command, error) {
		button := input.LeftButton
		switch name := strings.Join(args, ""); strings.ToLower(name) {
		case "", "left":
		case "right":
			button = input.RightButton
		default:
			return Command{}, unknown("button", name, []string{"left", "right"})
		}
		e := up(button)
		if pressed {
			e = down(button)
		}
		return Command{run: func(r *Interpreter) error { return r.step(e) }}, nil
	}
}

func parseMenu(path []string) (Command, error) {
	for i := range path {
		path[i] = plaintext.Straighten(path[i])
	}
	return Command{run: func(r *Interpreter) error {
		dots, err := r.Machine.Locate(machine.Place{Menu: path})
		if err != nil {
			return err
		}
		if r.human {
			return r.sweep(input.RightButton, dots[0], r.browsing(dots))
		}
		var moves []action
		for _, dot := range dots[1:] {
			moves = append(moves, r.sending(moveTo(dot)))
		}
		return r.sweep(input.RightButton, dots[0], moves...)
	}}, nil
}
