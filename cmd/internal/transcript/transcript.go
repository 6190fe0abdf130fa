// Package transcript turns a recording into a script that leads to the same picture.
//
// Any recording can be written out event by event, but nobody could read that. So its
// gestures are rewritten as the commands that a person would have used. Those commands
// press more briefly and in a slightly different spot, which may matter, so each set
// of rewrites is tried on the machine, and kept only if the picture stays the same.
package transcript

import (
	"context"
	"errors"
	"fmt"
	"image"
	"reflect"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/recording"
	"github.com/lorraine/lorraine/cmd/host/script"
)

// The trials are bounded by their number and by the fields in them all.
const (
	leastTrials, mostTrials = 8, 128
	trialFields             = 2_000_000
)

// A Job is a recording to transcribe.
type Job struct {
	Recording *recording.Recording // with its disks supplied
	Boot      machine.Boot
	Pointer   bool // is part of the picture
	// Plain, unless it is nil, is a setup with no saved files. It is used if it leads to
	// the same picture.
	Plain *recording.Setup
}

// A transcriber is a Job under way.
type transcriber struct {
	Job
	ctx      context.Context
	events   []event
	rewrites []*rewrite // sorted by field
	disks    map[string]machine.Disk

	// How the recording ends.
	picture image.Image
	done    bool
	checks  []string
}

// Script returns the script, and whether it is for the Plain start.
func (j Job) Script(ctx context.Context) (text string, plain bool, err error) {
	t := &transcriber{Job: j, ctx: ctx, disks: map[string]machine.Disk{}}
	if err := t.analyze(); err != nil {
		return "", false, err
	}
	if t.Plain == nil || t.try() != nil {
		t.Plain = nil
		if err := t.try(); err != nil {
			return "", false, fmt.Errorf("no script does what it does: %w", err)
		}
	}
	t.simplify()
	return t.write(), t.Plain != nil, ctx.Err()
}

// simplify turns on as many rewrites as it can, by halving any run of them that fails.
func (t *transcriber) simplify() {
	turn := func(some []*rewrite, on bool) {
		for _, r := range some {
			r.on = on
		}
	}
	queue := [][]*rewrite{t.rewrites}
	for left := max(leastTrials, min(trialFields/(t.Recording.Fields+1), mostTrials)); left > 0 && len(queue) > 0; left-- {
		some := queue[0]
		queue = queue[1:]
		turn(some, true)
		if t.try() == nil {
			continue
		}
		turn(some, false)
		if half := len(some) / 2; half > 0 {
			queue = append(queue, some[:half], some[half:])
		}
	}
}

// analyze replays the recording, to learn what its clicks were aimed at and how it ends.
func (t *transcriber) analyze() error {
	m, err := t.Boot(machine.Setup(t.Recording.Setup), t.Recording.Disk())
	if err != nil {
		return err
	}
	defer m.Close()
	mouse, player := mouse{machine: m, at: m.Picture().Pointer.At}, t.Recording.Play()
	player.Next(0)
	for field := 1; field <= t.Recording.Fields; field++ {
		in := player.Next(field)
		for _, e := range in.Events {
			t.events = append(t.events, event{Event: e, field: field})
			mouse.add(len(t.events)-1, t.events[len(t.events)-1])
		}
		t.noteDisks(field, in)
		in.Deaf = true
		m.Step(in)
		player.Compare(m)
		if err := errors.Join(player.Difference(), t.ctx.Err()); err != nil {
			return err
		}
	}
	mouse.flushMoves()
	t.rewrites = slices.Concat(mouse.rewrites, keyRewrites(t.events))
	slices.SortStableFunc(t.rewrites, func(a, b *rewrite) int { return a.field - b.field })
	t.picture, t.done = capture.View{Pointer: t.Pointer}.Image(m.Picture()), m.Status().Done
	if !t.done {
		t.checks = checks(m)
	}
	return nil
}

// try runs the script as it stands, and returns why it does not lead to the picture.
func (t *transcriber) try() error {
	setup, disk := t.Recording.Setup, t.Recording.Disk()
	if t.Plain != nil {
		setup, disk = *t.Plain, saved.RAMDisk{}
	}
	m, err := t.Boot(machine.Setup(setup), disk)
	if err != nil {
		return err
	}
	defer m.Close()
	interpreter := script.Interpreter{
		Machine:  m,
		ReadDisk: func(name string) (machine.Disk, error) { return t.disks[name], nil },
		Step: func(in machine.Input) error {
			if m.Status().Done {
				return nil
			}
			in.Deaf = true
			_, failures := m.Step(in)
			return errors.Join(append(failures, t.ctx.Err())...)
		},
	}
	for c, err := range script.Commands(strings.NewReader(t.write())) {
		if err == nil && !m.Status().Done {
			err = interpreter.Run(c)
		}
		if err != nil {
			return err
		}
	}
	if m.Status().Done != t.done || !reflect.DeepEqual(capture.View{Pointer: t.Pointer}.Image(m.Picture()), t.picture) {
		return errors.New("the picture differs")
	}
	return nil
}
