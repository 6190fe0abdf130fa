package host

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/outfile"
)

// openScreenshot returns a sink that saves the last picture.
func (l *loop) openScreenshot() (sink, error) {
	file, err := outfile.Create(l.Screenshot, l.Stdout)
	return sink{discard: file.Discard, commit: func() error {
		if err := l.encodeScreenshot(file, l.Screenshot, l.View.Style); err != nil {
			return err
		}
		return file.Commit()
	}}, err
}

func (l *loop) encodeScreenshot(w io.Writer, name string, style capture.Style) error {
	camera := capture.Camera{Setup: l.Setup, Credit: l.Credit, View: capture.View{Style: style, Pointer: l.View.Pointer}}
	if !l.Bare {
		camera.Journal = l.journal
	}
	return camera.Write(w, name, l.machine)
}

// saveScreenshot takes a screenshot for a script or F12.
func (l *loop) saveScreenshot(name string, style capture.Style) error {
	if err := l.Allow(name); err != nil {
		return err
	}
	return outfile.Write(name, l.Stdout, func(w io.Writer) error { return l.encodeScreenshot(w, name, style) })
}

// probeScreenshots finds out whether the script's screenshots could be written. It
// does not open a named pipe, whose reader would see the close as the end of the file.
func (l *loop) probeScreenshots() error {
	if l.Commands == nil {
		return nil
	}
	for c := range l.Commands {
		if c.Screenshot == "" {
			continue
		}
		if info, err := os.Stat(c.Screenshot); err == nil && info.Mode()&fs.ModeNamedPipe != 0 {
			continue
		}
		if err := l.probe(c.Screenshot); err != nil {
			return fmt.Errorf("line %d: %w", c.Line, err)
		}
	}
	return nil
}

func (l *loop) probe(name string) error {
	if err := l.Allow(name); err != nil {
		return err
	}
	file, err := outfile.Create(name, io.Discard)
	if err == nil {
		file.Discard()
	}
	return err
}

// saveNumbered takes a screenshot in the current folder, numbered after the last
// that is there, so that the names sort by time.
func (l *loop) saveNumbered() (string, error) {
	entries, _ := os.ReadDir(".") // if this fails, the first free number is used
	last := 0
	for _, entry := range entries {
		var n int
		if _, err := fmt.Sscanf(entry.Name(), "lorraine-%9d.png", &n); err == nil {
			last = max(last, n)
		}
	}
	for n := last + 1; ; n++ {
		name := fmt.Sprintf("lorraine-%04d.png", n)
		claim, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(err, fs.ErrExist) {
			continue
		} else if err != nil {
			return "", err
		}
		if err := errors.Join(claim.Close(), l.saveScreenshot(name, l.View.Style)); err != nil {
			return "", errors.Join(err, os.Remove(name))
		}
		return name, nil
	}
}
