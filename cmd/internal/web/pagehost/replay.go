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

// seekSlice is how long one request spends seeking, so that the next can change the target.
const seekSlice = 50 * time.Millisecond

// A mode says who controls a machine that came from a recording.
type mode string

const (
	paused    mode = "paused"
	playing   mode = "playing"
	takenOver mode = "yours"
)

// A replay is a verified recording, and the user's place in it. A machine cannot be
// copied, so seeking back starts another and runs it forward.
type replay struct {
	*recording.Recording
	player *recording.Player // nil once the machine has left the recording
	at     int               // the field that is to show, or where the user took over
	mode   mode              // from that field on
	files  saved.RAMDisk     // the machine's saved files, which are not the user's
	held   machine.Held      // by the recording
}

// A timeline is a replay as the page shows it.
type timeline struct {
	At     int  `json:"at"`
	Fields int  `json:"fields"`
	Mode   mode `json:"mode"` // empty if there is no replay
}

// translateKey returns the timeline event for a key, with the same keys as on the
// desktop. It returns any other key unchanged.
func (r *replay) translateKey(e event, timing apps.Timing) event {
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
		return event{Type: "seek", X: r.Fields * tenths / 10}
	case e.Key == "Enter":
		return event{Type: "take"}
	case e.Key == " " && r.mode == playing:
		return event{Type: "pause"}
	case e.Key == " ":
		return event{Type: "play"}
	}
	return e
}

// control acts on an event of the timeline, and reports whether it was one.
func (r *replay) control(e event) bool {
	switch e.Type {
	case "seek":
		r.at, r.mode = e.X, paused
	case "skip":
		r.at, r.mode = r.at+e.X, paused
	case "pause":
		r.mode = paused
	case "play":
		r.at, r.mode = r.at%max(r.Fields, 1), playing // from the end, it begins again
	case "take":
		r.mode = takenOver
	default:
		return false
	}
	r.at = min(max(r.at, 0), r.Fields)
	return true
}

// replaying reports whether a recording controls the machine, and not the user.
func (h *host) replaying() bool {
	return h.replay != nil && (h.replay.player != nil || h.replay.mode != takenOver)
}

func (h *host) seeking() bool {
	return h.replaying() && (h.replay.player == nil || h.session.Status().Field != h.replay.at)
}

// stepReplay runs one field of the replay in real time, unless it is paused or seeking.
func (h *host) stepReplay(deaf bool) error {
	r := h.replay
	if h.seeking() {
		return nil
	}
	if r.mode == playing && r.at < r.Fields {
		r.at++
		r.step(h.session, deaf)
		h.monitor.ignoreFullscreen(h.session.Status().Prefs)
	}
	if r.mode == takenOver || r.mode == playing && r.at == r.Fields {
		h.takeOver()
	}
	return h.session.Status().Err
}

// seek brings the machine nearer to the field that is to show.
func (h *host) seek() error {
	r := h.replay
	if r.player == nil || h.session.Status().Field > r.at {
		s, rewound, err := h.loadReplay(r.Recording)
		if err != nil {
			r.player, r.mode = nil, takenOver
			return err
		}
		rewound.at, rewound.mode = r.at, r.mode
		r = rewound
		h.setSession(s, r)
	}
	for end := time.Now().Add(seekSlice); h.seeking() && time.Now().Before(end); {
		r.step(h.session, true)
		if err := h.session.Status().Err; err != nil {
			r.at = h.session.Status().Field
			return err
		}
	}
	h.monitor.ignoreFullscreen(h.session.Status().Prefs)
	h.mirror.stale = true
	return nil
}

// takeOver gives the user the controls. The machine's journal has all that led
// here, and so goes on as a new recording.
func (h *host) takeOver() {
	if !h.replaying() {
		return
	}
	h.replay.player, h.replay.mode, h.replay.at = nil, takenOver, min(h.session.Status().Field, h.replay.Fields)
	h.backlog = append(append(h.replay.held, input.Event{Kind: input.FocusGained}), h.backlog...)
}

// loadReplay starts a machine at the beginning of a recording.
func (h *host) loadReplay(rec *recording.Recording) (*session, *replay, error) {
	r := &replay{Recording: rec, player: rec.Play(), files: maps.Clone(rec.Files)}
	r.player.Next(0)
	s, err := h.boot(machine.Setup(rec.Setup), copyingDisk{rec.DiskWhile(func() bool { return r.player != nil }), r.files}, true)
	return s, r, err
}

// A copyingDisk keeps a copy of each file written to a disk. Reading the disk itself
// would count as a use, and a replay numbers those.
type copyingDisk struct {
	saved.Disk
	copies saved.RAMDisk
}

func (c copyingDisk) Update(name string, change func([]byte) ([]byte, error)) error {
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

// step runs the recording's next field.
func (r *replay) step(s *session, deaf bool) {
	in := r.player.Next(s.Status().Field + 1)
	r.held.Note(in.Events)
	in.Deaf = deaf
	_ = s.step(in) // whoever made the recording saw the alert, and went on
}

// verify plays a recording to its end, or to its first difference.
func (h *host) verify(s *session, r *replay) error {
	player, fields := r.player, r.Fields
	for {
		player.Compare(s)
		status := s.Status()
		if err := cmp.Or(player.Difference(), status.Err); err != nil || status.Field == fields {
			return err
		}
		if status.Done {
			return fmt.Errorf("the program quit in field %d, and the recording goes on to field %d", status.Field, fields)
		}
		r.step(s, true)
		if err := h.reportProgress(s, fields); err != nil {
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
