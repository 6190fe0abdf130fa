package pagehost

import (
	"cmp"
	"fmt"
	"maps"
	"strconv"
	"time"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/recording"
	"github.com/lorraine/lorraine/intuition/input"
)

// windingTime is how long one request winds, so that the next can change the goal.
const windingTime = 50 * time.Millisecond

// A mode says who works a machine that came from a recording.
type mode string

const (
	paused  mode = "paused"
	playing mode = "playing"
	yours   mode = "yours"
)

// A tape is a verified recording, and the user's place in it. A machine cannot be
// copied, so the way back is to start another and wind that forward.
type tape struct {
	*recording.Recording
	player *recording.Player // nil once the machine has left the recording
	at     int               // the field that is to show, or at which it left
	mode   mode              // from that field on
	files  saved.RAMDisk     // the machine's saved files, which are not the user's
	held   machine.Held      // by the recording
}

// A timeline is a tape as the page shows it.
type timeline struct {
	At     int  `json:"at"`
	Fields int  `json:"fields"`
	Mode   mode `json:"mode"` // empty if there is no tape
}

// key returns the timeline's event for one of the desktop's keys, or else the key.
func (t *tape) key(e event, timing apps.Timing) event {
	const seconds, minute = 5 * time.Second, time.Minute
	skips := map[string]int{
		",": -1, "ArrowLeft": -timing.Fields(seconds), "ArrowDown": -timing.Fields(minute),
		".": 1, "ArrowRight": timing.Fields(seconds), "ArrowUp": timing.Fields(minute),
	}
	tenths, err := strconv.Atoi(e.Key)
	switch {
	case skips[e.Key] != 0:
		return event{Type: "skip", X: skips[e.Key]}
	case err == nil:
		return event{Type: "seek", X: t.Fields * tenths / 10}
	case e.Key == "Enter":
		return event{Type: "take"}
	case e.Key == " " && t.mode == playing:
		return event{Type: "pause"}
	case e.Key == " ":
		return event{Type: "play"}
	}
	return e
}

// control follows an event of the timeline, and reports whether it was one.
func (t *tape) control(e event) bool {
	switch e.Type {
	case "seek":
		t.at, t.mode = e.X, paused
	case "skip":
		t.at, t.mode = t.at+e.X, paused
	case "pause":
		t.mode = paused
	case "play":
		t.at, t.mode = t.at%max(t.Fields, 1), playing // from the end, it begins again
	case "take":
		t.mode = yours
	default:
		return false
	}
	t.at = min(max(t.at, 0), t.Fields)
	return true
}

// onTape reports whether a recording works the machine, and not the user.
func (h *host) onTape() bool {
	return h.tape != nil && (h.tape.player != nil || h.tape.mode != yours)
}

func (h *host) winding() bool {
	return h.onTape() && (h.tape.player == nil || h.session.Status().Field != h.tape.at)
}

// roll lets a field of the user's time pass on the tape.
func (h *host) roll(deaf bool) error {
	t := h.tape
	if h.winding() {
		return nil
	}
	if t.mode == playing && t.at < t.Fields {
		t.at++
		t.play(h.session, deaf)
		h.monitor.overlook(h.session.Status().Prefs)
	}
	if t.mode == yours || t.mode == playing && t.at == t.Fields {
		h.takeOver()
	}
	return h.session.Status().Err
}

// wind brings the machine nearer to the field that is to show.
func (h *host) wind() error {
	t := h.tape
	if t.player == nil || h.session.Status().Field > t.at {
		s, rewound, err := h.load(t.Recording)
		if err != nil {
			t.player, t.mode = nil, yours
			return err
		}
		rewound.at, rewound.mode = t.at, t.mode
		t = rewound
		h.adopt(s, t)
	}
	for end := time.Now().Add(windingTime); h.winding() && time.Now().Before(end); {
		t.play(h.session, true)
		if err := h.session.Status().Err; err != nil {
			t.at = h.session.Status().Field
			return err
		}
	}
	h.monitor.overlook(h.session.Status().Prefs)
	h.mirror.stale = true
	return nil
}

// takeOver gives the user the controls. The machine's journal has all that led
// here, and so goes on as a new recording.
func (h *host) takeOver() {
	if !h.onTape() {
		return
	}
	h.tape.player, h.tape.mode, h.tape.at = nil, yours, min(h.session.Status().Field, h.tape.Fields)
	h.backlog = append(append(h.tape.held, input.Event{Kind: input.FocusGained}), h.backlog...)
}

// load starts a machine at the beginning of a recording.
func (h *host) load(rec *recording.Recording) (*session, *tape, error) {
	t := &tape{Recording: rec, player: rec.Play(), files: maps.Clone(rec.Files)}
	t.player.Next(0)
	s, err := h.boot(machine.Setup(rec.Setup), copier{rec.DiskWhile(func() bool { return t.player != nil }), t.files}, true)
	return s, t, err
}

// A copier keeps what is written to a disk, to be read with no use of the disk.
type copier struct {
	saved.Disk
	copies saved.RAMDisk
}

func (c copier) Update(name string, change func([]byte) ([]byte, error)) error {
	var changed []byte
	err := c.Disk.Update(name, func(old []byte) (_ []byte, err error) {
		changed, err = change(old)
		return changed, err
	})
	if err == nil {
		c.copies[name] = changed
	}
	return err
}

// play lets the recording's next field pass.
func (t *tape) play(s *session, deaf bool) {
	in := t.player.Next(s.Status().Field + 1)
	t.held.Note(in.Events)
	in.Deaf = deaf
	_ = s.step(in) // whoever made the recording saw the alert, and went on
}

// verify plays a recording to its end, or to its first difference.
func (h *host) verify(s *session, t *tape) error {
	player, fields := t.player, t.Fields
	for {
		player.Compare(s)
		status := s.Status()
		if err := cmp.Or(player.Difference(), status.Err); err != nil || status.Field == fields {
			return err
		}
		if status.Done {
			return fmt.Errorf("the program quit in field %d, and the recording goes on to field %d", status.Field, fields)
		}
		t.play(s, true)
		if err := h.breathe(s, fields); err != nil {
			return err
		}
	}
}

// fieldAt reads a number of fields, or a time.
func (s *session) fieldAt(text string) (int, error) {
	field, err := strconv.Atoi(text)
	if length, errTime := time.ParseDuration(text); errTime == nil {
		field, err = s.Status().Timing.Fields(length), nil
	}
	if err != nil || field < 0 {
		return 0, fmt.Errorf("at is a field (50) or a time (1.5s), not %.40q", text)
	}
	return field, nil
}
