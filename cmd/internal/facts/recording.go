package facts

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/lorraine/lorraine/apps/plaintext"
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/recording"
)

// MaxSize is the most that a recording or a PNG may have. It allows for UTF-16.
const MaxSize = 2 * recording.MaxSize

// Recording returns the text of the recording that a file is or holds. It does not
// parse the text, so it works for a later release's recording too.
func Recording(file []byte) ([]byte, error) {
	if !capture.IsPNG(file) {
		start, _ := io.ReadAll(io.LimitReader(plaintext.NewReader(bytes.NewReader(file)), maxText)) // as far as it is text
		if !strings.Contains(strings.ToLower(strings.Join(strings.Fields(string(start)), " ")), "lorraine recording") {
			return nil, errors.New("it is no recording or screenshot")
		}
		return file, nil
	}
	shot, err := capture.ReadPNG(file)
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(io.LimitReader(shot.Recording, recording.MaxSize+1))
	if len(text) > recording.MaxSize {
		return nil, fmt.Errorf("its recording is larger than the limit of %d MB", recording.MaxSize>>20)
	}
	return text, err
}

// readRecording also reads a PNG, which may hold one.
func readRecording(in io.Reader, ports []machine.Port) (Facts, error) {
	file, err := io.ReadAll(io.LimitReader(in, MaxSize+1))
	if err != nil {
		return Facts{}, err
	} else if len(file) > MaxSize {
		return Facts{}, fmt.Errorf("it is larger than the limit of %d MB", MaxSize>>20)
	}
	t := tags{format: "recording"}
	text, err := Recording(file)
	if texts, pngErr := capture.ReadTexts(file); pngErr == nil {
		t = pngTags(texts)
	}
	switch {
	case errors.Is(err, capture.ErrBare):
		return t.facts(ports)
	case err != nil && !capture.IsPNG(file):
		return Facts{}, fmt.Errorf("%w, nor a picture, film or sound of a kind that Lorraine writes", err)
	case err != nil:
		return Facts{}, err
	}
	rec, err := recording.Read(bytes.NewReader(text))
	if err != nil {
		return Facts{}, err
	}
	f := Of(rec, ports)
	f.Format = t.format
	if f.Title == "" { // a third party's port
		f.Title, f.Author = t.Title, t.Author
	}
	return f, nil
}

// pngTags builds a label line, as other formats have, from a screenshot's separate texts.
func pngTags(texts map[string]string) tags {
	t := tags{format: "PNG", Credit: capture.Credit{Title: texts["Title"], Author: texts["Author"]}}
	if t.Author == "Lorraine" { // the placeholder for a program that is not a port
		t.Author = ""
	}
	label := capture.Label{Release: texts["Release"], Program: texts["Program"]}
	for _, key := range []string{"Seed", "Field", "Edition", "Build"} {
		label.Details = append(label.Details, strings.ToLower(key)+" "+texts[key])
	}
	t.comments = []string{label.String(), texts["Comment"]}
	return t
}
