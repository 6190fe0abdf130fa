package capture

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host/outfile"
)

// subtitles collect a film's captions and speech, for a WebVTT file beside it.
type subtitles struct {
	timing          apps.Timing
	fields          int
	caption, speech track
}

// A track is cues that follow each other.
type track struct {
	now  string // the text of the fields to come
	cues []cue
}

type cue struct {
	from, to    int // fields
	voice, text string
}

func (s *subtitles) field() {
	s.caption.extend(s.fields, "")
	s.speech.extend(s.fields, "<v Narrator>")
	s.fields++
}

func (t *track) extend(field int, voice string) {
	switch last := len(t.cues) - 1; {
	case t.now == "":
	case last >= 0 && t.cues[last].to == field && t.cues[last].text == t.now:
		t.cues[last].to++
	default:
		t.cues = append(t.cues, cue{field, field + 1, voice, t.now})
	}
}

// oneLine joins a text into one line, since a blank line would end its cue.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(char rune) bool { return unicode.IsSpace(char) || unicode.IsControl(char) }), " ")
}

var cueEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

// save writes a film's .vtt file. If there are no cues, it removes the one left by an
// earlier film of that name. It recognises Lorraine's files by their first line, and
// touches no others.
func (s *subtitles) save(film string, label Label) error {
	const signature = "WEBVTT - made by Lorraine for the "
	ending := filepath.Ext(film)
	name, heading := strings.TrimSuffix(film, ending)+".vtt", signature+strings.ToLower(ending)+"\n"
	cues := slices.Concat(s.caption.cues, s.speech.cues)
	old, err := firstLine(name)
	switch {
	case len(cues) == 0 && old == heading:
		return os.Remove(name)
	case len(cues) == 0:
		return nil
	case !errors.Is(err, fs.ErrNotExist) && !strings.HasPrefix(old, signature):
		return fmt.Errorf("the subtitles are not saved, since %s is there and Lorraine did not make it", name)
	}
	slices.SortStableFunc(cues, func(a, b cue) int { return cmp.Compare(a.from, b.from) })
	text := fmt.Appendf(nil, "%s\nNOTE %s\n", heading, cueEscaper.Replace(oneLine(label.String())))
	for _, c := range cues {
		text = fmt.Appendf(text, "\n%s --> %s\n%s%s\n", s.timestamp(c.from), s.timestamp(c.to), c.voice, cueEscaper.Replace(c.text))
	}
	return outfile.WriteFile(name, nil, text)
}

func (s *subtitles) timestamp(field int) string {
	d := s.timing.Duration(field).Round(time.Millisecond)
	return fmt.Sprintf("%02d:%02d:%02d.%03d", d/time.Hour, d/time.Minute%60, d/time.Second%60, d/time.Millisecond%1000)
}

// firstLine is empty for anything but a regular file, since reading a pipe would block.
func firstLine(name string) (string, error) {
	info, err := os.Stat(name)
	if err != nil || !info.Mode().IsRegular() {
		return "", err
	}
	file, err := os.Open(name)
	if err != nil {
		return "", err
	}
	line, err := bufio.NewReader(file).ReadSlice('\n')
	return string(line), errors.Join(err, file.Close())
}
