package script

import (
	"fmt"
	"strings"
	"time"
	"unicode/utf8"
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
	return Command{run: func(r *Interpreter) {
		r.human = pace == "human"
		if r.human {
			r.showPointer()
		}
	}}, nil
}

func parseCaption(args []string) (Command, error) {
	text := strings.TrimSpace(collapseSpaces(args[0]))
	if utf8.RuneCountInString(text) > maxCaption {
		return Command{}, fmt.Errorf("a caption has at most %d characters; make two of this one", maxCaption)
	}
	return Command{run: func(r *Interpreter) {
		if r.Director != nil {
			r.Director.Caption(text)
		}
	}}, nil
}

func (r *Interpreter) showPointer() {
	if r.Director != nil && r.err == nil {
		r.Director.ShowPointer()
	}
}

// pause takes no time at the instant pace.
func (r *Interpreter) pause(d time.Duration) {
	if r.human {
		r.wait(span{time: d})
	}
}

// keystrokeGap returns the pause after a typed key. It is uneven, and depends only on the field.
func (r *Interpreter) keystrokeGap() time.Duration {
	const goldenRatio = 0x9E3779B9
	return time.Duration(uint32(r.Machine.Status().Field)*goldenRatio>>25) * time.Millisecond
}
