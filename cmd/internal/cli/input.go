package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/cmd/host/outfile"
)

// An inputFile is a file that was named on the command line, or standard input.
type inputFile struct {
	name   string
	reader io.Reader
	file   *os.File // if it was opened here
	size   int64    // or unknownLength
}

func inputName(name string) string {
	if name == "-" {
		return "standard input"
	}
	return name
}

func openInput(cmd *cobra.Command, name string) (in *inputFile, err error) {
	in = &inputFile{name: inputName(name), reader: cmd.InOrStdin(), size: unknownLength}
	if name != "-" {
		if in.file, err = openFile(cmd.Context(), name); err != nil {
			return nil, in.explain(err)
		}
		in.reader = in.file
	}
	if file, ok := in.reader.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			in.size = info.Size()
			return in, nil
		}
	}
	in.reader = interruptible(cmd.Context(), in.reader)
	return in, nil
}

// openFile is os.Open, but Ctrl-C ends its wait for the writer of a named pipe.
func openFile(ctx context.Context, name string) (*os.File, error) {
	var (
		file *os.File
		err  error
	)
	opened := make(chan struct{})
	go func() {
		defer close(opened)
		file, err = os.Open(name)
	}()
	select {
	case <-opened:
		return file, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// interruptible returns a reader that Ctrl-C wakes, as it would not a terminal or a pipe.
func interruptible(ctx context.Context, from io.Reader) io.Reader {
	r, w := io.Pipe()
	context.AfterFunc(ctx, func() { w.CloseWithError(ctx.Err()) })
	go func() {
		_, err := io.Copy(w, from)
		w.CloseWithError(err)
	}()
	return r
}

func (in *inputFile) explain(err error) error {
	return fmt.Errorf("cannot read %s: %w", in.name, outfile.Cause(err))
}

func (in *inputFile) Read(p []byte) (int, error) {
	n, err := in.reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = in.explain(err)
	}
	return n, err
}

func (in *inputFile) close() {
	if in.file != nil {
		_ = in.file.Close() // it was only read
	}
}

// readAll returns the whole of a file that has at most so many bytes.
func readAll(cmd *cobra.Command, name string, limit int64) ([]byte, error) {
	in, err := openInput(cmd, name)
	if err != nil {
		return nil, err
	}
	defer in.close()
	var data bytes.Buffer
	if in.size <= limit {
		data.Grow(int(in.size) + bytes.MinRead) // so that a file of known size is not copied as it grows
		_, err = data.ReadFrom(io.LimitReader(in, limit+1))
	}
	if max(in.size, int64(data.Len())) > limit {
		return nil, fmt.Errorf("%s is larger than the limit of %d MB", in.name, limit>>20)
	}
	return data.Bytes(), err
}
