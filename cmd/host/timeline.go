package host

import (
	"image"
	"time"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/intuition/input"
)

const (
	shortJump, longJump = 5 * time.Second, time.Minute
	barTime             = 3 * time.Second // how long the bar stays after the user's last input
)

// A timeline is the user's controls of a replay. It outlasts the machine: a machine
// cannot be copied, so going back starts a new one.
type timeline struct {
	timing apps.Timing
	length int
	target int // the field to seek to, at full speed

	paused    bool
	navigated bool // the user has paused or jumped, so the replay pauses at its end
	takenOver bool

	mouse    image.Point // in dots
	dragging bool
	showFor  int // fields
	bar      timelineBar
}

// input acts on an event that the machine does not get.
func (t *timeline) input(e input.Event) {
	switch e.Kind {
	case input.KeyDown:
		t.key(e)
	case input.MouseMove:
		t.mouse = e.To
	case input.ButtonDown:
		t.press()
	case input.ButtonUp:
		if t.dragging {
			t.dragging = false
			t.seek(t.bar.fieldAt(t.mouse, t.length))
		}
	default:
		return
	}
	t.showFor = t.timing.Fields(barTime)
}

func (t *timeline) key(e input.Event) {
	jumps := map[input.Key]time.Duration{
		input.KeyLeftArrow: -shortJump, input.KeyRightArrow: shortJump, input.KeyDownArrow: -longJump, input.KeyUpArrow: longJump,
	}
	switch jump := jumps[e.Key]; {
	case jump < 0:
		t.seek(t.target - t.timing.Fields(-jump))
	case jump > 0:
		t.seek(t.target + t.timing.Fields(jump))
	case e.Key == input.KeySpace:
		t.togglePause()
	case e.Key == input.KeyReturn, e.Key == input.KeyPadEnter:
		t.takenOver = true
	case e.Char == ',':
		t.paused = true
		t.seek(t.target - 1)
	case e.Char == '.':
		t.paused = true
		t.seek(t.target + 1)
	case e.Char >= '0' && e.Char <= '9':
		t.seek(t.length * int(e.Char-'0') / 10)
	}
}

func (t *timeline) press() {
	switch at := t.bar.inside(t.mouse); {
	case !t.visible():
	case at.In(t.bar.takeOverButton()):
		t.takenOver = true
	case at.In(t.bar.pauseButton()):
		t.togglePause()
	case at.Y >= 0:
		t.dragging = true
	}
}

func (t *timeline) togglePause() {
	if t.paused && t.target == t.length {
		t.seek(0)
	}
	t.paused, t.navigated = !t.paused, true
}

func (t *timeline) seek(field int) { t.target, t.navigated = max(0, min(field, t.length)), true }

func (t *timeline) visible() bool { return t.paused || t.dragging || t.showFor > 0 }
