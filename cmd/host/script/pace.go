package script

import (
	"fmt"
	"image"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/lorraine/lorraine/intuition/input"
)

// How long a person takes. An onlooker needs the rests to see what has happened.
const (
	aimTime     = 120 * time.Millisecond // between arriving and pressing
	pressTime   = 80 * time.Millisecond  // of a button or a key
	restTime    = 300 * time.Millisecond // after a click or a key
	readingTime = 400 * time.Millisecond // of a menu that has opened
)

const maxCaption = 200 // characters

func parsePace(args []string) (Command, error) {
	pace := strings.ToLower(args[0])
	if pace != "human" && pace != "instant" {
		return Command{}, unknown("pace", args[0], []string{"human", "instant"})
	}
	return Command{run: func(r *Interpreter) error {
		r.human = pace == "human"
		if r.human {
			r.showPointer()
		}
		return nil
	}}, nil
}

func parseCaption(args []string) (Command, error) {
	text := strings.TrimSpace(squeeze(args[0]))
	if utf8.RuneCountInString(text) > maxCaption {
		return Command{}, fmt.Errorf("a caption has at most %d characters; make two of this one", maxCaption)
	}
	return Command{run: func(r *Interpreter) error {
		if r.Director != nil {
			r.Director.Caption(text)
		}
		return nil
	}}, nil
}

func (r *Interpreter) showPointer() {
	if r.Director != nil {
		r.Director.ShowPointer()
	}
}

// An action is a part of a gesture, which lets some fields pass.
type action func() error

func perform(actions ...action) error {
	for _, act := range actions {
		if err := act(); err != nil {
			return err
		}
	}
	return nil
}

func (r *Interpreter) sending(e input.Event) action { return func() error { return r.step(e) } }
func (r *Interpreter) following(p path) action      { return func() error { return r.follow(p) } }

// pausing takes no time at the instant pace.
func (r *Interpreter) pausing(d time.Duration) action {
	return func() error {
		if !r.human {
			return nil
		}
		return r.wait(r.fieldsIn(span{time: d}))
	}
}

// aiming takes the pointer to a dot, unless the pace is instant.
func (r *Interpreter) aiming(dot image.Point) action {
	return func() error {
		if !r.human {
			return nil
		}
		return perform(r.following(arc(r.pointer(), dot)), r.pausing(aimTime))
	}
}

// browsing goes through open menus from their heading. It turns at right angles,
// since a short cut would cross another heading or item and open that.
func (r *Interpreter) browsing(dots []image.Point) action {
	heading, item := dots[0], dots[1]
	actions := []action{r.pausing(readingTime), r.following(path{heading, image.Pt(heading.X, item.Y), item})}
	for _, sub := range dots[2:] {
		corner := image.Pt(sub.X, item.Y)
		actions = append(actions, r.pausing(readingTime), r.following(straight(item, corner)), r.following(straight(corner, sub)))
	}
	return func() error { return perform(append(actions, r.pausing(readingTime))...) }
}

// keystrokeGap is uneven, as a typist's are, and depends only on the field.
func (r *Interpreter) keystrokeGap() time.Duration {
	const goldenRatio = 0x9E3779B9
	return time.Duration(uint32(r.Machine.Status().Field)*goldenRatio>>25) * time.Millisecond
}
