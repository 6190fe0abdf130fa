package host

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/outfile"
)

// screenshotSink keeps the last picture.
type screenshotSink struct {
	*outfile.File
	out *outputs
}

func newScreenshotSink(o *outputs) (sink, error) {
	if o.Screenshot == "" {
		return nil, nil
	}
	file, err := outfile.Create(o.Screenshot, o.Stdout)
	return screenshotSink{file, o}, err
}

func (screenshotSink) add(field) error { return nil }

func (s screenshotSink) commit(m machine.Machine) error {
	if err := s.out.encode(s, m, s.out.Screenshot, s.out.View.Style); err != nil {
		return err
	}
	return s.Commit()
}

// encode writes the picture in the format that a name asks for.
func (o *outputs) encode(w io.Writer, m machine.Machine, name string, style capture.Style) error {
	picture, status := m.Picture(), m.Status()
	if len(picture.Pix) == 0 {
		return status.Err // the machine broke down before its first picture
	}
	caption := capture.CaptionOf(o.Setup, status.Field)
	caption.Credit, caption.Text = o.Credit, capture.ScreenText(m)
	if capture.IsIFF(name) {
		return capture.WriteIFF(w, picture, o.Setup.Standard, caption)
	}
	var history io.WriterTo
	if !o.Bare && !o.journal.Full() {
		history = o.journal.Excerpt(m)
	}
	return capture.WritePNG(w, picture, capture.View{Style: style, Pointer: o.View.Pointer}, caption, history)
}

// screenshot is the one that a script or F12 takes.
func (o *outputs) screenshot(m machine.Machine, name string, style capture.Style) error {
	if err := o.allow(name); err != nil {
		return err
	}
	return outfile.Write(name, o.Stdout, func(w io.Writer) error { return o.encode(w, m, name, style) })
}

func (o *outputs) allow(name string) error {
	if o.Allow == nil {
		return nil
	}
	return o.Allow(name)
}

// probe finds out whether a screenshot could be written later. A pipe is left
// alone, since its reader would take the probe for the end.
func (o *outputs) probe(name string) error {
	if name == "" {
		return nil
	}
	if info, err := os.Stat(name); err == nil && info.Mode()&fs.ModeNamedPipe != 0 {
		return nil
	}
	if err := o.allow(name); err != nil {
		return err
	}
	f, err := outfile.Create(name, io.Discard)
	if err == nil {
		f.Discard()
	}
	return err
}

// numbered takes a screenshot in the current folder, numbered after the last
// that is there, so that the names sort by time.
func (o *outputs) numbered(m machine.Machine) (string, error) {
	const pattern = "lorraine-%04d.png"
	entries, _ := os.ReadDir(".") // with no list, the first free number serves
	last := 0
	for _, entry := range entries {
		var n int
		if _, err := fmt.Sscanf(entry.Name(), "lorraine-%9d.png", &n); err == nil {
			last = max(last, n)
		}
	}
	for n := last + 1; ; n++ {
		name := fmt.Sprintf(pattern, n)
		claim, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(err, fs.ErrExist) {
			continue
		} else if err != nil {
			return "", err
		}
		if err := errors.Join(claim.Close(), o.screenshot(m, name, o.View.Style)); err != nil {
			return "", errors.Join(err, os.Remove(name))
		}
		return name, nil
	}
}
