package script

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/lorraine/lorraine/apps/plaintext"
	"github.com/lorraine/lorraine/intuition/input"
)

// A place is a gadget's name or, with none, a pixel of the front screen.
type place struct {
	name  string
	pixel image.Point
}

// parsePlace reads one place from the start of args, and returns the rest.
func parsePlace(args []string) (place, []string) {
	if len(args) >= 2 {
		x, errX := strconv.ParseInt(args[0], 10, 16)
		y, errY := strconv.ParseInt(args[1], 10, 16)
		if errX == nil && errY == nil {
			return place{pixel: image.Pt(int(x), int(y))}, args[2:]
		}
	}
	return place{name: plaintext.Straighten(args[0])}, args[1:]
}

func (r *Runner) locate(p place) (image.Point, error) {
	if p.name == "" {
		return r.intuition().LocatePixel(p.pixel)
	}
	return r.intuition().Locate(p.name)
}

func parsePoint(play func(*Runner, image.Point) error) func([]string) (Command, error) {
	return func(args []string) (Command, error) {
		p, rest := parsePlace(args)
		if len(rest) > 0 || args[0] == "" {
			return Command{}, fmt.Errorf("%.60q is neither a pixel nor one name; put quotes around a name with spaces",
				strings.Join(args, " "))
		}
		return Command{run: func(r *Runner) error {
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

func (r *Runner) move(dot image.Point) error { return r.Stage.Step(moveTo(dot)) }

func (r *Runner) click(dot image.Point) error { return r.sweep(input.LeftButton, dot) }

func (r *Runner) doubleClick(dot image.Point) error {
	if err := r.click(dot); err != nil {
		return err
	}
	again := down(input.LeftButton)
	again.Double = true
	return r.fields([]input.Event{again}, []input.Event{up(input.LeftButton)})
}

// sweep presses a button at the first dot, visits the others, and releases it.
func (r *Runner) sweep(b input.Button, dots ...image.Point) error {
	lists := [][]input.Event{{moveTo(dots[0]), down(b)}}
	for _, dot := range dots[1:] {
		lists = append(lists, []input.Event{moveTo(dot)})
	}
	return r.fields(append(lists, []input.Event{up(b)})...)
}

func parseDrag(args []string) (Command, error) {
	from, rest := parsePlace(args)
	var to place
	if len(rest) > 0 {
		if to, rest = parsePlace(rest); len(rest) == 0 && !slices.Contains(args, "") {
			return Command{run: func(r *Runner) error { return r.drag(from, to) }}, nil
		}
	}
	return Command{}, fmt.Errorf("%.60q is not two places, each a name or two numbers", strings.Join(args, " "))
}

func (r *Runner) drag(from, to place) error {
	start, err := r.locate(from)
	if err != nil {
		return err
	}
	end, err := r.locate(to)
	if err != nil {
		return err
	}
	return r.sweep(input.LeftButton, start, end)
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
		return Command{run: func(r *Runner) error { return r.Stage.Step(e) }}, nil
	}
}

func parseMenu(path []string) (Command, error) {
	for i := range path {
		path[i] = plaintext.Straighten(path[i])
	}
	return Command{run: func(r *Runner) error {
		dots, err := r.intuition().LocateMenu(path...)
		if err != nil {
			return err
		}
		return r.sweep(input.RightButton, dots...)
	}}, nil
}
