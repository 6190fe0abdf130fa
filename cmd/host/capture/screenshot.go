package capture

import (
	"cmp"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"slices"
	"strconv"

	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/recording"
	"github.com/lorraine/lorraine/cmd/host/tube"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/ilbm"
)

// A View is a way to turn the machine's picture into an image.
type View struct {
	Style   Style
	Pointer bool
}

// Image returns the picture as the view shows it.
func (v View) Image(p *intuition.Picture) image.Image {
	if v.Pointer {
		var pointed intuition.Picture
		p.WithPointer(&pointed)
		p = &pointed
	}
	switch v.Style {
	case Aspect:
		return tube.Aspect(p)
	case CRT:
		return tube.CRT(p)
	}
	return p.Image()
}

// A Camera takes the screenshots of one run.
type Camera struct {
	Setup   recording.Setup
	Credit  Credit
	View    View
	Journal *recording.Journal // nil for screenshots that hold no recording
}

// Write writes a machine's picture in the format that a file's name asks for.
func (c Camera) Write(w io.Writer, name string, m machine.Machine) error {
	picture, status := m.Picture(), m.Status()
	if len(picture.Pix) == 0 {
		return status.Err // the machine broke down before its first picture
	}
	caption := CaptionOf(c.Setup, status.Field)
	caption.Credit, caption.Text = c.Credit, ScreenText(m)
	switch {
	case IsIFF(name):
		return WriteIFF(w, picture, c.Setup.Standard, caption)
	case c.Journal == nil || c.Journal.Full():
		return WritePNG(w, picture, c.View, caption, nil)
	}
	return WritePNG(w, picture, c.View, caption, c.Journal.Excerpt(m))
}

// labels returns the keyword and the text of each of a PNG's chunks that can be verified.
func (c Caption) labels() [][2]string {
	return [][2]string{
		{"Program", c.Program},
		{"Release", c.Release},
		{"Edition", strconv.Itoa(c.Edition)},
		{"Build", c.Build},
		{"Seed", strconv.FormatUint(c.Seed, 10)},
		{"Field", strconv.Itoa(c.Field)},
	}
}

// The keywords of the PNG text chunks that are read back.
const (
	styleKey     = "Style"
	pointerKey   = "Pointer"
	recordingKey = "Recording" // only in files from before the recording had a chunk of its own
)

// recordingKind is a private chunk, since readers limit the size of a text. An
// editor that changes the picture must drop it.
const recordingKind = "loRE"

// WritePNG writes a screenshot with its caption and, unless that is nil, the
// recording that led to it.
func WritePNG(w io.Writer, p *intuition.Picture, v View, c Caption, history io.WriterTo) error {
	data, err := encode(v.Image(p))
	if err != nil {
		return err
	}
	// pHYs is in pixels per unit, so a wider pixel gives a smaller number.
	density := image.Pt(1, 1)
	if v.Style == Raw {
		density = image.Pt(p.Aspect.Y, p.Aspect.X)
	}
	order := binary.BigEndian
	before := pngChunk("pHYs", append(order.AppendUint32(order.AppendUint32(nil, uint32(density.X)), uint32(density.Y)), 0))
	before = append(before, textChunks(slices.Concat(c.label().standardTexts(), [][2]string{{"Description", c.Text}}, c.labels(),
		[][2]string{{styleKey, v.Style.String()}, {pointerKey, strconv.FormatBool(v.Pointer)}}))...)
	after, err := recordingChunk(history)
	if err != nil {
		return err
	}
	last := len(data) - endLength
	_, err = w.Write(slices.Concat(data[:headerEnd], before, data[headerEnd:last], after, data[last:]))
	return err
}

// WriteImage writes a PNG that is no screenshot.
func WriteImage(w io.Writer, picture image.Image, l Label) error {
	data, err := encode(picture)
	if err != nil {
		return err
	}
	texts := textChunks(append(l.standardTexts(), [2]string{"Comment", l.String()}))
	_, err = w.Write(slices.Concat(data[:headerEnd], texts, data[headerEnd:]))
	return err
}

func (l Label) standardTexts() [][2]string {
	return [][2]string{{"Software", l.software()}, {"Title", cmp.Or(l.Title, l.Program)}, {"Author", cmp.Or(l.Author, "Lorraine")}}
}

func recordingChunk(history io.WriterTo) ([]byte, error) {
	if history == nil {
		return nil, nil
	}
	data, err := appendZlib(nil, history)
	return pngChunk(recordingKind, data), err
}

// WriteIFF writes the front screen as an ILBM.
func WriteIFF(w io.Writer, p *intuition.Picture, standard intuition.Standard, c Caption) error {
	if p.Front.Bitmap == nil {
		return errors.New("no screen is open")
	}
	monitor := uint32(ilbm.PAL)
	if standard == intuition.NTSC {
		monitor = ilbm.NTSC
	}
	return ilbm.Encode(w, ilbm.Picture{
		Bitmap: p.Front.Bitmap, Palette: p.Front.Palette, Mode: monitor | uint32(p.Front.Mode), Aspect: p.Front.Aspect,
		Image: p.Front.Exact(), Name: c.Title, Author: c.Author, Annotation: c.label().String(),
	})
}
