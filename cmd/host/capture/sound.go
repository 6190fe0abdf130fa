package capture

import (
	"io"

	"github.com/lorraine/lorraine/cmd/host/outfile"
	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/wav"
)

// A WAV is a sound file that is being written.
type WAV struct {
	file   *outfile.File
	writer *wav.Writer
}

// CreateWAV is CreateLabelledWAV with no label.
func CreateWAV(name string, stdout io.Writer, format wav.Format) (*WAV, error) {
	return CreateLabelledWAV(name, stdout, format, Label{})
}

// CreateLabelledWAV starts a sound file, or for "-" a stream on standard output.
func CreateLabelledWAV(name string, stdout io.Writer, format wav.Format, label Label) (*WAV, error) {
	var info wav.Info
	if comment := label.String(); comment != "" {
		info = wav.Info{Title: label.Title, Artist: label.Author, Software: label.software(), Comment: comment}
	}
	file, err := outfile.Create(name, stdout)
	if err != nil {
		return nil, err
	}
	writer, err := wav.NewWriterWithInfo(file, format, info)
	if err != nil {
		file.Discard()
		return nil, err
	}
	return &WAV{file, writer}, nil
}

// Add adds sound to the file.
func (w *WAV) Add(sound []paula.Frame) error { return w.writer.Write(sound) }

// Commit completes the file.
func (w *WAV) Commit() error {
	if err := w.writer.Close(); err != nil {
		return err
	}
	return w.file.Commit()
}

// Discard gives the file up, unless it has been committed.
func (w *WAV) Discard() { w.file.Discard() }
