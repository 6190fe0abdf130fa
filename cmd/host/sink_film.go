package host

import "github.com/lorraine/lorraine/cmd/host/capture"

func (l *loop) openFilm() (sink, error) {
	options := capture.FilmOptions{Standard: l.Setup.Standard, Pointer: l.View.Pointer, CRT: l.CRT, Label: capture.LabelOf(l.Setup, l.Credit)}
	film, err := options.Create(l.Video, l.Stdout)
	l.film = film
	add := func(f field) error {
		film.Narrate(l.machine.Status().Saying)
		return film.Add(l.machine.Picture(), f.sound)
	}
	return sink{add: add, commit: l.commitFilm, discard: film.Discard, first: l.From + 1}, err
}

// commitFilm only warns of lost subtitles, since the film is what was asked for.
func (l *loop) commitFilm() error {
	if err := l.film.Commit(); err != nil {
		return err
	}
	if err := l.film.SaveSubtitles(); err != nil {
		l.Warn(err)
	}
	return nil
}

// Caption passes a script's caption to the film and the window.
func (l *loop) Caption(text string) {
	if l.film != nil {
		l.film.Caption(text)
	}
	if l.user != nil && text != "" {
		l.user.Notice(text)
	}
}

// ShowPointer lets the film show a pointer that a script moves.
func (l *loop) ShowPointer() {
	if l.film != nil {
		l.film.ShowPointer()
	}
}
