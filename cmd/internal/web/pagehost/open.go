package pagehost

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/apps/dos/filetype"
	"github.com/lorraine/lorraine/apps/dos/media"
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/recording"
)

const (
	ownModule = "github.com/lorraine/lorraine/"
	maxViewed = 16 << 20 // bytes of a file that is no disk
	maxDisks  = 8        // that are remembered
)

// open goes on from a screenshot or a recording, and shows any other file.
func (h *host) open(r request, data []byte) error {
	if capture.IsPNG(data) || isRecording(data) {
		return h.resume(r, data)
	}
	setup := h.setup()
	switch kind := filetype.Of(data); {
	case kind == filetype.Disk:
		// A disk that is not a DOS disk is no error, since an Amiga would accept it too.
		if _, err := media.Open(r.Name, data); err != nil && !errors.Is(err, media.ErrNotDOS) {
			return err
		}
		setup.Program, setup.Options = workbench, machine.Options{"open": "DF0:"}
		setup.Disks = []machine.Disk{{Name: r.Name, Data: data}}
		h.keepDisk(setup.Disks[0])
	case kind == filetype.Unknown || len(data) == 0:
		return errors.New("it is no screenshot, recording, disk, archive, picture, icon, sample or text")
	case len(data) > maxViewed:
		return fmt.Errorf("it is larger than the limit of %d MB", maxViewed>>20)
	default:
		setup.Program, setup.Options = "viewer", machine.Options{"name": r.Name, "file": string(data)}
	}
	s, err := h.boot(setup, h.store, true)
	if err != nil {
		return err
	}
	if err := cmp.Or(s.step(machine.Input{}), s.Status().Err); err != nil {
		s.Close()
		return err
	}
	h.setSession(s, nil)
	return nil
}

// isRecording goes by the first words, so that a damaged recording is not shown as a text.
func isRecording(data []byte) bool {
	const mark = "lorraine recording"
	head := bytes.ReplaceAll(data[:min(len(data), 3*len(mark))], []byte{0}, nil) // it may be UTF-16
	return bytes.Contains(bytes.ToLower(head), []byte(mark))
}

// resume verifies a screenshot or a recording. It then hands the machine to the
// user, or plays the recording from where the request says.
func (h *host) resume(r request, data []byte) error {
	rec, shot, err := capture.ReadRecording(data, true)
	if err != nil {
		return err
	}
	if !strings.HasPrefix(cmp.Or(rec.Build, ownModule), ownModule) {
		return fmt.Errorf("it was made by %.100s, and only that program can run it", rec.Build)
	}
	if err := rec.Supply(h.findDisk); err != nil {
		return err
	}
	s, loaded, err := h.loadReplay(rec)
	if err != nil {
		return err
	}
	from, err := s.fieldAt(cmp.Or(r.At, "0"))
	if err != nil {
		s.Close()
		return err
	}
	err = h.verify(s, loaded)
	if err == nil && shot != nil {
		err = cmp.Or(shot.Compare(s.Picture()), shot.CheckCaption(capture.CaptionOf(rec.Setup, rec.Fields)))
	}
	if err != nil {
		s.Close()
		return fmt.Errorf("not verified: %w", err)
	}
	loaded.at, loaded.mode = min(from, rec.Fields), playing
	h.setSession(s, loaded)
	verdict := fmt.Sprintf("%.100s is verified (%s, seed %d, field %d).", r.Name, rec.Program, rec.Seed, rec.Fields)
	if r.At == "" {
		h.takeOver()
		verdict += " The controls are yours; nothing will be saved."
	}
	send(h.link, "verdict", verdict, nil)
	return nil
}

// keepDisk remembers a disk, for recordings and scripts to name.
func (h *host) keepDisk(disk machine.Disk) {
	h.disks = slices.Insert(h.disks[:min(len(h.disks), maxDisks-1)], 0, disk)
}

func (h *host) findDisk(id recording.DiskID) ([]byte, error) {
	for _, disk := range h.disks {
		if recording.IDOf(disk).SHA256 == id.SHA256 {
			return disk.Data, nil
		}
	}
	return nil, fmt.Errorf("its disk %.60q is missing; open that first", id.Name)
}

func (h *host) diskNamed(name string) (machine.Disk, error) {
	for _, disk := range h.disks {
		if disk.Name == name {
			return disk, nil
		}
	}
	return machine.Disk{}, fmt.Errorf("no disk called %.60q has been opened in this page", name)
}
