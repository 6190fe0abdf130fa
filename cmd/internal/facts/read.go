package facts

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/lorraine/lorraine/cmd/host/infile"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/internal/command"
)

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
		return f, command.Named(name, err)
	}
	f, labelErr := t.facts(ports)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = fmt.Errorf("the %s is cut short", t.format)
	}
	return f, command.Named(name, cmp.Or(err, labelErr))
}
