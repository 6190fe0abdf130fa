package facts

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/lorraine/lorraine/cmd/host"
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/infile"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/recording"
)

// MaxSize is the most that a recording or a PNG may have. It allows for UTF-16.
const MaxSize = 2 * recording.MaxSize

// Read returns the facts of any file that Lorraine writes, which it knows by its
// first bytes. It runs no machine.
func Read(ctx context.Context, name string, stdin io.Reader, ports []machine.Port) (Facts, error) {
	file, err := infile.Open(ctx, name, stdin)
	if err != nil {
		return Facts{}, err
	}
	defer file.Close()
	in := bufio.NewReader(file)
	head, err := in.Peek(12)
	if err != nil && !errors.Is(err, io.EOF) {
		return Facts{}, err
	}
	var t tags
	switch magic := (string(head) + strings.Repeat(" ", 12))[:12]; {
	case magic[8:] == "WAVE":
		t, err = readWAV(in)
	case strings.HasPrefix(magic, "FORM"):
		t, err = readIFF(in, magic[8:])
	case strings.HasPrefix(magic, "GIF8"):
		t, err = readGIF(in)
	case strings.HasPrefix(magic, "MThd"):
		t, err = readMIDI(in)
	case magic[4:8] == "ftyp", magic[:4] == "\x1A\x45\xDF\xA3", magic[:4] == "OggS", magic[8:] == "AVI ":
		t, err = probe(ctx, in, name, file.Size >= 0 && name != "-")
	default:
		f, err := readRecording(in, ports)
		return f, named(name, err)
	}
	f, unlabelled := t.facts(ports)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = fmt.Errorf("the %s is cut short", t.format)
	}
	return f, named(name, cmp.Or(err, unlabelled))
}

func named(name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", infile.Name(name), err)
}

// readRecording also reads a PNG, which may hold one.
func readRecording(in io.Reader, ports []machine.Port) (Facts, error) {
	data, err := io.ReadAll(io.LimitReader(in, MaxSize+1))
	if err != nil {
		return Facts{}, err
	} else if len(data) > MaxSize {
		return Facts{}, fmt.Errorf("it is larger than the limit of %d MB", MaxSize>>20)
	}
	rec, _, unrecorded := host.ReadRecording(data, false)
	if !capture.IsPNG(data) {
		if unrecorded != nil {
			return Facts{}, unrecorded
		}
		return Of(rec, ports), nil
	}
	texts, err := capture.ReadTexts(data)
	if err != nil {
		return Facts{}, err
	}
	t := pngTags(texts)
	switch {
	case errors.Is(unrecorded, capture.ErrBare):
		return t.facts(ports)
	case unrecorded != nil:
		return Facts{}, unrecorded
	}
	f := Of(rec, ports)
	f.Format = t.format
	if f.Title == "" { // another's port
		f.Title, f.Author = t.Title, t.Author
	}
	return f, nil
}

// pngTags makes the usual line of a screenshot's separate texts.
func pngTags(texts map[string]string) tags {
	t := tags{format: "PNG", Credit: capture.Credit{Title: texts["Title"], Author: texts["Author"]}}
	if t.Author == "Lorraine" { // stands where there is no original
		t.Author = ""
	}
	label := capture.Label{Release: texts["Release"], Program: texts["Program"]}
	for _, key := range []string{"Seed", "Field", "Edition", "Build"} {
		label.Details = append(label.Details, strings.ToLower(key)+" "+texts[key])
	}
	t.comments = []string{label.String(), texts["Comment"]}
	return t
}
