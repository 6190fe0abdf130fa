package capture

import (
	"io"
	"path/filepath"
	"strings"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host/outfile"
	"github.com/lorraine/lorraine/cmd/host/tube"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/paula"
)

// FilmOptions say how a film is made.
type FilmOptions struct {
	Standard     intuition.Standard
	Pointer, CRT bool
	Label        Label
}

// A Film is a video that is being written, a field at a time. Its frames are
// the whole display, since screens of any mode may come and go.
type Film struct {
	name      string
	options   FilmOptions
	file      *outfile.File
	encoder   encoder
	subtitles subtitles

	frame       frame
	shown       scene // what frame shows
	sprite      intuition.Sprite
	withPointer intuition.Picture
	tube        tube.Tube
}

// A scene is what a frame is made from, but for the pointer's sprite.
type scene struct {
	serial  int
	pointer bool
	caption string
}

type encoder interface {
	// field adds one field. Unless changed is set, the frame is the same as the last.
	field(f frame, changed bool, sound []paula.Frame) error
	finish() error
	abort()
}

// CreateFilm is FilmOptions.Create for a plain film with no label.
func CreateFilm(name string, stdout io.Writer, standard intuition.Standard, pointer bool) (*Film, error) {
	return FilmOptions{Standard: standard, Pointer: pointer}.Create(name, stdout)
}

// Create starts a film. A name that ends in .gif, or has no ending, gets a GIF;
// any other goes through ffmpeg, with sound.
func (o FilmOptions) Create(name string, stdout io.Writer) (*Film, error) {
	file, err := outfile.Create(name, stdout)
	if err != nil {
		return nil, err
	}
	format := formatOf(o.Standard, o.CRT)
	f := &Film{name: name, options: o, file: file, frame: newFrame(format.size), subtitles: subtitles{timing: apps.TimingOf(o.Standard)}}
	switch strings.ToLower(filepath.Ext(name)) {
	case ".gif", "":
		f.encoder = newGIF(file, format, o.Label)
	default:
		f.encoder, err = startFFmpeg(name, file.Path(), format, o.Label)
	}
	if err != nil {
		file.Discard()
		return nil, err
	}
	return f, nil
}

// ShowPointer draws the pointer in all frames from now on.
func (f *Film) ShowPointer() { f.options.Pointer = true }

// Caption shows a text in the frames and the subtitles until the next call. An empty text clears it.
func (f *Film) Caption(text string) { f.subtitles.caption.now = oneLine(text) }

// Narrate is Caption for what the narrator says, which is only in the subtitles.
func (f *Film) Narrate(text string) { f.subtitles.speech.now = oneLine(text) }

// Add adds one field.
func (f *Film) Add(p *intuition.Picture, sound []paula.Frame) error {
	now := scene{p.Serial, f.options.Pointer, f.subtitles.caption.now}
	changed := now != f.shown || now.pointer && !p.Pointer.Equal(f.sprite)
	if changed {
		f.shown, f.sprite = now, p.Pointer
		f.paint(p)
	}
	f.subtitles.field()
	return f.encoder.field(f.frame, changed, sound)
}

func (f *Film) paint(p *intuition.Picture) {
	if f.shown.pointer {
		p.WithPointer(&f.withPointer)
		p = &f.withPointer
	}
	if f.options.CRT {
		f.frame.paintCRT(&f.tube, p)
	} else {
		f.frame.paint(p)
	}
	if f.shown.caption != "" {
		f.frame.caption(f.shown.caption)
	}
}

// SaveSubtitles writes the captions and the speech, if there were any, as WebVTT:
// game.vtt for game.mp4. A film whose name has no ending gets none.
func (f *Film) SaveSubtitles() error {
	if filepath.Ext(f.name) == "" {
		return nil
	}
	return f.subtitles.save(f.name, f.options.Label)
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
