// Package pagehost is the host of a machine in a web page. It runs in a Worker
// beside an edition's module, and has all the rules and formats, so that the
// page's JavaScript needs none.
package pagehost

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/intuition/look"
)

const (
	workbench = "workbench"
	maxIdle   = 24 * 60 * 60 // seconds
)

// A Site is what the program that wrote the site knows, and the host's module does not.
type Site struct {
	Release  string   `json:"release"`
	Build    string   `json:"build"`
	Edition  int      `json:"edition"`  // the newest
	Programs []string `json:"programs"` // that a link may start
	Files    []string `json:"files"`    // that they save

	Credits map[string]capture.Credit `json:"credits"` // by program
}

// A request is what the page wants. Its verb says which members count.
type request struct {
	Verb string

	Site                    Site
	Zone                    int    // the user's, in minutes behind UTC
	Program, Seed, Look, At string // the element's attributes
	Kiosk                   bool
	Idle                    string
	Name                    string // of the file that comes with the request

	Room image.Point // of the canvas
	CRT  *bool

	Fields int
	Events []event
	Deaf   bool
}

// A host has one running machine, which it replaces only once another has started.
type host struct {
	link
	site       Site
	zone       time.Duration // behind UTC
	store      *store
	monitor    monitor
	mirror     mirror
	keyboard   keyboard
	controller controller

	session *session
	replay  *replay        // that the session came from, if any
	modules int            // module instances made so far
	look    string         // that the page's link asked for
	disks   []machine.Disk // the last that were opened
	backlog []input.Event
	status  status // as the page knows it
}

// Serve answers a page's requests, for ever. A request has ended when the host calls Receive
// without having asked a question. If it went wrong, the host sends "failed" first.
func Serve(page Page) {
	l := link{page}
	h := &host{link: l, store: &store{link: l, unsaved: saved.RAMDisk{}}}
	var (
		r    request
		last []byte // its JSON, which most requests repeat
	)
	for {
		head, data := page.Receive()
		var err error
		if !bytes.Equal(head, last) {
			r, last = request{}, append(last[:0], head...)
			err = json.Unmarshal(head, &r)
		}
		if err == nil {
			err = h.handle(r, data)
		} else {
			last = nil
		}
		h.store.commit()
		h.present()
		if err != nil {
			send(l, "failed", err.Error(), nil)
		}
	}
}

func (h *host) handle(r request, data []byte) error {
	switch r.Verb {
	case "site":
		h.site, h.zone = r.Site, time.Duration(r.Zone)*time.Minute
		return nil
	case "view":
		h.monitor.adjust(r.Room, r.CRT)
		return nil
	case "start":
		return h.start(r)
	case "open":
		return named(r.Name, h.open(r, data))
	case "disk":
		h.keepDisk(machine.Disk{Name: r.Name, Data: data})
		return nil
	case "list":
		return h.list(r.Name)
	case "download":
		return h.download(r.Name)
	case "restore":
		return named(r.Name, h.restore(r, data))
	}
	if h.session == nil {
		return errors.New("no machine is running")
	}
	switch r.Verb {
	case "step":
		return h.step(r)
	case "run":
		return h.run(data)
	case "screenshot":
		return h.screenshot("lorraine.png", capture.Raw)
	}
	return fmt.Errorf("the host cannot %.40q", r.Verb)
}

// named puts a file's name before what is wrong with it.
func named(name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%.100s: %w", name, err)
}

// start runs a program on a new machine.
func (h *host) start(r request) error {
	program := cmp.Or(r.Program, workbench)
	if err := h.site.check(program); err != nil {
		return err
	}
	seed, err := strconv.ParseUint(cmp.Or(r.Seed, fmt.Sprint(rand.Uint32())), 10, 64)
	if err != nil {
		return fmt.Errorf("the seed is a whole number, not %.40q", r.Seed)
	}
	if l, ok := look.Named(r.Look); ok {
		h.look = l.Style().Name
	} else if r.Look != "" {
		return fmt.Errorf("the look is 1.3 or 2.0, not %.40q", r.Look)
	}
	idle, err := strconv.Atoi(cmp.Or(r.Idle, "120"))
	if r.Kiosk && (err != nil || idle < 1 || idle > maxIdle) {
		return fmt.Errorf("idle is from 1 to %d seconds, not %.40q", maxIdle, r.Idle)
	}
	h.stop() // first, since the programs save what the next machine is to read
	var setup machine.Setup
	if r.Kiosk {
		setup = h.setupWith(saved.RAMDisk{})
		setup.Kiosk.Idle = idle
	} else {
		setup = h.setup()
	}
	setup.Program, setup.Seed = program, seed
	return h.switchOn(setup)
}

func (h *host) switchOn(setup machine.Setup) error {
	s, err := h.boot(setup, h.store, setup.Kiosk == machine.Kiosk{})
	if err == nil {
		h.setSession(s, nil)
	}
	return err
}

func (s Site) check(program string) error {
	if slices.Contains(s.Programs, program) {
		return nil
	}
	return fmt.Errorf("there is no program called %.40q; there are %s", program, strings.Join(s.Programs, ", "))
}

// setup returns the Setup of the newest edition, with the user's files and preferences.
func (h *host) setup() machine.Setup { return h.setupWith(h.store.snapshot(h.site.Files)) }

func (h *host) setupWith(files saved.RAMDisk) machine.Setup {
	prefs, _, err := apps.PrefsFile().Load(files)
	if err != nil {
		h.notice("%v; it is kept as it is, and the default preferences are used", err)
	}
	prefs.Look, prefs.Fullscreen = cmp.Or(h.look, prefs.Look), h.monitor.fullscreen
	return machine.Setup{
		Edition: h.site.Edition, Standard: prefs.Video, Seed: uint64(rand.Uint32()), Prefs: prefs, Files: files, Date: h.now(),
	}
}

func (h *host) now() time.Time { return dos.WallClock(time.Now().UTC().Add(-h.zone)) }

func (h *host) stop() {
	if h.session != nil {
		h.session.Close()
		h.session, h.replay = nil, nil
	}
}

// setSession stops the running machine, and puts another in its place.
func (h *host) setSession(s *session, from *replay) {
	h.stop()
	h.session, h.replay, h.backlog, h.keyboard = s, from, nil, keyboard{}
	h.mirror.stale, h.mirror.lastInput, h.monitor.stale = true, s.Status().Field, true
	h.monitor.ignoreFullscreen(s.Status().Prefs)
}
