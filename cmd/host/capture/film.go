package capture

import (
	"image"
	"image/color"
	"io"
	"path/filepath"
	"strings"

	"github.com/lorraine/lorraine/cmd/host/outfile"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/paula"
)

// A Film is a video that is being written, a field at a time. Its frames are
// the whole display in dots, since screens of any mode may come and go.
type Film struct {
	file    *outfile.File
	encoder encoder
	pointer bool

	frame   frame
	serial  int
	sprite  intuition.Sprite
	pointed intuition.Picture
}

// A frame is the colour of each dot, row by row.
type frame struct {
	size image.Point
	dots []color.RGBA
}

type encoder interface {
	// field adds one field. The frame is as in the last unless it has changed.
	field(f frame, changed bool, sound []paula.Frame) error
	finish() error
	abort()
}

// CreateFilm starts a film. A name that ends in .gif, or has no ending, gets a
// GIF; any other goes through ffmpeg, with sound.
func CreateFilm(name string, stdout io.Writer, standard intuition.Standard, pointer bool) (*Film, error) {
	file, err := outfile.Create(name, stdout)
	if err != nil {
		return nil, err
	}
	size := standard.Display()
	f := &Film{file: file, pointer: pointer, frame: frame{size, make([]color.RGBA, size.X*size.Y)}}
	if ending := strings.ToLower(filepath.Ext(name)); ending == ".gif" || ending == "" {
		f.encoder = newGIF(file, standard)
	} else if f.encoder, err = startFFmpeg(name, file.Path(), standard); err != nil {
		file.Discard()
		return nil, err
	}
	return f, nil
}

// Add adds one field.
func (f *Film) Add(p *intuition.Picture, sound []paula.Frame) error {
	changed := p.Serial != f.serial || f.pointer && !p.Pointer.Equal(f.sprite)
	if changed {
		f.serial, f.sprite = p.Serial, p.Pointer
		if f.pointer {
			p.WithPointer(&f.pointed)
			p = &f.pointed
		}
		f.frame.paint(p)
	}
	return f.encoder.field(f.frame, changed, sound)
}

// paint puts a picture in the middle of the frame, with its border around it.
func (f frame) paint(p *intuition.Picture) {
	height := p.Size.Y * p.Dot.Y
	colors, border := p.PenColors()
	top := (f.size.Y - height) / 2
	for y := range f.size.Y {
		row := f.dots[y*f.size.X:][:f.size.X]
		if y < top || y >= top+height {
			for x := range row {
				row[x] = border
			}
			continue
		}
		start, doubled := (y-top)/p.Dot.Y*p.Size.X, uint(p.Dot.X-1)
		for x := range row {
			if len(p.RGB) > 0 {
				row[x] = p.RGB[start+x>>doubled]
			} else {
				row[x] = colors[p.Pix[start+x>>doubled]]
			}
		}
	}
}

// Commit completes the film.
func (f *Film) Commit() error {
	if err := f.encoder.finish(); err != nil {
		return err
	}
	return f.file.Commit()
}

// Discard gives the film up, unless it has been committed.
func (f *Film) Discard() {
	f.encoder.abort()
	f.file.Discard()
}
