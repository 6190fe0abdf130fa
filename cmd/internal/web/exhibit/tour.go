package exhibit

import (
	"embed"
	"errors"
	"fmt"
	"html"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/lorraine/lorraine/cmd/internal/cli"
)

// scripts has a script for each stop of the tour. Each begins with a comment that
// gives its command line.
//
//go:embed tour
var scripts embed.FS

// A TourMaker makes the tour with Lorraine's own commands, as a user could.
type TourMaker struct {
	Run   func(stdin string, args ...string) error
	Prove cli.Prover
}

// Tour fills an exhibit with the three programs, a film and a waltz.
func (t TourMaker) Tour(e *Exhibit) (err error) {
	work, err := os.MkdirTemp("", "lorraine-tour-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(work)) }()
	in := func(name string) string { return filepath.Join(work, name) }

	if err := t.Run("", "waltz", "--seed", "1791", "--wav", in("waltz.wav"), "--midi", in("waltz.mid"), "--score", in("score.png")); err != nil {
		return err
	}
	e.Preface = preface
	for _, stop := range tourStops {
		script, err := scripts.ReadFile("tour/" + stop.name + ".script")
		if err != nil {
			return err
		}
		line, _, _ := strings.Cut(strings.TrimPrefix(string(script), "# lorraine"), "\n")
		picture := in(stop.name + ".png")
		args := append(strings.Fields(line), "--headless", "--script", "-", "--home", in(stop.name), "--screenshot", picture)
		if stop.Film != "" {
			args = append(args, "--video", in(filepath.Base(stop.Film)))
		}
		if err := t.Run(string(script), args...); err != nil {
			return err
		}
		if err := t.Prove(picture, func(p cli.Proof) error { return e.Add(picture, p) }); err != nil {
			return err
		}
		e.Items[len(e.Items)-1].Label = stop.Label
	}
	for _, name := range []string{"film.gif", "film.vtt", "waltz.wav", "waltz.mid", "score.png"} {
		data, err := os.ReadFile(in(name))
		if err != nil {
			return err
		}
		e.addFile("tour/"+name, data)
	}
	e.Items[0].Cues, err = captions(string(e.files["tour/film.vtt"]))
	return err
}

// A Cue is a caption, and when it begins.
type Cue struct {
	At   time.Duration
	Text string
}

// Seconds returns the cue's time as the element takes it.
func (c Cue) Seconds() float64 { return float64(c.At.Milliseconds()) / 1000 }

// Clock returns the cue's time as the page shows it.
func (c Cue) Clock() string { return fmt.Sprintf("%d:%02d", c.At/time.Minute, c.At/time.Second%60) }

// captions reads the WebVTT of one of our films, but for the narrator's words.
func captions(vtt string) (cues []Cue, err error) {
	for _, match := range regexp.MustCompile(`(?m)^(\d+):(\d+):(\S+) --> .*\n([^<].*)`).FindAllStringSubmatch(vtt, -1) {
		at, err := time.ParseDuration(match[1] + "h" + match[2] + "m" + match[3] + "s")
		if err != nil {
			return nil, err
		}
		cues = append(cues, Cue{at, html.UnescapeString(match[4])})
	}
	return cues, nil
}
